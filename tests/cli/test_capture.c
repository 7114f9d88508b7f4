/* lba2cine capture, on a mock engine. */
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char *s_folder;

static const char *route(const char *script) {
    return Scratch_Write("route.ini", Scratch_Keep(Memory_Format(
                                          "[route]\nticks = 40\nsize = 320x200\n[script]\n%s", script)));
}

static RunResult capture_in(const char *folder, const char *engine, const char *path) {
    s_folder = folder;
    return RUN_CINE("capture", path, "--engine", engine, "--game-dir", ".", "-o", folder, "--timeout", "2",
                    "--keep", "3");
}

static RunResult capture(const char *engine, const char *script) {
    return capture_in(Scratch_Folder(), engine, route(script));
}

static const char *stored(const char *name) {
    return Scratch_Keep(Files_Join(s_folder, name));
}

static const char *many_lines(void) {
    const char *script = "";
    for (int tick = 39; tick >= 0; tick--)
        script = Scratch_Keep(Memory_Format("%s%d = first; second\n", script, tick));
    return script;
}

TEST(a_run_leaves_its_index_its_log_and_the_frames_asked_for) {
    assert_status(capture(MOCK_ENGINE, "7 = draw; draw\n"), 0);
    const char *index = Scratch_Read(stored("index.txt"));
    assert_contains(index, "source engine\nstep 16\nsize 320x200\n");
    assert_contains(index, "\n0 - ");
    assert_contains(index, "\n40 39 ");
    assert_contains(index, " 1.000 - - - -\n");
    assert_contains(index, "\nend 41 2 - -\n");
    assert_true(Files_IsFile(stored("frames/000003.png")));
    assert_false(Files_IsFile(stored("frames/000004.png")));
    assert_false(Files_IsFolder(stored("user")));
}

TEST(lines_past_the_engines_sixteen_run_at_their_ticks_and_in_order) {
    const char *wanted = "";
    for (int tick = 0; tick < 40; tick++)
        wanted = Scratch_Keep(Memory_Format("%stick %d: first\ntick %d: second\n", wanted, tick, tick));
    assert_status(capture(MOCK_ENGINE, many_lines()), 0);
    assert_string_equal(Scratch_Read(stored("log.txt")), wanted);
}

TEST(a_tick_may_have_more_text_than_one_option_holds) {
    const char *script = "", *wanted = "";
    for (int i = 0; i < 30; i++) {
        script = Scratch_Keep(Memory_Format("%s2 = line %0200d\n", script, i));
        wanted = Scratch_Keep(Memory_Format("%stick 2: line %0200d\n", wanted, i));
    }
    assert_status(capture(MOCK_ENGINE, script), 0);
    assert_string_equal(Scratch_Read(stored("log.txt")), wanted);
}

TEST(keys_and_lines_reach_a_dialogue) {
    assert_status(capture(MOCK_ENGINE, "5 = talk\n5+10 = inside\n5+25 = press esc\n"), 0);
    assert_contains(Scratch_Read(stored("log.txt")), "tick 5: inside");
    assert_contains(Scratch_Read(stored("index.txt")), "\nend 66 ");
}

TEST(a_failed_run_says_why_and_leaves_no_index) {
    static const char *const CASES[][2] = {
        {"9 = crash", "at tick 8, after 10 frames, the engine crashed"},
        {"9 = fail", "failed with exit status 3"},
        {"9 = quit", "quit before the route's end"},
        {"9 = freeze", "hung: no frame for 2 s"},
        {"9 = talk", "A dialogue or menu may be waiting"},
    };
    const char *folder = Scratch_Folder();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_status(capture_in(folder, MOCK_ENGINE, route("")), 0);
        const RunResult result = capture_in(folder, MOCK_ENGINE, route(CASES[i][0]));
        assert_status(result, 1);
        assert_contains(result.err, CASES[i][1]);
        assert_contains(result.err, "  | tick 9: ");
        assert_status(RUN_CINE("compare", folder, folder), 1);
        assert_status(RUN_CINE("compare", stored("index.partial"), stored("index.partial")), 1);
    }
}

