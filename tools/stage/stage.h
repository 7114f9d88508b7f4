/* The stage: the test island, a hero and a stand-in camera, as a host for the director. Like the director it
 * is one to a process. Its frames depend only on the calls made here, and are the same on every platform. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H
#include "CINE/host_players.h"
#include "CINE/host_scene.h"
#include "CINE/view.h"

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

typedef struct { /* the members mean what they do in SceneHost */
    void *(*load)(const void *bytes, size_t size);
    void (*release)(void *audio);
    void (*start)(int32_t voice, const SceneSound *sound);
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

/* Starts a new game, with every variable at its default. */
void Stage_Start(const StageSetup *setup);
void Stage_Stop(void);
void Stage_Resize(int32_t w, int32_t h);

/* One line of the director's console or the stage's own. Returns 0 after printing what was wrong. */
int Stage_Run(const char *line);
void Stage_Tick(const StageInput *input, int32_t dt_ms);
/* The last tick's frame, which the caller may draw over. It lasts until the next call. Drawing changes
 * nothing, so frames may be left out. */
CinePicture Stage_Draw(void);

/* The last tick's views: always at least one. Indoors their focal length is LENS_ISOMETRIC. */
const CineViews *Stage_Views(void);
const CineFont *Stage_Font(void);

#endif
