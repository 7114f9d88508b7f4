/* What `lba2cine capture` and the tap, which it preloads into the engine, say to each other.
 * Both come from one build, so plain structs will do. */
#ifndef CINE_TAP_PROTOCOL_H
#define CINE_TAP_PROTOCOL_H
#include "capture/index.h"
#include "capture/ranges.h"
#include "capture/script.h"

/* Holds the path of a file with a TapSetup and its steps. */
#define TAP_VARIABLE "LBA2CINE_TAP"

typedef struct {
    FeedSetup route; /* its stream takes TapMessages */
    Ranges keep_frames, keep_ticks;
    bool skip_digest; /* for benchmarks of the engine itself */
} TapSetup;

typedef enum {
    TAP_FRAME,
    TAP_END,          /* the engine is exiting in good order; of its frame only the tick counts */
    TAP_NEEDS_SYMBOLS /* the route cannot be played on a stripped engine */
} TapKind;

typedef struct {
    TapKind kind;
    IndexFrame frame;
    int32_t w, h;      /* of the pixels that follow, or 0 */
    int64_t engine_ns; /* since the frame before: CPU time of the main thread, or as the feed measures it */
    int64_t draws;     /* so far, from the game's random stream, or INDEX_UNKNOWN */
} TapMessage;

#endif
