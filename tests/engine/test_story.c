/* A story happens whole or stays unspent, through the engine's own saves, clovers, scripts and recordings. */
#include "common/files.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/random_chain.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define TINY "size = 320x200\n"
#define SAVED(run) Engine_Path(run, "user/save/bugs/here.lba")
#define RELEASED CINE_SOURCE_DIR "/tests/released/0.1/"
/* It moves the keeper on by 100, so his place counts its runs. */
#define COUNTING "[actor keeper]\nslot = 3\n[timeline]\n0 = keeper move to=100,0,0 ref=local for=0.3\n"
#define ONCE(var) "[trigger]\nvar = " #var "\nvalue = 1\nonce = yes\ndone_var = 206\n"

enum {
    CLOVERS = 251,
    BARD_BEFORE = 5, /* the south cube's variables */
    BARD_AFTER = 6
};

static int32_t runs(const EngineRun *run) {
    return (Engine_Actor(run, 3, "x") - 12800) / 100;
}

static const EngineRun *load(const char *mod, const char *save, const char *script) {
    return Engine_Run(PATCHED, "ticks = 30\nstep = 100\n" TINY "mod = %s\nload = %s\n[script]\n%s", mod, save,
                      script);
}

static const char *outcome(const EngineRun *run) {
    char text[512];
    int used = snprintf(text, sizeof text, "cube %d, cube_var %d, vars", Engine_Number(run, "scene.cube"),
                        Engine_CubeVar(run, RANDOM_CHAIN_CUBE_VAR));
    for (int32_t var = RANDOM_CHAIN_FIRST_VAR; var <= RANDOM_CHAIN_LAST_VAR; var++)
        used += snprintf(text + used, sizeof text - (size_t)used, " %d", Engine_Var(run, var));
    const int32_t local = Engine_Number(run, "scene.cube") == 1 ? 8 : 3;
    return Scratch_Keep(
        Memory_Format("%s; hero %d %d %d; other %d", text, Engine_Actor(run, 0, "x"),
                      Engine_Actor(run, 0, "z"), Engine_Actor(run, 0, "beta"),
                      Engine_Number(run, "scene.cube") == 2 ? 0 : Engine_Actor(run, local, "x")));
}

TEST(a_random_chain_leaves_the_same_story_watched_skipped_or_saved_and_loaded) {
    const char *const route = "ticks = %d\nstep = 100\n" TINY "mod = %s\n%s",
                      *const start = "[script]\n1 = vargame 205 1\n";
    const int32_t ticks = RANDOM_CHAIN_LONGEST_MS / 100;
    for (uint32_t trial = 1; trial <= 6; trial++) {
        uint32_t seed = trial;
        const char *mod = RandomChain_Make(&seed);
        const int32_t instant = Test_Random(&seed, 2, 8);
        const char *watched = outcome(Engine_Run(PATCHED, route, ticks, mod, start));
        const char *skips =
            Scratch_Keep(Memory_Format("%s%d = savebug here\n%d = cine skip\n", start, instant, instant + 1));
        const EngineRun *skipped = Engine_Run(PATCHED, route, ticks, mod, skips);
        assert_string_equal(outcome(skipped), watched);
        assert_string_equal(outcome(Engine_Run(PATCHED, route, ticks, mod,
                                               Scratch_Keep(Memory_Format("load = %s\n", SAVED(skipped))))),
                            watched);
    }
}

TEST(a_held_script_goes_on_after_a_load_from_where_it_was) {
    const char *mod = Mod_Make("[trigger]\nlife = 4\n" COUNTING);
    const EngineRun *saving = Engine_Run(
        PATCHED, "ticks = 22\n" TINY "mod = %s\n" AT_BARD "12 = press w\n20 = savebug here\n", mod);
    const EngineRun *loaded = load(mod, SAVED(saving), "");
    assert_int_equal(Engine_CubeVar(saving, BARD_AFTER), 0);
    assert_true(Engine_CubeVar(loaded, BARD_BEFORE) == 1 && Engine_CubeVar(loaded, BARD_AFTER) == 1);
    assert_int_equal(runs(loaded), 1);
}

