#include "CINE/avoid.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    FRAME_MS = 16,
    WALK = 32, /* in a frame */
    PITCH = 300
};

static int32_t flat(int32_t x, int32_t z, int32_t reach) {
    return 0 * (x + z + reach);
}

static int32_t ridge(int32_t x, int32_t z, int32_t reach) {
    return flat(x, z, reach) + Fixed_Clamp(5000 - 2 * abs(z + 4000), 0, 5000);
}

/* The camera stands to the south of someone at x and z, and looks past them. */
static AvoidScene scene_at(const Obstacles *obstacles, int32_t x, int32_t z) {
    return (AvoidScene){obstacles, {{x, 0, z + 2500}, PITCH, 2048, 0, 13750}, 1, {{x, 800, z}}, 1, 0, 780,
                        NULL};
}

static int is_hidden(const AvoidScene *scene, CamPose pose) {
    return Obstacles_Hide(scene->obstacles, scene->points[0], CamPose_Eye(pose), 0);
}

typedef struct {
    int hidden, reversals, moved;
    int32_t top_speed;
    CamPose last;
} Passage;

/* Eastwards along z = 0, from well before x = 0 to well past it. */
static Passage walk_past(const Obstacles *obstacles, int32_t dt_ms) {
    Avoid avoid = {.count = 0};
    Passage passage = {.last = scene_at(obstacles, 0, 0).pose};
    for (int32_t ms = 0, way = 0; ms < 14000; ms += dt_ms) {
        const AvoidScene scene = scene_at(obstacles, -9000 + ms / FRAME_MS * WALK, 0);
        const CamPose pose = Avoid_Step(&avoid, &scene, dt_ms);
        const int32_t rise = pose.alpha - passage.last.alpha;
        passage.hidden += is_hidden(&scene, pose);
        passage.moved += !CamPose_Equal(pose, scene.pose);
        passage.reversals += rise * way < 0;
        passage.top_speed = Fixed_Clamp(abs(rise) * FRAME_MS / dt_ms, passage.top_speed, INT32_MAX);
        passage.last = pose;
        way = rise ? rise : way;
        assert_int_equal(pose.beta, scene.pose.beta);
    }
    return passage;
}

TEST(it_is_clear_before_any_building_comes_between_and_then_returns) {
    uint32_t seed = 1;
    int moved = 0;
    for (int round = 0; round < 60; round++) {
        const int32_t gap = Test_Random(&seed, 1200, 6000), half = Test_Random(&seed, 500, 3000);
        const Obstacles house = {
            flat, 1, {{{-half, 0, -gap - 2000}, {half, Test_Random(&seed, 2000, 4500), -gap}}}};
        const Passage passage = walk_past(&house, round % 3 == 0 ? 8 : round % 3 == 1 ? 16 : 33);
        assert_int_equal(passage.hidden, 0);
        assert_in_range(passage.reversals, 0, 1);
        assert_in_range(passage.top_speed, 0, 14);
        assert_int_equal(passage.last.alpha, PITCH);
        assert_int_equal(passage.last.distance, 13750);
        moved += passage.moved > 0;
    }
    assert_true(moved > 20);
}

TEST(a_row_of_trees_is_one_rise_and_a_row_of_posts_is_none) {
    Obstacles trees = {flat, 5, {{{0, 0, 0}, {0, 0, 0}}}}, posts = trees;
    for (int32_t i = 0; i < 5; i++) {
        trees.box[i] = (Obstacle){{i * 2600 - 4000, 0, -3000}, {i * 2600 - 2800, 3000, -1800}};
        posts.box[i] = (Obstacle){{i * 2600 - 4000, 0, -2200}, {i * 2600 - 3600, 3000, -1800}};
    }
    assert_int_equal(walk_past(&trees, FRAME_MS).reversals, 1);
    assert_int_equal(walk_past(&trees, FRAME_MS).hidden, 0);
    assert_int_equal(walk_past(&posts, FRAME_MS).moved, 0);
}

