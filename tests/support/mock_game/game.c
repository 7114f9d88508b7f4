/* Takes the engine's options, and knows enough of its console for a random play: cubes, teleports, a menu,
 * dumps, screenshots and a recording. With PATCHED it also splits the screen, and says so.
 *
 * MOCK_FAULT names a fault, which starts with the first teleport in cube 1. Those that start with "any-" are
 * in the stock engine too. Its log, dumps and pictures hold SECRET, which stands for the game's text. */
#include "../mock_engine/sdl.h"
#include "CINE/core/frame_feed.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SECRET "The secret of Sendell"

enum {
    MENU_FRAMES = 20,
    FIGURE = 1000, /* the pixel of the menu that moves */
    VALUES_AFTER_DRAWS = 336
};

/* What the outside logger looks up by name. */
long ticks_begun __asm__("_ZL12s_hook_calls");
int32_t is_replaying __asm__("_ZL11s_replaying");
uint32_t draws __asm__("_ZL7s_draws");
int32_t VueOffsetX, VueOffsetY, VueOffsetZ, AlphaCam, BetaCam, GammaCam, VueDistance;
void Console_Execute(const char *line);

static uint32_t s_pixels[320 * 200];
static MockTexture s_texture = {0, 320, 200, s_pixels};
static char **s_options;
static pid_t s_verify; /* the program that started this one */
static struct {
    long cube, x, menu_tick, probes;
    bool is_faulty, is_split, was_split, skips_boxes, has_signalled;
} s_game;

static const char *option(const char *name) {
    for (char **word = s_options; *word; word++)
        if (!strcmp(*word, name))
            return word[1];
    return NULL;
}

#ifdef PATCHED
static const bool IS_PATCHED = true;

static FeedGame game(void) {
    return (FeedGame){.tick = (int32_t)ticks_begun - 1, .draws = draws};
}

static void tell_views(void) {
    FrameInfo_NoteViews(s_game.is_split);
}

static void feed_frame(void) {
    static const FeedHost HOST = {game, Console_Execute};
    FrameInfo_Present();
    if (getenv(FRAME_FEED_VARIABLE) && FrameFeed_Start(&HOST))
        FrameFeed_Present((CinePicture){s_pixels, s_texture.w, s_texture.h, s_texture.w});
}
#else
static const bool IS_PATCHED = false;
static void tell_views(void) {}
static void feed_frame(void) {}
#endif

static bool has_fault(const char *name) {
    const char *fault = getenv("MOCK_FAULT");
    return s_game.is_faulty && fault && !strcmp(fault, name) && (IS_PATCHED || !strncmp(name, "any-", 4));
}

static void present(void) {
    void *pixels;
    int pitch;
    feed_frame();
    SDL_LockTexture(&s_texture, NULL, &pixels, &pitch);
    SDL_UnlockTexture(&s_texture);
}

static void draw(void) {
    memset(s_pixels, s_game.is_split ? 1 : 2 + (int)((ticks_begun + s_game.x) % 100), sizeof s_pixels);
    s_pixels[1] = 0xFFFFFF;
    if (has_fault("pixel") || (has_fault("leftover") && s_game.was_split && !s_game.is_split))
        s_pixels[0]++;
    if (has_fault("any-chance"))
        s_pixels[0] = (uint32_t)getpid();
    s_game.was_split = s_game.is_split;
    tell_views();
}

static void show_menu(void) {
    for (uint32_t frame = 0; frame < MENU_FRAMES; frame++) {
        s_pixels[FIGURE] = frame + (has_fault("menu") && s_game.is_split ? 100 : 0);
        present();
    }
}

static FILE *make_file(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file)
        abort();
    return file;
}

static FILE *make_probe(const char *kind, const char *extension) {
    char path[4096];
    snprintf(path, sizeof path, "%s/save", option("--user-dir"));
    mkdir(path, 0777);
    snprintf(path, sizeof path, "%s/save/shoot", option("--user-dir"));
    mkdir(path, 0777);
    snprintf(path, sizeof path, "%s/save/shoot/%s_1_%ld.%s", option("--user-dir"), kind, ++s_game.probes,
             extension);
    return make_file(path);
}

