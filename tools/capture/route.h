/* A route: all that decides the frames of a run. It is read from an INI file or an engine recording. */
#ifndef CINE_ROUTE_H
#define CINE_ROUTE_H
#include "CINE/ini_file.h"
#include "capture/ranges.h"
#include "capture/script.h"

enum {
    ROUTE_MAX_SETTINGS = 128
};

typedef enum {
    SOUND_NONE,
    SOUND_DUMMY,
    SOUND_DISK
} RouteSound;

typedef enum {
    IN_TICKS,
    IN_FRAMES
} RouteUnit;

/* Both end with NULL. */
extern const char *const ROUTE_KEYS[], *const ROUTE_SOUND_NAMES[];

typedef struct {
    char key[64], value[256];
} RouteSetting;

typedef struct {
    int32_t ticks;    /* 0: until the replay ends, or the chain */
    bool is_scene;    /* made for --scene */
    int64_t scene_ms; /* the length of that chain's scenes together, less their waits */
    int32_t step;     /* milliseconds a tick */
    int32_t w, h;
    int32_t rain, record;
    RouteSound sound;
    char *mod, *load, *replay, *cfg; /* absolute paths, or NULL */
    Ranges keep, keep_frames;        /* the ticks, and the frames, that are kept as PNG */
    RouteSetting settings[ROUTE_MAX_SETTINGS];
    int setting_count;
    Script script;
} Route;

/* Both return true if the route can run, and leave it for Route_Free either way. */
bool Route_Read(Route *route, const char *path, Faults *faults);
/* Paths in the text are relative to `folder`. */
bool Route_Parse(Route *route, const char *text, size_t size, const char *folder, Faults *faults);
/* With the defaults, and nothing to play. */
void Route_Start(Route *route);
/* Gives a key of [route] its value, in place of any other. A path is relative to the working folder. `line`
 * is for a message, and may be 0. */
bool Route_Set(Route *route, const char *key, const char *value, int line, Faults *faults);
/* Adds a key of [cfg]. */
void Route_AddSetting(Route *route, const IniEntry *entry, Faults *faults);
void Route_Free(Route *route);

/* The sizes of picture that the engine takes. */
#define ROUTE_SIZES "WxH from 320x200 to 1920x1080, with W a multiple of 8"
bool Route_ScanSize(const char *text, int32_t *w, int32_t *h);

/* Adds a list such as "10-20, 35" to what is kept. It counts in `unit`, unless it starts with "ticks" or
 * "frames". Returns false for anything else, or for too long a list. */
bool Route_AddKeep(Route *route, const char *text, RouteUnit unit);
bool Route_Keeps(const Route *route, int32_t frame, int32_t tick);

/* Adds console lines after the route's own of that tick. */
bool Route_AddLinesAt(Route *route, int32_t tick, const char *lines, Faults *faults);
/* Of what the route means, with the bytes of its save, recording and cfg: not of its layout, comments or
 * paths. */
uint64_t Route_Hash(const Route *route);

#endif
