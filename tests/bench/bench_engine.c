/* What a frame of the patched engine costs, against a frame that the stock engine redraws in full. */
#include "bench/bench.h"
#include "capture/player.h"
#include "common/memory.h"
#include "island/island.h"
#include "support/engine.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_TICK = 24,
    TICKS = 40,
    REPEATS = 5
};

/* The hero walks up the north road, past the fair, so the Auto camera moves and the game redraws every
 * frame. */
#define ROUTE                                    \
    "[route]\nticks = %d\nsize = %s\nmod = %s\n" \
    "[script]\n0 = cam_follow 1; cube 1\n5 = input up 200\n14 = %s\n"

static const struct {
    const char *name, *lines;
} ROWS[] = {
    {"idle", "cam_blend 1"},
    {"blend frame", "cam_blend_dur 600; teleport 16384 1024 7200 0"},
    {"timeline frame with overlays", "cine play overlays"},
    {"wipe frame", "cine play wipe"},
    {"2 views", "split grid 2 1; split follow 2 2"},
    {"4 views", "split grid 2 2; split follow 2 2; split follow 3 5; split follow 4 8"},
    {"16 views", "split grid 4 4; split follow 2 2; split follow 3 5; split follow 4 8"},
    {"16 views all moving",
     "split grid 4 4; split follow 2 0; split follow 3 0; split follow 4 0; split follow 5 0; split follow 6 "
     "0\n"
     "14 = split follow 7 0; split follow 8 0; split follow 9 0; split follow 10 0; split follow 11 0\n"
     "14 = split follow 12 0; split follow 13 0; split follow 14 0; split follow 15 0; split follow 16 0"},
};

typedef struct {
    double nanoseconds;
    int count;
} Frames;

static int on_frame(void *user, const TapMessage *message, CinePicture pixels) {
    Frames *frames = user;
    (void)pixels;
    if (message->frame.tick >= FIRST_TICK && frames->count < TICKS) {
        frames->nanoseconds += (double)message->engine_ns;
        frames->count++;
    }
    return 1;
}

/* Returns the milliseconds of a frame. */
static double play(EngineKind kind, const char *size, const char *lines) {
    Frames frames = {.count = 0};
    Faults faults = {.report = Faults_Print, .user = stderr, .file = "route"};
    const Player player = {.folder = Scratch_Folder(),
                           .on_frame = on_frame,
                           .user = &frames,
                           .engine = Engine_Program(kind),
                           .game_dir = Scratch_Path("island"),
                           .skip_digest = 1};
    const char *text =
        Scratch_Keep(Memory_Format(ROUTE, FIRST_TICK + TICKS, size, Scratch_Path("mod"), lines));
    Route route;
    IndexEnd end;
    if (!Route_Parse(&route, text, strlen(text), Scratch_Path("."), &faults) ||
        !Player_InEngine(&player, &route, &end, &faults))
        exit(EXIT_FAILURE);
    Route_Free(&route);
    return frames.nanoseconds / frames.count / 1e6;
}

static void measure(const char *row, const char *size, const char *lines) {
    double ratios[REPEATS], stock_ms[REPEATS];
    char note[32];
    for (int i = 0; i < REPEATS; i++) {
        stock_ms[i] = play(STOCK, size, lines);
        ratios[i] = play(PATCHED, size, lines) / stock_ms[i];
    }
    snprintf(note, sizeof note, "stock %.1f ms", Bench_Median(stock_ms, REPEATS));
    Bench_Row(row, "a stock full redraw", ratios, REPEATS, note);
}

static void write_mod(void) {
    size_t size;
    const char *card = Scratch_ReadBytes(CINE_SOURCE_DIR "/cfg/mod/card.png", &size);
    Scratch_WriteBytes("mod/card.png", card, size);
    Scratch_Write(
        "mod/overlays.ini",
        "[cutscene]\ncontrols = yes\nbars = yes\n"
        "[image card]\npath = card.png\npos = 20, 80\n"
        "[text line]\ntext = The fair is open, and the road runs north.\npos = 40, 360\nwidth = 560\n"
        "[timeline]\n0 = card move to=300,80 for=9\n"
        "0 = camera move to=16384,1024,16000 beta=2400 for=9\n");
    Scratch_Write(
        "mod/wipe.ini",
        "[cutscene]\ncontrols = yes\nbars = no\n[timeline]\n0 = screen change_scene effect=star for=3\n");
}

int main(int argc, char **argv) {
    static const char *const SIZES[] = {"640x480", "1920x1080"};
    Bench_Start(argc, argv);
    if (!Engine_Program(STOCK) || !Engine_Program(PATCHED)) {
        fputs("the engine's rows need LBA2_ENGINE and LBA2_STOCK\n", stderr);
        return EXIT_SUCCESS;
    }
    Engine_Require();
    write_mod();
    if (!Island_Write(Scratch_Path("island"), 0))
        return EXIT_FAILURE;
    for (size_t size = 0; size < sizeof SIZES / sizeof *SIZES; size++)
        for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
            const char *row = Scratch_Keep(Memory_Format("%s, %s", ROWS[i].name, SIZES[size]));
            if (Bench_Wanted(row))
                measure(row, SIZES[size], ROWS[i].lines);
        }
    return EXIT_SUCCESS;
}
