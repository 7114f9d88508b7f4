/* The engine for Windows, under Wine, presents the frames and draws the random numbers of the one for
 * Linux. The engine sorts its decor with the C library's qsort, so two pieces at one depth may swap between
 * systems, in a stock engine too. In these routes no such two overlap. */
#include "capture/player.h"
#include "common/files.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#define SAVE "user/save/bugs/here.lba"

typedef struct {
    const EngineRun *linux_run, *windows_run;
} Runs;

static Runs on_both(const char *route) {
    const Runs runs = {Engine_Run(PATCHED, "%s", route), Engine_Run(WINDOWS, "%s", route)};
    assert_true(runs.windows_run->index.end.draws != INDEX_UNKNOWN);
    assert_same_index(runs.linux_run, runs.windows_run);
    return runs;
}

static const EngineRun *file_on_both(const char *name) {
    const EngineRun *run = Engine_RunFile(WINDOWS, name, NULL);
    assert_same_index(Engine_RunFile(PATCHED, name, NULL), run);
    return run;
}

TEST(blends) {
    const Runs runs = on_both("ticks = 170\n" BEFORE_FAIR_ZONE "12 = input up 110\n135 = " QUARTER_TURN "\n");
    assert_contains(Engine_Reasons(runs.windows_run, 12), "blend:zone_in blend:zone_out blend:turn");
}

TEST(the_sample_cutscene_with_its_pictures) {
    assert_true(Engine_CountShown(file_on_both("gate"), SHOWS_BOTH) > 200);
}

TEST(a_split_with_players_in_the_rain) {
    const EngineRun *run = file_on_both("players");
    assert_true(Engine_CountShown(run, SHOWS_VIEWS) > 200 && run->index.end.draws > 1000);
}

TEST(an_interior_that_glides) {
    const Runs runs = on_both("ticks = 110\n[script]\n0 = cube 2\n3 = teleport 15872 256 12000 3072\n"
                              "12 = cam_blend_interior 1\n25 = input up 80\n");
    assert_contains(Engine_Reasons(runs.windows_run, 12), "blend:recentre");
}

TEST(the_inn_and_its_rooms) {
    assert_contains(Engine_Reasons(file_on_both("doors"), 12), "cut:cube");
}

TEST(the_outer_island_and_its_holomap) {
    const Runs runs = on_both("ticks = 200\n" AT_START "1 = cube 10\n10 = input up 50; split grid 2 1\n"
                              "55 = split off\n60 = press h\n60+40 = press enter\n60+120 = press esc\n"
                              "70 = cube 12\n75 = teleport 8192 1024 14336 2048\n85 = input up 50\n"
                              "140 = cube 14\n150 = input search 2\n160 = input up 40\n");
    assert_int_equal(Engine_Number(runs.windows_run, "scene.cube"), 14);
    assert_true(runs.windows_run->index.count > 250);
}

/* Two mods share a done_var, so only the saved state tells that the first has played and the second has
 * not. */
TEST(a_save_and_its_state_load_on_the_other_system) {
    const char *mod = Scratch_Folder();
    Mod_Add(mod, "b/x.ini",
            "[trigger]\nvar = 205\nvalue = 1\nonce = yes\ndone_var = 206\n[timeline]\n0 = game set var=201 "
            "value=5\n");
    Mod_Add(mod, "a/x.ini",
            "[trigger]\nvar = 204\nvalue = 1\nonce = yes\ndone_var = 206\n[actor keeper]\nslot = 3\n"
            "[timeline]\n0 = keeper move to=100,0,0 ref=local for=0.3\n");
    const char *start = Scratch_Keep(Memory_Format("ticks = 30\nstep = 100\n" SMALL "mod = %s\n", mod));
    const Runs saved =
        on_both(Scratch_Keep(Memory_Format("%s[script]\n1 = vargame 204 1\n20 = savebug here\n", start)));
    const char *states = "user/save/cine-state";
    FileList list;
    assert_true(Files_List(Engine_Path(saved.windows_run, states), &list) && list.count > 0);
    Files_FreeList(&list);
    assert_status(
        RUN("diff", "-r", Engine_Path(saved.linux_run, states), Engine_Path(saved.windows_run, states)), 0);

    const char *const load =
        "%sload = %s\n[script]\n2 = vargame 204 0\n4 = vargame 204 1\n15 = vargame 205 1\n";
    const EngineRun *on_windows = Engine_Run(WINDOWS, load, start, Engine_Path(saved.linux_run, SAVE));
    assert_same_frames(on_windows, Engine_Run(PATCHED, load, start, Engine_Path(saved.windows_run, SAVE)));
    assert_int_equal(Engine_Actor(saved.windows_run, 3, "x"), 12900);
    assert_int_equal(Engine_Actor(on_windows, 3, "x"), 12900);
    assert_int_equal(Engine_Var(on_windows, 201), 5);
}

TEST(a_recording_with_sound_replays_on_the_other_system) {
    const Runs recorded =
        on_both("ticks = 90\nrecord = yes\nrain = yes\nsound = dummy\n" SMALL BEFORE_LATCHING_ZONE
                "12 = press up 60\n");
    const char *const replay = "rain = yes\nsound = dummy\n" SMALL "replay = %s\n";
    const EngineRun *on_windows =
                        Engine_Run(WINDOWS, replay, Engine_Path(recorded.linux_run, PLAYER_RECORDING)),
                    *on_linux =
                        Engine_Run(PATCHED, replay, Engine_Path(recorded.windows_run, PLAYER_RECORDING));
    assert_replayed(recorded.linux_run, on_windows);
    assert_replayed(recorded.windows_run, on_linux);
    assert_same_frames(on_windows, on_linux);
    assert_contains(Engine_Reasons(on_windows, 12), "blend:zone_in");
}

int main(void) {
    Engine_RequireWindows();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blends),
        cmocka_unit_test(the_sample_cutscene_with_its_pictures),
        cmocka_unit_test(a_split_with_players_in_the_rain),
        cmocka_unit_test(an_interior_that_glides),
        cmocka_unit_test(the_inn_and_its_rooms),
        cmocka_unit_test(the_outer_island_and_its_holomap),
        cmocka_unit_test(a_save_and_its_state_load_on_the_other_system),
        cmocka_unit_test(a_recording_with_sound_replays_on_the_other_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
