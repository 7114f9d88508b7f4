#include "CINE/fixed.h"
#include "CINE/playhead.h"
#include "support/random_timeline.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Timeline timeline;
static Playhead head, other;

static void load(const char *text) {
    static const PlayheadStart START = {.camera = {{1000, 0, 1000}, 300, 4000, 0, 9000}};
    Faults faults = {Faults_Print, stderr, "test", 0, 0};
    Timeline_Free(&timeline);
    assert_true(Timeline_Parse(&timeline, text, strlen(text), &faults));
    Playhead_Start(&head, &timeline, &START);
    Playhead_Start(&other, &timeline, &START);
}

/* The first element that the file declares. */
static ElementState first_at(int32_t time) {
    Playhead_Seek(&head, time);
    return head.elements[ELEMENT_GAME + 1];
}

static CamPose camera_at(int32_t time) {
    Playhead_Seek(&head, time);
    return head.camera.pose;
}

TEST(a_move_follows_its_curve_and_lands) {
    load("[text t]\npos=0,7\n[timeline]\n1 = t move to=10000,7 for=10 ease=1,0,0,1\n");
    assert_in_range(first_at(2000).pos.x, 28, 48);
    assert_in_range(first_at(3500).pos.x, 287, 307);
    assert_in_range(first_at(6000).pos.x, 4990, 5010);
    assert_in_range(first_at(8500).pos.x, 9693, 9713);
    assert_int_equal(first_at(11000).pos.x, 10000);
    assert_int_equal(first_at(999).pos.x, 0);
}

TEST(an_actor_faces_its_way_walks_and_stands) {
    load("[actor a]\nentity=1\npos=2000,0,2000\n[timeline]\n2 = a move to=38,0,17 ref=map for=1\n"
         "0 = a move to=-1024,0,0 ref=local for=1\n2.5 = a action anim=5\n");
    assert_int_equal(first_at(500).pos.x, 1488);
    assert_int_equal(first_at(500).beta, 3072);
    assert_int_equal(first_at(500).anim, 1);
    assert_int_equal(first_at(1000).anim, 0);
    assert_int_equal(first_at(3000).pos.x, 38 * 512);
    assert_int_equal(first_at(3000).anim, 5);
}

TEST(an_actor_never_leaves_the_cube) {
    load("[actor a]\nentity=1\npos=100,0,32000\n[timeline]\n0 = a move to=-900,-5,9000 ref=local for=1\n");
    assert_memory_equal(&((CinePoint){0, 0, 32767}), (CinePoint[]){first_at(1000).pos}, sizeof(CinePoint));
}

TEST(the_camera_turns_the_short_way_and_keeps_what_is_not_named) {
    load("[timeline]\n0 = camera move beta=96 for=1\n0.5 = camera move distance=1000 for=1\n");
    assert_int_equal(camera_at(500).beta, 0);
    assert_int_equal(camera_at(1000).distance, 5000);
    assert_int_equal(camera_at(1500).alpha, 300);
}

TEST(a_cut_ends_a_move) {
    load("[timeline]\n0 = camera move distance=1000 beta=96 for=2\n1 = camera modify distance=7\n");
    assert_int_equal(camera_at(2000).distance, 7);
    assert_int_equal(camera_at(2000).beta, 96);
    assert_int_equal(head.camera.cuts, 1);
}

TEST(a_path_passes_its_points_without_stopping_or_a_kink) {
    load("[timeline]\n0 = camera move to=9000,0,1000 for=2 through=yes\n"
         "2 = camera move to=9000,0,9000 for=1 through=yes\n3 = camera move to=20000,0,12000 for=3\n");
    assert_int_equal(camera_at(2000).at.x, 9000);
    assert_int_equal(camera_at(3000).at.z, 9000);
    assert_int_equal(camera_at(6000).at.x, 20000);
    for (int32_t t = 16; t < 5984; t += 16) {
        const CinePoint a = camera_at(t - 16).at, b = camera_at(t).at, c = camera_at(t + 16).at;
        assert_true(abs(a.x - 2 * b.x + c.x) <= 10 && abs(a.z - 2 * b.z + c.z) <= 10);
        assert_true(t < 500 || t > 5500 || CinePoint_Distance(a, b) > 25);
    }
}

