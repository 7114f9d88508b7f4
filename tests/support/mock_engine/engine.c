/* Takes the engine's options and presents a frame a tick. It prints each console line with its tick, and
 * knows: dot (one pixel differs, in this frame only), draw (a random number), still (presents no more), talk
 * (presents until Esc), save (writes save.lba in the user folder), crash, freeze, fail and quit. A line with
 * "=>" in it is answered with the rest of that line. With WITH_FEED it hands over its own frames, as a
 * patched engine does. */
#include "CINE/core/frame_feed.h"
#include "sdl.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SCANCODE_ESC = 41
};
enum {
    DOT_X = 200
};
enum {
    DOT_Y = 150
};

/* What the tap looks up by name. */
long ticks_begun __asm__("_ZL12s_hook_calls");
int32_t is_replaying __asm__("_ZL11s_replaying");
uint32_t draws __asm__("_ZL7s_draws.lto_priv.0"); /* as a release build names it */
void Console_Execute(const char *line);

static uint32_t s_pixels[1920 * 1080];
static MockTexture s_texture = {0, 0, 0, s_pixels};
static bool s_dot, s_still;
static const char *s_user_folder;

#ifdef WITH_FEED
static FeedGame game(void) {
    return (FeedGame){.tick = (int32_t)ticks_begun - 1, .draws = draws};
}

static const FeedHost HOST = {game, Console_Execute};

static void feed_frame(void) {
    if (FrameFeed_Start(&HOST))
        FrameFeed_Present((CinePicture){s_pixels, s_texture.w, s_texture.h, s_texture.w});
}

static const bool *poll_keys(void) {
    return FrameFeed_Start(&HOST) ? FrameFeed_Poll() : SDL_GetKeyboardState(NULL);
}
#else
static void feed_frame(void) {}

static const bool *poll_keys(void) {
    return SDL_GetKeyboardState(NULL);
}
#endif

static void crash(void) {
#ifdef _WIN32
    __builtin_trap();
#else
    raise(SIGKILL); /* which dumps no core */
#endif
}

static void present(void) {
    void *pixels;
    int pitch;
    SDL_LockTexture(&s_texture, NULL, &pixels, &pitch);
    memset(pixels, (int)(ticks_begun & 255), (size_t)pitch * (size_t)s_texture.h);
    s_pixels[DOT_Y * s_texture.w + DOT_X] ^= s_dot ? 1 : 0;
    s_dot = false;
    feed_frame();
    SDL_UnlockTexture(&s_texture);
}

static void save(void) {
    char path[4096];
    snprintf(path, sizeof path, "%s/save.lba", s_user_folder);
    FILE *file = fopen(path, "w");
    if (!file || fputs("the engine's", file) < 0 || fclose(file) != 0)
        abort();
}

void Console_Execute(const char *line) {
    printf("tick %ld: %s\n", ticks_begun - 1, line);
    if (strstr(line, "=>"))
        printf("[control] %s\n", strstr(line, "=>") + strlen("=>"));
    if (!strcmp(line, "save"))
        save();
    if (!strcmp(line, "dot"))
        s_dot = true;
    if (!strcmp(line, "still"))
        s_still = true;
    if (!strcmp(line, "draw"))
        draws++;
    while (!strcmp(line, "talk") && !poll_keys()[SCANCODE_ESC])
        present();
    if (!strcmp(line, "crash"))
        crash();
    while (!strcmp(line, "freeze"))
        sleep(1);
    if (!strcmp(line, "fail") || !strcmp(line, "quit"))
        exit(strcmp(line, "fail") != 0 ? 0 : 3);
}

static char *option(char **argv, const char *name) {
    while (strcmp(*argv, name) != 0)
        argv++;
    return argv[1];
}

static void run_lines_due(char **argv) {
    for (char *place = NULL; *argv; argv++)
        if (!strcmp(*argv, "--exec-at") && strtol(argv[1], NULL, 10) == ticks_begun - 1)
            for (char *line = strtok_r(argv[2], ";", &place); line; line = strtok_r(NULL, ";", &place))
                Console_Execute(line);
}

int main(int argc, char **argv) {
    char *size = option(argv, "--resolution");
    const long ticks = strtol(option(argv, "--tick"), NULL, 10);
    (void)argc;
    s_user_folder = option(argv, "--user-dir");
    s_texture.w = (int)strtol(size, &size, 10);
    s_texture.h = (int)strtol(size + 1, NULL, 10);
    present();
    while (ticks_begun++ < ticks) {
        run_lines_due(argv);
        poll_keys();
        if (!s_still)
            present();
    }
    return 0;
}
