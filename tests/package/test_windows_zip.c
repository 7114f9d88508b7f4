/* Unpacks the zip that LBA2CINE_WINDOWS_ZIP names into a Cyrillic folder, and uses it under Wine. */
#include "CINE/core/core.h"
#include "common/files.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WINDOWS_CINE(...) Wine_Run(home, WORDS(program, __VA_ARGS__))

static const char *zip, *home, *unpacked, *program;

static int unpack(void **state) {
    (void)state;
    Scratch_Write("Дмитрий/empty", "");
    home = Scratch_Path("Дмитрий");
    const RunOptions at_home = {.folder = home};
    assert_status(
        Run_Program(WORDS("sh", "-c", "cmake -E tar xf \"$0\" && mv lba2cine-* 'Zoé 1'", zip), &at_home), 0);
    unpacked = Scratch_Path("Дмитрий/Zoé 1");
    program = Scratch_Path("%s/bin/lba2cine.exe", unpacked);

    const char *mod = Mod_Make("[image card]\npath = été.png\npos = 20, 20\n[music theme]\npath = theme.ogg\n"
                               "[timeline]\n0 = theme play\n5 = card disable\n");
    assert_int_equal(rename(Scratch_Path("%s/red.png", mod), Scratch_Path("%s/été.png", mod)), 0);
    assert_int_equal(rename(mod, Scratch_Path("%s/Сцена", home)), 0);
    return 0;
}

static void assert_same_files(const char *a, const char *b) {
    assert_status(RUN("diff", "-r", Scratch_Path("%s/%s", home, a), Scratch_Path("%s/%s", home, b)), 0);
}

TEST(it_is_a_console_program_that_needs_only_windows) {
    Wine_AssertStandsAlone(program);
    assert_contains(RUN("x86_64-w64-mingw32-objdump", "-p", program).out, "(Windows CUI)");
}

TEST(it_carries_the_notices_that_its_libraries_ask_for) {
    static const char *const NOTICES[][2] = {
        {"libinih", "Redistributions in binary form"}, {"libpng", "PNG Reference Library"},
        {"zlib", "origin of this software"},           {"SDL2", "origin of this software"},
        {"SDL2_mixer", "origin of this software"},     {"crt", "mingw-w64"},
        {"xxhash", "Redistributions in binary form"},
    };
    for (size_t i = 0; i < sizeof NOTICES / sizeof *NOTICES; i++)
        assert_status(
            RUN("grep", "-qri", NOTICES[i][1], Scratch_Path("%s/licenses/%s", unpacked, NOTICES[i][0])), 0);
    assert_true(Files_IsFile(Scratch_Path("%s/share/doc/lba2cine/LICENSE", unpacked)));
}

TEST(check_reads_a_mod_with_names_beyond_ascii) {
    assert_status(WINDOWS_CINE("check", "Сцена"), 0);
    Scratch_Write("Дмитрий/Zoé/Сцена/été.ini", "[timeline]\n0 = nobody dance\n");
    const RunResult run = WINDOWS_CINE("check", "Zoé");
    assert_status(run, 1);
    assert_contains(run.err, "été.ini:2");
}

TEST(island_writes_the_bytes_that_it_writes_here) {
    assert_status(WINDOWS_CINE("island", "île"), 0);
    assert_status(RUN_CINE("island", Scratch_Path("%s/island", home)), 0);
    assert_same_files("île", "island");
}

TEST(patch_copies_this_checkouts_files_and_takes_them_out_again) {
    const char *hooks =
        Scratch_Write("Дмитрий/été.ini", "[hook a]\nfile = LIB386/A.H\nat = end\nline = int a;\n");
    for (int i = 0; i < 2; i++) {
        const char *engine = i == 0 ? "Движок" : "stock";
        Scratch_Write(Scratch_Path("%s/%s/LIB386/A.H", home, engine), "int b;\r\n");
        Scratch_Write(Scratch_Path("%s/%s/SOURCES/B.CPP", home, engine), "");
    }
    assert_contains(WINDOWS_CINE("patch", "apply", "Движок").err, "this engine is too old");
    assert_status(WINDOWS_CINE("patch", "apply", "Движок", "--hooks", "été.ini"), 0);
    assert_contains(RUN_CINE("patch", "status", Scratch_Path("%s/Движок", home), "--hooks", hooks).out,
                    ": applied\n");
    assert_status(WINDOWS_CINE("patch", "revert", "Движок"), 0);
    assert_same_files("Движок", "stock");
}

TEST(play_draws_the_pixels_that_it_draws_here) {
#define SHOT "--headless", "--size", "320x240", "--frames", "20", "--screenshot"
    const char *there = Scratch_Path("%s/été.png", home), *here = Scratch_Path("%s/here.png", home);
    assert_status(WINDOWS_CINE("play", "Сцена\\scene.ini", SHOT, "été.png"), 0);
    assert_status(RUN_CINE("play", Scratch_Path("%s/Сцена/scene.ini", home), SHOT, here), 0);
    assert_status(RUN("cmp", there, here), 0);
}

