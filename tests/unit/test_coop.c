/* Co-op's rules on a host of flat ground, with one door and one zone. */
#include "CINE/players/hands.h"
#include "CINE/players/team.h"
#include "CINE/ui/hud.h"
#include "support/fake_host.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEP_MS = 20,
    WALK = 40,
    DOOR_Z = 20000,
    ZONE_Z = 24000, /* from there on */
    ALL_WEAPONS = (1 << WEAPON_COUNT) - 1
};

static struct {
    PlayerSense of[PLAYERS_MAX + 1];
    StoryGrip grip;
    int32_t holder;
    uint32_t first_buttons;
    bool is_door_shut;
} s_world;

static PlaceSense look_at(CinePoint feet) {
    return (PlaceSense){.zone = feet.z >= ZONE_Z ? 1 : COOP_NONE,
                        .is_shut = s_world.is_door_shut && abs(feet.z - DOOR_Z) < 256};
}

static PlayerSense sense(int32_t player) {
    s_world.of[player].zone = look_at(s_world.of[player].stance.at).zone;
    return s_world.of[player];
}

static Stance stance(int32_t player) {
    return s_world.of[player].stance;
}

static StoryGrip grip(int32_t player) {
    (void)player;
    return s_world.grip;
}

static Spot survey_for(int32_t player, CinePoint from) {
    (void)from;
    return (Spot){.ground = SPOT_FIRM, .y = stance(player).at.y};
}

static bool owns(HeroWeapon weapon) {
    return weapon == WEAPON_BALL;
}

static void place(int32_t player, Stance at, int32_t life, Gear gear) {
    s_world.of[player] = (PlayerSense){at, life, gear, .is_on_ground = true, .near = COOP_NONE};
}

static void place_aboard(int32_t player, int32_t rider, int32_t life, Gear gear) {
    place(player, stance(rider), life, gear);
    s_world.of[player].is_carried = s_world.of[player].is_on_wagon = true;
}

static void wear(int32_t player, Gear gear) {
    s_world.of[player].gear = gear;
}

static bool take_back_action(int32_t player) {
    return s_world.of[player].acts;
}

static void turn_back(int32_t player) {
    s_world.of[player].stance.at.z -= WALK;
}

static void hold(int32_t player) {
    s_world.holder = player;
}

static void bequeath(int32_t player, int32_t heir) {
    s_world.of[heir] = s_world.of[player];
    hold(heir);
}

static void withdraw(int32_t player) {
    (void)player;
}

static int32_t holder(void) {
    return s_world.holder;
}

/* `up` walks north, and `search` acts. */
static void pass(int32_t ms) {
    for (; ms > 0; ms -= STEP_MS) {
        if (Coop_IsActive()) {
            Coop_BeginStep(s_world.first_buttons, STEP_MS);
            for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
                PlayerSense *self = &s_world.of[player];
                self->is_steered = self->can_be_stopped = (Coop_Buttons(player) & PLAYER_UP) != 0;
                self->acts = (Coop_Buttons(player) & PLAYER_SEARCH) != 0;
                self->stance.at.z += self->is_steered ? WALK : 0;
            }
            Coop_ChooseLead();
            Coop_AfterScripts();
        }
        Director_StepPlayers();
    }
}

static void press(const char *line, int32_t ms) {
    assert_true(FakeHost_Run(line));
    pass(ms);
}

static int start(void **state) {
    static const CoopHost COOP = {.sense = sense,
                                  .stance = stance,
                                  .grip = grip,
                                  .look_at = look_at,
                                  .survey_for = survey_for,
                                  .owns = owns,
                                  .place = place,
                                  .place_aboard = place_aboard,
                                  .wear = wear,
                                  .take_back_action = take_back_action,
                                  .turn_back = turn_back,
                                  .bequeath = bequeath,
                                  .withdraw = withdraw,
                                  .holder = holder,
                                  .hold = hold};
    static PlayerHost players;
    FakeHost_Start(state);
    players = *Hosts_Players();
    players.coop = &COOP;
    Hosts_Set((CineHosts){.game = Hosts_Game(), .players = &players, .cutscenes = Hosts_Cutscene()});
    memset(&s_world, 0, sizeof s_world);
    hold(1);
    place(1, (Stance){{16000, 0, 16000}, 0}, 120, (Gear){HERO_NORMAL, WEAPON_BALL});
    assert_true(FakeHost_Run("coop 1"));
    press("player add", STEP_MS);
    return 0;
}