TEST(a_walk_towards_a_wall_raises_nothing) {
    const Obstacles wall = {flat, 1, {{{-5000, 0, 3000}, {5000, 4000, 3100}}}};
    Avoid avoid = {.count = 0};
    for (int32_t z = 0; z < 2750; z += WALK) {
        const AvoidScene scene = scene_at(&wall, 0, z);
        assert_true(CamPose_Equal(Avoid_Step(&avoid, &scene, FRAME_MS), scene.pose));
    }
}

static CamPose assert_clear_and_framed_alike(const Obstacles *obstacles) {
    const AvoidScene scene = scene_at(obstacles, 0, 0);
    const CamPose pose = Avoid_Cut(&(Avoid){.count = 0}, &scene, FRAME_MS);
    LensOffset before, after;
    assert_true(is_hidden(&scene, scene.pose));
    assert_false(is_hidden(&scene, pose));
    assert_true(Lens_Project(600, scene.pose, scene.points[0], &before));
    assert_true(Lens_Project(600, pose, scene.points[0], &after));
    assert_true(abs(after.x - before.x) < LENS_PIXEL && abs(after.y - before.y) < LENS_PIXEL);
    return pose;
}

TEST(it_rises_over_a_hill_and_moves_in_before_a_tower_or_under_a_roof) {
    const Obstacles hill = {ridge, 0, {{{0, 0, 0}, {0, 0, 0}}}};
    const Obstacles tower = {flat, 1, {{{-2000, 0, -9000}, {2000, 20000, -6000}}}};
    const Obstacles roof = {flat, 1, {{{-9000, 3500, -9000}, {9000, 3800, 9000}}}};
    assert_true(assert_clear_and_framed_alike(&hill).alpha > 500);
    assert_true(assert_clear_and_framed_alike(&tower).distance < 9000);
    assert_true(assert_clear_and_framed_alike(&roof).distance < 9000);
}

TEST(it_holds_still_while_the_player_tilts) {
    const Obstacles hill = {ridge, 0, {{{0, 0, 0}, {0, 0, 0}}}};
    Avoid avoid = {.count = 0};
    AvoidScene scene = scene_at(&hill, 0, 0);
    const int32_t rise = Avoid_Cut(&avoid, &scene, FRAME_MS).alpha - PITCH;
    for (int frame = 0; frame < 70; frame++) {
        scene.is_tilted = frame < 30;
        scene.pose.alpha -= 5 * scene.is_tilted;
        assert_int_equal(Avoid_Step(&avoid, &scene, FRAME_MS).alpha, scene.pose.alpha + rise);
    }
    assert_false(is_hidden(&scene, Avoid_Step(&avoid, &scene, 1000)));
}

TEST(it_keeps_a_whole_group_in_sight_and_never_moves_in_on_one) {
    const Obstacles house = {flat, 1, {{{2000, 0, -4000}, {5000, 4000, -1500}}}};
    AvoidScene scene = scene_at(&house, 0, 0);
    scene.points[scene.count++] = (CinePoint){3500, 800, 0};
    const CamPose pose = Avoid_Cut(&(Avoid){.count = 0}, &scene, FRAME_MS);
    assert_true(Obstacles_Hide(&house, scene.points[1], CamPose_Eye(scene.pose), 0));
    assert_false(Obstacles_Hide(&house, scene.points[1], CamPose_Eye(pose), 0));
    assert_int_equal(pose.distance, scene.pose.distance);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_clear_before_any_building_comes_between_and_then_returns),
        cmocka_unit_test(a_row_of_trees_is_one_rise_and_a_row_of_posts_is_none),
        cmocka_unit_test(a_walk_towards_a_wall_raises_nothing),
        cmocka_unit_test(it_rises_over_a_hill_and_moves_in_before_a_tower_or_under_a_roof),
        cmocka_unit_test(it_holds_still_while_the_player_tilts),
        cmocka_unit_test(it_keeps_a_whole_group_in_sight_and_never_moves_in_on_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
