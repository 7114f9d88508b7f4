/* What a caller gives to the stage: its setup, and the input of each tick. */
#ifndef STAGE_SETUP_H
#define STAGE_SETUP_H
#include "CINE/core/core.h"

#include <stdbool.h>

enum {
    STAGE_MIN_SIDE = 64,
    STAGE_MAX_SIDE = 4096,
    STAGE_TICK_MS = 16,
    STAGE_KEYS = 512 /* scancodes */
};

/* The hero's buttons beside the four PLAYER_ directions. The first two have the bits of the engine's
 * `input`. */
enum {
    STAGE_ACTION = 0x80,
    STAGE_CENTER = 0x200,
    STAGE_RUN = 0x10000,
    STAGE_SKIP = 0x20000,
    STAGE_ORBIT_LEFT = 0x40000,
    STAGE_ORBIT_RIGHT = 0x80000
};

typedef struct { /* the members mean what they do in CutsceneHost */
    void *(*load)(const void *bytes, size_t size);
    void (*release)(void *audio);
    void (*start)(int32_t voice, const CutsceneSound *sound);
    void (*stop)(int32_t voice);
} StageAudio;

typedef struct { /* and these what they do in PlayerHost */
    int32_t (*named)(const char *name);
    const char *(*name)(int32_t key);
    int (*is_taken)(int32_t key); /* by the caller's own shortcuts */
} StageKeyboard;

typedef struct {
    int32_t w, h;
    int rain;
    const char *user_dir;                                      /* must outlive the stage */
    void (*print)(const char *line), (*log)(const char *line); /* as in CineHost */
    const StageAudio *audio;                                   /* NULL is silent */
    const StageKeyboard *keyboard;                             /* NULL names only the letters */
} StageSetup;

typedef struct {
    bool keys[STAGE_KEYS];
    uint32_t buttons; /* from the hero's gamepad */
} StageInput;

#endif