TEST(capture_and_compare_hold_the_stage_to_this_checkouts_golden_capture) {
    const char *golden = CINE_SOURCE_DIR "/tests/golden/gate";
    const char *route = Scratch_Path("%s/share/lba2cine/cfg/routes/gate.ini", unpacked);
    assert_status(WINDOWS_CINE("capture", route, "-o", "étape", "--keep", "300"), 0);
    assert_status(WINDOWS_CINE("compare", golden, "étape"), 0);
    assert_status(RUN_CINE("compare", golden, Scratch_Path("%s/étape", home)), 0);
    assert_status(WINDOWS_CINE("capture", route, "-o", "Другой", "--keep", "300", "--exec", "cam_blend 0"),
                  0);
    const RunResult there = WINDOWS_CINE("compare", "étape", "Другой", "--report", "là.html");
    const RunResult here =
        Run_Program(WORDS(CINE_PROGRAM, "compare", "étape", "Другой", "--report", "ici.html"),
                    &(RunOptions){.folder = home});
    assert_status(there, 1);
    assert_string_equal(there.out, here.out);
    assert_same_files("là.html", "ici.html");
}

/* Our mock of an engine, built for Windows with the feed or without. */
static const char *built_mock(const char *name, const char *option) {
    const char *compile =
        "cd '" CINE_SOURCE_DIR "' && x86_64-w64-mingw32-windres SOURCES/CINE/manifest.rc \"$0.o\" && "
        "x86_64-w64-mingw32-gcc -s -ISOURCES -ILIB386 -o \"$0\" \"$0.o\" "
        "tests/support/mock_engine/engine.c tests/support/mock_engine/sdl.c $1";
    const char *path = Scratch_Path("%s/%s", home, name);
    if (!Files_IsFile(path))
        assert_status(RUN("sh", "-c", compile, path, option), 0);
    return name;
}

static const char *patched_mock(void) {
    return built_mock("patché.exe", "-DWITH_FEED SOURCES/CINE/core/frame_*.c");
}

static const char *route_of(const char *script) {
    Scratch_Write("Дмитрий/route.ini",
                  Scratch_Keep(Memory_Format("[route]\nticks = 40\nsize = 320x200\nmod = Сцена\n[script]\n%s",
                                             script)));
    return "route.ini";
}

/* Wine may take long over a crash, so only a run that is meant to hang gets a short timeout. */
static RunResult capture(const char *engine, const char *script) {
    return WINDOWS_CINE("capture", route_of(script), "--engine", engine, "--game-dir", ".", "-o", "prise",
                        "--timeout", strstr(script, "freeze") ? "8" : "60", "--keep", "3", "--keep-user-dir");
}

static const char *stored(const char *name) {
    return Scratch_Read(Scratch_Path("%s/prise/%s", home, name));
}

TEST(capture_hands_an_engine_its_lines_keys_and_mod_as_they_are) {
    const RunResult run =
        capture(patched_mock(), "1 = say \"é\" \\\" %PATH% & a\\\n2 = save; draw\n5 = talk\n"
                                "5+10 = inside\n5+25 = press esc\n");
    assert_status(run, 0);
    assert_contains(stored("log.txt"), "tick 1: say \"é\" \\\" %PATH% & a\\\r\n");
    assert_contains(stored("log.txt"), "tick 5: inside");
    assert_contains(stored("index.txt"), "\nend 66 1 - -\n");
    assert_same_files("prise/user/cine", "Сцена");
    assert_status(capture(patched_mock(), ""), 0);
    assert_string_equal(RUN("ls", "-A", Scratch_Path("%s/prise", home)).out,
                        "files.txt\nframes\nindex.txt\nlog.txt\nuser\n");
    assert_false(Files_IsFile(Scratch_Path("%s/prise/user/save.lba", home)));
}

TEST(a_failed_capture_says_why_and_leaves_the_earlier_one) {
    static const char *const CASES[][2] = {
        {"9 = crash", "at tick 8, after 10 frames, the engine crashed: exception 0x"},
        {"9 = fail", "failed with exit status 3"},
        {"9 = quit", "quit before the route's end"},
        {"9 = freeze", "hung: no frame for 8 s"},
        {"9 = cube =>Usage: cube N", "the engine refused 'cube"},
    };
    assert_status(capture(patched_mock(), "2 = dot"), 0);
    const char *index = stored("index.txt");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const RunResult run = capture(patched_mock(), CASES[i][0]);
        assert_status(run, 1);
        assert_contains(run.err, CASES[i][1]);
        assert_contains(stored("failed/log.txt"), CASES[i][0] + strlen("9 = "));
    }
    assert_string_equal(stored("index.txt"), index);
    assert_contains(WINDOWS_CINE("capture", route_of("[route]\nload = prise\\log.txt"), "--engine",
                                 patched_mock(), "-o", "prise")
                        .err,
                    "its own input");
}

