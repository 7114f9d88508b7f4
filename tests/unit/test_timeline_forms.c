/* The forms that spare an author arithmetic, from the text to the playhead. */
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/playhead.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PAIR "[actor a]\nentity=1\npos=2000,0,2000\n[actor b]\nentity=1\npos=5000,0,6000\n"

enum {
    A = ELEMENT_GAME + 1,
    B
};

static Timeline s_timeline;
static Playhead s_head;
static char s_said[4096];

static void note(void *user __attribute__((unused)), const char *message) {
    snprintf(s_said + strlen(s_said), sizeof s_said - strlen(s_said), "%s\n", message);
}

static bool parse(const char *text) {
    Faults faults = {note, NULL, "t", 0, 0};
    s_said[0] = '\0';
    Timeline_Free(&s_timeline);
    return Timeline_Parse(&s_timeline, text, strlen(text), &faults);
}

static void load(const char *text) {
    static const PlayheadStart START = {.camera = {{1000, 0, 1000}, 300, 4000, 0, 9000}};
    parse(text);
    assert_string_equal(s_said, "");
    Playhead_Start(&s_head, &s_timeline, &START);
}

static ElementState state_at(int32_t time, int32_t element) {
    Playhead_Seek(&s_head, time);
    return s_head.elements[element];
}

static const CameraState *camera_at(int32_t time, int32_t element) {
    Playhead_Seek(&s_head, time);
    return Playhead_CameraOf(&s_head, element);
}

static int32_t time_of_line(int32_t line) {
    const TimelineAct *act = s_timeline.acts;
    while (act->line != line)
        act++;
    return act->time;
}

TEST(a_line_counts_from_the_one_above_it_in_the_file) {
    static const int32_t TIMES[] = {1000, 4500, 4500, 5000, 200, 200, 1450, 1450};
    load("[timeline]\n+1 = camera move alpha=0 for=2\n+1,5s = camera move beta=0 for=3\nWITH = camera shake\n"
         "+0 = game wait\n0.2 = game wait\n with=screen fade to=9\n+ 0.25 = game wait\n+0 = game wait\n");
    for (int32_t i = 0; i < 8; i++)
        assert_int_equal(time_of_line(i + 2), TIMES[i]);
    assert_int_equal(s_timeline.duration, 7500);
}

TEST(elements_may_have_the_names_of_the_new_words) {
    load("[actor with]\nslot=1\n[actor face]\nslot=2\n[actor 7]\nslot=3\n[text fade]\nat=7\n[timeline]\n"
         "with = with face actor=face\nwith = face move to=7 for=1\nwith = fade disable\n");
    assert_int_equal(s_timeline.acts[1].as.thing.actor, B + 1);
    assert_int_equal(s_timeline.elements[B + 2].at.actor, B + 1);
}

