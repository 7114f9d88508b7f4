/* A timeline's sounds, by what the engine's mixer logs and by what it writes to SDL's disk device. */
#include "capture/player.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wave.h"

#include <stdlib.h>
#include <string.h>

#define LOGGED \
    "size = 320x240\nsound = dummy\nmod = %s\n" AT_START "0 = cube 1\n10 = audio global log 1\n" PLAY_AT_12
#define TONE "[sound tone]\npath = tone.wav\nloops = 2\n"
#define HUM "[music hum]\npath = hum.wav\n[timeline]\n0 = hum play\n"
#define HUM_SOUND "[sound hum]\npath = hum.wav\nloops = 99\n[timeline]\n0 = hum play\n"
#define TUNE "[music tune]\ntrack = 1\n[timeline]\n0 = tune play\n"
#define WAITS "99 = game wait\n"
#define THEME "[music theme]\npath = theme.ogg\n"

enum {
    RATE = 44100
};

typedef struct {
    const int16_t *left, *right;
    size_t frames; /* from the first that is not silent to the last */
    const char *log;
} Heard;

static Heard heard_in(const EngineRun *run) {
    size_t size;
    const int16_t *first = (const void *)Scratch_ReadBytes(Engine_Path(run, PLAYER_SOUND), &size);
    const int16_t *end = first + size / sizeof *first / 2 * 2;
    while (first < end && !first[0] && !first[1])
        first += 2;
    while (first < end && !end[-1] && !end[-2])
        end -= 2;
    return (Heard){first, first + 1, (size_t)(end - first) / 2, run->log};
}

/* The device runs in real time, and so does a route that records. */
static Heard hear(const char *mod, int32_t ticks, const char *lines) {
    return heard_in(Engine_Run(
        PATCHED, "ticks = %d\nrecord = yes\nsound = disk\nmod = %s\n" SMALL AT_START PLAY_AT_12 "%s", ticks,
        mod, lines));
}

/* A mod with hum.wav: 100 Hz on the left side, in a loop of 50 ms. */
static const char *humming(int32_t rate, const char *scene) {
    const char *mod = Mod_Make("%s", scene);
    Wave_Write(mod, "hum.wav", Wave_Make(rate, 2, rate / 20, 5));
    return mod;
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
    /* With no recording the sound never leaps to the picture. The route outlasts it on any machine. */
    const Heard heard = heard_in(
        Engine_Run(PATCHED, "ticks = 500\nsize = 1920x1080\nsound = disk\nmod = %s\n" AT_START PLAY_AT_12,
                   Mod_Make(TONE "[timeline]\n0 = tone play\n" WAITS)));
    assert_in_range(count_rises(heard.left, heard.frames), CYCLES - 6, CYCLES + 6);
    assert_in_range(count_rises(heard.left, RATE / 20), MOD_TONE_HZ / 20 - 2, MOD_TONE_HZ / 20 + 2);
}

TEST(an_ogg_is_heard) {
    const Heard heard = hear(Mod_Make(THEME "[timeline]\n0 = theme play\n" WAITS), 60, "");
    assert_true(count_rises(heard.left, heard.frames) > 100);
}

TEST(a_seamless_wav_loops_without_a_click_and_in_stereo) {
    static const int32_t RATES[] = {22000, 48000, 96000};
    for (size_t i = 0; i < sizeof RATES / sizeof *RATES; i++) {
        const Heard heard = hear(humming(RATES[i], HUM WAITS), 40, "");
        assert_true(heard.frames > RATE / 10);
        assert_in_range(Wave_WorstKink(heard.left + 200, heard.frames - 200), 0, 12);
        assert_int_equal(Wave_Peak(heard.right, heard.frames), 0);
    }
}

/* How loud the left side is from 0.4 s on, in hundredths of its start. */
static int32_t share_left(const char *scene, const char *lines) {
    const Heard heard = hear(humming(48000, scene), 55, lines);
    const size_t cycle = RATE / 100, late = 40 * cycle;
    assert_true(heard.frames > 2 * cycle);
    const int32_t peak = heard.frames > late ? Wave_Peak(heard.left + 2 * late, heard.frames - late) : 0;
    return 100 * peak / Wave_Peak(heard.left + 200, cycle);
}

