#include "CINE/core/frame_feed.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    STREAM_BUFFER_BYTES = 256 << 10
};

static struct {
    bool has_looked;
    FILE *out; /* NULL while the feed is off */
    char *buffer;
    FeedHost host;
    FeedSetup setup;
    Schedule schedule;
    FeedGame game; /* as it last was within the route */
    clock_t resumed;
    bool has_sound;
    FrameSound sound;
} s_feed;

/* The engine finds its recording's end in mid-tick and plays that tick out, which is no part of the route.
 * Returns false from then on. */
static bool look_at_game(void) {
    const FeedGame game = s_feed.host.game();
    if (s_feed.setup.ends_with_replay && game.tick > 0 && !game.is_replaying)
        return false;
    s_feed.game = game;
    return true;
}

static void hand_over(CinePicture frame) {
    const uint32_t spent = (uint32_t)((int64_t)(clock() - s_feed.resumed) * 1000000 / CLOCKS_PER_SEC);
    const FeedMessage message = {frame.w, frame.h, spent,
                                 s_feed.game, *FrameInfo_Get(), frame.w ? s_feed.sound.frames : 0};
    fwrite(&message, sizeof message, 1, s_feed.out);
    for (int32_t y = 0; y < frame.h; y++)
        fwrite(frame.pixels + (size_t)y * (size_t)frame.stride, sizeof *frame.pixels, (size_t)frame.w,
               s_feed.out);
    if (message.sound_frames > 0)
        fwrite(s_feed.sound.samples, 2 * sizeof *s_feed.sound.samples, (size_t)message.sound_frames,
               s_feed.out);
    s_feed.sound.frames = 0;
    if (fflush(s_feed.out) != 0 || ferror(s_feed.out))
        _Exit(EXIT_FAILURE);
    s_feed.resumed = clock();
}

static void finish(void) {
    look_at_game();
    hand_over((CinePicture){0});
}

static bool read_setup(FILE *file) {
    FeedSetup *setup = &s_feed.setup;
    if (fread(setup, sizeof *setup, 1, file) != 1)
        return false;
    setup->stream[sizeof setup->stream - 1] = '\0';
    return Schedule_Read(&s_feed.schedule, setup->step_count, file);
}

static bool open_feed(const char *path) {
    FILE *file = fopen(path, "rb");
    const bool whole = file && read_setup(file);
    if (file)
        fclose(file);
    if (!whole || !(s_feed.out = fopen(s_feed.setup.stream, "wb")))
        return false;
    if ((s_feed.buffer = malloc(STREAM_BUFFER_BYTES)) != NULL)
        setvbuf(s_feed.out, s_feed.buffer, _IOFBF, STREAM_BUFFER_BYTES);
    /* These share the log, in which the order of lines counts. Windows cannot buffer by lines. */
    fflush(NULL);
    setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
    return atexit(finish) == 0;
}

bool FrameFeed_Start(const FeedHost *host) {
    const char *path = s_feed.has_looked ? NULL : getenv(FRAME_FEED_VARIABLE);
    s_feed.has_looked = true;
    if (path && *path) {
        s_feed.host = *host;
        const char *sound = getenv(FEED_SOUND_VARIABLE);
        s_feed.has_sound = sound && *sound;
        if (!open_feed(path)) {
            fprintf(stderr, "[cine] cannot start the capture that " FRAME_FEED_VARIABLE " names: %s\n", path);
            fflush(NULL);
            _Exit(EXIT_FAILURE);
        }
    }
    return s_feed.out != NULL;
}

const FeedSetup *FrameFeed_Setup(void) {
    return &s_feed.setup;
}

FrameSound *FrameFeed_Sound(void) {
    return s_feed.has_sound ? &s_feed.sound : NULL;
}

void FrameFeed_Present(CinePicture frame) {
    if (look_at_game())
        hand_over(frame);
}

const bool *FrameFeed_Poll(void) {
    static bool keys[SCRIPT_SCANCODES];
    if (!look_at_game())
        s_feed.host.execute("exit");
    Schedule_Poll(&s_feed.schedule, s_feed.game.tick);
    for (const char *line; (line = Schedule_NextLine(&s_feed.schedule)) != NULL;)
        s_feed.host.execute(line);
    Schedule_Keys(&s_feed.schedule, keys);
    return keys;
}
