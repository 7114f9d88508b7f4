/* Music from one scene of a chain to the next, on the stage, with a sound device that only counts. */
#include "CINE/cutscene/cutscene.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/test.h"

#include <stdlib.h>

#define THEME "[music theme]\npath = theme.ogg\n"
#define TRACK "[music theme]\ntrack = 1\n"
#define PLAYS "[timeline]\n0 = theme play\n"
#define THEN_B "0.5 = screen change_scene for=0.1 path=b.ini\n"
#define WAITS "9 = game wait\n"
/* It also gives the music another element's number than in the first scene. */
#define IN_THE_ROOM "[map room]\ncube = 2\n"

typedef struct {
    int starts, stops;
    CutsceneSound last;
    bool is_sounding[TIMELINE_MAX_ELEMENTS];
} Device;

static Device s_device;

static void say(const char *line) {
    (void)line;
}

static void *load(const void *bytes, size_t size) {
    return bytes && size ? malloc(1) : NULL;
}

static void start(int32_t voice, const CutsceneSound *sound) {
    if (!s_device.is_sounding[voice])
        s_device.starts++;
    s_device.is_sounding[voice] = true;
    s_device.last = *sound;
}

static void stop(int32_t voice) {
    s_device.is_sounding[voice] = false;
    s_device.stops++;
}

static void pass(int32_t ms) {
    for (; ms > 0; ms -= 10)
        Stage_Tick(&(StageInput){.buttons = 0}, 10);
}

static void play(const char *first, const char *second) {
    static const StageAudio AUDIO = {.load = load, .release = free, .start = start, .stop = stop};
    const char *mod = Mod_Make("%s", first);
    Mod_Add(mod, "b.ini", second);
    Stage_Stop();
    s_device = (Device){.starts = 0};
    Stage_Start(
        &(StageSetup){.w = 320, .h = 200, .user_dir = mod, .print = say, .log = say, .audio = &AUDIO});
    assert_true(Stage_Run("cine_dir .") && Stage_Run("cine play scene"));
    pass(100);
}

/* A second into the second scene, whether the first is watched or skipped. */
static void assert_counts(const char *first, const char *second, int starts, int stops) {
    for (int skips = 0; skips <= 1; skips++) {
        play(first, second);
        if (skips)
            Playback_Skip();
        pass(1500);
        assert_true(Playback_Status().busy);
        assert_int_equal(s_device.starts, starts);
        assert_int_equal(s_device.stops, stops);
        Playback_Stop();
        assert_int_equal(s_device.stops, starts);
    }
}

TEST(the_same_music_runs_on) {
    assert_counts(THEME PLAYS THEN_B, THEME PLAYS WAITS, 1, 0);
    assert_counts(TRACK PLAYS THEN_B, TRACK PLAYS WAITS, 1, 0);
    assert_counts(THEME PLAYS THEN_B, IN_THE_ROOM THEME PLAYS WAITS, 1, 0);
    assert_counts(THEME PLAYS THEN_B, THEME "[timeline]\n0.5 = theme play\n" WAITS, 1, 0);

    /* A loop is only watched here, since skipping leaves it. */
    play(THEME PLAYS THEN_B, THEME PLAYS "0.2 = screen change_scene for=0.1 path=scene.ini\n");
    pass(3000);
    assert_true(Playback_Status().busy && s_device.starts == 1 && s_device.stops == 0);
}

TEST(other_music_or_none_or_a_stop_ends_it) {
    assert_counts(THEME PLAYS THEN_B, TRACK PLAYS WAITS, 2, 1);
    assert_counts(TRACK PLAYS THEN_B, "[music theme]\ntrack = 0\n" PLAYS WAITS, 2, 1);
    assert_counts(THEME PLAYS THEN_B, THEME "[timeline]\n" WAITS, 1, 1);
    assert_counts(THEME PLAYS "0.5 = theme stop\n" THEN_B, THEME PLAYS WAITS, 2, 1);
    assert_counts(THEME PLAYS THEN_B, THEME PLAYS "0.3 = theme stop\n" WAITS, 1, 1);
    assert_counts(THEME PLAYS THEN_B, THEME PLAYS "0.3 = theme play\n" WAITS, 2, 1);
}

TEST(a_sound_of_the_same_file_does_not_run_on) {
    assert_counts("[sound theme]\npath = theme.ogg\n" PLAYS THEN_B, THEME PLAYS WAITS, 2, 1);
}

TEST(it_takes_the_next_scenes_volume_and_keeps_its_place_through_a_pause) {
    play(THEME PLAYS THEN_B, THEME "volume = 30\n" PLAYS WAITS);
    pass(900);
    assert_true(s_device.starts == 1 && s_device.last.volume == 30);
    Playback_Pause(1);
    pass(500);
    Playback_Pause(0);
    pass(10);
    assert_true(s_device.starts == 2 && s_device.last.volume == 30);
    assert_in_range(s_device.last.elapsed, 980, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_music_runs_on),
        cmocka_unit_test(other_music_or_none_or_a_stop_ends_it),
        cmocka_unit_test(a_sound_of_the_same_file_does_not_run_on),
        cmocka_unit_test(it_takes_the_next_scenes_volume_and_keeps_its_place_through_a_pause),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    Stage_Stop();
    return failed;
}
