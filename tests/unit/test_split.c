#include "CINE/chase.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/players/players.h"
#include "CINE/split/split.h"
#include "support/run.h"
#include "support/fake_host.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Setting *setting(const char *key) {
    for (int i = 0; Director_Setting(i); i++)
        if (Director_Setting(i)->cfg_key && !strcmp(Director_Setting(i)->cfg_key, key))
            return Director_Setting(i);
    abort();
}

static void assert_stored(const char *key, const char *expected) {
    char text[SETTING_TEXT_SIZE];
    Setting_Format(setting(key), text);
    assert_string_equal(text, expected);
}

static int views_after(const char *line) {
    assert_true(FakeHost_Run(line));
    FakeHost_Ticks(1);
    return g_fake.views->count;
}

static int looks_at(int view, Stance subject) {
    return CinePoint_Distance(g_fake.views->view[view - 1].pose.at, subject.at) < 2600;
}

TEST(split_lists_the_views_that_are_drawn) {
    assert_int_equal(views_after("split"), 0);
    assert_string_equal(g_fake.said, "view 1: 0 0 1280 720\n");
    assert_int_equal(views_after("SPLIT Vertical 2 2 1"), 3);
    assert_int_equal(views_after("split"), 3);
    assert_string_equal(g_fake.said,
                        "view 1: 10 10 625 345\nview 2: 10 365 625 345\nview 3: 645 10 625 700\n");
    assert_memory_equal(&g_fake.views->view[2].region.rect, (&(CineRect){645, 10, 625, 700}),
                        sizeof(CineRect));
    assert_true(CamPose_Equal(g_fake.views->view[0].pose, g_fake.state.camera));
    assert_int_equal(views_after("split off"), 0);
}

TEST(a_refusal_gives_the_reason_and_keeps_the_layout) {
    static const char *const CASES[][2] = {
        {"split grid 5 5", "at most 16"},
        {"split sideways", "voronoi"},
        {"split margin 240", "no room"},
        {"split margin -1", "0 to 1000"},
        {"split grid 1 16", "grid 1 16 with margin 50 at 1280 x 720"},
        {"split follow 17 1", "1 to 16"},
        {"split follow 2 9", "no actor 9"},
        {"split follow 2 player3", "has not joined"},
    };
    assert_true(FakeHost_Run("split grid 2 2") && FakeHost_Run("split margin 50"));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(FakeHost_Run(CASES[i][0]));
        assert_contains(g_fake.said, CASES[i][1]);
    }
    assert_stored("SplitLayout", "grid 2 2");
    assert_stored("SplitMargin", "50");
}

TEST(a_smaller_screen_narrows_the_margin_without_forgetting_it) {
    assert_true(FakeHost_Run("split margin 200") && FakeHost_Run("split grid 2 2"));
    g_fake.state.screen_h = 480;
    FakeHost_Ticks(1);
    assert_int_equal(g_fake.views->view[3].region.rect.h, 9);
    assert_stored("SplitMargin", "200");
}

TEST(a_stored_layout_waits_for_a_second_player) {
    Setting_Load(setting("SplitLayout"), "grid 1 2");
    assert_int_equal(views_after("split"), 0);
    assert_int_equal(views_after("player add"), 2);
    assert_int_equal(g_fake.views->view[1].region.rect.w, 1260);
    assert_int_equal(views_after("player remove 2"), 0);
}

TEST(the_screen_splits_as_far_as_the_players_need) {
    assert_true(FakeHost_Run("split off"));
    for (int players = 2; players <= PLAYERS_MAX; players++) {
        assert_int_equal(views_after("player add"), players);
        assert_true(looks_at(players, g_fake.players[players]));
    }
    assert_int_equal(views_after("player remove 2"), 3);
    assert_int_equal(views_after("split off"), 1); /* the game's own picture would leave the players out */
    assert_stored("SplitLayout", "off");
}

TEST(a_player_takes_the_first_free_view_and_keeps_it) {
    assert_true(FakeHost_Run("split grid 2 2") && FakeHost_Run("split follow 2 1"));
    assert_true(FakeHost_Run("player add") && FakeHost_Run("player add") &&
                FakeHost_Run("player input 3 up 300"));
    FakeHost_Ticks(300);
    assert_true(looks_at(2, g_fake.actors[1]) && looks_at(3, g_fake.players[2]) &&
                looks_at(4, g_fake.players[3]));
    assert_int_equal(views_after("player remove 2"), 4);
    assert_true(looks_at(4, g_fake.players[3]));
    assert_true(g_fake.views->view[2].pose.distance > 20000);
    assert_true(FakeHost_Run("player add"));
    assert_int_equal(views_after("player add"), 5);
}

