#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/voronoi.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

enum {
    FRAME_MS = 16
};

typedef struct {
    int32_t x, y;
} Pixel;

static VoronoiScene plain_scene(int32_t gap_x, int32_t gap_z) {
    return (VoronoiScene){{0, 0, 640, 480},
                          600,
                          10,
                          {{0, 0, 0}, 300, 0, 0, 10500},
                          {{16000, 0, 16000}, {16000 + gap_x, 0, 16000 + gap_z}}};
}

static VoronoiScene any_scene(uint32_t *seed) {
    static const CineRect SCREENS[] = {{0, 0, 640, 480}, {0, 0, 1280, 720}, {0, 0, 1920, 1080}};
    VoronoiScene scene = plain_scene(0, 0);
    scene.screen = SCREENS[Test_Random(seed, 0, 2)];
    scene.focal = Test_Random(seed, 0, 3) ? 600 * scene.screen.h / 480 : LENS_ISOMETRIC;
    scene.margin = Test_Random(seed, 0, 3) ? Test_Random(seed, 0, 20) : 1000;
    scene.camera.alpha = Test_Random(seed, 100, 700);
    scene.camera.beta = Test_Random(seed, 0, 4095);
    scene.camera.distance = Test_Random(seed, 7000, 20000);
    return scene;
}

static Pixel place_of(const VoronoiScene *scene, const VoronoiViews *views, int player) {
    const int view = player < views->count ? player : 0;
    LensOffset offset;
    assert_true(Lens_Project(scene->focal, views->poses[view], scene->players[player], &offset));
    return (Pixel){views->regions[view].centre_x + (int32_t)Fixed_Divide(offset.x, LENS_PIXEL),
                   views->regions[view].centre_y + (int32_t)Fixed_Divide(offset.y, LENS_PIXEL)};
}

