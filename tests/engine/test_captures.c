/* Captures of the real engine are exact, and the stage frames a shot as the engine does. */
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    BUSY_PROCESSES = 4
};

TEST(the_same_route_twice_is_identical_also_on_a_loaded_machine) {
    const char *const route = "ticks = 60\nrain = yes\n" BEFORE_FAIR_ZONE "12 = input up 40\n";
    const EngineRun *quiet[] = {Engine_Run(STOCK, "%s", route), Engine_Run(PATCHED, "%s", route),
                                Engine_Run(STAGE, "%s", route)};
    pid_t busy[BUSY_PROCESSES];
    for (int i = 0; i < BUSY_PROCESSES; i++)
        if ((busy[i] = fork()) == 0)
            for (prctl(PR_SET_PDEATHSIG, SIGKILL);;)
                continue;
    const EngineRun *loaded[] = {Engine_Run(STOCK, "%s", route), Engine_Run(PATCHED, "%s", route),
                                 Engine_Run(STAGE, "%s", route)};
    for (int i = 0; i < BUSY_PROCESSES; i++)
        assert_true(busy[i] > 0 && kill(busy[i], SIGKILL) == 0 && waitpid(busy[i], NULL, 0) == busy[i]);
    for (int kind = STOCK; kind <= STAGE; kind++)
        assert_same_frames(quiet[kind], loaded[kind]);
}

TEST(a_route_of_more_than_sixteen_lines_plays_in_a_stock_engine) {
    char script[2048] = "";
    for (int line = 0, used = 0; line < 30; line++)
        used += snprintf(script + used, sizeof script - (size_t)used, "%d = vargame %d %d\n", line,
                         200 + line % 2, line);
    const EngineRun *run = Engine_Run(STOCK, "ticks = 32\nsize = 320x200\n[script]\n%s", script);
    assert_int_equal(Engine_Var(run, 200), 28);
    assert_int_equal(Engine_Var(run, 201), 29);
}

/* The tip of the hat of a figure at that place: the first pixel that he changes. */
static CinePoint landmark(EngineKind kind, const char *size, const char *shot, const char *place) {
    const char *mod = Mod_Make("%s\n[actor mark]\nentity = 14\nactive = no\nbeta = 0\npos = "
                               "%s\n[timeline]\n0.1 = mark enable\n9 = game wait\n",
                               shot, place);
    const char *empty = Mod_Make("%s\n[timeline]\n9 = game wait\n", shot);
    const char *const route = "ticks = 24\nkeep = 23\nsize = %s\nmod = %s\n" AT_START PLAY_AT_12;
    const EngineRun *with = Engine_Run(kind, route, size, mod),
                    *without = Engine_Run(kind, route, size, empty);
    const CinePicture a = Engine_Pixels(with, with->index.count - 1),
                      b = Engine_Pixels(without, without->index.count - 1);
    int32_t first = 0;
    while (first < a.w * a.h && a.pixels[first] == b.pixels[first])
        first++;
    assert_true(first < a.w * a.h);
    return (CinePoint){first % a.w, first / a.w, 0};
}

TEST(landmarks_fall_on_the_stage_where_they_do_in_the_engine) {
    static const char *const CASES[][3] = {
        {"640x480",
         "[timeline]\n0 = camera modify to=16384,1024,9000 alpha=300 beta=2048 gamma=0 distance=11000",
         "18500, 0, 7500"},
        {"640x480",
         "[timeline]\n0 = camera modify to=16384,1500,9000 alpha=500 beta=1300 gamma=200 distance=14000",
         "14500, 0, 9500"},
        {"1280x720",
         "[timeline]\n0 = camera modify to=16384,1024,9000 alpha=200 beta=2300 gamma=0 distance=9000",
         "14000, 0, 8500"},
        {"640x480", "[map hall]\ncube = 2\n[timeline]\n0 = camera modify to=12000,256,15872",
         "13500, 256, 15360"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const CinePoint game = landmark(PATCHED, CASES[i][0], CASES[i][1], CASES[i][2]),
                        stage = landmark(STAGE, CASES[i][0], CASES[i][1], CASES[i][2]);
        print_message("its top is at %d, %d in the engine and at %d, %d on the stage\n", game.x, game.y,
                      stage.x, stage.y);
        assert_true(abs(game.x - stage.x) <= 2 && abs(game.y - stage.y) <= 2);
    }
}

static RunResult capture_script(EngineKind kind, const char *script) {
    const char *route =
        Scratch_Keep(Memory_Format("[route]\nticks = 6\nsize = 320x200\n[script]\n%s", script));
    return RUN_CINE("capture", Scratch_Write("lines.ini", route), "--engine", Engine_Program(kind), "-o",
                    Scratch_Folder());
}

TEST(each_line_that_the_engine_refuses_is_named_and_fails_the_capture) {
    static const char *const LINES[] = {"cam_folow 1",        "cube",           "input sideways 3",
                                        "teleport actor 999", "load nothing",   "key nokey",
                                        "give junk",          "vargame 9999 1", "resolution 7x7",
                                        "rec frob",           "audio frob",     "ui frob",
                                        "behaviour 99",       "mouse 1",        "loglevel x"};
    const char *script = "";
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        script = Scratch_Keep(Memory_Format("%s3 = %s\n", script, LINES[i]));
    for (EngineKind kind = STOCK; kind <= PATCHED; kind++) {
        const RunResult result = capture_script(kind, script);
        assert_status(result, 1);
        for (int i = 0; i < (int)(sizeof LINES / sizeof *LINES); i++)
            assert_contains(result.err, Scratch_Keep(Memory_Format("lines.ini:%d: the engine refused '%s'",
                                                                   i + 5, LINES[i])));
    }
}

TEST(our_own_refusal_fails_a_capture_and_a_stock_engine_passes_over_our_lines) {
    const char *script =
        "1 = cam_blend_dur 20\n2 = cam_blend_dur   601\n3 = cine play nothing\n4 = split grid 2 1\n";
    const RunResult result = capture_script(PATCHED, script);
    assert_status(result, 1);
    assert_contains(result.err,
                    "lines.ini:6: the engine refused 'cam_blend_dur   601': cam_blend_dur stays 20");
    assert_contains(result.err, "lines.ini:7: the engine refused 'cine play nothing'");
    assert_lacks(result.err, "split");
    assert_status(capture_script(STOCK, script), 0);
    assert_contains(capture_script(PATCHED, "[cfg]\nFollowCamBlendDur = long\n").err,
                    "FollowCamBlendDur is 'long'");
}

TEST(a_line_that_only_asks_is_no_refusal) {
    for (EngineKind kind = STOCK; kind <= PATCHED; kind++)
        assert_status(
            capture_script(kind,
                           "3 = where; zones 0; vsync; give; key; resolution; help cube; cmdlist; varlist\n"
                           "4 = status; zonelist; inputflow; audio; audio music help; cam_blend; split\n"),
            0);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_route_twice_is_identical_also_on_a_loaded_machine),
        cmocka_unit_test(a_route_of_more_than_sixteen_lines_plays_in_a_stock_engine),
        cmocka_unit_test(landmarks_fall_on_the_stage_where_they_do_in_the_engine),
        cmocka_unit_test(each_line_that_the_engine_refuses_is_named_and_fails_the_capture),
        cmocka_unit_test(our_own_refusal_fails_a_capture_and_a_stock_engine_passes_over_our_lines),
        cmocka_unit_test(a_line_that_only_asks_is_no_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
