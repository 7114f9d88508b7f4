/* The mixer of a cutscene's sounds, with this test for its sound device. */
#include "CINE/cutscene/cutscene.h"
#include "CINE/fixed.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wave.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    MOST = 2 * MIXER_RATE
};

static Mixer s_mixer;
static int16_t s_out[2 * MOST];

static int32_t frames_in(int32_t ms) {
    return ms * MIXER_RATE / 1000;
}

static const int16_t *render(int32_t frames) {
    Mixer_Render(&s_mixer, s_out, frames);
    return s_out;
}

static const SoundClip *clip_of(SoundClip wave) {
    SoundClip *clip = SoundClip_Copy(wave);
    Scratch_Keep((char *)clip);
    return clip;
}

static void play_alone(const SoundClip *clip, int32_t plays, int32_t elapsed) {
    Mixer_Reset(&s_mixer);
    Mixer_Start(&s_mixer, 0, (MixerSound){.clip = clip, .plays = plays, .volume = 100, .elapsed = elapsed});
}

static void play_hum(void) {
    play_alone(clip_of(Wave_Make(MIXER_RATE, 2, 441, 1)), 0, 0);
}

/* Once a change has faded in. */
static int32_t settled_peak(int side) {
    render(frames_in(MIXER_FADE));
    return Wave_Peak(render(441) + side, 441);
}

static int32_t played_ms(void) {
    return (int32_t)(s_mixer.voices[0].played * 1000 / MIXER_RATE);
}

static int32_t any_rate(uint32_t *seed, uint32_t trial) {
    static const int32_t USUAL[] = {4000, 8000, 11025, 22050, 32000, 44100, 48000, 88200, 96000, 192000};
    return trial < sizeof USUAL / sizeof *USUAL ? USUAL[trial] : Test_Random(seed, 4000, 192000);
}

TEST(a_seamless_sound_of_any_rate_and_length_loops_without_a_click) {
    for (uint32_t trial = 0, seed = 1; trial < 60; trial++) {
        const int32_t rate = any_rate(&seed, trial), frames = Test_Random(&seed, rate / 30, rate / 20);
        play_alone(clip_of(Wave_Make(rate, Test_Random(&seed, 1, 2), frames, 4)), 0, 0);
        render(100); /* past the attack */
        assert_in_range(Wave_WorstKink(render(frames_in(200)), (size_t)frames_in(200)), 0, WAVE_PEAK / 500);
        assert_in_range(Wave_Peak(s_out, (size_t)frames_in(200)), WAVE_PEAK - 100, WAVE_PEAK + 100);
    }
}

TEST(a_high_tone_keeps_its_pitch_and_stays_clean) {
    for (int32_t rate = 22050; rate <= 48000; rate += 25950) {
        play_alone(clip_of(Wave_Make(rate, 1, rate / 10, 500)), 0, 0);
        render(MIXER_RATE);
        for (size_t i = 100; i < MIXER_RATE; i++)
            assert_true(fabs(s_out[2 * i] - WAVE_PEAK * cos(2 * acos(-1) * 5000 * (double)i / MIXER_RATE)) <
                        WAVE_PEAK / 100.0);
    }
}

TEST(a_sound_lasts_for_its_repeats_and_a_late_start_joins_it_where_it_would_be) {
    static int16_t whole[2 * MOST];
    for (uint32_t trial = 0, seed = 2; trial < 40; trial++) {
        const int32_t rate = any_rate(&seed, trial), plays = Test_Random(&seed, 1, 4);
        const SoundClip *clip = clip_of(Wave_Make(rate, 1, Test_Random(&seed, rate / 20, rate / 10), 3));
        const int32_t end = (int32_t)((int64_t)clip->frames * plays * MIXER_RATE / clip->rate);
        const int32_t late = Test_Random(&seed, 1, 500), first = frames_in(late);
        play_alone(clip, plays, 0);
        for (int32_t at = 0, step; at < MIXER_RATE; at += step)
            Mixer_Render(&s_mixer, whole + 2 * (size_t)at, step = Test_Random(&seed, 1, 2000));
        assert_true(Wave_Peak(whole + 2 * (size_t)(end - 20), 20) > WAVE_PEAK / 2);
        assert_int_equal(Wave_Peak(whole + 2 * (size_t)(end + 1), 1000), 0);

        play_alone(clip, plays, late);
        render(frames_in(MIXER_FADE));
        assert_memory_equal(render(10000), whole + 2 * (size_t)(first + frames_in(MIXER_FADE)),
                            sizeof *whole * 2 * 10000);
    }
}

