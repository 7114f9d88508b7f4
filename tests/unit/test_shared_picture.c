/* The layout `auto`, on a host that does as it is told. */
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/split/split.h"
#include "support/fake_host.h"
#include "support/test.h"

#include <stdlib.h>

static void join(int32_t players) {
    for (int32_t player = 2; player <= players; player++)
        assert_true(FakeHost_Run("player add"));
    FakeHost_Ticks(150);
}

static CinePoint *feet_of(int32_t player) {
    return player == 1 ? &g_fake.actors[0].at : &g_fake.players[player].at;
}

/* Returns false if their chest is outside that view. */
static bool find_on_screen(const CineView *view, int32_t player, int32_t *x, int32_t *y) {
    const CinePoint feet = *feet_of(player);
    LensOffset offset = {0, 0};
    const bool is_ahead = Lens_Project(CineView_Lens(view, g_fake.state.outdoors), view->pose,
                                       (CinePoint){feet.x, feet.y + 600, feet.z}, &offset);
    *x = view->region.centre_x + offset.x / LENS_PIXEL;
    *y = view->region.centre_y + offset.y / LENS_PIXEL;
    return is_ahead && CineRegion_Holds(&view->region, *x, *y);
}

static bool is_in_a_view(int32_t player) {
    int32_t x, y;
    for (int view = 0; view < g_fake.views->count; view++)
        if (find_on_screen(&g_fake.views->view[view], player, &x, &y))
            return true;
    return false;
}

/* Westwards, clear of the pond. */
static void carry(int32_t player, int32_t by) {
    for (int32_t left = abs(by); left > 0; left -= 50) {
        feet_of(player)->x -= by < 0 ? -50 : 50;
        FakeHost_Ticks(1);
    }
}

TEST(it_pulls_back_first_divides_late_and_merges_again) {
    g_fake.state.screen_w = 640;
    g_fake.state.screen_h = 480;
    join(2);
    assert_int_equal(g_fake.views->count, 1);
    assert_int_equal(SplitViews_Players(0), 1 << 1 | 1 << 2);
    const CineView together = g_fake.views->view[0];
    carry(2, 12000);
    assert_int_equal(g_fake.views->count, 1);
    assert_true(g_fake.views->view[0].pose.distance > together.pose.distance + 2000);
    carry(2, 6000);
    assert_int_equal(g_fake.views->count, 2);
    assert_int_equal(SplitViews_Players(1), 1 << 2);
    carry(2, -7000);
    assert_int_equal(g_fake.views->count, 2);
    carry(2, -11000);
    FakeHost_Ticks(150);
    assert_int_equal(g_fake.views->count, 1);
    assert_true(CineView_Equal(&g_fake.views->view[0], &together));
}

TEST(when_the_last_player_leaves_it_eases_into_the_games_own_picture) {
    join(2);
    carry(2, 20000);
    assert_true(FakeHost_Run("player remove 2"));
    int ticks = 0;
    for (int32_t width = g_fake.views->view[0].region.rect.w; g_fake.views->count; ticks++) {
        assert_in_range(g_fake.views->view[0].region.rect.w, width, width + 60);
        width = g_fake.views->view[0].region.rect.w;
        FakeHost_Ticks(1);
    }
    assert_in_range(ticks, 30, 150);
}

TEST(players_who_are_all_apart_get_equal_areas) {
    join(4);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        carry(player, 18000 * (player - 1));
        FakeHost_Ticks(40);
        assert_int_equal(g_fake.views->count, player);
        for (int view = 0; view < player; view++) {
            const CineRect rect = g_fake.views->view[view].region.rect;
            assert_in_range(100 * player * rect.w * rect.h / (1280 * 720), 96, 100);
        }
    }
}

TEST(after_a_dialogue_the_panes_slide_in_again) {
    join(2);
    carry(2, 20000);
    Director_Handoff(HANDOFF_DIALOGUE, 0);
    FakeHost_Ticks(2);
    assert_true(g_fake.views->view[0].region.rect.w > 1200);
    FakeHost_Ticks(40);
    assert_int_equal(g_fake.views->view[0].region.rect.w, 635);
}

typedef struct {
    int32_t x, y, width, height, count, changed_at;
    int32_t second; /* the height of the second view */
} Watched;

typedef struct {
    int32_t changes, looks, lost;
} Findings;

static bool is_sliding(const Watched *last, const Watched *now) {
    return last->width != now->width || last->height != now->height || last->second != now->second;
}

