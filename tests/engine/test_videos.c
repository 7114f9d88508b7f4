/* Videos that the engine makes. CINE_VIDEO_MARKS=60 stretches the first test over a minute. */
#include "CINE/scan.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/filmed_story.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/video_marks.h"

#include <stdlib.h>

#define IN_THE_ROOM "[trigger]\ncube = 2\nvar = 200\nvalue = 9\n"
#define CAPTURE(kind, ...)                                                                     \
    Run_Program(WORDS(CINE_PROGRAM, "capture", "--engine", Engine_Program(kind), __VA_ARGS__), \
                &(RunOptions){.seconds = 600})

static const char *film(const char *mod, const char *name) {
    const char *video = Scratch_Path("%s", name);
    assert_status(CAPTURE(PATCHED, "--scene", "scene", "--mod", mod, "--size", "320x200", "--video", video),
                  0);
    return video;
}

static void assert_in_step(const char *video, int32_t count) {
    const VideoMarks marks = VideoMarks_Read(video);
    assert_true(VideoMarks_WorstGap(&marks, count) < MARKS_STEP_MS);
}

TEST(our_files_and_the_games_samples_keep_to_the_picture_through_a_wait) {
    int32_t count = 4;
    const bool is_long =
        getenv("CINE_VIDEO_MARKS") && Scan_IntegerIn(getenv("CINE_VIDEO_MARKS"), 1, MARKS_MAX, &count);
    const char *scene = VideoMarks_Scene(IN_THE_ROOM, count, is_long ? 1003 : 210, "0.35 = game wait\n");
    assert_in_step(film(Mod_Make("%s", scene), "marks.mp4"), count);
}

TEST(they_keep_to_it_in_another_cube_and_along_a_chain) {
    const char *mod = Mod_Make("%s", VideoMarks_Scene("[map m]\ncube = 2\n", 2, 300,
                                                      "0.8 = screen change_scene for=0.1 path=b.ini\n"));
    Mod_Add(mod, "b.ini", VideoMarks_Scene("[map m]\ncube = 0\n", 2, 300, ""));
    assert_in_step(film(mod, "chain.mkv"), 4);
}

static const char *sound_of(const char *video, size_t *size) {
    const char *raw = Scratch_Keep(Memory_Format("%s.raw", video));
    assert_status(RUN("ffmpeg", "-v", "error", "-i", video, "-f", "s16le", raw), 0);
    return Scratch_ReadBytes(raw, size);
}

TEST(the_games_music_starts_with_its_act_and_is_the_same_in_every_run) {
    const char *mod = Mod_Make(IN_THE_ROOM "[music m]\ntrack = 0\n[timeline]\n0.32 = m play\n0.8 = m stop\n");
    size_t size, again;
    const char *first = sound_of(film(mod, "music.mkv"), &size),
               *second = sound_of(film(mod, "again.mkv"), &again);
    assert_int_equal(size, again);
    assert_memory_equal(first, second, size);
    const VideoMarks marks = VideoMarks_Read(Scratch_Path("music.mkv"));
    assert_true(marks.click_count > 0);
    assert_in_range(marks.clicks[0], 320 - MARKS_STEP_MS, 320 + 2 * MARKS_STEP_MS);
}

TEST(a_recording_is_filmed_with_its_mod) {
    const char *mod = Mod_Make("%s", VideoMarks_Scene("[trigger]\ncube = 0\n", 2, 210, ""));
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 50\nsize = 320x200\nsound = dummy\nrecord = yes\nmod = %s\n", mod);
    const char *video = Scratch_Path("replay.mkv");
    assert_status(CAPTURE(PATCHED, Engine_Path(run, "recording.rec"), "--mod", mod, "--video", video), 0);
    assert_in_step(video, 2);
}

TEST(a_scene_that_is_refused_on_arrival_and_a_stock_engine_give_no_video) {
    const char *mod = Mod_Make("[map m]\ncube = 2\n[actor a]\nslot = 50\n[timeline]\n1 = a disable\n");
    const char *video = Scratch_Path("none.mp4");
    const RunResult refused =
        CAPTURE(PATCHED, "--scene", "scene", "--mod", mod, "--size", "320x200", "--video", video);
    assert_status(refused, 1);
    assert_contains(refused.err, "no living actor in slot 50");
    const RunResult stock = CAPTURE(STOCK, "--scene", "scene", "--mod", mod, "--video", video);
    assert_status(stock, 1);
    assert_contains(stock.err, "need an engine that is patched");
}

TEST(given_answers_choose_the_branches_and_then_the_default_does) {
    FilmedStory_AssertBranches(PATCHED);
}

TEST(a_loop_with_a_way_out_runs_to_its_end_or_for_ten_rounds) {
    FilmedStory_AssertLoops(PATCHED);
}

TEST(a_line_in_the_box_stays_until_it_is_read_and_heard) {
    FilmedStory_AssertReadingTime(PATCHED);
}

int main(void) {
    Engine_Require();
    VideoMarks_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_files_and_the_games_samples_keep_to_the_picture_through_a_wait),
        cmocka_unit_test(they_keep_to_it_in_another_cube_and_along_a_chain),
        cmocka_unit_test(the_games_music_starts_with_its_act_and_is_the_same_in_every_run),
        cmocka_unit_test(a_recording_is_filmed_with_its_mod),
        cmocka_unit_test(a_scene_that_is_refused_on_arrival_and_a_stock_engine_give_no_video),
        cmocka_unit_test(given_answers_choose_the_branches_and_then_the_default_does),
        cmocka_unit_test(a_loop_with_a_way_out_runs_to_its_end_or_for_ten_rounds),
        cmocka_unit_test(a_line_in_the_box_stays_until_it_is_read_and_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