TEST(following_glides_to_where_the_actor_really_is) {
    const CinePoint actor = {5000, 800, 1000};
    load("[actor a]\nslot=0\n[timeline]\n0 = camera follow actor=a for=1\n2 = camera move to=0,0,0 for=2\n");
    Playhead_Seek(&head, 500);
    assert_int_equal(Playhead_Camera(&head, actor, actor).at.x, 3000);
    Playhead_Seek(&head, 1500);
    assert_int_equal(Playhead_Camera(&head, actor, actor).at.y, 800);
    Playhead_Seek(&head, 3000);
    assert_int_equal(Playhead_Camera(&head, actor, actor).at.x, 2500);
}

TEST(a_scene_changes_at_half_its_wipe) {
    load("[timeline]\n8 = screen change_scene effect=star for=2\n");
    assert_int_equal(timeline.duration, 9000);
    Playhead_Seek(&head, 8500);
    assert_int_equal(Playhead_Closed(&head), FIXED_ONE / 2);
}

TEST(the_state_does_not_depend_on_the_steps_taken) {
    for (uint32_t round = 1; round <= 200; round++) {
        uint32_t seed = round;
        load(RandomTimeline_Make(&seed));
        int32_t fired = 0;
        for (int32_t time = 0; head.time < timeline.duration; time += Test_Random(&seed, 1, 900)) {
            for (const TimelineAct *act; (act = Playhead_Step(&head, time)) != NULL;)
                assert_ptr_equal(act, &timeline.acts[fired++]);
            Playhead_Seek(&other, Test_Random(&seed, 0, timeline.duration));
            Playhead_Seek(&other, time);
            assert_memory_equal(head.elements, other.elements,
                                (size_t)timeline.element_count * sizeof(ElementState));
            for (int32_t i = 0; i < timeline.element_count; i++)
                if (timeline.elements[i].kind == ELEMENT_CAMERA)
                    assert_memory_equal(Playhead_CameraOf(&head, i), Playhead_CameraOf(&other, i),
                                        sizeof(CameraState));
        }
        assert_int_equal(fired, timeline.act_count);
        assert_int_equal(head.move_count, 0);
    }
}

static int32_t lens_at(int32_t time) {
    Playhead_Seek(&head, time);
    return Playhead_Lens(&head);
}

TEST(a_move_takes_the_games_lens_along_and_a_cut_does_not) {
    load("[timeline]\n1 = camera move beta=0 for=4\n1.2 = camera move alpha=9 for=0\n6 = camera release\n"
         "7 = camera move beta=9 for=2\n7.1 = camera modify alpha=0\n");
    assert_int_equal(lens_at(1000), 0);
    for (int32_t time = 1016; time < 2000; time += 16) {
        const int32_t before = lens_at(time - 16), now = lens_at(time);
        assert_in_range(now - before, 0, FIXED_ONE / 30);
    }
    assert_int_equal(lens_at(2000), FIXED_ONE);
    assert_int_equal(lens_at(6000), 0);
    assert_in_range(lens_at(7099), 1, FIXED_ONE / 10);
    assert_int_equal(lens_at(7100), FIXED_ONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_follows_its_curve_and_lands),
        cmocka_unit_test(an_actor_faces_its_way_walks_and_stands),
        cmocka_unit_test(an_actor_never_leaves_the_cube),
        cmocka_unit_test(the_camera_turns_the_short_way_and_keeps_what_is_not_named),
        cmocka_unit_test(a_cut_ends_a_move),
        cmocka_unit_test(a_path_passes_its_points_without_stopping_or_a_kink),
        cmocka_unit_test(following_glides_to_where_the_actor_really_is),
        cmocka_unit_test(a_scene_changes_at_half_its_wipe),
        cmocka_unit_test(the_state_does_not_depend_on_the_steps_taken),
        cmocka_unit_test(a_move_takes_the_games_lens_along_and_a_cut_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
