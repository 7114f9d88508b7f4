/* Plays routes in the real engine, stock or patched, and gives what it presented.
 * A failure here fails the test. All that is returned lives until the program ends. */
#ifndef CINE_TEST_ENGINE_H
#define CINE_TEST_ENGINE_H
#include "CINE/picture.h"
#include "compare/compare.h"

typedef enum {
    STOCK,   /* the program that LBA2_STOCK names */
    PATCHED, /* the one that LBA2_ENGINE names */
    STAGE,   /* no engine: it needs no Engine_Require */
    FED,     /* PATCHED, handing over its own frames; the first two are watched by the outside logger */
    BLEND,   /* the one that LBA2_ENGINE_BLEND names, patched with --only blend */
    WINDOWS  /* the one that LBA2_ENGINE_WINDOWS names, under Wine */
} EngineKind;

typedef struct {
    const char *folder; /* the capture, with the engine's user folder in user/ */
    const char *log;    /* the console's output and the engine's log */
    Index index;        /* frames, count, and end: random draws and a replay's verdict */
} EngineRun;

typedef struct {
    const EngineRun *stock, *patched;
} EnginePair;

/* Call it first in main. It exits with 77, which counts as skipped, unless both engines are named,
   and with 1 if either is not what this checkout needs. */
void Engine_Require(void);
/* The same, and then for WINDOWS. */
void Engine_RequireWindows(void);
const char *Engine_Program(EngineKind kind);

/* Plays a route given as text. The text begins under [route], and its paths are relative to the
   scratch folder: Engine_Run(PATCHED, "ticks = 60\nkeep = 30\n[script]\n0 = cam_follow 1\n"). */
/* With LBA2_ENGINE_BLEND set, a PATCHED route that needs only the blend must give the same frames on that
   engine, whose run is then returned. */
const EngineRun *Engine_Run(EngineKind kind, const char *format, ...)
    __attribute__((format(printf, 2, 3), returns_nonnull));
/* The same in both engines. The stock one passes over our console lines. */
EnginePair Engine_RunBoth(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Plays cfg/routes/NAME.ini, with more console lines at tick 0 unless `lines` is NULL. */
const EngineRun *Engine_RunFile(EngineKind kind, const char *name, const char *lines)
    __attribute__((returns_nonnull));

/* The first frame presented in a tick. A dialogue, a menu or a fade presents more in the same tick. */
int32_t Engine_FrameNumber(const EngineRun *run, int32_t tick);
const IndexFrame *Engine_Frame(const EngineRun *run, int32_t tick);
/* The pixels of a frame, by its number. The route must keep its tick. */
CinePicture Engine_Pixels(const EngineRun *run, int32_t frame);
/* In thousandths, over all frames of these ticks. */
int32_t Engine_PeakChange(const EngineRun *run, int32_t first_tick, int32_t last_tick);
/* The reasons of the frames from a tick on, such as "blend:turn cut:load". A repeat is left out. */
const char *Engine_Reasons(const EngineRun *run, int32_t first_tick);
/* How many frames show that. */
int32_t Engine_CountShown(const EngineRun *run, IndexShows shows);
/* The tick of the first frame with this reason. */
int32_t Engine_TickOf(const EngineRun *run, const char *reason);
/* A file of the capture, such as "recording.rec", "user/lba2.cfg" or "user/save/bugs/NAME.lba". */
const char *Engine_Path(const EngineRun *run, const char *name);
/* What the engine's --dump-state wrote at the end, less the wall clock and the console's lines. */
const char *Engine_State(const EngineRun *run);
/* The number after the keys in that state, each sought from the one before: Engine_Number(run, "hero.z"). */
int32_t Engine_Number(const EngineRun *run, const char *keys);
/* Of the actor in a slot: "x", "y", "z", "beta", "life" or "flags". */
int32_t Engine_Actor(const EngineRun *run, int32_t slot, const char *key);
/* Variables at the end. */
int32_t Engine_Var(const EngineRun *run, int32_t var);
int32_t Engine_CubeVar(const EngineRun *run, int32_t var);
/* Without its alpha, of the first frame of a kept tick. */
uint32_t Engine_Pixel(const EngineRun *run, int32_t tick, int32_t x, int32_t y);
/* The pixels of that colour in a part of it. */
int32_t Engine_CountColour(const EngineRun *run, int32_t tick, CineRect part, uint32_t colour);
/* How many pixels of a part differ between two runs' frames. */
int32_t Engine_CountUnlike(const EngineRun *a, const EngineRun *b, int32_t tick, CineRect part);
int32_t Engine_CountUnlikeIn(CinePicture one, CinePicture other, CineRect part);
/* Where the last `player` line of the route found that player. */
CinePoint Engine_Player(const EngineRun *run, int32_t player);
const Comparison *Engine_Compare(const EngineRun *a, const EngineRun *b);

/* As many frames, as many random draws, and the same pixels in every frame (from a tick on). */
#define assert_same_frames(a, b) Engine_AssertSame(a, b, INDEX_UNKNOWN, __FILE__, __LINE__)
#define assert_same_from(a, b, tick) Engine_AssertSame(a, b, tick, __FILE__, __LINE__)
/* The same, and every other word of the two indexes too: each frame's tick, cameras, reason and what it
 * shows. */
#define assert_same_index(a, b) Engine_AssertSameIndex(a, b, __FILE__, __LINE__)
/* The games ran alike, something was blended, and the frames that differ are exactly those of the blends. */
#define assert_differs_in_blends(pair) Engine_AssertBlendsDiffer(pair, __FILE__, __LINE__)
/* Every tick of `recorded` was checked, none differed, and the games drew as many random numbers.
   Give the replaying route no `ticks`: it then ends with its recording. */
#define assert_replayed(recorded, replayed) Engine_AssertReplayed(recorded, replayed, __FILE__, __LINE__)
void Engine_AssertSame(const EngineRun *a, const EngineRun *b, int32_t tick, const char *file, int line);
void Engine_AssertSameIndex(const EngineRun *a, const EngineRun *b, const char *file, int line);
void Engine_AssertBlendsDiffer(EnginePair pair, const char *file, int line);
void Engine_AssertReplayed(const EngineRun *recorded, const EngineRun *replayed, const char *file, int line);

#endif
