/* A story happens whole or stays unspent, through skips, saves, refusals and updates of its mod.
 * The stage is the host, and a save is a copy of its world. */
#include "CINE/core/core.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/fixed.h"
#include "common/memory.h"
#include "stage/game.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/random_chain.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stage_game.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void set(int32_t var, int32_t value) {
    g_game.vars[var] = value;
    StageGame_Pass(1500);
}

static void save_and_load(const char *mod) {
    const Game saved = StageGame_Save();
    StageGame_Load(mod, &saved);
    StageGame_Pass(1500);
}

/* ---- Watched = skipped = saved and loaded ---- */

static const char *outcome(void) {
    char text[1024];
    int used = snprintf(text, sizeof text, "cube %d, cube_var %d, vars", g_game.cube_number,
                        g_game.vars[TIMELINE_GAME_VARS + RANDOM_CHAIN_CUBE_VAR]);
    for (int32_t var = RANDOM_CHAIN_FIRST_VAR; var <= RANDOM_CHAIN_LAST_VAR; var++)
        used += snprintf(text + used, sizeof text - (size_t)used, " %d", g_game.vars[var]);
    for (const Actor *actor = g_game.actors; actor < g_game.actors + GAME_ACTORS; actor++)
        if (actor->exists)
            used += snprintf(text + used, sizeof text - (size_t)used, "; %d %d %d", actor->stance.at.x,
                             actor->stance.at.z, actor->stance.beta);
    return Scratch_Keep(Memory_Format("%s", text));
}

/* With the variables that set off the other scenes already true in some trials. */
static void start_chain(const char *mod, uint32_t trial) {
    StageGame_Start(mod);
    if (trial % 2) {
        g_game.vars[201] = g_game.vars[203] = 1;
        StageGame_Pass(2000);
    }
    g_game.vars[RANDOM_CHAIN_START_VAR] = 1;
}

TEST(a_random_chain_leaves_the_same_story_watched_skipped_or_saved_and_loaded) {
    for (uint32_t trial = 1; trial <= 120; trial++) {
        uint32_t seed = trial;
        const char *mod = RandomChain_Make(&seed);
        start_chain(mod, trial);
        StageGame_Pass(RANDOM_CHAIN_LONGEST_MS);
        const char *watched = outcome();
        assert_int_equal(g_game.vars[200], 1);

        start_chain(mod, trial);
        for (int32_t ms = 0; ms < RANDOM_CHAIN_LONGEST_MS; ms += 20)
            Stage_Tick(&(StageInput){.buttons = Test_Random(&seed, 0, 9) ? 0 : STAGE_SKIP}, 20);
        assert_string_equal(outcome(), watched);

        start_chain(mod, trial);
        for (int saves = 0; saves < 3; saves++) {
            StageGame_Pass(Test_Random(&seed, 0, 700));
            const Game saved = StageGame_Save();
            if (trial % 3)
                StageGame_Load(mod, &saved);
        }
        StageGame_Pass(RANDOM_CHAIN_LONGEST_MS);
        assert_string_equal(outcome(), watched);
    }
}

/* ---- Spent or not ---- */

/* It moves the keeper on by 100, so his place counts its runs. */
#define COUNTING "[actor keeper]\nslot = 3\n[timeline]\n0 = keeper move to=100,0,0 ref=local for=0.3\n"
#define ONCE(var) "[trigger]\nvar = " #var "\nvalue = 1\nonce = yes\ndone_var = 206\n"

static int32_t runs(void) {
    return (g_game.actors[3].stance.at.x - 12800) / 100;
}

static const char *mods(const char *first, const char *first_text, const char *second,
                        const char *second_text) {
    const char *folder = Scratch_Folder();
    Mod_Add(folder, first, first_text);
    if (second)
        Mod_Add(folder, second, second_text);
    return folder;
}

static const char *mod(const char *name, const char *text) {
    return mods(name, text, NULL, NULL);
}

