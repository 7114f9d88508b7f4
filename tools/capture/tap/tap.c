/* The tap: preloaded into the engine, it stands between the engine and SDL3. It reports each presented frame
 * and plays the part of the script that the engine's own options cannot. It shares no drawing code with the
 * engine or the patch set, so it witnesses what a player would see. */
#define _GNU_SOURCE
#include "capture/digest.h"
#include "capture/tap/protocol.h"
#include "capture/tap/symbols.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* The public start of an SDL_Texture. */
typedef struct {
    uint32_t format;
    int w, h;
} Texture;

/* Declared here so that building needs no SDL3. */
#pragma GCC visibility push(default)
bool SDL_LockTexture(Texture *texture, const void *rect, void **pixels, int *pitch);
void SDL_UnlockTexture(Texture *texture);
bool SDL_UpdateTexture(Texture *texture, const void *rect, void *pixels, int pitch);
bool SDL_RenderClear(void *renderer);
bool SDL_RenderTexture(void *renderer, Texture *texture, const void *from, const void *to);
bool SDL_RenderPresent(void *renderer);
const bool *SDL_GetKeyboardState(int *count);
uint32_t SDL_GetGlobalProperties(void);
void *SDL_GetPointerProperty(uint32_t properties, const char *name, void *fallback);
#pragma GCC visibility pop

#define AS_FUNCTION(type, address) (__extension__(type)(address))
#define IN_SDL(name) AS_FUNCTION(__typeof__(&(name)), dlsym(RTLD_NEXT, #name))

enum {
    ENGINE_TICKS_BEGUN,
    ENGINE_EXECUTE,
    ENGINE_IS_REPLAYING,
    ENGINE_DRAWS,
    ENGINE_CAMERA, /* seven, in the order of a CamPose */
    ENGINE_SYMBOLS = ENGINE_CAMERA + 7
};

/* We look up variables, not the functions that return them, because a release build inlines those. */
static Symbol s_engine[ENGINE_SYMBOLS] = {
    {"_ZL12s_hook_calls", sizeof(long), NULL},
    {"Console_Execute", 0, NULL},
    {"_ZL11s_replaying", 4, NULL},
    {"_ZL7s_draws", 4, NULL},
    {"VueOffsetX", 4, NULL},
    {"VueOffsetY", 4, NULL},
    {"VueOffsetZ", 4, NULL},
    {"AlphaCam", 4, NULL},
    {"BetaCam", 4, NULL},
    {"GammaCam", 4, NULL},
    {"VueDistance", 4, NULL},
};

static struct {
    FILE *out;
    TapSetup setup;
    Schedule schedule;
    Digest digest;
    CinePicture locked;
    int32_t frames;
    int64_t draws, resumed_ns;
} s_tap;

static void send_bytes(const void *bytes, size_t size) {
    if (fwrite(bytes, 1, size, s_tap.out) != size)
        _exit(EXIT_FAILURE);
}

static int32_t current_tick(void) {
    const long *begun = s_engine[ENGINE_TICKS_BEGUN].address;
    return begun ? (int32_t)(*begun - 1) : INDEX_UNKNOWN;
}

/* The engine finds its recording's end in mid-tick and plays that tick out, which is no part of the route. */
static bool is_past_replay(void) {
    return s_tap.setup.route.ends_with_replay && current_tick() > 0 &&
           !*(const int32_t *)s_engine[ENGINE_IS_REPLAYING].address;
}

static void count_draws(void) {
    const uint32_t *count = s_engine[ENGINE_DRAWS].address;
    if (!is_past_replay())
        s_tap.draws = count ? (int64_t)*count : INDEX_UNKNOWN;
}

static void send(TapMessage *message) {
    message->draws = s_tap.draws;
    send_bytes(message, sizeof *message);
}

static bool has_needed_symbols(void) {
    const bool needs_any = s_tap.setup.route.step_count || s_tap.setup.route.ends_with_replay;
    return !needs_any || (s_engine[ENGINE_TICKS_BEGUN].address && s_engine[ENGINE_EXECUTE].address &&
                          s_engine[ENGINE_IS_REPLAYING].address);
}

/* This waits for the first call from the engine, so that a script that wraps the engine is left alone. */
static void start(void) {
    if (s_tap.out)
        return;
    const char *path = getenv(TAP_VARIABLE);
    FILE *setup = path ? fopen(path, "rb") : NULL;
    if (!setup || fread(&s_tap.setup, sizeof s_tap.setup, 1, setup) != 1 ||
        !Schedule_Read(&s_tap.schedule, s_tap.setup.route.step_count, setup) ||
        !(s_tap.out = fopen(s_tap.setup.route.stream, "wb")))
        abort();
    fclose(setup);
    setlinebuf(stdout); /* it shares the log with stderr */
    Symbols_Find(s_engine, ENGINE_SYMBOLS);
    if (!has_needed_symbols()) {
        send(&(TapMessage){.kind = TAP_NEEDS_SYMBOLS});
        fflush(s_tap.out);
        _exit(EXIT_FAILURE);
    }
}