TEST(capture_refuses_a_stock_engine_and_what_is_no_program) {
    Scratch_Write("Дмитрий/engine.bat", "rem " FRAME_FEED_VARIABLE);
    assert_contains(capture(built_mock("stock.exe", ""), "").err,
                    "On Windows only a patched engine can be captured");
    assert_contains(capture("engine.bat", "").err, "not a Windows program");
    assert_contains(capture("typo.exe", "").err, "no such program");
}

/* Wine turns SIGINT into Ctrl-C. The engine's log is its standard output, so it is open while the engine
 * lives. */
TEST(ctrl_c_takes_a_frozen_engine_along_and_until_then_a_second_run_must_wait) {
    const char *script =
        "export LC_ALL=C.UTF-8 WINEDEBUG=-all; log=stopped/.capture.part/log.txt; set -m\n"
        "is_open() { find /proc/[0-9]*/fd -lname \"$(pwd -P)/$log\" 2>/dev/null | grep -q .; }\n"
        "wine \"$0\" \"$@\" & first=$!\n"
        "until grep -qs freeze $log; do sleep 0.1; done\n"
        "wine \"$0\" \"$@\"; is_open || exit 1\n"
        "kill -INT $first; wait $first\n"
        "while is_open; do sleep 0.1; done";
    const RunResult run =
        Run_Program(WORDS("bash", "-c", script, program, "capture", route_of("2 = freeze"), "--engine",
                          patched_mock(), "--game-dir", ".", "-o", "stopped", "--timeout", "100"),
                    &(RunOptions){.folder = home, .seconds = 60});
    assert_status(run, 0);
    assert_contains(run.err, "another run is writing");
    assert_status(WINDOWS_CINE("capture", route_of(""), "-o", "stopped"), 0);
    assert_false(Files_IsFolder(Scratch_Path("%s/stopped/.capture.part", home)));
}

TEST(capture_takes_from_the_real_engine_what_it_takes_here) {
    const char *engine = getenv("LBA2_ENGINE_WINDOWS");
    if (!engine || !*engine)
        skip();
    Scratch_Write("Дмитрий/real.ini", "[route]\nticks = 60\nsize = 320x240\nrecord = yes\nsound = disk\n"
                                      "mod = Сцена\nkeep = 50\n[script]\n0 = cam_follow 1\n12 = press up 20\n"
                                      "40 = cine play scene\n");
    assert_status(WINDOWS_CINE("capture", "real.ini", "--engine", engine, "-o", "Там"), 0);
    const RunOptions in_utf8 = {.env = WORDS("LC_ALL=C.UTF-8", "WINEDEBUG=-all"), .folder = home};
    assert_status(
        Run_Program(WORDS(CINE_PROGRAM, "capture", "real.ini", "--engine", engine, "-o", "Тут"), &in_utf8),
        0);
    assert_same_files("Там/index.txt", "Тут/index.txt");
    assert_same_files("Там/frames", "Тут/frames");
    assert_contains(Scratch_Read("Дмитрий/Там/index.txt"), "# shows overlay");
    assert_true(Files_IsFile(Scratch_Path("%s/Там/sound.raw", home)));
    Scratch_Write("Дмитрий/again.ini",
                  "[route]\nsize = 320x240\nsound = dummy\nmod = Сцена\nreplay = Там\\recording.rec\n");
    const RunResult replay = WINDOWS_CINE("capture", "again.ini", "--engine", engine, "-o", "Снова");
    assert_status(replay, 0);
    assert_contains(replay.out, "ticks against the recording");
}

int main(void) {
    zip = Wine_Require("LBA2CINE_WINDOWS_ZIP");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_a_console_program_that_needs_only_windows),
        cmocka_unit_test(it_carries_the_notices_that_its_libraries_ask_for),
        cmocka_unit_test(check_reads_a_mod_with_names_beyond_ascii),
        cmocka_unit_test(island_writes_the_bytes_that_it_writes_here),
        cmocka_unit_test(patch_copies_this_checkouts_files_and_takes_them_out_again),
        cmocka_unit_test(play_draws_the_pixels_that_it_draws_here),
        cmocka_unit_test(capture_and_compare_hold_the_stage_to_this_checkouts_golden_capture),
        cmocka_unit_test(capture_hands_an_engine_its_lines_keys_and_mod_as_they_are),
        cmocka_unit_test(a_failed_capture_says_why_and_leaves_the_earlier_one),
        cmocka_unit_test(capture_refuses_a_stock_engine_and_what_is_no_program),
        cmocka_unit_test(ctrl_c_takes_a_frozen_engine_along_and_until_then_a_second_run_must_wait),
        cmocka_unit_test(capture_takes_from_the_real_engine_what_it_takes_here),
    };
    return cmocka_run_group_tests(tests, unpack, NULL);
}