TEST(a_loop_keeps_its_place_after_a_day) {
    play_alone(clip_of(Wave_Make(48000, 1, 4800, 1)), 0, 24 * 3600 * 1000);
    assert_in_range(render(frames_in(100) + 1)[2 * (size_t)frames_in(100)], WAVE_PEAK - 10, WAVE_PEAK + 10);
}

/* Only the first pages of this clip can be read at all. */
TEST(every_voice_can_start_a_long_sound_without_reading_it) {
    const size_t size = (size_t)360 * MIXER_RATE * 4, readable = 1 << 16;
    int16_t *samples = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(samples, readable, PROT_READ | PROT_WRITE), 0);
    samples[0] = 100;
    samples[1] = -2000;
    const SoundClip clip = {
        .samples = samples, .frames = 360 * MIXER_RATE, .channels = 2, .rate = MIXER_RATE};
    Mixer_Reset(&s_mixer);
    for (int32_t voice = 0; voice < MIXER_VOICES; voice++)
        Mixer_Start(&s_mixer, voice, (MixerSound){.clip = &clip, .plays = 1, .volume = 100});
    render(1000);
    assert_int_equal(s_out[0], 100 * MIXER_MOST_HEARD);
    assert_int_equal(s_out[1], INT16_MIN);
    Mixer_Forget(&s_mixer, &clip);
    munmap(samples, size);
    assert_int_equal(Wave_Peak(render(10), 10), 0);
}

TEST(a_voice_that_had_no_room_comes_in_at_its_place_once_others_end) {
    const SoundClip *hum = clip_of(Wave_Make(MIXER_RATE, 1, 1000, 1));
    const SoundClip *silence = clip_of((SoundClip){(int16_t[1000]){0}, 1000, 1, MIXER_RATE});
    Mixer_Reset(&s_mixer);
    for (int32_t voice = 0; voice < MIXER_MOST_HEARD; voice++)
        Mixer_Start(&s_mixer, voice, (MixerSound){.clip = silence, .plays = 1, .volume = 100});
    Mixer_Start(&s_mixer, MIXER_MOST_HEARD, (MixerSound){.clip = hum, .volume = 100});
    assert_int_equal(Wave_Peak(render(1000), 1000), 0);
    render(9000);
    assert_int_equal(render(1)[0], WAVE_PEAK);
}

TEST(a_clip_of_a_high_rate_takes_no_more_memory_than_one_of_the_mixers) {
    assert_int_equal(clip_of(Wave_Make(192000, 2, 19200, 1))->frames, MIXER_RATE / 10);
    assert_int_equal(clip_of(Wave_Make(192000, 2, 1, 1))->frames, 1);
    assert_null(SoundClip_Copy(Wave_Make(MIXER_RATE, 3, 10, 1)));
    assert_null(SoundClip_Copy((SoundClip){.channels = 1, .rate = MIXER_RATE}));
}

TEST(settings_reach_what_is_playing_without_a_click) {
    play_hum();
    assert_int_equal(settled_peak(0), WAVE_PEAK);
    s_mixer.settings.volume[MIXER_EFFECTS] = 0;
    assert_int_equal(settled_peak(0), WAVE_PEAK);
    s_mixer.settings.volume[MIXER_MUSIC] = FIXED_ONE / 2;
    assert_in_range(Wave_WorstKink(render(5000), 5000), 0, 12);
    assert_int_equal(settled_peak(0), WAVE_PEAK / 2);
    assert_int_equal(settled_peak(1), 0);
    s_mixer.settings.swaps_sides = true;
    assert_int_equal(settled_peak(0), 0);
    assert_int_equal(settled_peak(1), WAVE_PEAK / 2);

    const int32_t before = played_ms();
    Mixer_Start(&s_mixer, 0, (MixerSound){.clip = s_mixer.voices[0].sound.clip, .volume = 50});
    assert_int_equal(played_ms(), before);
    assert_int_equal(settled_peak(1), WAVE_PEAK / 4);
    s_mixer.settings.volume[MIXER_MUSIC] = 0;
    assert_int_equal(settled_peak(1), 0);
}

TEST(a_pause_keeps_the_place) {
    play_hum();
    render(frames_in(100));
    s_mixer.settings.is_paused = true;
    render(MIXER_RATE);
    assert_int_equal(settled_peak(0), 0);
    assert_in_range(played_ms(), 100, 100 + MIXER_FADE);
    s_mixer.settings.is_paused = false;
    assert_int_equal(settled_peak(0), WAVE_PEAK);
}

