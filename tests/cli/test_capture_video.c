/* `capture --scene` and `--video`, on the stage. */
#include "common/files.h"
#include "common/memory.h"
#include "support/filmed_story.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/video_marks.h"

#include <signal.h>
#include <sys/stat.h>

#define BRIEF "[timeline]\n0.05 = game set var=200 value=1\n"

static RunResult film_with(const char *const *env, const char *mod, const char *scene, const char *video) {
    return Run_Program(
        WORDS(CINE_PROGRAM, "capture", "--scene", scene, "--mod", mod, "--size", "320x200", "--video", video),
        &(RunOptions){.env = env, .folder = Scratch_Path(".")});
}

static RunResult film(const char *mod, const char *video) {
    return film_with(NULL, mod, "scene", video);
}

static void assert_refused(RunResult result, const char *why) {
    assert_status(result, 1);
    assert_contains(result.err, why);
}

TEST(each_click_comes_with_its_flash_in_every_kind_of_file) {
    const char *mod = Mod_Make("%s", VideoMarks_Scene("", 2, 210, ""));
    for (const char *const *name = WORDS("a.mp4", "a.MKV", "a.webm"); *name; name++) {
        assert_status(film(mod, *name), 0);
        const VideoMarks marks = VideoMarks_Read(Scratch_Path("%s", *name));
        assert_true(VideoMarks_WorstGap(&marks, 2) < MARKS_STEP_MS);
        assert_in_range(marks.flashes[0], 210 - MARKS_STEP_MS, 210 + MARKS_STEP_MS);
        const RunResult colours =
            RUN("ffprobe", "-v", "error", "-show_entries",
                "stream=color_space,color_transfer,color_primaries", "-of", "csv", Scratch_Path("%s", *name));
        assert_contains(colours.out, "bt709,bt709,bt709");
    }
}

TEST(a_wait_lasts_two_seconds_and_a_loop_goes_round_once) {
    const char *acts = "0.35 = game wait\n0.6 = screen change_scene for=0.1 path=scene.ini\n";
    assert_status(film(Mod_Make("%s", VideoMarks_Scene("", 2, 210, acts)), "b.mkv"), 0);
    const VideoMarks marks = VideoMarks_Read(Scratch_Path("b.mkv"));
    assert_true(VideoMarks_WorstGap(&marks, 2) < MARKS_STEP_MS);
    assert_in_range(marks.picture_ms, 2600, 2700);
}

TEST(only_a_video_of_ours_is_replaced_whatever_its_name) {
    const char *mod = Mod_Make(BRIEF), *name = "-i pipe:1 %d 'x'.mp4";
    assert_status(film(mod, name), 0);
    assert_status(film(mod, name), 0);
    assert_status(
        RUN("ffmpeg", "-v", "error", "-i", Scratch_Path("%s", name), "-c", "copy", Scratch_Path("edit.mp4")),
        0);
    assert_refused(film(mod, "edit.mp4"), "not a video that lba2cine made");
    Scratch_Write("holiday.mp4", "mine");
    assert_refused(film(mod, "holiday.mp4"), "not a video that lba2cine made");
    assert_string_equal(Scratch_Read("holiday.mp4"), "mine");
}

TEST(an_ffmpeg_that_is_missing_or_fails_leaves_nothing_behind) {
    const char *mod = Mod_Make(BRIEF), *programs = Scratch_Folder(), *temporary = Scratch_Folder();
    const char *const *env = WORDS(Scratch_Keep(Memory_Format("PATH=%s", programs)),
                                   Scratch_Keep(Memory_Format("TMPDIR=%s", temporary)));
    assert_refused(film_with(env, mod, "scene", "c.mp4"), "install the package ffmpeg");
    chmod(Scratch_Write(Scratch_Keep(Files_Join(programs, "ffmpeg")),
                        "#!/bin/sh\necho no libx264 >&2\nexit 1\n"),
          0755);
    assert_refused(film_with(env, mod, "scene", "c.mp4"), "no libx264");
    assert_false(Files_IsFile(Scratch_Path("c.mp4")));
    FileList left;
    assert_true(Files_List(temporary, &left));
    assert_int_equal(left.count, 0);
}

