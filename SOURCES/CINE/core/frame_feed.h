/* The feed: a patched engine hands each presented frame to `lba2cine capture`, and plays the part of a route
 * that its own options cannot. It is off unless FRAME_FEED_VARIABLE is set. Both ways go through fopen, which
 * opens a pipe by its name on every system. */
#ifndef CINE_FRAME_FEED_H
#define CINE_FRAME_FEED_H
#include "CINE/core/frame_info.h"
#include "CINE/core/frame_schedule.h"
#include "CINE/core/frame_sound.h"
#include "CINE/picture.h"

/* Holds the path of a file with a FeedSetup and its steps. `capture` knows an engine with the feed by this
 * text in its program, so the number must change with any struct that travels. */
#define FRAME_FEED_VARIABLE "LBA2CINE_FRAME_FEED_3"
/* Set for a video. The engine opens its streams of sound before the feed starts, so it is no part of the
 * setup. */
#define FEED_SOUND_VARIABLE "LBA2CINE_FEED_SOUND"

/* The two programs may come from different compilers, so nothing that travels is wider than 32 bits. */
typedef struct {
    char stream[256]; /* the path of the pipe for FeedMessages */
    uint32_t step_count;
    bool ends_with_replay; /* the route has no length of its own */
    bool ends_with_chain;  /* nor has that of --scene */
} FeedSetup;

typedef struct {
    int32_t tick;   /* as --exec-at counts them; -1 before the first */
    uint32_t draws; /* from the game's random stream */
    CamPose camera;
    bool is_replaying;
    bool is_outside_scene; /* before or after that chain */
} FeedGame;

typedef struct {
    int32_t w, h;       /* of the pixels that follow; 0 when the engine exits in good order */
    uint32_t engine_us; /* by clock(), since the frame before was handed over */
    FeedGame game;
    FrameInfo info;
    int32_t sound_frames; /* which follow the pixels */
} FeedMessage;

typedef struct {
    FeedGame (*game)(void); /* it is also called as the program exits */
    void (*execute)(const char *line);
} FeedHost;

/* Whether a capture is running. The first call finds out, and ends the program if the setup is not whole. */
bool FrameFeed_Start(const FeedHost *host);

/* These need a feed that is on. */

const FeedSetup *FrameFeed_Setup(void);
/* What the host mixes into it goes with the next frame. NULL unless a video is being made. */
FrameSound *FrameFeed_Sound(void);

/* The finished frame. It ends the program if `capture` has gone. */
void FrameFeed_Present(CinePicture frame);
/* At each poll of the keyboard: runs the lines that are due, and returns SCRIPT_SCANCODES keys. */
const bool *FrameFeed_Poll(void);

#endif
