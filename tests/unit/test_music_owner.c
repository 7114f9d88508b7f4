/* Who has the stream of music, in a game that is only that stream. */
#include "CINE/cutscene/cutscene.h"
#include "support/test.h"

enum {
    CUBES_TUNE = 50,
    NEXT_CUBES_TUNE = 51,
    TRACK = 3,
    MISSING_TRACK = 9,
    TRACKS_TUNE = TRACK + 2
};

typedef struct {
    int32_t tune, volume, starts;
    bool is_paused, is_muted, stops_at_next_cube;
} Stream;

static Stream s_stream;
static MusicOwner s_owner;

static int32_t tune(void) {
    return s_stream.tune;
}

static bool is_playing(void) {
    return s_stream.tune != TUNE_NONE && !s_stream.is_paused;
}

static bool is_muted(void) {
    return s_stream.is_muted;
}

static void pause_stream(void) {
    s_stream.is_paused = true;
}

static void resume_stream(void) {
    s_stream.is_paused = false;
}

static void play_tune(int32_t number) {
    s_stream.tune = s_stream.is_muted ? TUNE_NONE : number;
    s_stream.is_paused = false;
    s_stream.starts++;
}

static void play_track(int32_t track) {
    play_tune(track == MISSING_TRACK ? TUNE_NONE : track + 2);
}

static void set_volume(int32_t percent) {
    s_stream.volume = percent;
}

static bool call_off_stop(void) {
    const bool would_stop = s_stream.stops_at_next_cube;
    s_stream.stops_at_next_cube = false;
    return would_stop;
}

static void begin(void) {
    static const MusicHost HOST = {.tune = tune,
                                   .is_playing = is_playing,
                                   .is_muted = is_muted,
                                   .pause = pause_stream,
                                   .resume = resume_stream,
                                   .play_track = play_track,
                                   .play_tune = play_tune,
                                   .set_volume = set_volume,
                                   .call_off_stop = call_off_stop};
    s_stream = (Stream){.tune = CUBES_TUNE, .volume = 100};
    s_owner = (MusicOwner){.host = &HOST};
}

static int32_t heard_after_step(void) {
    MusicOwner_Step(&s_owner, false);
    return is_playing() ? tune() : TUNE_NONE;
}

TEST(the_games_music_waits_for_a_file_and_goes_on_from_where_it_was) {
    begin();
    MusicOwner_Start(&s_owner, MUSIC_FROM_FILE, 50, false);
    assert_int_equal(heard_after_step(), TUNE_NONE);
    assert_int_equal(s_stream.volume, 0);
    MusicOwner_Stop(&s_owner);
    MusicOwner_Step(&s_owner, true);
    assert_false(is_playing());
    assert_int_equal(heard_after_step(), CUBES_TUNE);
    assert_int_equal(s_stream.starts, 0);
}

TEST(a_track_loops_goes_on_after_a_hold_and_has_its_own_volume) {
    begin();
    MusicOwner_Start(&s_owner, TRACK, 40, false);
    MusicOwner_Stop(&s_owner);
    assert_int_equal(s_stream.volume, 100);
    MusicOwner_Start(&s_owner, TRACK, 40, true);
    MusicOwner_Start(&s_owner, TRACK, 30, false);
    assert_int_equal(s_stream.starts, 1);
    s_stream.tune = TUNE_NONE; /* it ends */
    s_stream.volume = 100;     /* the player moves a slider */
    assert_int_equal(heard_after_step(), TRACKS_TUNE);
    assert_int_equal(s_stream.volume, 30);
}

TEST(a_track_that_was_due_while_muted_starts_when_the_volume_is_raised) {
    begin();
    s_stream.is_muted = true;
    MusicOwner_Start(&s_owner, TRACK, 100, false);
    assert_int_equal(heard_after_step(), TUNE_NONE);
    s_stream.is_muted = false;
    assert_int_equal(heard_after_step(), TRACKS_TUNE);
}

TEST(a_missing_track_is_tried_once_and_the_games_music_comes_back) {
    begin();
    MusicOwner_Start(&s_owner, MISSING_TRACK, 100, false);
    assert_int_equal(heard_after_step(), TUNE_NONE);
    assert_int_equal(s_stream.starts, 1);
    MusicOwner_Stop(&s_owner);
    assert_int_equal(heard_after_step(), CUBES_TUNE);
}

TEST(a_track_runs_on_into_a_cube_where_the_game_would_stop_its_own) {
    begin();
    s_stream.stops_at_next_cube = true;
    MusicOwner_Start(&s_owner, TRACK, 100, false);
    MusicOwner_LeaveCube(&s_owner);
    assert_false(s_stream.stops_at_next_cube);
    assert_int_equal(heard_after_step(), TRACKS_TUNE);
    assert_int_equal(s_stream.starts, 1);
    MusicOwner_Stop(&s_owner);
    assert_int_equal(heard_after_step(), TUNE_NONE);
}

TEST(whatever_happens_only_one_music_is_heard_and_the_game_gets_its_last_back) {
    for (uint32_t trial = 1; trial <= 500; trial++) {
        uint32_t seed = trial;
        int32_t games = CUBES_TUNE, ours = TUNE_NONE;
        bool is_sounding = false;
        begin();
        for (int event = 0; event < 30; event++) {
            const int32_t choice = Test_Random(&seed, 0, 3), track = Test_Random(&seed, MUSIC_FROM_FILE, 2);
            if (choice <= 1 && is_sounding)
                MusicOwner_Stop(&s_owner);
            if (choice <= 1)
                is_sounding = choice == 1;
            if (choice == 1) {
                MusicOwner_Start(&s_owner, track, Test_Random(&seed, 99, 100), Test_Random(&seed, 0, 1) == 1);
                ours = track == MUSIC_FROM_FILE ? TUNE_NONE : track + 2;
            }
            if (choice == 2)
                play_tune(games = NEXT_CUBES_TUNE + event);
            if (choice == 3)
                MusicOwner_LeaveCube(&s_owner);
            assert_int_equal(heard_after_step(), is_sounding ? ours : games);
            assert_true(is_sounding || s_stream.volume == 100);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_games_music_waits_for_a_file_and_goes_on_from_where_it_was),
        cmocka_unit_test(a_track_loops_goes_on_after_a_hold_and_has_its_own_volume),
        cmocka_unit_test(a_track_that_was_due_while_muted_starts_when_the_volume_is_raised),
        cmocka_unit_test(a_missing_track_is_tried_once_and_the_games_music_comes_back),
        cmocka_unit_test(a_track_runs_on_into_a_cube_where_the_game_would_stop_its_own),
        cmocka_unit_test(whatever_happens_only_one_music_is_heard_and_the_game_gets_its_last_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