static int32_t apart(void) {
    return CinePoint_Distance(stance(1).at, stance(2).at);
}

static CoopStatus status_of(int32_t player) {
    CoopStatus status;
    Coop_Status(player, &status);
    return status;
}

static void walk_into_zone(void) {
    press("player input 2 up 210", 210 * STEP_MS + STEP_MS);
    assert_int_equal(Coop_Lead(), 2);
}

/* ---- Gear ---- */

TEST(the_buttons_go_round_the_behaviours_and_the_weapons_that_the_hero_owns) {
    Gear gear = {HERO_DISCREET, WEAPON_BALL};
    assert_int_equal(Gear_Press(gear, PLAYER_BEHAVIOUR, 0).behaviour, HERO_NORMAL);
    assert_int_equal(Gear_Press(gear, PLAYER_AGGRESSIVE, 0).behaviour, HERO_AGGRESSIVE);
    assert_int_equal(Gear_Press(gear, PLAYER_WEAPON, 1 << WEAPON_BALL).weapon, WEAPON_BALL);
    assert_int_equal(Gear_Press(gear, PLAYER_WEAPON, 1 << WEAPON_SABRE).weapon, WEAPON_SABRE);
    for (int32_t press = 1; press <= WEAPON_COUNT; press++) {
        gear = Gear_Press(gear, PLAYER_WEAPON, ALL_WEAPONS);
        assert_int_equal(gear.weapon, press % WEAPON_COUNT);
        assert_int_equal(gear.behaviour == HERO_CONCH, gear.weapon == WEAPON_CONCH);
    }
}

TEST(no_button_takes_off_a_suit_or_leaves_the_buggy) {
    static const HeroBehaviour KEPT[] = {
        HERO_INDOOR_SUIT, HERO_SPORTY_INDOOR_SUIT, HERO_OUTDOOR_SUIT, HERO_SPORTY_OUTDOOR_SUIT,
        HERO_BUGGY,       HERO_WITH_ZOE,           HERO_SKELETON};
    for (size_t i = 0; i < sizeof KEPT / sizeof *KEPT; i++)
        for (int32_t bit = 0; bit < 32; bit++) {
            const HeroBehaviour after =
                Gear_Press((Gear){KEPT[i], WEAPON_BALL}, 1u << bit, ALL_WEAPONS).behaviour;
            assert_true(i < 4 ? Gear_IsAlike(after, KEPT[i]) : after == KEPT[i]);
        }
}

TEST(the_menu_key_is_a_tap_or_a_hold_and_never_both) {
    for (int32_t frames = 1; frames < 60; frames++) {
        int32_t held_ms = 0;
        MenuKeyUse last = MENU_KEY_NOTHING;
        for (int32_t frame = 0; frame < frames; frame++)
            last = Gear_MenuKey(&held_ms, true, STEP_MS);
        assert_int_equal(last == MENU_KEY_HELD, frames * STEP_MS > MENU_KEY_HOLD_MS);
        assert_int_equal(Gear_MenuKey(&held_ms, false, STEP_MS) == MENU_KEY_TAPPED, last != MENU_KEY_HELD);
    }
}

TEST(the_others_get_the_suit_that_a_script_gives_the_lead) {
    wear(1, (Gear){HERO_SPORTY_OUTDOOR_SUIT, WEAPON_BALL});
    pass(STEP_MS);
    assert_int_equal(sense(2).gear.behaviour, HERO_OUTDOOR_SUIT);
    wear(1, (Gear){HERO_NORMAL, WEAPON_BALL});
    pass(STEP_MS);
    assert_int_equal(sense(2).gear.behaviour, HERO_NORMAL);
}

/* ---- Trails ---- */

