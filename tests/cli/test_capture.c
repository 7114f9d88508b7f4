/* lba2cine capture, on a mock engine. */
#include "capture/engine_file.h"
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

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

static const char *names_in(const char *folder) {
    FileList list;
    const char *names = "";
    assert_true(Files_List(folder, &list));
    for (size_t i = 0; i < list.count; i++)
        names = Scratch_Keep(Memory_Format("%s%s ", names, list.names[i]));
    Files_FreeList(&list);
    return names;
}

static RunResult capture_with_user_folder(const char *script) {
    return RUN_CINE("capture", route(script), "--engine", MOCK_ENGINE, "--game-dir", ".", "-o", s_folder,
                    "--keep-user-dir");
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

static void assert_failures_leave_the_capture(const char *engine) {
    static const char *const CASES[][2] = {
        {"9 = crash", "at tick 8, after 10 frames, the engine crashed"},
        {"9 = fail", "failed with exit status 3"},
        {"9 = quit", "quit before the route's end"},
        {"9 = freeze", "hung: no frame for 2 s"},
        {"9 = talk", "A dialogue or menu may be waiting"},
    };
    const char *folder = Scratch_Folder();
    assert_status(capture_in(folder, engine, route("2 = dot")), 0);
    const char *index = Scratch_Read(stored("index.txt")), *log = Scratch_Read(stored("log.txt"));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const RunResult result = capture_in(folder, engine, route(CASES[i][0]));
        assert_status(result, 1);
        assert_contains(result.err, CASES[i][1]);
        assert_contains(result.err, "  | tick 9: ");
        assert_contains(Scratch_Read(stored("failed/log.txt")), CASES[i][0] + strlen("9 = "));
        assert_status(RUN_CINE("compare", stored("failed"), stored("failed")), 1);
        assert_status(RUN_CINE("compare", stored("failed/index.partial"), stored("failed/index.partial")), 1);
    }
    assert_status(capture_in(folder, Scratch_Path("typo"), route("")), 1);
    assert_string_equal(Scratch_Read(stored("index.txt")), index);
    assert_string_equal(Scratch_Read(stored("log.txt")), log);
    assert_true(Files_IsFile(stored("frames/000003.png")));
    assert_status(capture_in(folder, engine, route("")), 0);
    assert_string_equal(names_in(folder), "files.txt frames index.txt log.txt ");
}

TEST(a_failed_run_says_why_and_leaves_the_earlier_capture) {
    assert_failures_leave_the_capture(MOCK_ENGINE);
    assert_failures_leave_the_capture(MOCK_PATCHED);
}

/* The count, tick and hash of each frame, and the last line. */
static const char *frames_told(void) {
    return RUN("sh", "-c", "grep '^[0-9e]' \"$0\" | cut -d' ' -f1-4", stored("index.txt")).out;
}

TEST(the_feed_gives_what_the_outside_logger_gives_on_random_scripts) {
    static const char *const LINES[] = {"dot", "draw", "say", "draw; dot", "press esc 3", "press a"};
    unsigned seed = 14;
    for (int round = 0; round < 12; round++) {
        const char *script = "7 = talk\n7+9 = draw\n7+12 = press esc\n";
        for (int line = 0; line < 5 * round; line++) {
            const int tick = rand_r(&seed) % 40, polls = rand_r(&seed) % 4 ? 0 : rand_r(&seed) % 9;
            script =
                Scratch_Keep(Memory_Format("%s%d+%d = %s\n", script, tick, polls, LINES[rand_r(&seed) % 6]));
        }
        assert_status(capture(MOCK_ENGINE, script), 0);
        const char *frames = frames_told(), *log = Scratch_Read(stored("log.txt")),
                   *picture = stored("frames/000003.png");
        assert_contains(frames, " 39 ");
        assert_status(capture(MOCK_PATCHED, script), 0);
        assert_string_equal(frames_told(), frames);
        assert_string_equal(Scratch_Read(stored("log.txt")), log);
        assert_status(RUN("cmp", picture, stored("frames/000003.png")), 0);
        assert_string_equal(names_in(s_folder), "files.txt frames index.txt log.txt ");
    }
}

