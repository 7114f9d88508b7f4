/* Plays a route and stores what it showed in a folder. */
#ifndef CINE_CAPTURE_H
#define CINE_CAPTURE_H
#include "capture/player.h"

#include <signal.h>

typedef struct {
    const char *folder;    /* new, empty, or an earlier capture, which is replaced */
    const char *engine;    /* NULL for the stage */
    const char *game_dir;  /* NULL for the test island */
    const Index *expected; /* the run stops at the first frame that differs; may be NULL */
    int32_t timeout;       /* as in Player */
    bool is_temporary;     /* the caller removes the folder, so no message sends the user there */
    bool keep_user_folder;
    bool allow_refusals; /* a line that the engine refuses does not fail the run */
    Logger logger;       /* any but LOGGER_NONE */
    Video *video;        /* as in Player */
    FILE *progress;      /* told how the run goes and where its files are; may be NULL */
    /* Once this is not 0, the run fails at its next frame. May be NULL. */
    const volatile sig_atomic_t *interrupted;
} CaptureOptions;

typedef struct {
    int32_t frames;
    IndexEnd end;
} CaptureResult;

/* Returns true if the route was played to its end, or to a frame that was not as expected. Only then
 * is an earlier capture replaced. */
bool Capture_Run(const Route *route, const CaptureOptions *options, CaptureResult *result, Faults *faults);

#endif
