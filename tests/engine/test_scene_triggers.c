/* How a timeline starts by itself, and answers the script that waits for it. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/test.h"

/* It moves the keeper on by 100, so his place counts its runs. */
#define COUNTING "[actor keeper]\nslot = 3\n[timeline]\n0 = keeper move to=100,0,0 ref=local for=0.3\n"
#define LEAVE_AND_RETURN "40 = teleport 16384 1024 8192\n110 = teleport 20480 1024 8192\n"

/* The south cube's variables. */
enum {
    SIGNAL_STAGE = 3,
    BARD_BEFORE = 5,
    BARD_AFTER = 6
};

static int32_t runs(const EngineRun *run) {
    return (Engine_Actor(run, 3, "x") - 12800) / 100;
}

TEST(a_zone_starts_it_on_each_entry_or_once) {
    const char *const route = "ticks = 140\n" SMALL "mod = %s\n" AT_GATE LEAVE_AND_RETURN;
    assert_int_equal(runs(Engine_Run(PATCHED, route, Mod_Make("[trigger]\ncube = 0\nzone = 2\n" COUNTING))),
                     2);
    assert_int_equal(runs(Engine_Run(PATCHED, route,
                                     Mod_Make("[trigger]\nzone = 2\nonce = yes\ndone_var = 200\n" COUNTING))),
                     1);
    assert_int_equal(runs(Engine_Run(PATCHED, route, Mod_Make("[trigger]\ncube = 1\nzone = 2\n" COUNTING))),
                     0);
}

TEST(entering_a_cube_starts_it) {
    const char *mod = Mod_Make("[trigger]\ncube = 1\n[timeline]\n0 = game set var=200 value=5\n");
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, "ticks = 20\n" SMALL "mod = %s\n" AT_START, mod), 200),
                     0);
    assert_int_equal(
        Engine_Var(Engine_Run(PATCHED,
                              "ticks = 50\n" SMALL "mod = %s\n" BEFORE_NORTH_CUBE "12 = input up 30\n", mod),
                   200),
        5);
}

#define ON_SIGNAL "[trigger]\nvar = 210\nvalue = 1\ndone_var = 211\n"

TEST(a_script_starts_it_by_a_variable_and_waits_on_done_var) {
    const char *const route = "ticks = %d\n" SMALL "mod = %s\n" AT_SIGNAL,
                      *mod = Mod_Make(ON_SIGNAL COUNTING);
    assert_int_equal(Engine_CubeVar(Engine_Run(PATCHED, route, 15, mod), SIGNAL_STAGE), 1);
    const EngineRun *after = Engine_Run(PATCHED, route, 30, mod);
    assert_int_equal(Engine_CubeVar(after, SIGNAL_STAGE), 2);
    assert_int_equal(runs(after), 1);
}

