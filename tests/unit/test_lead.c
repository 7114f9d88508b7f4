/* Who leads: the rules alone, with no host. */
#include "CINE/players/lead.h"
#include "support/test.h"

enum {
    STEP_MS = 20,
    PLATE = 3,
    GATE = 4,
    KEEPER = 7,
    BARD = 8
};

static Lead s_lead;
static PlayerSense s_players[PLAYERS_MAX + 1];
static StoryGrip s_grip;
static LeadVerdict s_verdict;

static int start(void **state) {
    (void)state;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        s_players[player] = (PlayerSense){.zone = COOP_NONE, .near = COOP_NONE, .can_be_stopped = true};
    s_grip = GRIP_NONE;
    Lead_Start(&s_lead, 1, 1);
    return 0;
}

/* Every way is open. One who is stopped keeps trying. Returns who leads. */
static int32_t pass(int32_t ms) {
    const LeadStep step = {
        {NULL, &s_players[1], &s_players[2], &s_players[3], &s_players[4]}, s_grip, STEP_MS};
    for (; ms > 0; ms -= STEP_MS) {
        s_verdict = Lead_Step(&s_lead, &step);
        if (s_verdict.claimant)
            Lead_Give(&s_lead, s_verdict.claimant, &s_players[s_verdict.claimant]);
    }
    return s_lead.lead;
}

static int32_t enter(int32_t player, int32_t zone) {
    s_players[player].zone = zone;
    return pass(LEAD_LEAST_MS + STEP_MS);
}

static int32_t tap(int32_t player) {
    s_players[player].acts = true;
    const int32_t lead = pass(STEP_MS);
    s_players[player].acts = false;
    return lead;
}

TEST(acting_takes_the_lead_at_once_and_it_goes_back_after_2_s) {
    s_players[2].near = KEEPER;
    assert_int_equal(tap(2), 2);
    assert_int_equal(pass(LEAD_BACK_MS - STEP_MS), 2);
    assert_int_equal(pass(STEP_MS), 1);
}

TEST(acting_at_nothing_does_not_take_the_hero_from_somebody) {
    s_players[1].near = KEEPER;
    assert_int_equal(tap(2), 1);
    assert_false(s_verdict.is_refused[2]);
}

TEST(a_lead_who_enters_a_zone_keeps_it_until_he_has_left) {
    assert_int_equal(enter(3, GATE), 3);
    assert_int_equal(pass(10 * LEAD_BACK_MS), 3);
    assert_int_equal(enter(3, COOP_NONE), 3);
    assert_int_equal(pass(LEAD_BACK_MS), 1);
}

TEST(the_lead_does_not_change_or_go_back_while_the_story_holds_him) {
    for (s_grip = GRIP_SCRIPT; s_grip <= GRIP_CUTSCENE; s_grip++) {
        Lead_Start(&s_lead, 1, 2);
        s_players[1].zone = COOP_NONE;
        assert_int_equal(tap(1), 2);
        assert_int_equal(pass(2 * LEAD_BACK_MS), 2);
        assert_int_equal(enter(1, GATE), 2);
        assert_true(s_verdict.is_stopped[1]);
    }
}

TEST(nobody_but_the_hero_takes_the_lead_off_a_plate) {
    enter(2, PLATE);
    s_players[3].near = KEEPER;
    assert_int_equal(tap(3), 2);
    assert_true(s_verdict.is_refused[3] && !s_verdict.is_stopped[3]);
    assert_int_equal(enter(3, GATE), 2);
    assert_true(s_verdict.is_stopped[3]);
    s_players[3].zone = COOP_NONE;
    s_players[1].is_at_exit = true;
    assert_int_equal(pass(STEP_MS), 1);
    /* And standing there does not press it a second time. */
    s_players[1].is_at_exit = false;
    assert_int_equal(pass(10 * LEAD_BACK_MS), 1);
}

TEST(the_story_sees_a_zone_held_until_the_last_player_leaves_it) {
    enter(1, PLATE);
    enter(2, PLATE);
    s_players[1].zone = COOP_NONE;
    assert_int_equal(pass(STEP_MS), 2);
    assert_int_equal(s_lead.zone, PLATE);
}

TEST(the_others_may_follow_the_lead_through_a_zone_unseen_once_and_soon) {
    enter(1, GATE);
    enter(1, COOP_NONE);
    assert_int_equal(enter(2, GATE), 1);
    assert_false(s_verdict.is_stopped[2]);
    enter(2, COOP_NONE);
    assert_false(s_lead.of[2].has_strayed);
    pass(LEAD_PASS_MS);
    assert_int_equal(enter(3, GATE), 3);
}