TEST(a_scene_that_holds_a_script_can_play_again_if_the_cube_is_left) {
    const char *mod =
        Mod_Make("[trigger]\nlife = 4\nonce = yes\ndone_var = 206\n[cutscene]\ncontrols = yes\n" COUNTING
                 "0 = game set var=201 value=1\n");
    const char *const route = "ticks = %d\n" TINY "mod = %s\n" AT_BARD
                              "12 = press w\n20 = cube 0\n25 = teleport 14300 1024 15872 3072\n%s";
    const EngineRun *left = Engine_Run(PATCHED, route, 30, mod, ""),
                    *again = Engine_Run(PATCHED, route, 120, mod, "90 = press w\n");
    assert_true(Engine_Var(left, 201) == 0 && Engine_Var(left, 206) == 0);
    assert_true(Engine_Var(again, 206) == 1 && Engine_CubeVar(again, BARD_AFTER) == 1);
}

static const char *two_mods(void) {
    const char *mods = Scratch_Folder();
    Mod_Add(mods, "a/x.ini", ONCE(204) COUNTING);
    Mod_Add(mods, "b/x.ini", ONCE(205) COUNTING);
    return mods;
}

static const EngineRun *play_the_first(const char *mods) {
    return Engine_Run(
        PATCHED, "ticks = 12\nstep = 100\n" TINY "mod = %s\n[script]\n1 = vargame 204 1\n10 = savebug here\n",
        mods);
}

TEST(the_state_follows_a_save_through_a_copy_and_a_stock_engine) {
    const char *mods = two_mods();
    const EngineRun *first = play_the_first(mods);
    const EngineRun *stock =
        Engine_Run(STOCK, "ticks = 5\n" TINY "load = %s\n[script]\n3 = savebug here\n", SAVED(first));
    size_t size;
    const char *bytes = Scratch_ReadBytes(SAVED(stock), &size);
    const char *copy = Scratch_WriteBytes(Engine_Path(first, "user/save/another name.lba"), bytes, size);
    const char *const script = "1 = vargame 204 0; vargame 205 1\n15 = vargame 204 1\n";
    assert_int_equal(runs(load(mods, copy, script)), 2);

    const EngineRun *alone = load(mods, SAVED(stock), script);
    assert_contains(alone->log, "this save came without its state");
    assert_int_equal(runs(alone), 1);
}

TEST(a_recording_carries_the_state_that_it_starts_from) {
    const char *mods = two_mods();
    const EngineRun *first = play_the_first(mods);
    const EngineRun *recorded = Engine_Run(
        PATCHED, "ticks = 40\nrecord = yes\n" TINY "mod = %s\nload = %s\n[script]\n1 = vargame 205 1\n", mods,
        SAVED(first));
    size_t size;
    const char *bytes = Scratch_ReadBytes(SAVED(first), &size),
               *save_alone = Scratch_WriteBytes("alone/start.lba", bytes, size);
    const EngineRun *replayed = Engine_Run(PATCHED, TINY "mod = %s\nload = %s\nreplay = %s\n", mods,
                                           save_alone, Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    assert_int_equal(runs(recorded), 2);
    assert_lacks(replayed->log, "without its state");
}

TEST(a_scene_that_is_due_on_a_recordings_first_frame_replays) {
    const EngineRun *recorded =
        Engine_Run(PATCHED, "ticks = 20\nrecord = yes\n" TINY "mod = " RELEASED "mod\n");
    assert_int_equal(runs(recorded), 1);
    assert_replayed(recorded, Engine_Run(PATCHED, TINY "mod = " RELEASED "mod\nreplay = %s\n",
                                         Engine_Path(recorded, "recording.rec")));
}

TEST(a_recording_and_a_save_of_release_0_1_open_whole) {
    const EngineRun *replayed =
        Engine_Run(PATCHED, TINY "mod = " RELEASED "mod\nreplay = " RELEASED "played.rec\n");
    assert_contains(replayed->log, "first hash mismatch -1");
    assert_lacks(replayed->log, "other timelines");
    const EngineRun *loaded = load(RELEASED "mod", RELEASED "played.lba", "");
    assert_lacks(loaded->log, "without its state");
    assert_int_equal(runs(loaded), 1);
}

TEST(a_replay_warns_of_any_changed_timeline) {
    const char *mod = Mod_Make("[timeline]\n0 = screen change_scene for=0.1 path=parts/next.ini\n");
    const char *const files[] = {"parts/next.ini", "scene.ini"}, *const route =
                                                                     TINY "mod = %s\nreplay = %s\n";
    Mod_Add(mod, files[0], "[timeline]\n0.1 = camera release\n");
    const char *recording = Engine_Path(
        Engine_Run(PATCHED, "ticks = 9\nrecord = yes\n" TINY "mod = %s\n[script]\n3 = cine play scene\n",
                   mod),
        "recording.rec");
    assert_lacks(Engine_Run(PATCHED, route, mod, recording)->log, "other timelines");
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        Mod_Add(mod, files[i], "[timeline]\n0.2 = camera release\n");
        assert_contains(Engine_Run(PATCHED, route, mod, recording)->log, "recorded with other timelines");
    }
}

