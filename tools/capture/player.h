/* Plays a route, in an engine or on the stage, and hands over each presented frame. */
#ifndef CINE_CAPTURE_PLAYER_H
#define CINE_CAPTURE_PLAYER_H
#include "CINE/picture.h"
#include "capture/route.h"
#include "capture/tap/protocol.h"
#include "capture/video.h"

/* What a run leaves in its folder. */
#define PLAYER_LOG "log.txt"
#define PLAYER_USER_FOLDER "user"
#define PLAYER_RECORDING "recording.rec"
#define PLAYER_SOUND "sound.raw"
#define PLAYER_STATE "state.json"

enum {
    PLAYER_DEFAULT_TIMEOUT = 30
};

/* Who takes an engine's frames. */
typedef enum {
    LOGGER_ANY,     /* the engine itself if its program has the feed, and otherwise the tap */
    LOGGER_INSIDE,  /* the feed of a patched engine */
    LOGGER_OUTSIDE, /* the tap, on Linux */
    LOGGER_NONE /* nobody: the route must fit the engine's own options, and `timeout` is for the whole run */
} Logger;

typedef enum {
    ENDING_PLAYED,
    ENDING_NOT_STARTED,
    ENDING_STOPPED, /* by on_frame */
    ENDING_HUNG,
    ENDING_CRASHED,
    ENDING_FAILED,
    ENDING_NO_FRAMES,
    ENDING_QUIT_EARLY
} EndingKind;

typedef struct {
    EndingKind kind;
    int status; /* the exit status, for ENDING_FAILED */
} PlayerEnding;

typedef struct {
    const char *folder;    /* exists, and holds none of the names above */
    bool wants_all_pixels; /* and not only those that the route keeps */
    /* `pixels` has none unless they are wanted. Returning false, after a fault, ends the run. */
    int (*on_frame)(void *user, const TapMessage *message, CinePicture pixels);
    void *user;
    Video *video; /* takes the frames and their sound; may be NULL. An engine needs LOGGER_INSIDE for it */

    /* For an engine only. */
    const char *engine, *game_dir;
    int32_t timeout;  /* seconds without a new tick after which it counts as hung; 0 for the default */
    bool skip_digest; /* as in TapSetup */
    Logger logger;
    const char *const *more_options; /* for the engine, up to a NULL; may be NULL */
    PlayerEnding *ending;            /* is told how the run ended; may be NULL */
} Player;

/* Both return true only if the route was played to its end, and then fill in `end`. */
bool Player_InEngine(const Player *player, const Route *route, IndexEnd *end, Faults *faults);
bool Player_OnStage(const Player *player, const Route *route, IndexEnd *end, Faults *faults);

#endif