static void dump_state(FILE *file) {
    fprintf(file,
            "{\n  \"tick\": %ld,\n  \"wall_ms\": %d,\n  \"scene\": { \"cube\": %ld },\n"
            "  \"hero\": { \"x\": %ld, \"y\": 256, \"z\": 900 },\n  \"log\": [\"" SECRET " %d\"]\n}\n",
            ticks_begun - 1, getpid(), s_game.cube, s_game.x + (has_fault("state") ? 1 : 0), getpid());
    fclose(file);
}

static void take_screenshot(void) {
    FILE *file = make_probe("shot", "png");
    fputs(SECRET, file);
    fwrite(s_pixels, sizeof *s_pixels, 2, file);
    fclose(file);
}

static const char *after(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

void Console_Execute(const char *line) {
    const char *rest;
    if ((rest = after(line, "cube ")))
        s_game.cube = strtol(rest, NULL, 10);
    if ((rest = after(line, "teleport "))) {
        s_game.x = strtol(rest, NULL, 10);
        s_game.is_faulty = s_game.is_faulty || s_game.cube == 1;
    }
    if ((rest = after(line, "key 225 2 ")) || (rest = after(line, "key 224 22 ")))
        s_game.menu_tick = ticks_begun + strtol(rest, NULL, 10);
    if (IS_PATCHED && (after(line, "split grid") || after(line, "player add") || after(line, "split off")))
        s_game.is_split = !after(line, "split off");
    if (after(line, "skipmodals 1"))
        s_game.skips_boxes = true;
    if (after(line, "dumpstate"))
        dump_state(make_probe("state", "json"));
    if (after(line, "screenshot"))
        take_screenshot();
    if (after(line, "zonelist"))
        puts("[control]   [ 0] camera    Num=6    box=(2000,256,3000)-(4000,6000,5000) info=0");
    if (after(line, "cine version"))
        puts(IS_PATCHED ? "[control] lba2cine 9.9 sources abc123" : "[control] Unknown command: cine");
}

static void run_lines_due(void) {
    char *place = NULL;
    for (char **word = s_options; *word; word++)
        if (!strcmp(*word, "--exec-at") && strtol(word[1], NULL, 10) == ticks_begun - 1)
            for (char *line = strtok_r(word[2], ";", &place); line; line = strtok_r(NULL, ";", &place))
                Console_Execute(line);
}

/* A tick's record with its number, clock and digest, and the telemetry with the count of draws. */
static void record_tick(FILE *file) {
    const uint32_t tick[] = {0, 0, (uint32_t)s_game.x + (has_fault("digest") ? 1 : 0), 0};
    const uint32_t values[1 + VALUES_AFTER_DRAWS] = {draws};
    const uint16_t head[] = {0, 0, 1 + VALUES_AFTER_DRAWS};
    if (!file)
        return;
    fputc(0x80, file);
    fwrite(tick, sizeof tick, 1, file);
    fputc(0x51, file);
    fwrite(head, sizeof head, 1, file);
    fwrite(values, sizeof values, 1, file);
    fflush(file);
}

static void play_tick(void) {
    SDL_GetKeyboardState(NULL);
    draws += has_fault("draw") ? 2 : 1;
    if (ticks_begun == s_game.menu_tick)
        show_menu();
    draw();
    present();
    if (has_fault("frame"))
        present();
    while (has_fault("any-box") || (has_fault("any-talk") && !s_game.skips_boxes))
        present();
    if (has_fault("crash") || has_fault("any-crash"))
        raise(SIGKILL);
    if (has_fault("freeze"))
        pause();
    if (!s_game.has_signalled && (has_fault("any-interrupt") || has_fault("any-power-cut"))) {
        kill(s_verify, has_fault("any-interrupt") ? SIGINT : SIGKILL);
        s_game.has_signalled = true;
    }
}

int main(int argc, char **argv) {
    (void)argc;
    s_options = argv;
    s_verify = getppid();
    const long ticks = strtol(option("--tick"), NULL, 10);
    FILE *recording = option("--record") ? make_file(option("--record")) : NULL;
    if (recording)
        fputs("LBA2REC 13\n\n", recording);
    printf("LBA2 Classic Community 1.2.3 - Mock x86_64\nAssets: %s\n" SECRET "\n", option("--game-dir"));
    while (ticks_begun++ < ticks && !has_fault("any-game-over")) {
        record_tick(recording);
        run_lines_due();
        play_tick();
    }
    record_tick(recording);
    dump_state(make_file(option("--dump-state")));
    return 0;
}
