/* Captures of the real engine are exact, and the stage frames a shot as the engine does. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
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

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_route_twice_is_identical_also_on_a_loaded_machine),
        cmocka_unit_test(a_route_of_more_than_sixteen_lines_plays_in_a_stock_engine),
        cmocka_unit_test(landmarks_fall_on_the_stage_where_they_do_in_the_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
