/* Runs a play in one engine, in a throwaway folder, and holds all that was seen of it. */
#ifndef CINE_VERIFY_SIGHTING_H
#define CINE_VERIFY_SIGHTING_H
#include "capture/player.h"
#include "verify/play.h"
#include "verify/recorded_ticks.h"

#include <signal.h>

typedef enum {
    SIDE_STOCK,
    SIDE_PATCHED,
    SIDES
} Side;

typedef enum {
    BY_FRAMES,   /* the outside logger takes each frame of both engines */
    BY_RECORDING /* both record and take screenshots; the patched one also hands over its frames */
} Method;

typedef struct {
    const char *engines[SIDES], *game_dir;
    const char *folder; /* each run makes it, and removes it with the pictures and saves in it */
    Method method;
    int32_t timeout;                   /* seconds */
    const volatile sig_atomic_t *stop; /* ends a run once it is set; may be NULL */
} Bench;

typedef enum {
    RUN_PLAYED,
    RUN_GAME_ENDED, /* in good order, as after a game over */
    RUN_WAITS,      /* it goes on presenting frames in one tick */
    RUN_HUNG,
    RUN_CRASHED,
    RUN_FAILED, /* with `status` */
    RUN_UNSEEN, /* it did not start, or the logger got nothing of it */
    RUN_STOPPED /* by the user */
} RunEnd;

typedef struct {
    IndexFrame is;
    int64_t draws, cpu_ns;
    uint32_t *pixels; /* without alpha; NULL but in some frames of a menu */
} SeenFrame;

typedef struct {
    int32_t tick; /* it shows the frame before this tick */
    uint64_t hash;
} SeenShot;

typedef struct {
    RunEnd end;
    int32_t status, last_tick;
    SeenFrame *frames;
    int32_t frame_count;
    size_t pixels_in_frame;
    char *states[PLAY_MAX_BEATS + 1]; /* the game's part of a dump at each beat, and of the last */
    int32_t state_count;
    RecordedTicks ticks;
    SeenShot shots[PLAY_MAX_BEATS];
    int32_t shot_count;
    char *log; /* never NULL. It holds paths, so it is not for the report */
} Sighting;

bool Bench_IsStopped(const Bench *bench);
/* Only the engine's own word counts. One that gives none shows nothing of ours. */
bool SeenFrame_ShowsOurs(const SeenFrame *frame);

Sighting Sighting_Take(const Bench *bench, Side side, const Play *play);
void Sighting_Free(Sighting *sighting);
/* It played to the end, or the game ended in good order. */
bool Sighting_IsSound(const Sighting *sighting);

#endif