TEST(a_follower_who_lingers_is_seen) {
    enter(1, GATE);
    enter(1, COOP_NONE);
    enter(2, GATE);
    assert_int_equal(pass(LEAD_LINGER_MS), 2);
}

TEST(nobody_follows_through_a_zone_in_which_the_story_took_hold_of_the_lead) {
    enter(1, GATE);
    enter(3, GATE);
    s_grip = GRIP_SCRIPT;
    enter(2, GATE);
    assert_true(s_verdict.is_stopped[2]);
    assert_true(s_lead.of[3].has_strayed);
    s_players[2].zone = COOP_NONE;
    enter(1, COOP_NONE);
    s_grip = GRIP_NONE;
    assert_int_equal(enter(2, GATE), 2);
}

TEST(one_who_cannot_be_stopped_has_strayed) {
    enter(1, PLATE);
    s_players[2].can_be_stopped = false;
    enter(2, GATE);
    assert_false(s_verdict.is_stopped[2]);
    assert_true(s_lead.of[2].has_strayed);
}

TEST(walking_up_to_somebody_takes_the_lead_only_from_one_who_has_nobody_near) {
    s_players[1].near = BARD;
    s_players[1].has_company = true;
    s_players[2].near = KEEPER;
    s_players[2].is_steered = true;
    assert_int_equal(pass(LEAD_BACK_MS), 1);
    s_players[1].near = COOP_NONE;
    s_players[1].has_company = false;
    assert_int_equal(pass(STEP_MS), 2);
}

/* Whatever they do, the story sees the hero leave a zone only if the lead has left it, or for the hero. */
TEST(at_random_no_extra_player_takes_the_story_out_of_a_zone_or_enters_one_unaccounted) {
    uint32_t seed = 17;
    int32_t changes = 0;
    for (int32_t step = 0; step < 200000; step++) {
        PlayerSense *moved = &s_players[Test_Random(&seed, 1, PLAYERS_MAX)];
        if (!Test_Random(&seed, 0, 9))
            *moved = (PlayerSense){.zone = Test_Random(&seed, 0, 1) ? COOP_NONE : Test_Random(&seed, 0, 2),
                                   .near = Test_Random(&seed, -1, 1),
                                   .acts = !Test_Random(&seed, 0, 4),
                                   .touches = !Test_Random(&seed, 0, 4),
                                   .is_steered = Test_Random(&seed, 0, 1),
                                   .can_be_stopped = Test_Random(&seed, 0, 3)};
        if (!Test_Random(&seed, 0, 99))
            s_grip = Test_Random(&seed, 0, 2) ? GRIP_NONE : (StoryGrip)Test_Random(&seed, 0, GRIP_WAGON);
        const Lead before = s_lead;
        const int32_t lead = pass(STEP_MS);
        changes += lead != before.lead;
        assert_int_equal(s_lead.zone, s_players[lead].zone);
        assert_true(lead == before.lead || s_grip < GRIP_SCRIPT);
        if (lead != before.lead && lead != 1 && before.zone != COOP_NONE)
            assert_int_equal(s_lead.zone, before.zone);
        for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
            const int32_t zone = s_players[player].zone;
            assert_true(s_verdict.is_stopped[player] || zone == s_lead.of[player].zone);
            if (s_verdict.is_stopped[player])
                s_players[player].zone = s_lead.of[player].zone;
        }
    }
    assert_true(changes > 1000);
}

#define COOP_TEST(name) cmocka_unit_test_setup(name, start)

int main(void) {
    const struct CMUnitTest tests[] = {
        COOP_TEST(acting_takes_the_lead_at_once_and_it_goes_back_after_2_s),
        COOP_TEST(acting_at_nothing_does_not_take_the_hero_from_somebody),
        COOP_TEST(a_lead_who_enters_a_zone_keeps_it_until_he_has_left),
        COOP_TEST(the_lead_does_not_change_or_go_back_while_the_story_holds_him),
        COOP_TEST(nobody_but_the_hero_takes_the_lead_off_a_plate),
        COOP_TEST(the_story_sees_a_zone_held_until_the_last_player_leaves_it),
        COOP_TEST(the_others_may_follow_the_lead_through_a_zone_unseen_once_and_soon),
        COOP_TEST(a_follower_who_lingers_is_seen),
        COOP_TEST(nobody_follows_through_a_zone_in_which_the_story_took_hold_of_the_lead),
        COOP_TEST(one_who_cannot_be_stopped_has_strayed),
        COOP_TEST(walking_up_to_somebody_takes_the_lead_only_from_one_who_has_nobody_near),
        COOP_TEST(at_random_no_extra_player_takes_the_story_out_of_a_zone_or_enters_one_unaccounted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