TEST(a_new_sound_waits_for_the_picture_and_keeps_its_attack) {
    play_hum();
    s_mixer.settings.is_paced = true;
    Mixer_Advance(&s_mixer, 0);
    assert_int_equal(Wave_Peak(render(MIXER_RATE), MIXER_RATE), 0);
    Mixer_Advance(&s_mixer, 16);
    assert_int_equal(render(1)[0], WAVE_PEAK);
}

TEST(sound_and_picture_are_together_again_after_any_stall) {
    for (uint32_t trial = 1; trial <= 20; trial++) {
        uint32_t seed = trial;
        CutsceneClock clock = {.last_step = 0};
        int32_t now = 0, shown = 0, rendered = 0;
        play_hum();
        s_mixer.settings.is_paced = true;
        for (int32_t frame = 1; frame <= 200; frame++) {
            now += frame % 40 == 10 ? Test_Random(&seed, 60, 3000) : Test_Random(&seed, 10, 30);
            for (; rendered < frames_in(now); rendered += 1024)
                render(1024);
            const int32_t step = CutsceneClock_Step(&clock, (ClockReading){.now = (uint32_t)now});
            Mixer_Advance(&s_mixer, step);
            shown += step;
            if (frame % 40 == 0)
                assert_in_range(abs(played_ms() - shown), 0, MIXER_LEEWAY);
        }
    }
}

TEST(a_sound_leaps_without_a_click_when_the_picture_does) {
    play_hum();
    s_mixer.settings.is_paced = true;
    Mixer_Advance(&s_mixer, 16);
    render(frames_in(20));
    Mixer_Advance(&s_mixer, 2984);
    Mixer_Render(&s_mixer, s_out + 2 * (size_t)frames_in(20), frames_in(100));
    assert_in_range(Wave_WorstKink(s_out, (size_t)frames_in(120)), 0, 12);
    assert_in_range(played_ms(), 3000, 3100);
}

TEST(a_sound_card_that_runs_fast_or_slow_makes_no_gap) {
    for (int32_t frames = 878; frames <= 886; frames += 8) { /* 20 ms are 882 */
        play_hum();
        s_mixer.settings.is_paced = true;
        for (int32_t frame = 0; frame < 3000; frame++) {
            Mixer_Advance(&s_mixer, 20);
            assert_int_equal(Wave_Peak(render(frames), (size_t)frames), WAVE_PEAK);
        }
    }
}

TEST(music_runs_free_through_a_change_of_cube_and_is_then_paced_again) {
    play_hum();
    s_mixer.settings.is_paced = true;
    Mixer_Advance(&s_mixer, 16);
    Mixer_RunFree(&s_mixer);
    Mixer_Advance(&s_mixer, 0);
    render(MIXER_RATE);
    Mixer_Advance(&s_mixer, 16);
    assert_int_equal(settled_peak(0), WAVE_PEAK);
    render(MIXER_RATE);
    assert_in_range(played_ms(), 1000 + MIXER_LEEWAY, 1010 + MIXER_LEEWAY + MIXER_FADE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seamless_sound_of_any_rate_and_length_loops_without_a_click),
        cmocka_unit_test(a_high_tone_keeps_its_pitch_and_stays_clean),
        cmocka_unit_test(a_sound_lasts_for_its_repeats_and_a_late_start_joins_it_where_it_would_be),
        cmocka_unit_test(a_loop_keeps_its_place_after_a_day),
        cmocka_unit_test(every_voice_can_start_a_long_sound_without_reading_it),
        cmocka_unit_test(a_voice_that_had_no_room_comes_in_at_its_place_once_others_end),
        cmocka_unit_test(a_clip_of_a_high_rate_takes_no_more_memory_than_one_of_the_mixers),
        cmocka_unit_test(settings_reach_what_is_playing_without_a_click),
        cmocka_unit_test(a_pause_keeps_the_place),
        cmocka_unit_test(a_new_sound_waits_for_the_picture_and_keeps_its_attack),
        cmocka_unit_test(sound_and_picture_are_together_again_after_any_stall),
        cmocka_unit_test(a_sound_leaps_without_a_click_when_the_picture_does),
        cmocka_unit_test(a_sound_card_that_runs_fast_or_slow_makes_no_gap),
        cmocka_unit_test(music_runs_free_through_a_change_of_cube_and_is_then_paced_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
