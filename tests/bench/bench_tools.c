/* The stage's frame rate, and what a capture adds to a run of the engine. */
#include "bench/bench.h"
#include "island/island.h"
#include "stage/stage.h"
#include "support/engine.h"
#include "support/run.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    REPEATS = 5
};

static void say_nothing(const char *line) {
    (void)line;
}

static void measure_stage(const char *row, const char *line) {
    enum {
        FRAMES = 100
    };
    double shares[REPEATS];
    if (!Bench_Wanted(row))
        return;
    for (int i = 0; i < REPEATS; i++) {
        Stage_Start(&(StageSetup){
            .w = 1280, .h = 720, .user_dir = Scratch_Path("."), .print = say_nothing, .log = say_nothing});
        Stage_Run(line);
        Stage_Run("input up 999");
        const clock_t start = clock();
        for (int frame = 0; frame < FRAMES; frame++) {
            Stage_Tick(&(StageInput){.buttons = 0}, STAGE_TICK_MS);
            Stage_Draw();
        }
        shares[i] = (double)(clock() - start) / CLOCKS_PER_SEC / FRAMES * 60;
        Stage_Stop();
    }
    Bench_Row(row, "a sixtieth of a second", shares, REPEATS, "");
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double seconds_of(const char *const *argv) {
    const double before = children_seconds();
    if (Run_Program(argv, NULL).status != 0)
        exit(EXIT_FAILURE);
    return children_seconds() - before;
}

static void measure_capture(const char *row) {
    double ratios[REPEATS];
    const char *engine = Engine_Program(STOCK), *island = Scratch_Path("island"),
               *route = CINE_SOURCE_DIR "/cfg/routes/zones.ini";
    if (!Bench_Wanted(row) || !engine || !Island_Write(island, 0))
        return;
    for (int i = 0; i < REPEATS; i++)
        ratios[i] =
            seconds_of(WORDS(CINE_PROGRAM, "capture", route, "--engine", engine, "--game-dir", island, "-o",
                             Scratch_Folder())) /
            seconds_of(WORDS(engine, "--headless", "--game-dir", island, "--user-dir", Scratch_Folder(),
                             "--no-autosave", "--exit", "--fixed-dt", "16", "--resolution", "640x480",
                             "--tick", "390", "--exec", "cam_follow 1", "--exec-at", "5", "input up 400"));
    Bench_Row(row, "the plain headless run", ratios, REPEATS, "");
}

int main(int argc, char **argv) {
    Bench_Start(argc, argv);
    measure_stage("stage: a frame at 1280x720", "split off");
    measure_stage("stage: 4 views at 1280x720", "split grid 2 2");
    measure_capture("capture: a route at 640x480");
    return EXIT_SUCCESS;
}