/* On the first tick of a new game, on that of a cube, and from a save in mid-scene. */
/* The second scene copies the named variable into the game's, where a recording's digest sees it. */
TEST(a_named_variable_follows_a_clover_a_stock_engine_and_a_replay) {
    const char *mod = Mod_Make("[trigger]\ncube = 0\nonce = yes\n[actor hero]\nslot = 0\n[timeline]\n"
                               "0 = hero move to=8000,0,17000 for=0.5\n0 = game add var=n value=7\n");
    Mod_Add(mod, "mod.ini", "[mod]\nname = m\n[variables]\nn = 0\n");
    Mod_Add(mod, "show.ini", "[trigger]\nif = n = 7, 205 = 1\n[timeline]\n0 = game add var=201 value=1\n");
    const EngineRun *drowned =
        Engine_Run(PATCHED,
                   "ticks = 64\nstep = 100\n" TINY
                   "mod = %s\n[script]\n0 = vargame 251 3\n60 = cine vars; savebug here\n",
                   mod);
    assert_int_equal(Engine_Var(drowned, CLOVERS), 2);
    assert_contains(drowned->log, "m.n = 7\n");

    const EngineRun *stock =
        Engine_Run(STOCK, "ticks = 5\n" TINY "load = %s\n[script]\n3 = savebug here\n", SAVED(drowned));
    size_t size;
    const char *bytes = Scratch_ReadBytes(SAVED(stock), &size);
    const char *copy = Scratch_WriteBytes(Engine_Path(drowned, "user/save/renamed.lba"), bytes, size);
    const EngineRun *recorded = Engine_Run(
        PATCHED, "ticks = 20\nrecord = yes\n" TINY "mod = %s\nload = %s\n[script]\n5 = vargame 205 1\n", mod,
        copy);
    assert_int_equal(Engine_Var(recorded, 201), 1);
    const char *alone = Scratch_WriteBytes("alone/save.lba", bytes, size);
    assert_replayed(recorded, Engine_Run(PATCHED, TINY "mod = %s\nload = %s\nreplay = %s\n", mod, alone,
                                         Engine_Path(recorded, "recording.rec")));
}

TEST(a_scene_changes_cube_after_the_consoles_load_without_loading_again) {
    const char *mod = Mod_Make("[map room]\ncube = 2\n[timeline]\n0 = game add var=201 value=1\n");
    const EngineRun *run =
        Engine_Run(PATCHED,
                   "ticks = 20\n" TINY "mod = %s\n[script]\n2 = savebug here\n4 = loadbug here\n"
                   "8 = vargame 201 5\n10 = cine play scene\n",
                   mod);
    assert_int_equal(Engine_Number(run, "scene.cube"), 2);
    assert_int_equal(Engine_Var(run, 201), 6);
}