TEST(a_bad_timeline_is_reported_never_starts_and_leaves_no_script_waiting) {
    static const char *const FAULTS[][2] = {
        {"1 = keeper mvoe to=1,1,1\n", "scene.ini:9: actor keeper has no verb 'mvoe'; did you mean 'move'?"},
        {"[image card]\npath = ../red.png\n", "scene.ini:10:"},
        {"[actor nobody]\nslot = 60\n", "cube 0 has no living actor in slot 60"},
        {"[actor nobody]\nentity = 377\n", "the game has no entity 377"},
        {"[sound none]\nsample = 30000\n", "the game has no sample 30000"},
        {"[music none]\ntrack = 25\n", "the game has no track 25"},
        {"[map none]\ncube = 93\n", "the game has no cube 93"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        const EngineRun *run = Engine_Run(PATCHED, "ticks = 30\n" SMALL "mod = %s\n" AT_SIGNAL,
                                          Mod_Make(ON_SIGNAL COUNTING "%s", FAULTS[i][0]));
        assert_contains(run->log, FAULTS[i][1]);
        assert_int_equal(Engine_Actor(run, 3, "x"), 12800);
        assert_int_equal(Engine_CubeVar(run, SIGNAL_STAGE), 2);
    }
}

#define TALK_TO_BARD "ticks = %d\n" SMALL "mod = %s\n" AT_BARD "12 = press w\n"

TEST(the_life_opcode_holds_its_script_until_the_scene_ends) {
    const char *mod = Mod_Make("[trigger]\nlife = 4\n" COUNTING);
    const EngineRun *during = Engine_Run(PATCHED, TALK_TO_BARD, 25, mod),
                    *after = Engine_Run(PATCHED, TALK_TO_BARD, 45, mod);
    assert_int_equal(Engine_CubeVar(during, BARD_BEFORE), 1);
    assert_int_equal(Engine_CubeVar(during, BARD_AFTER), 0);
    assert_int_equal(Engine_CubeVar(after, BARD_BEFORE), 1);
    assert_int_equal(Engine_CubeVar(after, BARD_AFTER), 1);
    assert_int_equal(runs(after), 1);
}

TEST(also_when_the_scene_drives_that_actor_or_is_refused) {
    assert_int_equal(Engine_CubeVar(Engine_Run(PATCHED, TALK_TO_BARD, 210, SAMPLE_MOD), BARD_AFTER), 1);
    assert_int_equal(Engine_CubeVar(Engine_Run(PATCHED, TALK_TO_BARD, 190, SAMPLE_MOD), BARD_AFTER), 0);
    assert_int_equal(Engine_CubeVar(Engine_Run(PATCHED, TALK_TO_BARD, 20,
                                               Mod_Make("[trigger]\nlife = 4\n[timeline]\nx\n")),
                                    BARD_AFTER),
                     1);
}

TEST(with_no_scene_to_answer_the_opcode_is_stepped_over_as_in_stock) {
    const EnginePair pair = Engine_RunBoth(TALK_TO_BARD, 30, Mod_Make("[trigger]\nlife = 3\n" COUNTING));
    assert_int_equal(Engine_CubeVar(pair.stock, BARD_AFTER), 1);
    assert_same_frames(pair.stock, pair.patched);
}

TEST(a_trigger_waits_for_the_games_cutscene) {
    const char *const route = "ticks = %d\n" SMALL "mod = %s\n" BEFORE_CUTSCENE "12 = input up 30\n";
    const char *mod = Mod_Make("[trigger]\ncube_var = 0\nvalue = 1\n" COUNTING);
    Mod_Add(mod, "late.ini",
            "[trigger]\ncube_var = 0\nvalue = 2\n[timeline]\n0 = game set var=200 value=1\n");
    const EngineRun *under_bars = Engine_Run(PATCHED, route, 200, mod),
                    *after = Engine_Run(PATCHED, route, 260, mod);
    assert_int_equal(Engine_CubeVar(under_bars, 0), 2);
    assert_int_equal(Engine_Var(under_bars, 200), 0);
    assert_int_equal(Engine_Var(after, 200), 1);
    assert_int_equal(runs(after), 0);
}

TEST(with_a_mod_loaded_and_no_scene_playing_the_frames_are_stocks) {
    const EnginePair pair = Engine_RunBoth("ticks = 60\nrain = yes\nmod = " SAMPLE_MOD "\n" AT_START
                                           "5 = input up 40; cine list\n");
    assert_contains(pair.patched->log, "gate: cube 0, zone 2, once, done_var 200");
    assert_same_frames(pair.stock, pair.patched);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_starts_it_on_each_entry_or_once),
        cmocka_unit_test(entering_a_cube_starts_it),
        cmocka_unit_test(a_script_starts_it_by_a_variable_and_waits_on_done_var),
        cmocka_unit_test(a_bad_timeline_is_reported_never_starts_and_leaves_no_script_waiting),
        cmocka_unit_test(the_life_opcode_holds_its_script_until_the_scene_ends),
        cmocka_unit_test(also_when_the_scene_drives_that_actor_or_is_refused),
        cmocka_unit_test(with_no_scene_to_answer_the_opcode_is_stepped_over_as_in_stock),
        cmocka_unit_test(a_trigger_waits_for_the_games_cutscene),
        cmocka_unit_test(with_a_mod_loaded_and_no_scene_playing_the_frames_are_stocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
