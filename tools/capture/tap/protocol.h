/* What `lba2cine capture` and the tap, which it preloads into the engine, say to each other.
 * Both come from one build, so plain structs will do. */
#ifndef CINE_TAP_PROTOCOL_H
#define CINE_TAP_PROTOCOL_H
#include "capture/index.h"
#include "capture/ranges.h"
#include "capture/schedule.h"

/* Holds "SETUP OUT": the descriptor of a TapSetup and its steps, and that of the pipe for TapMessages. */
#define TAP_VARIABLE "LBA2CINE_TAP"

typedef struct {
    Ranges keep_frames, keep_ticks;
    bool ends_with_replay; /* the route has no length of its own */
    bool skip_digest;      /* for benchmarks of the engine itself */
    size_t step_count;
} TapSetup;

typedef enum {
    TAP_FRAME,
    TAP_END,          /* the engine is exiting in good order */
    TAP_NEEDS_SYMBOLS /* the route cannot be played on a stripped engine */
} TapKind;

typedef struct {
    TapKind kind;
    IndexFrame frame;
    int32_t w, h;      /* of the pixels that follow, or 0 */
    int64_t engine_ns; /* CPU time of the engine's main thread since the frame before */
    int64_t draws;     /* in TAP_END: from the game's random stream, or INDEX_UNKNOWN */
} TapMessage;

#endif