TEST(a_scene_that_drowns_the_hero_costs_one_clover_and_nothing_else) {
    static const char *const STARTS[] = {"0 = vargame 205 1\n", "0 = cube 1\n2 = vargame 205 1; cube 0\n"};
    for (int length = 0; length <= 1; length++) {
        const char *mod = Mod_Make("[trigger]\ncube = 0\nvar = 205\nvalue = 1\nonce = yes\ndone_var = "
                                   "206\n[actor hero]\nslot = 0\n[timeline]\n"
                                   "0 = hero move to=8000,0,17000 for=%d\n0 = game set var=201 value=7\n",
                                   length);
        for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
            const EngineRun *ends[2] = {
                Engine_Run(PATCHED,
                           "ticks = 60\nstep = 100\n" TINY
                           "mod = %s\n[script]\n0 = vargame 251 3; vargame 202 9\n%s6 = savebug here\n",
                           mod, STARTS[i])};
            ends[1] = load(mod, SAVED(ends[0]), "");
            for (int end = 0; end < 2; end++) {
                assert_int_equal(Engine_Var(ends[end], CLOVERS), 2);
                assert_true(Engine_Var(ends[end], 201) == 7 && Engine_Var(ends[end], 202) == 9);
                assert_true(Engine_Number(ends[end], "scene.cube") == 0 &&
                            Engine_Actor(ends[end], 0, "x") > 16000);
            }
        }
    }
}

/* The guide's track leads to 14336, 23040. He is let go before his cutscene, which must still end. */
TEST(an_actor_who_is_let_go_near_his_tracks_point_reaches_it) {
    for (uint32_t seed = 1, trial = 0; trial < 6; trial++) {
        const char *mod = Mod_Make("[actor guide]\nslot = 2\npos = %d, 0, 23040\nbeta = %d\n[timeline]\n",
                                   14336 - Test_Random(&seed, 600, 1100),
                                   2048 * Test_Random(&seed, 0, 1) + Test_Random(&seed, -200, 200));
        const EngineRun *run =
            Engine_Run(PATCHED,
                       "ticks = 130\nstep = 50\n" TINY
                       "mod = %s\n[script]\n1 = cine play scene\n3 = teleport 16384 1024 22500\n",
                       mod);
        assert_int_equal(Engine_CubeVar(run, 0), 2);
    }
}

TEST(the_menu_key_leaves_a_loop_through_a_scene_of_no_length) {
    const char *mod = Mod_Make("[timeline]\n2 = screen change_scene path=b.ini\n");
    Mod_Add(mod, "b.ini", "[timeline]\n0 = screen change_scene for=0 path=scene.ini\n");
    assert_true(Engine_Actor(Engine_Run(PATCHED,
                                        "ticks = 40\n" TINY "mod = %s\n[script]\n" PLAY_AT_12
                                        "15 = press esc\n20 = input up 15\n",
                                        mod),
                             0, "z") > 8400);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_chain_leaves_the_same_story_watched_skipped_or_saved_and_loaded),
        cmocka_unit_test(a_held_script_goes_on_after_a_load_from_where_it_was),
        cmocka_unit_test(a_scene_that_holds_a_script_can_play_again_if_the_cube_is_left),
        cmocka_unit_test(the_state_follows_a_save_through_a_copy_and_a_stock_engine),
        cmocka_unit_test(a_recording_carries_the_state_that_it_starts_from),
        cmocka_unit_test(a_scene_that_is_due_on_a_recordings_first_frame_replays),
        cmocka_unit_test(a_recording_and_a_save_of_release_0_1_open_whole),
        cmocka_unit_test(a_replay_warns_of_any_changed_timeline),
        cmocka_unit_test(a_named_variable_follows_a_clover_a_stock_engine_and_a_replay),
        cmocka_unit_test(a_scene_changes_cube_after_the_consoles_load_without_loading_again),
        cmocka_unit_test(a_scene_that_drowns_the_hero_costs_one_clover_and_nothing_else),
        cmocka_unit_test(an_actor_who_is_let_go_near_his_tracks_point_reaches_it),
        cmocka_unit_test(the_menu_key_leaves_a_loop_through_a_scene_of_no_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