static void lay(Trail *trail, int32_t from_z, int32_t to_z) {
    for (int32_t z = from_z; z != to_z; z += from_z < to_z ? 50 : -50)
        Trail_Add(trail, (CinePoint){0, 0, z}, look_at);
}

TEST(a_shut_door_parts_two_players_only_if_it_stands_between_them) {
    uint32_t seed = 3;
    for (int32_t round = 0; round < 500; round++) {
        static Trail trails[2];
        int32_t ends[2];
        s_world.is_door_shut = false;
        for (int32_t i = 0; i < 2; i++) {
            const int32_t turn = Test_Random(&seed, 200, 600) * 50;
            ends[i] = DOOR_Z + Test_Random(&seed, 14, 100) * (Test_Random(&seed, 0, 1) ? 50 : -50);
            trails[i].count = 0;
            lay(&trails[i], 16000, turn);
            lay(&trails[i], turn, ends[i]);
        }
        assert_true(Trail_IsOpen(&trails[0], &trails[1], look_at));
        s_world.is_door_shut = true;
        assert_int_equal(Trail_IsOpen(&trails[0], &trails[1], look_at),
                         (ends[0] > DOOR_Z) == (ends[1] > DOOR_Z));
    }
}

/* ---- The team ---- */

TEST(a_player_gets_up_beside_the_lead_after_3_s_with_new_life) {
    press("player input 2 up 100", 100 * STEP_MS);
    s_world.of[2].life = 0;
    pass(TEAM_DOWN_MS - STEP_MS);
    assert_true(status_of(2).is_down && apart() > 3000);
    pass(STEP_MS);
    assert_int_equal(status_of(2).life, TEAM_FIRST_LIFE);
    assert_true(apart() < 1000);
}

TEST(a_borrowed_lead_who_falls_is_relieved_at_once) {
    walk_into_zone();
    s_world.of[2].life = 0;
    Coop_MindFallenLead();
    assert_int_equal(Coop_Lead(), 1);
    assert_int_equal(stance(1).at.z, 16000);
}

TEST(behind_a_shut_door_the_hero_comes_to_where_he_fell) {
    walk_into_zone();
    s_world.is_door_shut = true;
    assert_int_equal(Coop_Keeper(), 2);
    s_world.of[2].life = 0;
    Coop_MindFallenLead();
    assert_int_equal(Coop_Lead(), 1);
    assert_true(stance(1).at.z >= ZONE_Z);
    assert_int_equal(sense(1).life, 120);
}

TEST(the_heros_death_is_the_games_unless_the_story_cannot_be_told) {
    walk_into_zone();
    s_world.grip = GRIP_SCRIPT;
    s_world.of[1].life = 0;
    pass(TEAM_DOWN_MS);
    assert_int_equal(Coop_Lead(), 2);
    assert_int_equal(sense(1).life, TEAM_FIRST_LIFE);
    s_world.grip = GRIP_NONE;
    s_world.of[1].life = 0;
    pass(STEP_MS);
    assert_int_equal(Coop_Lead(), 1);
    assert_false(Coop_SparesClover());
}

TEST(a_death_in_a_vehicle_is_undone_by_a_lent_clover_but_game_over_is_not) {
    walk_into_zone();
    s_world.grip = GRIP_VEHICLE;
    pass(STEP_MS);
    assert_true(status_of(1).is_watching && Coop_Front() == 2 && Coop_TakesExits(2));
    assert_true(Coop_DiesForHero(2) && Coop_SparesClover());
    Coop_GameOver();
    assert_true(Coop_DiesForHero(2) && !Coop_SparesClover());
}

TEST(the_hero_takes_over_the_body_of_a_driver_who_leaves) {
    const char *const LINES[] = {"player remove 2", "coop 0"};
    for (int32_t i = 0; i < 2; i++) {
        start(NULL);
        walk_into_zone();
        s_world.grip = GRIP_VEHICLE;
        pass(STEP_MS);
        press(LINES[i], STEP_MS);
        assert_false(Coop_IsActive());
        assert_true(holder() == 1 && stance(1).at.z >= ZONE_Z);
    }
}