static RunResult capture_by(const char *engine, const char *logger) {
    return RUN_CINE("capture", route(""), "--engine", engine, "--game-dir", ".", "-o", Scratch_Folder(),
                    "--logger", logger);
}

TEST(a_logger_can_be_named_where_the_program_does_not_tell) {
    const char *wrapper = Scratch_Write("wrapper", "#!/bin/sh\ncd /\nexec '" MOCK_PATCHED "' \"$@\"\n");
    assert_status(RUN("chmod", "+x", wrapper), 0);
    assert_contains(capture(wrapper, "").err, "presented no frame");
    assert_status(capture_by(wrapper, "inside"), 0);
    assert_contains(capture_by(MOCK_PATCHED, "outside").err, "presented no frame");
    assert_contains(capture_by(MOCK_ENGINE, "inside").err, "It must be patched");
    assert_status(capture_by(MOCK_ENGINE, "beside"), 2);
}

TEST(the_feed_is_found_wherever_it_lies_in_a_windows_program) {
    const char *stock = Scratch_Write("stock.exe", "MZ " FRAME_FEED_VARIABLE "0");
    assert_contains(capture(stock, "").err, "On Windows only a patched engine can be captured");
    assert_string_equal(names_in(s_folder), "");
    assert_contains(capture_by(stock, "outside").err, "only for engines on Linux");
    for (int at = (32 << 10) - 32; at <= 32 << 10; at++) {
        char *text = Memory_Format("MZ%*s" FRAME_FEED_VARIABLE, at - 2, "");
        assert_true(Files_Write(stock, text, strlen(text) + 1));
        const EngineFile file = EngineFile_Examine(stock);
        assert_true(file.has_feed);
        free(file.path);
        free(text);
    }
}

TEST(a_feed_is_off_unless_asked_for_and_stops_at_a_setup_that_is_not_whole) {
    const char *const *words =
        WORDS(MOCK_PATCHED, "--resolution", "320x200", "--tick", "3", "--user-dir", ".");
    assert_status(Run_Program(words, &(RunOptions){.env = WORDS(FRAME_FEED_VARIABLE)}), 0);
    const char *named =
        Scratch_Keep(Memory_Format(FRAME_FEED_VARIABLE "=%s", Scratch_Write("setup", "short")));
    const RunResult result = Run_Program(words, &(RunOptions){.env = WORDS(named)});
    assert_status(result, 1);
    assert_contains(result.err, "cannot start the capture");
}

/* The engine holds the pipe of `cat` as its descriptor 3, so the script ends only once the engine has. */
TEST(a_frozen_engine_does_not_outlive_a_capture_that_is_killed) {
    const char *script =
        "{ \"$0\" capture \"$1\" --engine \"$2\" --game-dir . -o \"$3\" 3>&1 & "
        "until grep -qs freeze \"$3\"/.capture.part/log.txt; do sleep 0.05; done; kill $!; } | cat";
    s_folder = Scratch_Folder();
    assert_status(
        Run_Program(WORDS("sh", "-c", script, CINE_PROGRAM, route("2 = freeze"), MOCK_PATCHED, s_folder),
                    &(RunOptions){.seconds = 20}),
        0);
    assert_status(capture_in(s_folder, MOCK_PATCHED, route("")), 0);
    assert_string_equal(names_in(s_folder), "files.txt frames index.txt log.txt ");
}

static EndingKind ending_with_no_logger(const char *script) {
    PlayerEnding ending;
    const Player player = {.folder = Scratch_Folder(),
                           .engine = MOCK_PATCHED,
                           .game_dir = ".",
                           .timeout = 2,
                           .logger = LOGGER_NONE,
                           .more_options = WORDS("--exec-at", "30", "fail"),
                           .ending = &ending};
    Faults faults = {0};
    Route played;
    IndexEnd end;
    assert_true(Route_Read(&played, route(script), &faults));
    const bool ok = Player_InEngine(&player, &played, &end, &faults);
    Route_Free(&played);
    assert_true(ok == (ending.kind == ENDING_PLAYED) && (ending.kind != ENDING_FAILED || ending.status == 3));
    return ending.kind;
}