TEST(the_players_settings_reach_what_is_playing) {
    assert_int_equal(share_left(HUM WAITS, "20 = snd_music 0\n"), 0);
    assert_in_range(share_left(HUM WAITS, "1 = snd_master 120\n20 = snd_master 60; snd_wave 0\n"), 47, 53);
    assert_in_range(share_left(HUM_SOUND WAITS, "1 = snd_wave 120\n20 = snd_wave 60; snd_music 0\n"), 47, 53);
    assert_int_equal(share_left(HUM WAITS, "20 = snd_reverse_stereo 1\n"), 0);
}

TEST(a_change_of_the_setting_reaches_one_of_the_games_samples) {
    const char *mod = Mod_Make("[sound chime]\nsample = 120\nloops = 9\n[timeline]\n0 = chime play\n" WAITS);
    assert_contains(Engine_Run(PATCHED, "ticks = 20\n" LOGGED "15 = snd_wave 7\n", mod)->log, "vol=7 pan=64");
}

TEST(music_loops_in_place_of_the_games_which_then_goes_on) {
    const char *log = Engine_Run(PATCHED, "ticks = 50\n" LOGGED,
                                 Mod_Make(THEME "[timeline]\n0 = theme play\n0.3 = theme stop\n" WAITS))
                          ->log;
    assert_contains(log, "PauseStream park=");
    assert_contains(strstr(log, "PauseStream park="), "ResumeStream unpause");
}

TEST(a_files_music_runs_on_into_another_cube_whose_own_waits) {
    const char *mod = humming(48000, HUM "0.3 = screen change_scene for=0.1 path=b.ini\n");
    Mod_Add(mod, "b.ini", "[map fair]\ncube = 1\n" HUM WAITS);
    for (int skips = 0; skips <= 1; skips++) {
        const Heard heard = hear(mod, 70, skips ? "25 = press esc\n" : "");
        assert_true(heard.frames > RATE / 2);
        assert_in_range(Wave_WorstKink(heard.left + 200, heard.frames - 200), 0, 12);
        assert_int_equal(Wave_Peak(heard.right, heard.frames), 0);
    }
}

TEST(a_track_runs_on_into_another_cube) {
    const char *mod = Mod_Make(TUNE "0.1 = screen change_scene for=0.1 path=b.ini\n");
    Mod_Add(mod, "b.ini", "[map room]\ncube = 2\n" TUNE WAITS);
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 50\n" LOGGED "49 = audio global log 0\n", mod);
    const char *started = strstr(run->log, "tadpcm2.wav");
    assert_int_equal(Engine_Number(run, "cube"), 2);
    assert_non_null(started);
    assert_lacks(started, "StopStream");
    assert_lacks(started, "PauseStream");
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

TEST(the_games_pause_holds_the_music_which_then_goes_on) {
    const Heard heard = hear(humming(48000, HUM WAITS), 60, "25 = press p\n25+40 = press x\n");
    size_t silent = 0;
    for (size_t at = 0; at + RATE / 100 < heard.frames; at += RATE / 100)
        silent += Wave_Peak(heard.left + 2 * at, RATE / 100) == 0 ? 1 : 0;
    assert_true(silent > 0);
}

TEST(skipping_starts_none_of_the_skipped_sounds) {
    const char *mod = Mod_Make(TONE "[sound chime]\nsample = 120\nloops = 1\n[timeline]\n0.3 = tone "
                                    "play\n0.3 = chime play\n0.6 = tone stop\n");
    assert_contains(hear(mod, 60, "10 = audio global log 1\n").log, "user=0x0078 repeat=2");
    assert_int_equal(hear(mod, 60, "20 = press esc\n").frames, 0);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wav_with_two_loops_is_heard_three_times_at_its_pitch),
        cmocka_unit_test(an_ogg_is_heard),
        cmocka_unit_test(a_seamless_wav_loops_without_a_click_and_in_stereo),
        cmocka_unit_test(the_players_settings_reach_what_is_playing),
        cmocka_unit_test(a_change_of_the_setting_reaches_one_of_the_games_samples),
        cmocka_unit_test(music_loops_in_place_of_the_games_which_then_goes_on),
        cmocka_unit_test(a_files_music_runs_on_into_another_cube_whose_own_waits),
        cmocka_unit_test(a_track_runs_on_into_another_cube),
        cmocka_unit_test(one_of_the_games_tracks_makes_way_for_the_cubes_again),
        cmocka_unit_test(the_games_pause_holds_the_music_which_then_goes_on),
        cmocka_unit_test(skipping_starts_none_of_the_skipped_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