TEST(views_keep_their_order_and_the_hero_the_largest_as_players_come_and_go) {
    uint32_t seed = 5;
    assert_true(FakeHost_Run("split off"));
    for (int step = 0; step < 400; step++) {
        const int player = Test_Random(&seed, 2, PLAYERS_MAX);
        char line[32];
        if (step == 200)
            assert_true(FakeHost_Run("split grid 2 2"));
        (void)snprintf(line, sizeof line, "player %s %d", Party_Has(player) ? "remove" : "add", player);
        assert_true(FakeHost_Run(line));
        const SplitPlan plan = Seats_Plan(&g_fake.state);
        CineRect rects[LAYOUT_MAX_VIEWS];
        assert_null(Layout_Rects(plan.layout, 1280, 720, plan.margin, rects));
        for (int32_t each = 2, view = 0; each <= PLAYERS_MAX; each++) {
            view += Party_Has(each) || step >= 200;
            if (!Party_Has(each))
                continue;
            assert_true(plan.subjects[view].kind == SUBJECT_PLAYER && plan.subjects[view].number == each);
            assert_true(rects[0].w >= rects[view].w && rects[0].h >= rects[view].h);
        }
    }
}

TEST(a_view_whose_actor_has_gone_shows_an_overview) {
    assert_true(FakeHost_Run("split grid 3 1") && FakeHost_Run("split follow 2 2"));
    FakeHost_Ticks(1);
    assert_true(looks_at(2, g_fake.actors[2]));
    g_fake.actor_count = 2;
    FakeHost_Ticks(1);
    assert_true(g_fake.views->view[1].pose.distance > 20000);
    assert_false(CamPose_Equal(g_fake.views->view[1].pose, g_fake.views->view[2].pose));
}

TEST(a_cutscene_and_a_vehicle_go_to_one_view_and_back) {
    bool *const causes[] = {&g_fake.state.games_cutscene, &g_fake.hero_away};
    assert_true(FakeHost_Run("split grid 2 1"));
    assert_int_equal(views_after("player add"), 2);
    for (int i = 0; i < 2; i++) {
        *causes[i] = 1;
        assert_int_equal(views_after("player input 2 up 5"), 0);
        assert_false(Players_IsShown(2));
        *causes[i] = 0;
        assert_int_equal(views_after("split"), 2);
    }
}

TEST(a_view_blends_through_its_own_camera_zone) {
    const CamPose shot = {{19000, 0, 20000}, 500, 700, 0, 14000};
    g_fake.zone = (HostZone){.min = {0, 0, 18000},
                             .max = {32000, 1000, 21000},
                             .is_camera = true,
                             .enabled = true,
                             .forced = true,
                             .shot = shot};
    assert_true(FakeHost_Run("split grid 2 1") && FakeHost_Run("player add"));
    assert_int_equal(views_after("player input 2 up 400"), 2);
    int on_shot = 0;
    for (int tick = 0; tick < 400; tick++) {
        const CamPose before = g_fake.views->view[1].pose;
        FakeHost_Ticks(1);
        const CamPose now = g_fake.views->view[1].pose;
        assert_true(abs(Angle_Arc(before.beta, now.beta)) < 90 &&
                    CinePoint_Distance(before.at, now.at) < 400);
        assert_true(CamPose_Equal(g_fake.views->view[0].pose, g_fake.state.camera));
        on_shot += CamPose_Equal(now, shot);
    }
    assert_in_range(on_shot, 55, 65); /* 120 ticks inside, less the blend's 60 */
    assert_true(looks_at(2, g_fake.players[2]));
}

TEST(the_hero_stays_inside_a_narrow_view_outdoors_and_in) {
    g_fake.actors[0].at.x += 6000;
    assert_true(FakeHost_Run("split grid 4 1"));
    for (int outdoors = 1; outdoors >= 0; outdoors--) {
        g_fake.state.outdoors = outdoors;
        FakeHost_Ticks(1);
        const CineView *view = &g_fake.views->view[0];
        LensOffset offset;
        assert_true(Lens_Project(CineView_Lens(view, outdoors), view->pose, g_fake.actors[0].at, &offset));
        assert_in_range(view->region.centre_x + offset.x / LENS_PIXEL, 50, view->region.rect.w - 40);
    }
}

static LensOffset place_in(const CineView *view, CinePoint feet) {
    LensOffset place;
    assert_true(
        Lens_Project(view->focal, view->pose, (CinePoint){feet.x, feet.y + CHASE_CHEST, feet.z}, &place));
    return (LensOffset){view->region.centre_x + place.x / LENS_PIXEL,
                        view->region.centre_y + place.y / LENS_PIXEL};
}