TEST(a_refused_scene_lets_its_script_go_on_and_plays_once_it_is_mended) {
    static const char *const BROKEN[] = {
        ONCE(205) COUNTING "[actor nobody]\nentity = 377\n",
        ONCE(205) COUNTING "[image card]\npath = missing.png\n",
        ONCE(205) COUNTING "1 = keeper mvoe\n",
        "[trigger]\nvar = 205\nvalue = 1 (the bell)\nonce = yes\ndone_var = 206\n" COUNTING,
    };
    const char *mended = mod("m/a.ini", ONCE(205) COUNTING);
    for (size_t i = 0; i < sizeof BROKEN / sizeof *BROKEN; i++) {
        for (int32_t left_at = 0; left_at <= 1; left_at++) { /* a script may clear its signal */
            const char *broken = mod("m/a.ini", BROKEN[i]);
            StageGame_Start(broken);
            StageGame_Pass(100);
            assert_int_equal(g_game.vars[206], 0);
            set(205, 1);
            assert_true(g_game.vars[206] == 1 && runs() == 0);
            set(205, left_at);
            save_and_load(broken);
            save_and_load(mended);
            assert_int_equal(runs(), 1);
            set(205, 0);
            set(205, 1);
            save_and_load(mended);
            assert_int_equal(runs(), 1);
        }
    }
}

TEST(a_mended_trigger_is_owed_nothing_for_a_moment_that_it_would_not_have_fired_in) {
    StageGame_Start(
        mod("m/a.ini", "[trigger]\nvar = 205\nvalue = seven\nonce = yes\ndone_var = 206\n" COUNTING));
    StageGame_Pass(100);
    set(205, 3);
    save_and_load(mod("m/a.ini", "[trigger]\nvar = 205\nvalue = 7\nonce = yes\ndone_var = 206\n" COUNTING));
    assert_int_equal(runs(), 0);
    set(205, 7);
    assert_int_equal(runs(), 1);
}

TEST(two_mods_with_one_done_var_both_play_and_two_scenes_of_one_mod_stay_alternatives) {
    for (int32_t are_two = 0; are_two <= 1; are_two++) {
        const char *folder =
            mods("a/x.ini", ONCE(204) COUNTING, are_two ? "b/x.ini" : "a/y.ini", ONCE(205) COUNTING);
        StageGame_Start(folder);
        set(204, 1);
        save_and_load(folder);
        set(205, 1);
        save_and_load(folder);
        assert_int_equal(runs(), 1 + are_two);
    }
}

TEST(in_a_save_with_no_state_a_done_var_of_1_means_played) {
    const char *folder = mods("a/x.ini", ONCE(205) COUNTING, "b/x.ini",
                              "[trigger]\nvar = 204\nvalue = 1\ndone_var = 206\n" COUNTING);
    StageGame_Start(folder);
    g_game.vars[205] = g_game.vars[206] = 1;
    const Game old = g_game;
    StageGame_Load(folder, &old);
    StageGame_Pass(100);
    set(204, 1);
    save_and_load(folder);
    set(205, 0);
    set(205, 1);
    assert_int_equal(runs(), 1);
}

TEST(putting_done_var_back_to_0_lets_a_scene_play_again) {
    const char *folder = mod("m/a.ini", ONCE(205) COUNTING);
    StageGame_Start(folder);
    set(205, 1);
    set(205, 0);
    set(206, 0);
    save_and_load(folder);
    set(205, 1);
    assert_int_equal(runs(), 2);
}

TEST(updating_or_renaming_a_mod_keeps_what_has_played) {
    const char *const later[] = {
        mod("m/a.ini", "[trigger]\nvar = 205\nvalue = 1\nonce = yes\ndone_var = 207\n" COUNTING),
        mod("M/A.ini", ONCE(205) COUNTING), mod("m-1.1/a.ini", ONCE(205) COUNTING),
        mod("m/b.ini", ONCE(205) COUNTING)};
    for (size_t i = 0; i < sizeof later / sizeof *later; i++) {
        StageGame_Start(mod("m/a.ini", ONCE(205) COUNTING));
        set(205, 1);
        save_and_load(Scratch_Folder());
        save_and_load(later[i]);
        assert_int_equal(runs(), 1);
    }
}

TEST(a_stopped_scene_stays_unspent) {
    StageGame_Start(mod("m/a.ini", ONCE(205) COUNTING "1 = game set var=201 value=1\n"));
    g_game.vars[205] = 1;
    StageGame_Pass(500);
    assert_true(Stage_Run("cine stop"));
    set(205, 0);
    assert_true(g_game.vars[206] == 1 && g_game.vars[201] == 0);
    set(205, 1);
    assert_int_equal(g_game.vars[201], 1);
}

