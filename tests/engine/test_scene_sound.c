/* A timeline's sounds, by what the engine's mixer logs and by what it writes to SDL's disk device. */
#include "capture/player.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define LOGGED \
    "size = 320x240\nsound = dummy\nmod = %s\n" AT_START "0 = cube 1\n10 = audio global log 1\n" PLAY_AT_12
#define TONE "[sound tone]\npath = tone.wav\nloops = 2\n"
#define THEME "[music theme]\npath = theme.ogg\n"

enum {
    RATE = 44100
};

static int count_of(const char *text, const char *part) {
    int count = 0;
    while ((text = strstr(text, part)) != NULL)
        count += *text++ != '\0';
    return count;
}

/* The device runs in real time, so the route is long enough to outlast a sound on any machine. */
static const int16_t *hear(const char *scene, size_t *frames) {
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 500\nsize = 1920x1080\nsound = disk\nmod = %s\n" AT_START PLAY_AT_12,
                   Mod_Make("%s", scene));
    const void *bytes = Scratch_ReadBytes(Engine_Path(run, PLAYER_SOUND), frames);
    *frames /= 2 * sizeof(int16_t);
    return bytes;
}

static int32_t count_rises(const int16_t *sound, size_t frames) {
    enum {
        LOUD = 500
    };
    int32_t rises = 0;
    for (size_t i = 0, low = 0; i < frames; i++) {
        rises += low && sound[2 * i] > LOUD;
        low = sound[2 * i] < -LOUD || (low && sound[2 * i] <= LOUD);
    }
    return rises;
}

TEST(a_wav_with_two_loops_is_heard_three_times_at_its_pitch) {
    enum {
        CYCLES = 3 * MOD_TONE_MS * MOD_TONE_HZ / 1000
    };
    size_t frames, first = 0;
    const int16_t *sound = hear(TONE "[timeline]\n0 = tone play\n99 = game wait\n", &frames);
    while (first < frames && abs(sound[2 * first]) < 500)
        first++;
    assert_in_range(count_rises(sound, frames), CYCLES - 6, CYCLES + 6);
    assert_in_range(count_rises(sound + 2 * first, RATE / 20), MOD_TONE_HZ / 20 - 2, MOD_TONE_HZ / 20 + 2);
}

TEST(an_ogg_is_heard) {
    size_t frames;
    const int16_t *sound = hear(THEME "[timeline]\n0 = theme play\n99 = game wait\n", &frames);
    assert_true(count_rises(sound, frames) > 100);
}

TEST(music_loops_in_place_of_the_games_which_then_goes_on) {
    const char *log =
        Engine_Run(PATCHED, "ticks = 50\n" LOGGED,
                   Mod_Make(THEME "[timeline]\n0 = theme play\n0.3 = theme stop\n9 = game wait\n"))
            ->log;
    assert_contains(log, "user=0xF003 repeat=0");
    assert_contains(log, "PauseStream park=");
    assert_contains(strstr(log, "StopOneSample"), "ResumeStream unpause");
}

TEST(one_of_the_games_tracks_makes_way_for_the_cubes_again) {
    const char *log =
        Engine_Run(
            PATCHED, "ticks = 50\n" LOGGED,
            Mod_Make("[music tune]\ntrack = 1\n[timeline]\n0 = tune play\n0.3 = game set var=200 value=1\n"))
            ->log;
    assert_contains(log, "tadpcm2.wav");
    assert_contains(strstr(log, "tadpcm2.wav"), "tadpcm1.wav");
}

TEST(the_games_pause_holds_the_music_which_then_starts_again) {
    const char *mod = Mod_Make(THEME "[timeline]\n0 = theme play\n9 = game wait\n");
    const char *log = Engine_Run(PATCHED, "ticks = 40\n" LOGGED "20 = press p\n20+30 = press x\n", mod)->log;
    const char *plain = Engine_Run(PATCHED, "ticks = 40\n" LOGGED, mod)->log;
    assert_contains(log, "StopOneSample");
    assert_int_equal(count_of(log, "user=0xF003 repeat=0"), 2 * count_of(plain, "user=0xF003 repeat=0"));
}

TEST(skipping_starts_none_of_the_skipped_sounds) {
    const char *mod = Mod_Make(TONE "[sound chime]\nsample = 120\nloops = 1\n[timeline]\n0.3 = tone "
                                    "play\n0.3 = chime play\n0.6 = tone stop\n");
    const char *watched = Engine_Run(PATCHED, "ticks = 60\n" LOGGED, mod)->log;
    const char *skipped = Engine_Run(PATCHED, "ticks = 60\n" LOGGED "20 = press esc\n", mod)->log;
    assert_contains(watched, "user=0xF003 repeat=3");
    assert_contains(watched, "user=0x0078 repeat=2");
    assert_lacks(skipped, "user=0xF003");
    assert_lacks(skipped, "user=0x0078");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wav_with_two_loops_is_heard_three_times_at_its_pitch),
        cmocka_unit_test(an_ogg_is_heard),
        cmocka_unit_test(music_loops_in_place_of_the_games_which_then_goes_on),
        cmocka_unit_test(one_of_the_games_tracks_makes_way_for_the_cubes_again),
        cmocka_unit_test(the_games_pause_holds_the_music_which_then_starts_again),
        cmocka_unit_test(skipping_starts_none_of_the_skipped_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
