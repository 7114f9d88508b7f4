/* What an idle extra player costs in co-op, drawing aside. One run of the engine is timed by its own
 * `perftrace`, alone and then with others, so that only the part of each frame before the drawing counts. */
#include "bench.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    RUNS = 3,
    MOST_FRAMES = 256
};

typedef struct { /* medians, in microseconds */
    double world, frame;
} Trace;

/* A sample's line has its number, a tag, and the times of the frame, of its drawing and of its presenting. */
static Trace read_trace(const char *path) {
    double world[MOST_FRAMES], frame[MOST_FRAMES];
    int count = 0;
    const char *line = strstr(Scratch_Read(path), "# idx");
    while (line && count < MOST_FRAMES && (line = strchr(line, '\n')) != NULL && *++line == ' ') {
        char *at = strpbrk(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ?");
        const double whole = strtod(at + strcspn(at, " "), &at), drawing = strtod(at, &at);
        world[count] = whole - drawing;
        frame[count++] = whole - strtod(at, NULL);
    }
    if (!count) {
        (void)fprintf(stderr, "%s has no samples\n", path);
        exit(EXIT_FAILURE);
    }
    return (Trace){Bench_Median(world, count), Bench_Median(frame, count)};
}

/* The Auto camera turns all the while, since the game draws next to nothing of a still picture. */
static void measure(const char *name, int cube, int extras) {
    const char *alone_path = Scratch_Path("alone.txt"), *together_path = Scratch_Path("together.txt");
    double ratios[RUNS];
    Trace alone, together;
    for (int run = 0; run < RUNS; run++) {
        Engine_Run(PATCHED,
                   "ticks = 250\n[script]\n0 = cam_follow 1; coop 1; cube %d\n10 = camnudge 8 0 240\n"
                   "20 = perftrace start\n120 = perftrace dump %s\n121 = player add; player add%s\n"
                   "140 = perftrace reset; perftrace start\n240 = perftrace dump %s\n",
                   cube, alone_path, extras > 2 ? "; player add" : "", together_path);
        alone = read_trace(alone_path);
        together = read_trace(together_path);
        ratios[run] = (together.world - alone.world) / extras / alone.frame;
    }
    Bench_Row(name, "a frame alone", ratios, RUNS,
              Scratch_Keep(
                  Memory_Format("%.1f us of %.0f us", (together.world - alone.world) / extras, alone.frame)));
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int cube, extras;
    } ROWS[] = {
        {"an idle co-op player at the fair", 1, 3},
        {"an idle co-op player in the arena", 5, 3},
        {"an idle co-op player in the crowd", 15, 2}, /* it has room for no more */
    };
    Bench_Start(argc, argv);
    if (!Engine_Program(STOCK) || !Engine_Program(PATCHED))
        return EXIT_SUCCESS;
    Engine_Require();
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++)
        if (Bench_Wanted(ROWS[i].name))
            measure(ROWS[i].name, ROWS[i].cube, ROWS[i].extras);
    return EXIT_SUCCESS;
}