TEST(a_change_of_cube_leaves_all_that_watching_would) {
    StageGame_Start(mods("m/a.ini",
                         ONCE(205) "[cutscene]\ncontrols = yes\n[timeline]\n3 = game set var=201 value=1\n"
                                   "3 = screen change_scene path=b.ini\n",
                         "m/b.ini",
                         "[map hall]\ncube = 2\n[timeline]\n"
                         "1 = game set cube_var=9 value=4\n1 = game set var=202 value=1\n"));
    g_game.vars[205] = 1;
    StageGame_Pass(600);
    Game_EnterCube(1, NULL);
    StageGame_Pass(200);
    assert_true(g_game.vars[201] == 1 && g_game.vars[202] == 0 && g_game.vars[206] == 0);
    StageGame_Pass(1000);
    assert_true(g_game.cube_number == 2 && g_game.vars[TIMELINE_GAME_VARS + 9] == 4);
    assert_true(g_game.vars[202] == 1 && g_game.vars[206] == 1);
}

TEST(a_chain_that_has_begun_goes_on_without_an_actor_that_its_next_cube_lacks) {
    StageGame_Start(
        mods("m/a.ini", ONCE(205) "[timeline]\n0 = screen change_scene for=0.1 path=b.ini\n", "m/b.ini",
             "[map hall]\ncube = 2\n[actor ghost]\nslot = 30\n[timeline]\n0 = camera follow actor=ghost\n"
             "0 = ghost move to=1,1,1 for=0.2\n0.5 = game set var=202 value=1\n"));
    set(205, 1);
    assert_int_equal(g_game.vars[202], 1);
    assert_contains(g_said, "b.ini:3: warning: the cube has no living actor for 'ghost'");
}

/* ---- The state's number ---- */

TEST(a_mods_own_values_in_our_variables_are_kept) {
    const char *folder = mod("m/a.ini", ONCE(233) COUNTING);
    StageGame_Start(folder);
    set(233, 1);
    save_and_load(folder);
    assert_true(g_game.vars[233] == 1 && g_game.vars[234] == 0 && runs() == 1);

    folder = mods("m/a.ini", ONCE(205) COUNTING, "n/b.ini",
                  "[trigger]\nvar = 204\nvalue = 1\nonce = yes\ndone_var = 234\n" COUNTING);
    StageGame_Start(folder);
    set(205, 1);
    save_and_load(folder);
    assert_int_not_equal(g_game.vars[234], 0);
    set(204, 1);
    save_and_load(folder);
    assert_true(g_game.vars[233] == 0 && g_game.vars[234] == 1 && runs() == 2);
}

TEST(nothing_is_stored_until_something_has_played) {
    StageGame_Start(mod("m/a.ini", ONCE(205) COUNTING));
    StageGame_Pass(100);
    const Game saved = StageGame_Save();
    assert_memory_equal(saved.vars, g_game.vars, sizeof saved.vars);
}

TEST(a_full_disk_keeps_the_last_state_and_a_missing_state_is_told_of) {
    const char *folder = mods("a/x.ini", ONCE(204) COUNTING, "b/x.ini", ONCE(205) COUNTING),
               *good = Scratch_Folder();
    StageGame_Start(folder);
    g_state_folder = good;
    set(204, 1);
    const Game first = StageGame_Save();
    g_state_folder = Scratch_Path("no/such/folder");
    set(205, 1);
    const Game second = StageGame_Save();
    assert_contains(g_said, "cannot write the mods' state");
    assert_true(second.vars[233] == first.vars[233] && second.vars[234] == first.vars[234] &&
                first.vars[233] != 0);
    StageGame_Load(folder, &second);
    StageGame_Pass(1500);
    assert_contains(g_said, "this save came without its state");
    assert_int_equal(runs(), 2);
    g_state_folder = good;
}

/* ---- Getting out ---- */

