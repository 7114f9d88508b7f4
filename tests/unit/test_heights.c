/* How high a timeline's actors are among decor. The stage is the host, with a land of this file's own: a
 * plain, a gorge from west to east, and the sea in the north. */
#include "CINE/cutscene/cutscene.h"
#include "stage/game.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    PLAIN = 1000,
    GORGE = -3000, /* from z = 10000 to 14000 */
    SEABED = -800, /* from z = 20000 */
    DECK = 1100,
    STAIR = 1250,
    ROOF = 3000,
    DRAWBRIDGE_VAR = 200
};

static const HostDecor DECOR[] = {
    {{1000, 900, 9500}, {2000, DECK, 12000}, TIMELINE_NONE, false}, /* a bridge in two parts */
    {{1000, 900, 12100}, {2000, DECK, 14500}, TIMELINE_NONE, false},
    {{1000, 1700, 19500}, {2000, 1800, 19600}, TIMELINE_NONE, false}, /* a bar over the start of a pier */
    {{1000, 900, 19500}, {2000, DECK, 22000}, TIMELINE_NONE, false},
    {{1000, 900, 22000}, {2000, STAIR, 24000}, TIMELINE_NONE, false},
    {{5000, 900, 9500}, {6000, DECK, 14500}, DRAWBRIDGE_VAR, true},
    {{8000, 900, 3000}, {9000, ROOF, 4000}, TIMELINE_NONE, false},    /* a house */
    {{11000, 2600, 3000}, {13000, ROOF, 4000}, TIMELINE_NONE, false}, /* an arch */
};

static HostTerrain terrain_at(int32_t x __attribute__((unused)), int32_t z) {
    return (HostTerrain){z >= 20000 ? SEABED : (z >= 10000 && z < 14000 ? GORGE : PLAIN), z >= 16000};
}

static bool decor(int32_t index, HostDecor *piece) {
    const bool exists = index < (int32_t)(sizeof DECOR / sizeof *DECOR);
    if (exists)
        *piece = DECOR[index];
    return exists;
}

static void ignore(const char *line __attribute__((unused))) {}

/* Unlike the stage's own, it lets nobody fall. */
static void release_actor(int32_t slot, bool killed __attribute__((unused))) {
    g_game.actors[slot].driven = 0;
}

static void start(CinePoint hero, const char *acts) {
    static CutsceneHost host;
    Stage_Stop();
    Stage_Start(
        &(StageSetup){.w = 320,
                      .h = 200,
                      .user_dir = Mod_Make("[actor hero]\nslot = 0\n[timeline]\n%s99 = hero enable\n", acts),
                      .print = ignore,
                      .log = ignore});
    host = *Hosts_Cutscene();
    host.terrain_at = terrain_at;
    host.decor = decor;
    host.release_actor = release_actor;
    Hosts_Set((CineHosts){Hosts_Game(), Hosts_Players(), &host});
    g_game.actors[0].stance.at = hero;
    assert_true(Stage_Run("cine_dir .") && Stage_Run("cine play scene"));
}

static int32_t height(void) {
    return g_game.actors[0].stance.at.y;
}

static int32_t height_after(int32_t x, int32_t y, int32_t z, const char *acts) {
    start((CinePoint){x, y, z}, acts);
    Playback_Skip();
    return height();
}

#define WALK(time, to) #time " = hero move to=" to " for=1\n"
#define PUT(to) "0 = hero modify pos=" to "\n"

TEST(he_walks_over_a_bridge_or_under_it_as_he_came) {
    assert_int_equal(height_after(1500, PLAIN, 8000, WALK(0, "1500,0,13000")), DECK);
    assert_int_equal(height_after(1500, PLAIN, 8000, WALK(0, "1500,0,11000") WALK(1, "1200,0,13000")), DECK);
    assert_int_equal(height_after(1500, PLAIN, 8000, WALK(0, "1500,0,15000")), PLAIN);
    assert_int_equal(height_after(4000, GORGE, 11000, WALK(0, "1500,0,11000") WALK(1, "1500,0,13000")),
                     GORGE);
    assert_int_equal(height_after(1500, PLAIN, 8000,
                                  WALK(0, "1500,0,11000") WALK(1, "3000,0,11000") WALK(2, "1500,0,11000")),
                     GORGE);
}

TEST(found_on_decor_he_is_at_y_0) {
    assert_int_equal(height_after(1500, DECK, 11000, "0 = hero move to=0,0,4000 ref=local for=1\n"), PLAIN);
    assert_int_equal(height_after(8200, ROOF, 3500, WALK(0, "8800,0,3500")), ROOF);
}