static double between(Pixel a, Pixel b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static void assert_each_in_own_region(const VoronoiScene *scene, const VoronoiViews *views) {
    const Pixel places[] = {place_of(scene, views, 0), place_of(scene, views, 1)};
    for (int i = 0; i < 2; i++) {
        assert_in_range(places[i].x, scene->screen.w / 6, scene->screen.w * 5 / 6);
        assert_in_range(places[i].y, scene->screen.h / 6, scene->screen.h * 5 / 6);
        if (between(places[0], places[1]) > 4) /* any closer, and rounding decides the side */
            assert_true(CineRegion_Holds(&views->regions[i % views->count], places[i].x, places[i].y));
    }
}

TEST(close_players_share_one_view_even_on_one_spot) {
    for (int32_t gap = 0; gap < 5000; gap += 1000) {
        const VoronoiScene scene = plain_scene(gap, 0);
        const VoronoiViews views = Voronoi_Step(&(Voronoi){0}, &scene, FRAME_MS);
        assert_int_equal(views.count, 1);
        assert_true(CamPose_Equal(views.poses[0], (CamPose){{16000 + gap / 2, 0, 16000}, 300, 0, 0, 10500}));
    }
}

TEST(far_players_are_divided_by_the_margin) {
    const VoronoiScene scene = plain_scene(14000, 0);
    const VoronoiViews views = Voronoi_Step(&(Voronoi){0}, &scene, FRAME_MS);
    const CineRect left = CineRegion_Bounds(&views.regions[0]), right = CineRegion_Bounds(&views.regions[1]);
    assert_int_equal(views.count, 2);
    assert_memory_equal(&left, (&(CineRect){0, 0, 315, 480}), sizeof left);
    assert_memory_equal(&right, (&(CineRect){325, 0, 315, 480}), sizeof right);
    assert_true(between(place_of(&scene, &views, 0), (Pixel){160, 240}) < 1);
    assert_true(between(place_of(&scene, &views, 1), (Pixel){480, 240}) < 1);
}

TEST(each_pixel_goes_to_the_nearer_player_as_the_line_turns) {
    Voronoi voronoi = {0};
    for (int32_t angle = 0; angle < ANGLE_TURN; angle += 16) {
        VoronoiScene scene =
            plain_scene(Fixed_Scale(12000, Angle_Sin(angle)), Fixed_Scale(12000, Angle_Cos(angle)));
        scene.margin = 0;
        const VoronoiViews views = Voronoi_Step(&voronoi, &scene, FRAME_MS);
        const Pixel first = place_of(&scene, &views, 0), second = place_of(&scene, &views, 1);
        assert_int_equal(views.count, 2);
        for (Pixel at = {0, 0}; at.y < 480; at.y += (at.x + 37) / 640 * 40, at.x = (at.x + 37) % 640) {
            const int in_first = CineRegion_Holds(&views.regions[0], at.x, at.y);
            assert_int_not_equal(in_first, CineRegion_Holds(&views.regions[1], at.x, at.y));
            if (fabs(between(at, first) - between(at, second)) > 3)
                assert_int_equal(in_first, between(at, first) < between(at, second));
        }
    }
}

/* A run is about 50 units a frame. The second player keeps coming back, to cross the threshold often. */
static void wander(VoronoiScene *scene, CinePoint *speed, int frame, uint32_t *seed) {
    CinePoint *player = &scene->players[1];
    if (frame % 800 == 0) {
        speed->x = Test_Random(seed, -50, 50);
        speed->y = Test_Random(seed, -15, 15);
        speed->z = Test_Random(seed, -50, 50);
    }
    const int32_t side = frame % 800 < 400 ? 1 : -1;
    *player =
        (CinePoint){player->x + side * speed->x, player->y + side * speed->y, player->z + side * speed->z};
    scene->camera.beta += frame / 100 % 2 * 3;
}

TEST(any_walk_keeps_players_in_their_regions_with_no_jump) {
    uint32_t seed = 10;
    int changes = 0;
    for (int walk = 0; walk < 40; walk++) {
        VoronoiScene scene = any_scene(&seed);
        Voronoi voronoi = {0};
        CinePoint speed = {0, 0, 0};
        VoronoiViews views = Voronoi_Step(&voronoi, &scene, FRAME_MS);
        for (int frame = 0; frame < 1600; frame++) {
            const VoronoiScene old_scene = scene;
            const VoronoiViews old = views;
            wander(&scene, &speed, frame, &seed);
            views = Voronoi_Step(&voronoi, &scene, FRAME_MS);
            assert_each_in_own_region(&scene, &views);
            changes += views.count != old.count;
            for (int i = 0; i < 2; i++) {
                assert_true(between(place_of(&scene, &views, i), place_of(&old_scene, &old, i)) <
                            scene.screen.h / 50.0);
                assert_in_range(
                    CinePoint_Distance(views.poses[i % views.count].at, old.poses[i % old.count].at), 0, 150);
            }
        }
    }
    assert_true(changes > 100);
}

TEST(wavering_at_any_distance_flips_neither_the_views_nor_the_divider) {
    for (int32_t gap = 4000; gap < 8000; gap += 7) {
        Voronoi voronoi = {0}, settled = {0};
        for (int frame = 0; frame < 8; frame++) {
            const VoronoiScene scene = plain_scene(gap + frame % 2 * 50, 0);
            (void)Voronoi_Step(&voronoi, &scene, FRAME_MS);
            if (frame < 2)
                settled = voronoi;
            assert_true(voronoi.divided == settled.divided && voronoi.gap == settled.gap);
        }
    }
}

TEST(a_player_straight_behind_the_other_gets_a_steady_view) {
    Voronoi voronoi = {0};
    Pixel first = {0, 0};
    for (int frame = 0; frame < 200; frame++) {
        VoronoiScene scene = plain_scene(frame % 2 ? 20 : -20, -20000);
        scene.camera.alpha = 0;
        const VoronoiViews views = Voronoi_Step(&voronoi, &scene, FRAME_MS);
        if (frame == 0)
            first = place_of(&scene, &views, 0);
        assert_int_equal(views.count, 2);
        assert_each_in_own_region(&scene, &views);
        assert_true(between(first, place_of(&scene, &views, 1)) > 200);
        assert_true(frame > 10 || between(first, place_of(&scene, &views, 0)) < 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(close_players_share_one_view_even_on_one_spot),
        cmocka_unit_test(far_players_are_divided_by_the_margin),
        cmocka_unit_test(each_pixel_goes_to_the_nearer_player_as_the_line_turns),
        cmocka_unit_test(any_walk_keeps_players_in_their_regions_with_no_jump),
        cmocka_unit_test(wavering_at_any_distance_flips_neither_the_views_nor_the_divider),
        cmocka_unit_test(a_player_straight_behind_the_other_gets_a_steady_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