TEST(a_program_that_is_no_engine_is_named_as_such) {
    assert_contains(capture(Scratch_Path("missing"), "").err, "cannot start");
    assert_contains(capture("true", "").err, "presented no frame");
}

TEST(a_stripped_engine_plays_what_its_options_can) {
    assert_status(capture(MOCK_STRIPPED, "7 = draw\n"), 0);
    assert_contains(Scratch_Read(stored("index.txt")), "\n40 - ");
    assert_contains(Scratch_Read(stored("index.txt")), "\nend 41 - - -\n");
    const RunResult result = capture(MOCK_STRIPPED, many_lines());
    assert_status(result, 1);
    assert_contains(result.err, "stripped");
    assert_contains(capture(MOCK_STRIPPED, "9 = talk").err, "hung");
}

TEST(only_a_capture_is_ever_replaced) {
    const char *theirs = Scratch_Write("theirs/index.txt", "my notes");
    assert_contains(capture_in(Scratch_Path("theirs"), MOCK_ENGINE, route("")).err, "other files");
    assert_string_equal(Scratch_Read(theirs), "my notes");

    assert_status(capture_in(Scratch_Path("with space"), MOCK_ENGINE, route("")), 0);
    const char *note = Scratch_Write(stored("note.txt"), "kept"),
               *stale = Scratch_Write(stored("frames/000009.png"), "");
    assert_status(capture_in(s_folder, MOCK_ENGINE, route("")), 0);
    assert_true(Files_IsFile(note));
    assert_false(Files_IsFile(stale));

    const char *recording = Scratch_Write(stored("recording.rec"), "LBA2REC 13\n\nrest");
    assert_contains(capture_in(s_folder, MOCK_ENGINE, recording).err, "its own input");
    assert_true(Files_IsFile(recording));
}

TEST(a_mod_folder_outlives_the_user_folder) {
    const char *scene = Scratch_Write("mod/scene.ini", "");
    assert_status(
        capture_in(Scratch_Folder(), MOCK_ENGINE, Scratch_Write("mod.ini", "[route]\nticks = 4\nmod = mod")),
        0);
    assert_true(Files_IsFile(scene));
}

TEST(a_replay_without_a_verdict_is_no_capture) {
    Scratch_Write("any.rec", "");
    const char *path = Scratch_Write("replay.ini", "[route]\nticks = 4\nreplay = any.rec");
    assert_contains(capture_in(Scratch_Folder(), MOCK_ENGINE, path).err,
                    "did not replay the recording to its end");
}

TEST(wrong_usage_gives_status_2) {
    const char *path = route(""), *out = Scratch_Path("never");
    assert_status(RUN_CINE("capture"), 2);
    assert_status(RUN_CINE("capture", path), 2);
    assert_status(RUN_CINE("capture", path, "-o"), 2);
    assert_status(RUN_CINE("capture", path, path, "-o", out), 2);
    assert_status(RUN_CINE("capture", path, "-o", out, "--keep", "9-3"), 2);
    assert_status(RUN_CINE("capture", path, "-o", out, "--timeout", "0"), 2);
    assert_status(RUN_CINE("capture", path, "-o", out, "--game-dir", "."), 2);
    assert_contains(RUN_CINE("capture", path, "-o", out, "--fast").err, "'--fast'");
    assert_false(Files_IsFolder(out));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_leaves_its_index_its_log_and_the_frames_asked_for),
        cmocka_unit_test(lines_past_the_engines_sixteen_run_at_their_ticks_and_in_order),
        cmocka_unit_test(a_tick_may_have_more_text_than_one_option_holds),
        cmocka_unit_test(keys_and_lines_reach_a_dialogue),
        cmocka_unit_test(a_failed_run_says_why_and_leaves_no_index),
        cmocka_unit_test(a_program_that_is_no_engine_is_named_as_such),
        cmocka_unit_test(a_stripped_engine_plays_what_its_options_can),
        cmocka_unit_test(only_a_capture_is_ever_replaced),
        cmocka_unit_test(a_mod_folder_outlives_the_user_folder),
        cmocka_unit_test(a_replay_without_a_verdict_is_no_capture),
        cmocka_unit_test(wrong_usage_gives_status_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