/* The hero's camera turns by a random angle while they are apart, and then player 2 walks back. */
TEST(the_heros_camera_does_not_swing_the_other_half_and_they_meet_without_a_jump) {
    uint32_t seed = 18;
    for (int round = 0; round < 12; round++) {
        FakeHost_Start(NULL);
        assert_true(FakeHost_Run("split voronoi") && FakeHost_Run("player add") &&
                    FakeHost_Run("player input 2 up+run 600"));
        FakeHost_Ticks(600);
        const int32_t parted = g_fake.views->view[1].pose.beta, swing = Test_Random(&seed, -20, 20);
        for (int tick = 0; tick < 100; tick++) {
            g_fake.state.camera.beta = Angle_Wrap(g_fake.state.camera.beta + swing);
            FakeHost_Ticks(1);
            assert_int_equal(g_fake.views->view[1].pose.beta, parted);
        }
        assert_true(FakeHost_Run("player input 2 down 1200"));
        int32_t beta = parted;
        for (int tick = 0; tick < 1200 && g_fake.views->count == 2; tick++) {
            const LensOffset place = place_in(&g_fake.views->view[1], g_fake.players[2].at);
            assert_true(CineRegion_Holds(&g_fake.views->view[1].region, place.x, place.y));
            FakeHost_Ticks(1);
            const int32_t now = g_fake.views->view[g_fake.views->count - 1].pose.beta;
            assert_in_range(abs(Angle_Arc(beta, now)), 0, 48);
            beta = now;
        }
        assert_int_equal(g_fake.views->count, 1);
    }
}

TEST(voronoi_divides_for_two_and_is_the_shared_picture_for_more) {
    assert_int_equal(views_after("split voronoi"), 0);
    assert_int_equal(views_after("player add"), 1);
    assert_true(FakeHost_Run("player input 2 up+run 300"));
    FakeHost_Ticks(300);
    assert_int_equal(g_fake.views->count, 2);
    assert_int_equal(g_fake.views->view[1].pose.beta, g_fake.state.camera.beta);
    assert_int_equal(views_after("player input 2 regroup"), 1);
    assert_int_equal(views_after("player add"), 1);
    assert_int_equal(Seats_OwnLayout().kind, LAYOUT_AUTO);
    assert_int_equal(views_after("player remove 3"), 1);
    assert_stored("SplitLayout", "voronoi");
}

TEST(the_right_stick_steers_the_other_half_and_a_button_centres_it) {
    FakeHost_Plug(1);
    FakeHost_Plug(2);
    FakeHost_Ticks(1);
    assert_true(FakeHost_Run("split voronoi") && FakeHost_Run("player add") &&
                FakeHost_Run("player device 2 pad 2") && FakeHost_Run("player input 2 up+run 600"));
    FakeHost_Ticks(600);
    const CineView *half = &g_fake.views->view[1];
    const CamPose parted = half->pose;
    const LensOffset place = place_in(half, g_fake.players[2].at);
    FakeHost_Pad(2)->orbit = FakeHost_Pad(2)->tilt = FIXED_ONE;
    FakeHost_Ticks(50);
    FakeHost_Pad(2)->orbit = FakeHost_Pad(2)->tilt = 0;
    assert_in_range(Angle_Arc(parted.beta, half->pose.beta), 850, 950);
    assert_true(half->pose.alpha > parted.alpha + 100);
    assert_int_equal(g_fake.views->view[0].pose.beta, g_fake.state.camera.beta);
    assert_in_range(place_in(half, g_fake.players[2].at).x, place.x - 1, place.x + 1);

    FakeHost_Tap(2, PAD_RECENTRE);
    for (int tick = 0; tick < 70; tick++) {
        const int32_t beta = half->pose.beta;
        FakeHost_Ticks(1);
        assert_in_range(abs(Angle_Arc(beta, half->pose.beta)), 0, 32);
    }
    assert_int_equal(half->pose.beta, Angle_Wrap(ANGLE_TURN / 2 - g_fake.players[2].beta));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAKE_HOST_TEST(split_lists_the_views_that_are_drawn),
        FAKE_HOST_TEST(a_refusal_gives_the_reason_and_keeps_the_layout),
        FAKE_HOST_TEST(a_smaller_screen_narrows_the_margin_without_forgetting_it),
        FAKE_HOST_TEST(a_stored_layout_waits_for_a_second_player),
        FAKE_HOST_TEST(the_screen_splits_as_far_as_the_players_need),
        FAKE_HOST_TEST(a_player_takes_the_first_free_view_and_keeps_it),
        FAKE_HOST_TEST(views_keep_their_order_and_the_hero_the_largest_as_players_come_and_go),
        FAKE_HOST_TEST(a_view_whose_actor_has_gone_shows_an_overview),
        FAKE_HOST_TEST(a_cutscene_and_a_vehicle_go_to_one_view_and_back),
        FAKE_HOST_TEST(a_view_blends_through_its_own_camera_zone),
        FAKE_HOST_TEST(the_hero_stays_inside_a_narrow_view_outdoors_and_in),
        FAKE_HOST_TEST(the_heros_camera_does_not_swing_the_other_half_and_they_meet_without_a_jump),
        FAKE_HOST_TEST(voronoi_divides_for_two_and_is_the_shared_picture_for_more),
        FAKE_HOST_TEST(the_right_stick_steers_the_other_half_and_a_button_centres_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