TEST(a_run_with_no_logger_says_how_it_ended) {
    assert_int_equal(ending_with_no_logger("9 = quit"), ENDING_PLAYED);
    assert_int_equal(ending_with_no_logger(""), ENDING_FAILED);
    assert_int_equal(ending_with_no_logger("9 = crash"), ENDING_CRASHED);
    assert_int_equal(ending_with_no_logger("9 = freeze"), ENDING_HUNG);
    assert_int_equal(ending_with_no_logger("9 = press a"), ENDING_NOT_STARTED);
}

TEST(a_route_may_end_with_ticks_that_present_nothing) {
    for (int patched = 0; patched < 2; patched++) {
        assert_status(capture(patched ? MOCK_PATCHED : MOCK_ENGINE, "30 = still"), 0);
        assert_contains(Scratch_Read(stored("index.txt")), "\nend 31 ");
        assert_contains(capture(patched ? MOCK_PATCHED : MOCK_ENGINE, "30 = still\n39 = quit").err,
                        "quit before");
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

TEST(files_beside_a_committed_index_are_not_taken_for_ours) {
    assert_status(capture(MOCK_ENGINE, ""), 0);
    const char *index = Scratch_Read(stored("index.txt"));
    static const char *const THEIRS[] = {"user/save/a.lba", "frames/storyboard.txt", "island/scene.hqr",
                                         "notes.txt"};
    static const char *const IN_THE_WAY[] = {"log.txt", "files.txt", "sound.raw", "frames/000003.png",
                                             "frames/000009.png"};
    s_folder = Scratch_Folder();
    Scratch_Write(stored("index.txt"), index);
    for (size_t i = 0; i < sizeof THEIRS / sizeof *THEIRS; i++)
        Scratch_Write(stored(THEIRS[i]), "mine");
    for (size_t i = 0; i < sizeof IN_THE_WAY / sizeof *IN_THE_WAY; i++)
        Scratch_Write(stored(IN_THE_WAY[i]), "mine");
    assert_contains(capture_in(s_folder, MOCK_ENGINE, route("")).err, "kept-1");
    assert_status(capture_with_user_folder("1 = save"), 0);
    assert_status(capture_in(s_folder, MOCK_ENGINE, route("")), 0);
    for (size_t i = 0; i < sizeof THEIRS / sizeof *THEIRS; i++)
        assert_string_equal(Scratch_Read(stored(THEIRS[i])), "mine");
    for (size_t i = 0; i < sizeof IN_THE_WAY / sizeof *IN_THE_WAY; i++)
        assert_string_equal(Scratch_Read(stored(Scratch_Keep(Files_Join("kept-1", IN_THE_WAY[i])))), "mine");
    assert_string_equal(names_in(stored("frames")), "000003.png storyboard.txt ");
    assert_string_equal(names_in(stored("user")), "save ");
    assert_false(Files_IsFolder(stored("kept-2")));
}

TEST(a_file_of_ours_that_was_changed_since_is_kept) {
    s_folder = Scratch_Folder();
    assert_status(capture_with_user_folder("1 = save"), 0);
    Scratch_Write(stored("user/save.lba"), "played on");
    assert_status(capture_with_user_folder("1 = save"), 0);
    assert_string_equal(Scratch_Read(stored("kept-1/user/save.lba")), "played on");
    assert_string_equal(Scratch_Read(stored("user/save.lba")), "the engine's");
    assert_status(capture_in(s_folder, MOCK_ENGINE, route("")), 0);
    assert_false(Files_IsFolder(stored("user")));
}

TEST(nothing_is_written_or_removed_through_a_link) {
    s_folder = Scratch_Folder();
    assert_status(capture_with_user_folder("1 = save"), 0);
    const char *home = Scratch_Path("home");
    assert_int_equal(rename(stored("user"), home), 0);
    assert_int_equal(symlink(home, stored("user")), 0);
    assert_status(capture_with_user_folder(""), 0);
    assert_string_equal(names_in(home), "lba2.cfg save.lba ");
}

TEST(a_first_run_may_fail_or_be_killed_and_a_second_must_wait) {
    assert_status(capture(MOCK_ENGINE, "1 = fail"), 1);
    assert_string_equal(names_in(s_folder), "failed ");
    assert_status(capture_in(s_folder, MOCK_ENGINE, route("")), 0);

    s_folder = Scratch_Folder();
    const char *draft = Scratch_Write(stored(".capture.part/index.partial"), "");
    const int lock = open(s_folder, O_RDONLY | O_CLOEXEC);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    assert_contains(capture_in(s_folder, MOCK_ENGINE, route("")).err, "another run");
    assert_true(Files_IsFile(draft));
    close(lock);
    assert_status(capture_in(s_folder, MOCK_ENGINE, route("")), 0);
    assert_string_equal(names_in(s_folder), "files.txt frames index.txt log.txt ");
}

TEST(a_line_that_the_engine_refuses_fails_the_run) {
    const RunResult result = capture(MOCK_ENGINE, "1 = draw\n2 = cam_folow =>Unknown command: cam_folow");
    assert_status(result, 1);
    assert_contains(result.err, "route.ini:6: the engine refused 'cam_folow ");
    assert_false(Files_IsFile(stored("index.txt")));
    assert_status(capture(MOCK_ENGINE, "2 = cube =>Usage: cube N"), 1);
    assert_status(capture(MOCK_ENGINE, "2 = input =>input: unknown flag"), 1);
    assert_contains(capture(MOCK_ENGINE, "1 = input up\n2 = input =>input: unknown flag").err,
                    "one of the 'input' lines");
}

TEST(our_lines_in_a_stock_engine_and_a_recordings_own_lines_are_no_refusal) {
    assert_status(capture(MOCK_ENGINE, "1 = cam_blend =>Unknown command: cam_blend\n"
                                       "2 = split =>Unknown command: split\n"
                                       "3 = where =>Unknown command: where\n"
                                       "4 = recorded =>Unknown command: typo\n"
                                       "5 = vsync =>Usage: vsync on"),
                  0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_leaves_its_index_its_log_and_the_frames_asked_for),
        cmocka_unit_test(lines_past_the_engines_sixteen_run_at_their_ticks_and_in_order),
        cmocka_unit_test(a_tick_may_have_more_text_than_one_option_holds),
        cmocka_unit_test(keys_and_lines_reach_a_dialogue),
        cmocka_unit_test(a_failed_run_says_why_and_leaves_the_earlier_capture),
        cmocka_unit_test(the_feed_gives_what_the_outside_logger_gives_on_random_scripts),
        cmocka_unit_test(a_logger_can_be_named_where_the_program_does_not_tell),
        cmocka_unit_test(the_feed_is_found_wherever_it_lies_in_a_windows_program),
        cmocka_unit_test(a_feed_is_off_unless_asked_for_and_stops_at_a_setup_that_is_not_whole),
        cmocka_unit_test(a_frozen_engine_does_not_outlive_a_capture_that_is_killed),
        cmocka_unit_test(a_run_with_no_logger_says_how_it_ended),
        cmocka_unit_test(a_route_may_end_with_ticks_that_present_nothing),
        cmocka_unit_test(a_program_that_is_no_engine_is_named_as_such),
        cmocka_unit_test(a_stripped_engine_plays_what_its_options_can),
        cmocka_unit_test(only_a_capture_is_ever_replaced),
        cmocka_unit_test(a_mod_folder_outlives_the_user_folder),
        cmocka_unit_test(a_replay_without_a_verdict_is_no_capture),
        cmocka_unit_test(wrong_usage_gives_status_2),
        cmocka_unit_test(files_beside_a_committed_index_are_not_taken_for_ours),
        cmocka_unit_test(a_file_of_ours_that_was_changed_since_is_kept),
        cmocka_unit_test(nothing_is_written_or_removed_through_a_link),
        cmocka_unit_test(a_first_run_may_fail_or_be_killed_and_a_second_must_wait),
        cmocka_unit_test(a_line_that_the_engine_refuses_fails_the_run),
        cmocka_unit_test(our_lines_in_a_stock_engine_and_a_recordings_own_lines_are_no_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