/* The stand-in for ffmpeg sends the signal, so that it comes in mid-run. */
TEST(a_signal_ends_a_video_and_leaves_nothing_behind) {
    const char *mod = Mod_Make("[timeline]\n20 = game set var=200 value=1\n");
    const char *programs = Scratch_Folder(), *temporary = Scratch_Folder();
    const char *const *env = WORDS(Scratch_Keep(Memory_Format("PATH=%s:/usr/bin:/bin", programs)),
                                   Scratch_Keep(Memory_Format("TMPDIR=%s", temporary)));
    chmod(Scratch_Write(Scratch_Keep(Files_Join(programs, "ffmpeg")),
                        "#!/bin/sh\nkill -TERM $PPID\nexec cat >/dev/null\n"),
          0755);
    const RunResult result = film_with(env, mod, "scene", "e.mp4");
    assert_status(result, 128 + SIGTERM);
    assert_contains(result.err, "interrupted");
    FileList left;
    assert_true(Files_List(temporary, &left));
    assert_int_equal(left.count, 0);
}

TEST(what_cannot_be_filmed_is_said) {
    const char *mod = Mod_Make(BRIEF);
    assert_refused(film_with(NULL, mod, "scena", "d.mp4"), "did you mean 'scene'?");
    assert_refused(film(mod, "d.gif"), ".mp4, .mkv or .webm");
    assert_refused(film(mod, "none/d.mp4"), "its folder does not exist");
    assert_refused(film(Mod_Make("[timeline]\n0 = nobody move\n"), "d.mp4"), "scene.ini:2:");
    assert_refused(film(Mod_Make("[map m]\ncube = 57\n" BRIEF), "d.mp4"), "no cube 57");
    const char *asks =
        Mod_Make("[choice toll]\ntext = Pay?\nvar = 201\n1 = Yes.\n[timeline]\n0 = toll ask\n");
#define ANSWER(text) \
    RUN_CINE("capture", "--scene", "scene", "--mod", asks, "-o", Scratch_Path("none"), "--answer", text)
    assert_refused(ANSWER("tool=1"), "did you mean 'toll'?");
    assert_refused(ANSWER("toll=2"), "has no answer 2");
    assert_status(ANSWER("toll"), 2);
    assert_status(ANSWER("toll;exit=1"), 2);
    Mod_Add(mod, "a;exit.ini", BRIEF);
    assert_refused(film_with(NULL, mod, "a;exit", "d.mp4"), "rename the file");
    assert_false(Files_IsFile(Scratch_Path("d.mp4")));
    assert_status(RUN_CINE("capture", "--scene", "scene", "--video", "d.mp4"), 2);
}

TEST(a_scene_is_found_in_a_mod_folder_and_in_its_own_mod) {
    Scratch_Write("cine/lute/the song.ini", BRIEF);
    for (const char *const *folder = WORDS("cine", "cine/lute"); *folder; folder++)
        assert_status(RUN_CINE("capture", "--scene", "lute/the song", "--mod", Scratch_Path("%s", *folder),
                               "--size", "320x200", "-o", Scratch_Path("song")),
                      0);
}

TEST(given_answers_choose_the_branches_and_then_the_default_does) {
    FilmedStory_AssertBranches(STAGE);
}

TEST(a_loop_with_a_way_out_runs_to_its_end_or_for_ten_rounds) {
    FilmedStory_AssertLoops(STAGE);
}

TEST(a_line_in_the_box_stays_until_it_is_read_and_heard) {
    FilmedStory_AssertReadingTime(STAGE);
}

int main(void) {
    VideoMarks_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_click_comes_with_its_flash_in_every_kind_of_file),
        cmocka_unit_test(a_wait_lasts_two_seconds_and_a_loop_goes_round_once),
        cmocka_unit_test(only_a_video_of_ours_is_replaced_whatever_its_name),
        cmocka_unit_test(an_ffmpeg_that_is_missing_or_fails_leaves_nothing_behind),
        cmocka_unit_test(a_signal_ends_a_video_and_leaves_nothing_behind),
        cmocka_unit_test(what_cannot_be_filmed_is_said),
        cmocka_unit_test(a_scene_is_found_in_a_mod_folder_and_in_its_own_mod),
        cmocka_unit_test(given_answers_choose_the_branches_and_then_the_default_does),
        cmocka_unit_test(a_loop_with_a_way_out_runs_to_its_end_or_for_ten_rounds),
        cmocka_unit_test(a_line_in_the_box_stays_until_it_is_read_and_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