static void assert_steady(Watched *last, int32_t players, int32_t tick, Findings *found) {
    const CineRect rect = g_fake.views->view[0].region.rect;
    Watched now = {
        0, 0, rect.w, rect.h, g_fake.views->count, last->changed_at, g_fake.views->view[1].region.rect.h};
    assert_true(find_on_screen(&g_fake.views->view[0], 1, &now.x, &now.y));
    for (int32_t player = 2; player <= players; player++) {
        found->lost += !is_in_a_view(player);
        found->looks++;
        assert_true(is_in_a_view(player) || (players > 2 && is_sliding(last, &now)));
    }
    if (tick > 0) {
        assert_in_range(abs(now.x - last->x) + abs(now.y - last->y), 0, g_fake.state.screen_w / 12);
        assert_in_range(abs(now.width - last->width), 0, g_fake.state.screen_w / 12);
        assert_in_range(abs(now.height - last->height), 0, g_fake.state.screen_h / 12);
    }
    if (tick > 0 && now.count != last->count) {
        assert_true(players > 2 || tick - last->changed_at > 60);
        now.changed_at = tick;
        found->changes++;
    }
    *last = now;
}

/* Of two who leave together, one may be between the panes for a moment of the slide. */
TEST(on_random_runs_everyone_is_in_a_view_and_nothing_jumps) {
    static const CineRect SIZES[] = {{0, 0, 640, 480}, {0, 0, 1280, 720}, {0, 0, 1920, 1080}};
    uint32_t seed = 1;
    Findings found = {0, 0, 0};
    for (int32_t round = 0; round < 18; round++) {
        const int32_t players = 2 + round % 3;
        FakeHost_Start(NULL);
        g_fake.state.screen_w = SIZES[round / 3 % 3].w;
        g_fake.state.screen_h = SIZES[round / 3 % 3].h;
        g_fake.state.outdoors = round < 9;
        join(players);
        CinePoint goals[PLAYERS_MAX + 1];
        Watched last = {.changed_at = -100};
        for (int32_t tick = 0; tick < 2500; tick++) {
            for (int32_t player = 2; player <= players; player++) {
                CinePoint *feet = feet_of(player);
                if (tick % 250 == 0)
                    goals[player] = (CinePoint){feet_of(1)->x + Test_Random(&seed, -16000, 9000), 0,
                                                feet_of(1)->z + Test_Random(&seed, -14000, 14000)};
                feet->x += Fixed_Clamp(goals[player].x - feet->x, -60, 60);
                feet->z += Fixed_Clamp(goals[player].z - feet->z, -60, 60);
            }
            FakeHost_Ticks(1);
            assert_steady(&last, players, tick, &found);
        }
    }
    print_message("%d changes of layout; a player was in no view in %d of %d looks\n", found.changes,
                  found.lost, found.looks);
    assert_true(found.changes > 50);
    assert_true(found.lost * 2000 < found.looks);
}

static int32_t distance_that_divides_a_room(int32_t scale) {
    int32_t distance = 0;
    FakeHost_Start(NULL);
    g_fake.state.outdoors = false;
    g_fake.state.screen_w = 640 * scale;
    g_fake.state.screen_h = 480 * scale;
    join(2);
    assert_int_equal(g_fake.views->view[0].room_scale, scale);
    for (; g_fake.views->count == 1 && distance < 60000; distance += 50)
        carry(2, 50);
    return distance;
}

TEST(a_room_divides_at_the_same_distance_on_a_screen_twice_as_large) {
    const int32_t distance = distance_that_divides_a_room(1);
    assert_in_range(distance, 4000, 20000);
    assert_in_range(distance_that_divides_a_room(2), distance - 100, distance + 100);
    assert_true(FakeHost_Run("player remove 2"));
    FakeHost_Ticks(200);
    assert_int_equal(g_fake.views->count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAKE_HOST_TEST(it_pulls_back_first_divides_late_and_merges_again),
        FAKE_HOST_TEST(when_the_last_player_leaves_it_eases_into_the_games_own_picture),
        FAKE_HOST_TEST(players_who_are_all_apart_get_equal_areas),
        FAKE_HOST_TEST(after_a_dialogue_the_panes_slide_in_again),
        FAKE_HOST_TEST(on_random_runs_everyone_is_in_a_view_and_nothing_jumps),
        FAKE_HOST_TEST(a_room_divides_at_the_same_distance_on_a_screen_twice_as_large),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
