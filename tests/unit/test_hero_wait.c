/* Triggers and a hero who is not free. The stage is the host, and these tests say what he is doing. */
#include "CINE/cutscene/cutscene.h"
#include "CINE/cutscene/hero_wait.h"
#include "stage/game.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/test.h"

enum {
    FRAME = 20,
    SIGNAL = 200,
    WAGON = 2,
    BYSTANDER = 3,
    NO_ZONE = -1,
    ZONE = 5
};

#define ON_SIGNAL "[trigger]\nvar = 200\nvalue = 1\n"
#define IN_ZONE "[trigger]\ncube = 0\nzone = 5\n"
#define LASTS "[timeline]\n900 = screen enable\n"
#define LEAVES_CONTROLS "[cutscene]\ncontrols = yes\n"

static HeroState s_hero;
static int32_t s_zone;

static HeroState hero_state(void) {
    return s_hero;
}

static int32_t hero_zone(void) {
    return s_zone;
}

static void ignore(const char *line __attribute__((unused))) {}

/* Returns whether a cutscene is playing after that. */
static bool pass(int32_t ms, int32_t hero_speed) {
    for (; ms > 0; ms -= FRAME) {
        g_game.actors[0].stance.at.x = 10000 + (g_game.actors[0].stance.at.x + hero_speed) % 1000;
        Cutscene_Frame((PlaybackFrame){.elapsed = FRAME});
    }
    return Playback_Status().busy;
}

static void start_with(const char *mod, HeroBusiness business) {
    static CutsceneHost host;
    Stage_Stop();
    Stage_Start(&(StageSetup){.w = 320, .h = 200, .user_dir = mod, .print = ignore, .log = ignore});
    host = *Hosts_Cutscene();
    host.hero_state = hero_state;
    host.hero_zone = hero_zone;
    Hosts_Set((CineHosts){Hosts_Game(), Hosts_Players(), &host});
    assert_true(Stage_Run("cine_dir ."));
    s_hero = (HeroState){business, business == HERO_RIDES ? WAGON : -1};
    s_zone = NO_ZONE;
    assert_false(pass(FRAME, 1));
}

static void start(const char *scene, HeroBusiness business) {
    start_with(Mod_Make("%s", scene), business);
}

static bool plays_once_free(void) {
    s_hero.business = HERO_FREE;
    assert_false(pass(HERO_WAIT_SETTLING - FRAME, 0));
    return pass(3 * FRAME, 0);
}

static bool starts_at_once(const char *mod) {
    start_with(mod, HERO_STEERS);
    g_game.vars[SIGNAL] = 1;
    return pass(FRAME, 1);
}

TEST(a_trigger_waits_until_he_is_free_although_its_signal_has_gone_and_plays_once) {
    for (HeroBusiness business = HERO_STEERS; business <= HERO_IN_AIR; business++) {
        start(ON_SIGNAL LASTS, business);
        g_game.vars[SIGNAL] = 1;
        assert_false(pass(FRAME, 1));
        g_game.vars[SIGNAL] = 0;
        assert_false(pass(2 * HERO_WAIT_LONGEST, 1));
        assert_true(plays_once_free());
        Playback_Skip();
        assert_false(pass(5000, 0));
    }
}

TEST(only_a_chain_that_leaves_him_alone_starts_at_once) {
    assert_true(starts_at_once(Mod_Make(LEAVES_CONTROLS ON_SIGNAL "[actor hero]\nslot = 0\n" LASTS
                                                                  "0 = camera follow actor=hero\n")));
    assert_false(starts_at_once(Mod_Make(LEAVES_CONTROLS ON_SIGNAL LASTS "5 = game disable\n")));
    assert_false(
        starts_at_once(Mod_Make(LEAVES_CONTROLS ON_SIGNAL "[actor hero]\nslot = 0\nbeta = 0\n" LASTS)));
    assert_false(starts_at_once(Mod_Make(LEAVES_CONTROLS ON_SIGNAL "[map there]\ncube = 1\n" LASTS)));
    const char *chain =
        Mod_Make(LEAVES_CONTROLS ON_SIGNAL "[timeline]\n1 = screen change_scene path=next.ini\n");
    Mod_Add(chain, "next.ini", LASTS);
    assert_false(starts_at_once(chain));
}

