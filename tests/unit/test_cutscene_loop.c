/* What a cutscene decides in the game's main loop: its time, its keys, and when its overlay shows. */
#include "CINE/cutscene/cutscene.h"
#include "support/test.h"

static CutsceneClock s_clock;

static int32_t after(int32_t ms, ClockReading reading) {
    reading.now = s_clock.last.now + (uint32_t)ms;
    return CutsceneClock_Step(&s_clock, reading);
}

static int32_t plain(int32_t ms) {
    return after(ms, (ClockReading){.is_new = false});
}

TEST(ordinary_frames_count_in_full_also_where_the_clock_wraps) {
    uint32_t seed = 1;
    s_clock = (CutsceneClock){.last.now = UINT32_MAX - 1000};
    for (int frame = 0; frame < 1000; frame++) {
        const int32_t ms = Test_Random(&seed, 0, CUTSCENE_CLOCK_STALL);
        assert_int_equal(plain(ms), ms);
    }
}

TEST(a_stall_counts_as_the_frame_before_it_and_a_slow_machine_gets_on) {
    plain(16);
    assert_int_equal(plain(3000), 16);
    assert_int_equal(plain(17), 17);
    assert_int_equal(plain(CUTSCENE_CLOCK_STALL + 1), 17);
    assert_int_equal(plain(400), CUTSCENE_CLOCK_STALL);
}

TEST(the_time_without_focus_does_not_count_on_any_clock) {
    for (int32_t away = 20; away < 100000; away *= 3) {
        assert_int_equal(after(16, (ClockReading){.is_stopped = true, .is_exact = true}), 16);
        assert_int_equal(after(0, (ClockReading){.is_stopped = true, .is_exact = true}), 0);
        assert_int_equal(after(away, (ClockReading){.is_exact = true}), 0);
        assert_int_equal(plain(16), 16);
    }
}

TEST(loading_a_cutscene_takes_none_of_its_time) {
    const ClockReading playing = {.cutscene = &s_clock};
    plain(16);
    assert_int_equal(after(120, playing), 16);
    assert_int_equal(after(120, playing), 120);
}

TEST(a_recording_or_a_fixed_step_keeps_every_millisecond) {
    plain(16);
    assert_int_equal(after(1000, (ClockReading){.is_exact = true, .cutscene = &s_clock}), 1000);
}

TEST(a_clock_that_is_set_moves_nothing) {
    assert_int_equal(after(90, (ClockReading){.is_new = true}), 0);
    assert_int_equal(plain(-5000), 0);
    assert_int_equal(plain(16), 16);
}

TEST(the_press_that_skips_stays_hidden_until_it_is_let_go) {
    KeyClaims claims = {0};
    assert_int_equal(KeyClaims_Step(&claims, KEYS_MENU | KEYS_ACTION, KEYS_MENU), KEYS_MENU);
    assert_int_equal(KeyClaims_Step(&claims, KEYS_MENU, KEYS_MENU), 0); /* the chain's next scene */
    assert_int_equal(KeyClaims_Step(&claims, KEYS_MENU | KEYS_ACTION, 0), 0);
    assert_int_equal(KeyClaims_Hidden(&claims, false), KEYS_MENU);
    KeyClaims_Step(&claims, 0, 0);
    assert_int_equal(KeyClaims_Step(&claims, KEYS_MENU, 0), 0);
    assert_int_equal(KeyClaims_Hidden(&claims, false), 0);
}

TEST(a_key_that_was_down_already_answers_no_wait) {
    KeyClaims claims = {0};
    KeyClaims_Step(&claims, KEYS_ACTION, 0);
    assert_int_equal(KeyClaims_Step(&claims, KEYS_ACTION, KEYS_ACTION), 0);
    assert_int_equal(KeyClaims_Hidden(&claims, false), KEYS_ACTION);
    KeyClaims_Step(&claims, 0, KEYS_ACTION);
    assert_int_equal(KeyClaims_Step(&claims, KEYS_ACTION, KEYS_ACTION), KEYS_ACTION);
}

TEST(locked_controls_leave_the_menu_key_to_the_game) {
    KeyClaims claims = {0};
    KeyClaims_Step(&claims, KEYS_MENU, 0);
    assert_int_equal(KeyClaims_Hidden(&claims, true), KEYS_ACTION | KEYS_HERO);
}

static void assert_plan(ScreenOwner owner, bool holds_sound, bool shows_overlay, bool uncovers_pause) {
    const PresentPlan plan = ScreenOwner_Plan(owner, true), bare = ScreenOwner_Plan(owner, false);
    assert_true(plan.holds_sound == holds_sound && bare.holds_sound == holds_sound);
    assert_true(plan.shows_overlay == shows_overlay && plan.uncovers_pause == uncovers_pause);
    assert_false(bare.shows_overlay || bare.uncovers_pause);
}

TEST(a_menu_or_a_dialogue_hides_the_overlay_and_the_pause_keeps_it) {
    const ScreenOwner menu = ScreenOwner_After(SCREEN_OF_WORLD, MOMENT_KEYS_READ);
    const ScreenOwner pause = ScreenOwner_After(SCREEN_OF_WORLD, MOMENT_ONLY_PAUSE_KEY_READ);
    assert_plan(menu, true, false, false);
    assert_plan(pause, true, true, true);
    assert_plan(ScreenOwner_After(menu, MOMENT_ACTORS_MOVE), true, false, false);
    assert_plan(ScreenOwner_After(pause, MOMENT_ACTORS_MOVE), true, false, false);
    assert_plan(ScreenOwner_After(menu, MOMENT_WORLD_IS_NEXT), false, true, false);
    assert_plan(ScreenOwner_After(SCREEN_OF_WORLD, MOMENT_ACTORS_MOVE), false, true, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_frames_count_in_full_also_where_the_clock_wraps),
        cmocka_unit_test(a_stall_counts_as_the_frame_before_it_and_a_slow_machine_gets_on),
        cmocka_unit_test(the_time_without_focus_does_not_count_on_any_clock),
        cmocka_unit_test(loading_a_cutscene_takes_none_of_its_time),
        cmocka_unit_test(a_recording_or_a_fixed_step_keeps_every_millisecond),
        cmocka_unit_test(a_clock_that_is_set_moves_nothing),
        cmocka_unit_test(the_press_that_skips_stays_hidden_until_it_is_let_go),
        cmocka_unit_test(a_key_that_was_down_already_answers_no_wait),
        cmocka_unit_test(locked_controls_leave_the_menu_key_to_the_game),
        cmocka_unit_test(a_menu_or_a_dialogue_hides_the_overlay_and_the_pause_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