__attribute__((destructor)) static void finish(void) {
    if (s_tap.out) {
        count_draws();
        send(&(TapMessage){.kind = TAP_END, .frame.tick = current_tick()});
        fflush(s_tap.out);
    }
}

static int64_t cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static bool read_camera(CamPose *pose) {
    int32_t values[7];
    for (int i = 0; i < 7; i++) {
        if (!s_engine[ENGINE_CAMERA + i].address)
            return false;
        values[i] = *(const int32_t *)s_engine[ENGINE_CAMERA + i].address;
    }
    *pose = (CamPose){{values[0], values[1], values[2]}, values[3], values[4], values[5], values[6]};
    return true;
}

static const FrameInfo *published(const char *property) {
    return IN_SDL(SDL_GetPointerProperty)(IN_SDL(SDL_GetGlobalProperties)(), property, NULL);
}

/* Where the engine's own variables can be read, they are trusted over what the director reports. */
static void describe(IndexFrame *frame) {
    const FrameInfo *info = published(FRAME_INFO_PROPERTY);
    if (info) {
        IndexFrame_Describe(frame, info);
    } else if ((info = published("lba2cine.frame_info.1")) != NULL) { /* 0.1's, which ends with the reason */
        FrameInfo start = {0};
        memcpy(&start, info, offsetof(FrameInfo, shows_views));
        IndexFrame_Describe(frame, &start);
        frame->shows = SHOWS_UNKNOWN;
    }
    frame->tick =
        info && info->tick >= 0 && !s_engine[ENGINE_TICKS_BEGUN].address ? info->tick : current_tick();
    if (read_camera(&frame->controller))
        frame->has_controller = true;
}

static void report(CinePicture picture) {
    TapMessage message = {.kind = TAP_FRAME};
    message.engine_ns = cpu_ns() - s_tap.resumed_ns;
    start();
    if (is_past_replay())
        return;
    if (!s_tap.setup.skip_digest)
        Digest_Next(&s_tap.digest, picture);
    message.frame.hash = s_tap.digest.hash;
    message.frame.change = s_tap.digest.change;
    describe(&message.frame);
    if (Ranges_Has(&s_tap.setup.keep_frames, s_tap.frames) ||
        Ranges_Has(&s_tap.setup.keep_ticks, message.frame.tick)) {
        message.w = picture.w;
        message.h = picture.h;
    }
    send(&message);
    for (int32_t y = 0; y < message.h; y++)
        send_bytes(picture.pixels + (size_t)y * (size_t)picture.stride, (size_t)picture.w * sizeof(uint32_t));
    fflush(s_tap.out);
    s_tap.frames++;
    s_tap.resumed_ns = cpu_ns();
}

static CinePicture whole_picture(const Texture *texture, const void *rect, void *pixels, int pitch) {
    const bool whole = !rect && texture->w <= DIGEST_MAX_WIDTH && texture->h <= DIGEST_MAX_WIDTH;
    return (CinePicture){whole ? pixels : NULL, texture->w, texture->h, pitch / (int)sizeof(uint32_t)};
}

bool SDL_LockTexture(Texture *texture, const void *rect, void **pixels, int *pitch) {
    const bool ok = IN_SDL(SDL_LockTexture)(texture, rect, pixels, pitch);
    if (ok)
        s_tap.locked = whole_picture(texture, rect, *pixels, *pitch);
    return ok;
}

void SDL_UnlockTexture(Texture *texture) {
    if (s_tap.locked.pixels)
        report(s_tap.locked);
    s_tap.locked.pixels = NULL;
    IN_SDL(SDL_UnlockTexture)
    (texture);
}

bool SDL_UpdateTexture(Texture *texture, const void *rect, void *pixels, int pitch) {
    const CinePicture picture = whole_picture(texture, rect, pixels, pitch);
    if (picture.pixels)
        report(picture);
    return IN_SDL(SDL_UpdateTexture)(texture, rect, pixels, pitch);
}

/* Headless, SDL copies each frame in software to a window that nobody sees. The frame has been reported
   by then, so that copy is left out. */
bool SDL_RenderClear(void *renderer) {
    return renderer != NULL;
}

bool SDL_RenderTexture(void *renderer, Texture *texture, const void *from, const void *to) {
    (void)from;
    (void)to;
    return renderer && texture;
}

bool SDL_RenderPresent(void *renderer) {
    return renderer != NULL;
}

static void execute(const char *line) {
    AS_FUNCTION(void (*)(const char *), s_engine[ENGINE_EXECUTE].address)
    (line);
}

/* The engine asks once in each poll, and a tick's first poll comes before anything of that tick is
 * simulated. */
const bool *SDL_GetKeyboardState(int *count) {
    static bool keys[SCRIPT_SCANCODES];
    start();
    count_draws();
    if (is_past_replay())
        execute("exit");
    Schedule_Poll(&s_tap.schedule, current_tick());
    for (const char *line; (line = Schedule_NextLine(&s_tap.schedule));)
        execute(line);
    Schedule_Keys(&s_tap.schedule, keys);
    if (count)
        *count = SCRIPT_SCANCODES;
    return keys;
}