TEST(a_wagon_takes_everybody_along) {
    s_world.of[1].is_carried = true;
    s_world.grip = GRIP_WAGON;
    pass(STEP_MS);
    assert_true(sense(2).is_on_wagon);
}

TEST(both_must_hold_the_button_to_swap_and_holding_on_swaps_only_once) {
    press("player hold 2 regroup", 2 * HANDS_SWAP_MS);
    assert_int_equal(Coop_SwapProgress(2), 0);
    s_world.first_buttons = PLAYER_REGROUP;
    pass(HANDS_SWAP_MS / 3);
    assert_int_equal(Coop_SwapProgress(1), 33);
    assert_int_equal(Coop_Hero(), 1);
    const uint32_t arrivals = Coop_Arrivals(1);
    Hud_Step();
    pass(HANDS_SWAP_MS);
    Hud_Step();
    assert_string_equal(Hud_Announcement().text, "Player 2 is the hero");
    pass(2 * HANDS_SWAP_MS);
    assert_int_equal(Coop_Hero(), 2);
    assert_int_equal(Coop_Arrivals(1), arrivals);
    assert_true(Coop_Lead() == 2 && Coop_Front() == 1 && Coop_Keeper() == 2);
}

TEST(a_press_that_outlasts_a_dialogue_counts_no_more) {
    press("player hold 2 search", 2 * STEP_MS);
    Coop_NoteDialogue();
    pass(STEP_MS);
    assert_int_equal(Coop_Buttons(2), 0);
    press("player hold 2 none", STEP_MS);
    press("player hold 2 search", STEP_MS);
    assert_int_equal(Coop_Buttons(2), PLAYER_SEARCH);
}

TEST(a_recording_states_the_mode_and_starts_with_player_1_as_the_hero) {
    walk_into_zone();
    g_fake.recording = true;
    pass(STEP_MS);
    assert_contains(g_fake.recorded, "cine setup coop=1\n");
    assert_true(Coop_Lead() == 1 && apart() < 1000);
    press("coop 0", STEP_MS);
    assert_contains(g_fake.recorded, "cine setup coop=0\n");
}

TEST(a_replay_has_the_mode_that_it_states) {
    g_fake.replaying = true;
    pass(STEP_MS);
    assert_false(Coop_IsOn());
    assert_true(FakeHost_Run("cine setup coop=1"));
    assert_true(Coop_IsOn());
    assert_false(FakeHost_Run("cine setup coop=2"));
}

#define COOP_TEST(name) cmocka_unit_test_setup(name, start)

int main(void) {
    const struct CMUnitTest tests[] = {
        COOP_TEST(the_buttons_go_round_the_behaviours_and_the_weapons_that_the_hero_owns),
        COOP_TEST(no_button_takes_off_a_suit_or_leaves_the_buggy),
        COOP_TEST(the_menu_key_is_a_tap_or_a_hold_and_never_both),
        COOP_TEST(the_others_get_the_suit_that_a_script_gives_the_lead),
        COOP_TEST(a_shut_door_parts_two_players_only_if_it_stands_between_them),
        COOP_TEST(a_player_gets_up_beside_the_lead_after_3_s_with_new_life),
        COOP_TEST(a_borrowed_lead_who_falls_is_relieved_at_once),
        COOP_TEST(behind_a_shut_door_the_hero_comes_to_where_he_fell),
        COOP_TEST(the_heros_death_is_the_games_unless_the_story_cannot_be_told),
        COOP_TEST(a_death_in_a_vehicle_is_undone_by_a_lent_clover_but_game_over_is_not),
        COOP_TEST(the_hero_takes_over_the_body_of_a_driver_who_leaves),
        COOP_TEST(a_wagon_takes_everybody_along),
        COOP_TEST(both_must_hold_the_button_to_swap_and_holding_on_swaps_only_once),
        COOP_TEST(a_press_that_outlasts_a_dialogue_counts_no_more),
        COOP_TEST(a_recording_states_the_mode_and_starts_with_player_1_as_the_hero),
        COOP_TEST(a_replay_has_the_mode_that_it_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