TEST(the_console_does_not_wait_and_nor_does_a_recording_of_release_0_1) {
    start(ON_SIGNAL LASTS, HERO_STEERS);
    assert_true(Stage_Run("cine play scene") && pass(FRAME, 1));
    start(ON_SIGNAL LASTS, HERO_STEERS);
    Cutscene_Allow(true, false);
    g_game.vars[SIGNAL] = 1;
    assert_true(pass(FRAME, 1));
}

static void drive_through_zone(const char *scene) {
    start(scene, HERO_STEERS);
    s_zone = ZONE;
    assert_false(pass(200, 1));
    s_zone = NO_ZONE;
    assert_false(pass(200, 1));
}

TEST(a_zone_that_he_has_passed_is_owed_only_if_the_story_needs_it) {
    drive_through_zone(IN_ZONE LASTS);
    assert_false(plays_once_free());
    drive_through_zone(IN_ZONE LASTS);
    s_zone = ZONE;
    assert_true(plays_once_free());
    drive_through_zone(IN_ZONE "done_var = 201\n" LASTS);
    assert_true(plays_once_free());
    drive_through_zone(IN_ZONE LASTS "1 = game set var=201 value=1\n");
    assert_true(plays_once_free());
}

TEST(what_is_owed_in_a_cube_waits_for_him_to_come_back) {
    drive_through_zone(IN_ZONE "done_var = 201\n" LASTS);
    Game_EnterCube(1, NULL);
    s_hero.business = HERO_FREE;
    assert_false(pass(2000, 0));
    Game_EnterCube(0, NULL);
    assert_true(pass(FRAME, 0));
}

static bool script_waits(int32_t slot) {
    static const uint8_t BYTES[] = {SCRIPTS_OPCODE, 0};
    return Scripts_Waits(slot, &(LifeScript){BYTES, sizeof BYTES, 0, 0});
}

TEST(no_script_waits_for_ever_on_what_the_player_cannot_end) {
    start("[trigger]\nlife = 2\n" LASTS, HERO_RIDES);
    assert_true(script_waits(WAGON) && pass(FRAME, 1));

    for (HeroBusiness business = HERO_RIDES; business <= HERO_IN_AIR; business++) {
        start("[trigger]\nlife = 3\n" LASTS, business);
        assert_true(script_waits(BYSTANDER));
        assert_false(pass(HERO_WAIT_LONGEST - 2 * FRAME, 1));
        assert_true(script_waits(BYSTANDER) && pass(2 * FRAME, 1));

        start(ON_SIGNAL "done_var = 201\n" LASTS, business);
        g_game.vars[SIGNAL] = 1;
        assert_false(pass(HERO_WAIT_STANDSTILL - FRAME, 0));
        assert_true(pass(2 * FRAME, 0));
    }
    start(ON_SIGNAL "done_var = 201\n" LASTS, HERO_STEERS);
    g_game.vars[SIGNAL] = 1;
    assert_false(pass(2 * HERO_WAIT_LONGEST, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_waits_until_he_is_free_although_its_signal_has_gone_and_plays_once),
        cmocka_unit_test(only_a_chain_that_leaves_him_alone_starts_at_once),
        cmocka_unit_test(the_console_does_not_wait_and_nor_does_a_recording_of_release_0_1),
        cmocka_unit_test(a_zone_that_he_has_passed_is_owed_only_if_the_story_needs_it),
        cmocka_unit_test(what_is_owed_in_a_cube_waits_for_him_to_come_back),
        cmocka_unit_test(no_script_waits_for_ever_on_what_the_player_cannot_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
