/* The triggers that need no zone of the game's: box, near, action and if. */
#include "CINE/cutscene/cutscene.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stage_game.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define COUNTS_IN(var) "[timeline]\n0 = game add var=" #var " value=1\n"
#define TALK_TO(slot) "[trigger]\ncube = 0\nnear = " #slot ", 2000\naction = yes\n"

enum {
    GUIDE = 2,
    KEEPER = 3
};

static void stand(CinePoint point) {
    g_game.actors[0].stance.at = point;
    StageGame_Pass(1200);
}

static CinePoint beside(int32_t slot, int32_t gap) {
    CinePoint point = g_game.actors[slot].stance.at;
    point.x += gap;
    return point;
}

static void press_action(void) {
    Stage_Tick(&(StageInput){.buttons = STAGE_ACTION}, 20);
}

TEST(a_box_fires_each_time_that_it_is_entered_whichever_corners_are_given) {
    StageGame_Start(Mod_Make("[trigger]\ncube = 0\nbox = 3000,0,1000, 2000,500,4000\n" COUNTS_IN(201)));
    const CinePoint outside[] = {{1999, 0, 2000},  {3001, 0, 2000}, {2500, 501, 2000},
                                 {2500, -1, 2000}, {2500, 0, 999},  {2500, 0, 4001}};
    for (int32_t i = 0; i < 6; i++) {
        g_game.actors[0].driven = 1; /* so that he keeps his height */
        stand(outside[i]);
        assert_int_equal(g_game.vars[201], i);
        stand(i % 2 ? (CinePoint){2000, 0, 1000} : (CinePoint){3000, 500, 4000});
        assert_int_equal(g_game.vars[201], i + 1);
    }
}

TEST(near_needs_its_actor_alive_and_within_the_distance) {
    StageGame_Start(Mod_Make("[trigger]\ncube = 0\nnear = 2, 1000\n" COUNTS_IN(201)));
    g_game.actors[0].driven = 1;
    stand(beside(GUIDE, 1001));
    g_game.actors[GUIDE].exists = 0;
    stand(beside(GUIDE, 1000));
    assert_int_equal(g_game.vars[201], 0);
    assert_true(Triggers_AreaAt(beside(GUIDE, 0)) < 0);
    g_game.actors[GUIDE].exists = 1;
    assert_true(Triggers_AreaAt(beside(GUIDE, 0)) >= 0);
    StageGame_Pass(100);
    assert_int_equal(g_game.vars[201], 1);
}

TEST(each_press_starts_the_scene_of_the_nearest_actor_over_whom_the_prompt_shows) {
    const char *mod = Mod_Make(TALK_TO(2) COUNTS_IN(201));
    Mod_Add(mod, "another.ini", TALK_TO(3) COUNTS_IN(202));
    StageGame_Start(mod);
    press_action();
    assert_false(Cutscene_IsDrawing());
    g_game.actors[KEEPER].stance.at = beside(GUIDE, 1500);
    for (int32_t i = 1; i <= 2; i++) {
        stand(beside(GUIDE, 500));
        assert_int_equal(Triggers_Prompted(), GUIDE);
        assert_true(Cutscene_IsDrawing());
        for (int held = 0; held < 100; held++)
            press_action();
        assert_int_equal(g_game.vars[201], i);
    }
    stand(beside(KEEPER, 100));
    press_action();
    StageGame_Pass(100);
    assert_true(g_game.vars[201] == 2 && g_game.vars[202] == 1);
}

TEST(a_press_that_the_game_has_used_starts_nothing_but_a_running_timer_is_no_use) {
    StageGame_Start(Mod_Make(TALK_TO(2) COUNTS_IN(201)));
    stand(beside(GUIDE, 500));
    press_action();
    Cutscene_Handoff(HANDOFF_DIALOGUE);
    StageGame_Pass(1000);
    press_action();
    g_game.vars[TIMELINE_GAME_VARS + 3]++;
    StageGame_Pass(1000);
    assert_int_equal(g_game.vars[201], 0);
    for (int tick = 0; tick < 10; tick++) {
        g_game.vars[TIMELINE_GAME_VARS + 3]++;
        Stage_Tick(&(StageInput){.buttons = tick == 5 ? STAGE_ACTION : 0}, 20);
    }
    assert_int_equal(g_game.vars[201], 1);
}

TEST(a_condition_fires_when_it_becomes_true_also_if_a_skip_hides_that_it_was_false) {
    const char *mod = Mod_Make("[trigger]\nif = n >= 2, 205 != 1\n" COUNTS_IN(201));
    Mod_Add(mod, "mod.ini", "[mod]\nname = m\n[variables]\nn = 0\n");
    Mod_Add(mod, "dip.ini", "[timeline]\n1 = game set var=n value=0\n2 = game set var=n value=3\n");
    StageGame_Start(mod);
    g_game.vars[205] = 1;
    assert_true(Stage_Run("cine set m n 2"));
    StageGame_Pass(100);
    assert_int_equal(g_game.vars[201], 0);
    g_game.vars[205] = 0;
    StageGame_Pass(3000);
    assert_int_equal(g_game.vars[201], 1);
    assert_true(Stage_Run("cine play dip") && Stage_Run("cine skip"));
    const Game saved = StageGame_Save();
    StageGame_Pass(1500);
    assert_int_equal(g_game.vars[201], 2);
    StageGame_Load(mod, &saved);
    StageGame_Pass(1500);
    assert_int_equal(g_game.vars[201], 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_fires_each_time_that_it_is_entered_whichever_corners_are_given),
        cmocka_unit_test(near_needs_its_actor_alive_and_within_the_distance),
        cmocka_unit_test(each_press_starts_the_scene_of_the_nearest_actor_over_whom_the_prompt_shows),
        cmocka_unit_test(a_press_that_the_game_has_used_starts_nothing_but_a_running_timer_is_no_use),
        cmocka_unit_test(a_condition_fires_when_it_becomes_true_also_if_a_skip_hides_that_it_was_false),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    Stage_Stop();
    return failed;
}