TEST(each_misuse_is_refused_with_its_line_and_cause) {
    static const char *const FAULTS[][2] = {
        {"++1 = game wait", "t:8: an act starts with"},
        {"+-1 = game wait", "t:8: an act starts with"},
        {"86400 = game wait\n+1 = game wait", "t:9: this would start after the limit"},
        {"0 = camera move beta=1 turn=2", "give beta or turn"},
        {"0 = camera move turn=9999deg", "at most 16 turns"},
        {"0 = camera move fov=40", "from 10deg to 100deg"},
        {"0 = camera move to=1,2,3 height=9", "height goes together with to=ACTOR"},
        {"0 = camera move to=screen", "'screen' is not an actor"},
        {"0 = camera move to=12", "or an actor's name, not '12'"},
        {"0 = camera move fov=20deg for=2\n1 = camera move fov=30deg", "t:9: two moves fight"},
        {"0 = a face actor=a", "cannot face itself"},
        {"0 = a move beta=9 for=2\n1 = a face actor=b", "t:9: two moves fight"},
        {"0 = a move to=b ref=local", "ref goes together"},
        {"0 = a move to=1,2,3 stop=9", "stop goes together"},
        {"0 = a action body=1 loops=0", "loops goes together"},
        {"0 = screen fade to=101", "from 0 to 100"},
        {"0 = screen split layout=voronoi follow=a,c\n[camera c]", "'c' is a camera"},
        {"0 = screen split layout=voronoi follow=camera", "declare a [camera NAME]"},
        {"0 = t modify at=a\n[text t]", "its section on line 9"},
        {"[text t]\ntext=x\nat=nobody", "t:10: no element is named 'nobody'"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        char text[256];
        snprintf(text, sizeof text, PAIR "[timeline]\n%s\n", FAULTS[i][0]);
        assert_false(parse(text));
        assert_contains(s_said, FAULTS[i][1]);
    }
}

TEST(one_camera_too_many_is_refused) {
    char text[1024] = "[timeline]\n";
    for (int i = 0; i <= TIMELINE_MAX_CAMERAS; i++) {
        assert_true(parse(text));
        snprintf(text + strlen(text), sizeof text - strlen(text), "[camera c%d]\n", i);
    }
    assert_false(parse(text));
}

TEST(a_heading_that_is_written_as_a_turn_is_warned_of) {
    assert_true(parse("[timeline]\n0 = camera move beta=360deg for=4\n"));
    assert_contains(s_said, "t:2: warning: beta is a heading");
    assert_contains(s_said, "turn=360deg");
    assert_true(parse("[timeline]\n0 = camera modify beta=0\n0 = camera move beta=270deg for=4\n"));
    assert_contains(s_said, "turn=270deg");
    assert_true(parse("[timeline]\n0 = camera move alpha=5deg beta=270deg for=4\n"));
    assert_string_equal(s_said, "");
    assert_true(parse("[timeline]\n0 = camera move beta=270deg for=4\n"));
    assert_contains(s_said, "turn=270deg");
    assert_true(parse("[timeline]\n0 = camera modify beta=0\n0 = camera move beta=190deg for=4\n"));
    assert_contains(s_said, "turn=190deg");
    load("[timeline]\n0 = camera move beta=205deg for=4\n");
    assert_true(parse("[timeline]\n0 = camera move beta=4096 for=4\n"));
    assert_contains(s_said, "turn=360deg");
    load("[timeline]\n0 = camera modify beta=200deg\n+0 = camera move beta=270deg for=1\n"
         "+0 = camera move beta=360deg for=1\n+0 = camera move beta=1000 for=1\n+0 = camera move beta=4000 "
         "for=1\n");
}

TEST(a_turn_takes_the_long_way_and_runs_on_along_a_path) {
    load("[timeline]\n0 = camera move turn=360deg for=4\n+0 = camera move turn=-270deg for=3\n");
    for (int32_t second = 0; second <= 7; second++)
        assert_int_equal(camera_at(1000 * second, ELEMENT_CAMERA)->pose.beta,
                         Angle_Wrap(4000 + 1024 * (4 - abs(second - 4))));
    load("[timeline]\n0 = camera move turn=360deg for=2 through=yes\n+0 = camera move turn=360deg for=2\n");
    const int32_t before = camera_at(1950, ELEMENT_CAMERA)->pose.beta;
    assert_in_range(Angle_Arc(before, camera_at(2050, ELEMENT_CAMERA)->pose.beta), 195, 220);
}

TEST(the_zoom_is_that_of_the_angle_of_view) {
    assert_int_equal(Lens_Zoom(LENS_SHOT_FOV), FIXED_ONE);
    for (int32_t fov = LENS_NARROWEST_FOV; fov <= LENS_WIDEST_FOV; fov++) {
        const double focal = 240 / tan(fov * M_PI / ANGLE_TURN);
        assert_true(fabs(600.0 * Lens_Zoom(fov) / FIXED_ONE / focal - 1) < 0.001);
        assert_int_equal(Lens_Fov(Lens_Zoom(fov)), fov);
    }
    load("[timeline]\n0 = camera move fov=480 for=4\n5 = camera release\n");
    for (int32_t time = 16; time <= 4000; time += 16) {
        const int32_t before = Playhead_Zoom(camera_at(time - 16, ELEMENT_CAMERA));
        assert_in_range(Playhead_Zoom(camera_at(time, ELEMENT_CAMERA)) - before, 1, 20);
    }
    assert_int_equal(Playhead_Zoom(camera_at(5000, ELEMENT_CAMERA)), FIXED_ONE);
}

TEST(a_shake_keeps_within_its_amount_dies_away_and_leaves_the_camera_to_the_game) {
    int32_t peaks[2] = {0, 0};
    load("[timeline]\n1 = camera shake amount=300 for=2\n9 = game wait\n");
    for (int32_t time = 0; time < 4000; time += 7) {
        const CinePoint shake = Playhead_Shake(&s_head, camera_at(time, ELEMENT_CAMERA));
        const int32_t reach = time <= 1000 || time >= 3000 ? 0 : 300;
        assert_true(abs(shake.x) <= reach && abs(shake.y) <= reach && abs(shake.z) <= reach);
        peaks[time / 2000] = abs(shake.y) > peaks[time / 2000] ? abs(shake.y) : peaks[time / 2000];
        assert_false(s_head.elements[ELEMENT_CAMERA].active);
    }
    assert_in_range(peaks[0], 220, 300);
    assert_in_range(peaks[1], 90, 150);
}

TEST(each_camera_has_its_own_moves_and_paths) {
    load("[camera side]\n[timeline]\n0 = camera move distance=1000 for=1 through=yes\n"
         "0 = side move distance=3000 for=2 through=yes\n1 = camera move distance=500 for=1\n"
         "2 = side move distance=100 for=1\n3 = side modify alpha=7\n");
    assert_int_equal(camera_at(2000, ELEMENT_CAMERA)->pose.distance, 500);
    assert_int_equal(camera_at(2000, A)->pose.distance, 3000);
    assert_int_equal(camera_at(3000, A)->pose.alpha, 7);
    assert_int_equal(s_head.camera.pose.alpha, 300);
    assert_int_equal(s_head.camera.cuts, 0);
}

TEST(an_actor_that_only_turns_does_not_walk) {
    load(PAIR "[timeline]\n0 = a move beta=180deg for=1\n0 = b move turn=270deg for=1 anim=3\n");
    assert_int_equal(state_at(500, A).anim, 0);
    assert_int_equal(state_at(500, B).anim, 3);
    assert_int_equal(state_at(500, B).beta, 1536);
    assert_int_equal(state_at(1000, A).beta, 2048);
}

TEST(an_actor_faces_and_walks_up_to_where_the_other_will_be) {
    load(PAIR "[timeline]\n0 = a move to=b stop=1000 for=1\n+0 = b face actor=a\n");
    assert_int_equal(state_at(500, A).anim, 1);
    assert_int_equal(state_at(1000, A).pos.x, 4400);
    assert_int_equal(state_at(1000, A).pos.z, 5200);
    assert_int_equal(s_timeline.duration, 1400);
    assert_int_equal(state_at(1400, B).beta, Angle_Wrap(state_at(1400, A).beta + 2048));

    load(PAIR "[timeline]\n0 = b move to=9000,0,2000 for=1\nwith = a move to=b for=2\n"
              "+0 = b move to=a stop=5000 for=1\n");
    assert_int_equal(state_at(2000, A).pos.x, 8200);
    assert_int_equal(state_at(2500, B).anim, 0);
    assert_int_equal(state_at(3000, B).pos.x, 9000);
    assert_int_equal(state_at(3000, B).beta, 3072);
}

TEST(whoever_is_faced_is_held_but_not_whoever_is_looked_at) {
    load("[actor a]\nslot=1\n[actor b]\nslot=2\n[actor c]\nslot=3\n[text t]\nat=c\n[timeline]\n"
         "0 = a face actor=b\n0 = camera modify to=c\n0 = t modify at=c\n");
    assert_true(s_timeline.elements[B].driven && !s_timeline.elements[B + 1].driven);
    assert_true(parse(
        "[cutscene]\ncontrols=yes\n[actor a]\nslot=1\n[actor b]\nslot=0\n[timeline]\n0 = a face actor=b\n"));
    assert_contains(s_said, "t:8: warning: this holds the hero");
}

TEST(a_fade_takes_over_from_another_and_music_fades_out_unless_played_again) {
    load("[music m]\ntrack=1\n[timeline]\n0 = screen fade to=100% for=2\n1 = screen fade to=0\n"
         "0 = m play\n1 = m stop for=2\n2 = m play\n4 = m stop for=2\n");
    assert_int_equal(state_at(1500, ELEMENT_SCREEN).level, FIXED_ONE / 4);
    assert_int_equal(state_at(1500, A).level, FIXED_ONE / 4);
    assert_int_equal(state_at(3500, A).level, 0);
    assert_int_not_equal(state_at(5999, A).since, TIMELINE_NONE);
    assert_int_equal(state_at(6000, A).since, TIMELINE_NONE);
}

TEST(check_prints_their_state) {
    static const char *const LINES[] = {"camera.follow = b\ncamera.height = 900\n",
                                        "camera.fov = 40.0deg\n",
                                        "camera.shake = ",
                                        "side.distance = 70\n",
                                        "screen.follow = a, side\n",
                                        "screen.fade = 25%\n",
                                        "a.loops = 0\na.body = 1\n",
                                        "t.at = b\n",
                                        "m.volume = 75\n",
                                        "c.beta = (depends on the game)\n"};
    const RunResult result =
        RUN_CINE("check", "--at", "1",
                 Scratch_Write("mod/a.ini", PAIR
                               "[actor c]\nslot=0\n[actor d]\nslot=2\n[camera side]\n[text t]\nat=b\n[music "
                               "m]\ntrack=1\n[timeline]\n"
                               "0 = camera modify to=b height=900 fov=40deg\n0 = camera shake for=2\n0 = "
                               "side modify distance=70\n0 = screen fade to=50 for=2\n"
                               "0 = screen split layout=grid columns=2 rows=1 follow=a,side\n0 = a action "
                               "anim=5 loops=0 body=1\n0 = m play\n0 = m stop for=4\n0 = c face actor=d\n"));
    assert_status(result, 0);
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        assert_contains(result.out, LINES[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_counts_from_the_one_above_it_in_the_file),
        cmocka_unit_test(elements_may_have_the_names_of_the_new_words),
        cmocka_unit_test(each_misuse_is_refused_with_its_line_and_cause),
        cmocka_unit_test(one_camera_too_many_is_refused),
        cmocka_unit_test(a_heading_that_is_written_as_a_turn_is_warned_of),
        cmocka_unit_test(a_turn_takes_the_long_way_and_runs_on_along_a_path),
        cmocka_unit_test(the_zoom_is_that_of_the_angle_of_view),
        cmocka_unit_test(a_shake_keeps_within_its_amount_dies_away_and_leaves_the_camera_to_the_game),
        cmocka_unit_test(each_camera_has_its_own_moves_and_paths),
        cmocka_unit_test(an_actor_that_only_turns_does_not_walk),
        cmocka_unit_test(an_actor_faces_and_walks_up_to_where_the_other_will_be),
        cmocka_unit_test(whoever_is_faced_is_held_but_not_whoever_is_looked_at),
        cmocka_unit_test(a_fade_takes_over_from_another_and_music_fades_out_unless_played_again),
        cmocka_unit_test(check_prints_their_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