TEST(a_few_presses_of_the_menu_key_leave_any_loop) {
    for (uint32_t trial = 1; trial <= 60; trial++) {
        uint32_t seed = trial;
        const char *folder = Scratch_Folder();
        const int32_t count = Test_Random(&seed, 1, 4), back_to = Test_Random(&seed, 0, count - 1);
        for (int32_t i = 0; i < count; i++) {
            const int32_t ms = i == back_to ? Test_Random(&seed, 1, 400) : Test_Random(&seed, 0, 1) * 10;
            Mod_Add(
                folder, Scratch_Keep(Memory_Format("%d.ini", i)),
                Scratch_Keep(Memory_Format("[cutscene]\nskippable = %d\n[map m]\ncube = "
                                           "%d\n[timeline]\n0.%03d = screen change_scene for=0 path=%d.ini\n",
                                           Test_Random(&seed, 0, 1), Test_Random(&seed, 0, 1), ms,
                                           i + 1 < count ? i + 1 : back_to)));
        }
        StageGame_Start(folder);
        assert_true(Stage_Run("cine play 0"));
        StageGame_Pass(2000);
        assert_true(Playback_Status().busy);
        for (int32_t press = 0; press < count; press++) {
            Stage_Tick(&(StageInput){.buttons = STAGE_SKIP}, 20);
            StageGame_Pass(200);
        }
        assert_false(Playback_Status().busy);
    }
}

/* The walker is stepped as a track steers him: he turns at a fixed rate, and walks on. */
TEST(whoever_is_not_said_to_circle_his_point_reaches_it) {
    int circlers = 0;
    for (uint32_t seed = 1, trial = 0; trial < 2000; trial++) {
        const int32_t walking = Test_Random(&seed, 500, 5000), turning = Test_Random(&seed, 400, 2500);
        const CinePoint point = {Test_Random(&seed, -5000, 5000), 0, Test_Random(&seed, -5000, 5000)};
        Stance stance = {{0, 0, 0}, Test_Random(&seed, 0, ANGLE_TURN - 1)};
        const bool circles = Scripts_WouldCircle(stance, point, walking, turning);
        if (circles) {
            stance.beta = Angle_Heading(point.x, point.z);
            circlers++;
        }
        for (int32_t step = 0; CinePoint_Distance(stance.at, point) > 500; step++) {
            const int32_t off =
                Angle_Arc(stance.beta, Angle_Heading(point.x - stance.at.x, point.z - stance.at.z));
            stance.beta += Fixed_Clamp(off, -turning / 25, turning / 25);
            stance.at.x += Fixed_Scale(walking / 25, Angle_Sin(stance.beta));
            stance.at.z += Fixed_Scale(walking / 25, Angle_Cos(stance.beta));
            assert_true(step < 2000);
        }
    }
    assert_in_range(circlers, 100, 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_chain_leaves_the_same_story_watched_skipped_or_saved_and_loaded),
        cmocka_unit_test(a_refused_scene_lets_its_script_go_on_and_plays_once_it_is_mended),
        cmocka_unit_test(a_mended_trigger_is_owed_nothing_for_a_moment_that_it_would_not_have_fired_in),
        cmocka_unit_test(two_mods_with_one_done_var_both_play_and_two_scenes_of_one_mod_stay_alternatives),
        cmocka_unit_test(in_a_save_with_no_state_a_done_var_of_1_means_played),
        cmocka_unit_test(putting_done_var_back_to_0_lets_a_scene_play_again),
        cmocka_unit_test(updating_or_renaming_a_mod_keeps_what_has_played),
        cmocka_unit_test(a_stopped_scene_stays_unspent),
        cmocka_unit_test(a_change_of_cube_leaves_all_that_watching_would),
        cmocka_unit_test(a_chain_that_has_begun_goes_on_without_an_actor_that_its_next_cube_lacks),
        cmocka_unit_test(a_mods_own_values_in_our_variables_are_kept),
        cmocka_unit_test(nothing_is_stored_until_something_has_played),
        cmocka_unit_test(a_full_disk_keeps_the_last_state_and_a_missing_state_is_told_of),
        cmocka_unit_test(a_few_presses_of_the_menu_key_leave_any_loop),
        cmocka_unit_test(whoever_is_not_said_to_circle_his_point_reaches_it),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    Stage_Stop();
    return failed;
}