TEST(he_passes_under_an_arch_and_through_a_house) {
    assert_int_equal(height_after(12000, PLAIN, 1000, WALK(0, "12000,0,3500")), PLAIN);
    assert_int_equal(height_after(8500, PLAIN, 1000, WALK(0, "8500,0,3500")), PLAIN);
    assert_int_equal(height_after(0, PLAIN, 0, PUT("12000,0,3500")), PLAIN);
    assert_int_equal(height_after(0, PLAIN, 0, PUT("8500,0,3500")), PLAIN);
    assert_int_equal(height_after(0, PLAIN, 0, PUT("1500,0,19550")), DECK);
}

TEST(he_appears_on_a_pier_but_under_a_bridge_that_has_room_for_him) {
    assert_int_equal(height_after(0, PLAIN, 0, PUT("1500,0,21000")), DECK);
    assert_int_equal(height_after(0, PLAIN, 0, PUT("1500,0,23000")), STAIR);
    assert_int_equal(height_after(0, PLAIN, 0, PUT("1500,0,11000")), GORGE);
    assert_int_equal(height_after(0, PLAIN, 0, PUT("1500,4000,11000") WALK(0, "1500,0,13000")), DECK);
}

TEST(a_y_above_the_decor_still_counts_from_the_terrain) {
    assert_int_equal(height_after(1500, PLAIN, 8000, WALK(0, "1500,4500,11000")), GORGE + 4500);
    assert_int_equal(height_after(0, PLAIN, 0, PUT("4000,1500,25000")), SEABED + 1500);
}

TEST(the_sea_holds_up_all_but_those_who_were_found_in_it) {
    assert_int_equal(height_after(4000, PLAIN, 18000, WALK(0, "4000,0,25000")), 0);
    assert_int_equal(height_after(4000, -500, 24000, "0 = hero move to=0,0,900 ref=local for=1\n"), -500);
}

TEST(decor_counts_from_the_act_that_shows_it) {
    assert_int_equal(height_after(5500, PLAIN, 8000, WALK(0, "5500,0,11000")), GORGE);
    assert_int_equal(
        height_after(5500, PLAIN, 8000, "0 = game set var=200 value=1\n" WALK(0, "5500,0,11000")), DECK);
}

TEST(a_height_is_the_same_watched_sought_saved_or_skipped) {
    enum {
        MOVES = 8,
        LENGTH = MOVES * 500
    };
    int32_t on_decor = 0;
    for (uint32_t seed = 1, trial = 0; trial < 150; trial++) {
        char acts[1024] = "";
        for (int32_t move = 0; move < MOVES; move++) {
            const int32_t x = Test_Random(&seed, 700, 2300), z = Test_Random(&seed, 8000, 24000);
            const int32_t y = Test_Random(&seed, 0, 3) ? 0 : Test_Random(&seed, 0, 5000);
            snprintf(acts + strlen(acts), sizeof acts - strlen(acts),
                     "%d.%d = hero move to=%d,%d,%d for=0.%d\n", move / 2, move % 2 * 5, x, y, z,
                     Test_Random(&seed, 0, 5));
        }
        const int32_t moment = Test_Random(&seed, 1, LENGTH);
        const CinePoint hero = {1500, PLAIN, 8000};
        start(hero, acts);
        for (int32_t time = 0, step; time < moment; time += step) {
            step = Test_Random(&seed, 1, 90);
            step = step < moment - time ? step : moment - time;
            Cutscene_Frame((PlaybackFrame){.elapsed = step});
        }
        const Game watched = g_game;
        Saves_Prepare();
        const int32_t saved = height();
        g_game = watched;
        Cutscene_Frame((PlaybackFrame){.elapsed = 0});
        assert_int_equal(height(), watched.actors[0].stance.at.y);
        on_decor += height() == DECK ? 1 : 0;

        start(hero, acts);
        Playback_Seek(2 * LENGTH);
        assert_int_equal(height(), saved);
        Playback_Seek(moment);
        assert_int_equal(height(), watched.actors[0].stance.at.y);
        Playback_Skip();
        assert_int_equal(height(), saved);
    }
    assert_true(on_decor > 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_walks_over_a_bridge_or_under_it_as_he_came),
        cmocka_unit_test(found_on_decor_he_is_at_y_0),
        cmocka_unit_test(he_passes_under_an_arch_and_through_a_house),
        cmocka_unit_test(he_appears_on_a_pier_but_under_a_bridge_that_has_room_for_him),
        cmocka_unit_test(a_y_above_the_decor_still_counts_from_the_terrain),
        cmocka_unit_test(the_sea_holds_up_all_but_those_who_were_found_in_it),
        cmocka_unit_test(decor_counts_from_the_act_that_shows_it),
        cmocka_unit_test(a_height_is_the_same_watched_sought_saved_or_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
