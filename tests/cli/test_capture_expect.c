/* lba2cine capture --expect, on a mock engine and on the stage. */
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define CAPTURE(engine, route, ...)                                                                        \
    Run_Program(WORDS(CINE_PROGRAM, "capture", route, "--engine", engine, "--game-dir", ".", __VA_ARGS__), \
                &(RunOptions){.folder = Scratch_Path(".")})

static const char *route(int ticks, const char *script) {
    return Scratch_Write(
        "route.ini",
        Scratch_Keep(Memory_Format("[route]\nticks = %d\nsize = 320x200\n[script]\n%s", ticks, script)));
}

static int capture_good(void **state) {
    (void)state;
    return CAPTURE(MOCK_ENGINE, route(40, ""), "-o", "good").status;
}

static RunResult expect(const char *engine, const char *path) {
    return CAPTURE(engine, path, "--expect", "good", "-o", "new");
}

static const char *kept_frames(void) {
    return RUN("ls", Scratch_Path("new/frames")).out;
}

TEST(the_same_frames_give_0_and_a_whole_capture) {
    const RunResult run = expect(MOCK_ENGINE, route(40, ""));
    assert_status(run, 0);
    assert_string_equal(run.out, "identical: 41 frames\n");
    assert_status(RUN("cmp", Scratch_Path("good/index.txt"), Scratch_Path("new/index.txt")), 0);
    assert_string_equal(kept_frames(), "");
    assert_status(CAPTURE(MOCK_PATCHED, route(40, ""), "--expect=good/index.txt"), 0);
}

/* The engine would hang later on, and the run would then have no verdict. */
TEST(it_stops_at_the_first_frame_that_differs_and_keeps_that_alone) {
    unsigned seed = 19;
    for (int round = 0; round < 8; round++) {
        const int tick = rand_r(&seed) % 38;
        const char *script = Scratch_Keep(Memory_Format("%d = dot\n%d = dot\n39 = freeze\n", tick, tick + 1));
        const RunResult run = expect(round % 2 ? MOCK_PATCHED : MOCK_ENGINE, route(40, script));
        const char *name = Scratch_Keep(Memory_Format("%06d.png\n", tick + 1));
        assert_status(run, 1);
        assert_contains(run.out, Scratch_Keep(Memory_Format("first differing frame: %d (tick %d)\n"
                                                            "it is kept as new/frames/%s",
                                                            tick + 1, tick, name)));
        assert_contains(run.out, "  only in this run: 39 = freeze\n");
        assert_string_equal(kept_frames(), name);
    }
}

TEST(a_stopped_capture_can_be_reported_on_but_not_expected) {
    assert_status(expect(MOCK_ENGINE, route(40, "9 = dot")), 1);
    const char *page = Scratch_Path("page.html");
    const RunResult report = RUN_CINE("compare", Scratch_Path("good"), Scratch_Path("new"), "--report", page);
    assert_contains(report.out, "1 of 11 frames differ:\n");
    assert_status(RUN_CINE("compare", Scratch_Path("new"), Scratch_Path("new")), 1);
    assert_contains(Scratch_Read(page), "B, frame 10");
    const RunResult again = CAPTURE(MOCK_ENGINE, route(40, "9 = dot"), "--expect", "new");
    assert_status(again, 125);
    assert_contains(again.err, "no whole run");
}

TEST(another_length_or_another_count_of_draws_gives_1) {
    static const struct {
        int ticks;
        const char *script, *verdict;
    } CASES[] = {
        {39, "", "41 frames were expected, and there are 40"},
        {41, "", "first differing frame: 41 (tick 40), after the expected end"},
        {40, "3 = draw", "0 random draws were expected, and there are 1"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const RunResult run = expect(MOCK_PATCHED, route(CASES[i].ticks, CASES[i].script));
        assert_status(run, 1);
        assert_contains(run.out, CASES[i].verdict);
    }
}

TEST(whatever_is_no_verdict_gives_125) {
    const char *const good = Scratch_Read("good/index.txt");
    assert_status(expect("./not-built", route(40, "")), 125);
    assert_status(expect(MOCK_ENGINE, route(40, "9 = crash")), 125);
    assert_status(expect(MOCK_PATCHED, route(40, "9 = fail")), 125);
    assert_status(expect(MOCK_PATCHED, route(40, "3 = cube =>Usage: cube N\n9 = dot")), 125);
    assert_status(expect(MOCK_ENGINE, route(40, "soon = dot")), 125);
    assert_status(CAPTURE(MOCK_ENGINE, route(40, ""), "--expect", "typo"), 125);
    assert_status(CAPTURE(MOCK_ENGINE, route(40, ""), "--fast", "--expect", "good"), 125);
    assert_status(CAPTURE(MOCK_ENGINE, route(40, ""), "--expect", "good", "--video", "a.mp4"), 125);
    assert_status(CAPTURE(MOCK_ENGINE, route(40, ""), "--expect", "good", "--size", "640x480"), 125);
    assert_status(CAPTURE(MOCK_ENGINE, route(40, "9 = dot"), "--expect", "good", "-o", "good/."), 125);
    assert_status(CAPTURE(MOCK_ENGINE, route(40, "9 = dot"), "--expect", "good/index.txt", "-o", "good"),
                  125);
    assert_string_equal(Scratch_Read("good/index.txt"), good);
}

TEST(the_stage_is_held_to_a_golden_capture) {
    const char *zones = CINE_SOURCE_DIR "/cfg/routes/zones.ini",
               *golden = CINE_SOURCE_DIR "/tests/golden/zones";
    const RunResult run = RUN_CINE("capture", zones, "--expect", golden, "--exec", "cam_blend 0");
    assert_status(run, 1);
    assert_contains(run.out, "to keep its picture, name a folder with -o DIR\n");
    assert_string_equal(run.err, "");
}

/* Of 9 commits, the seventh moves a pixel, and the fifth has an engine that fails. */
TEST(git_bisect_finds_the_commit_and_skips_an_engine_that_cannot_run) {
    const char *script =
        "set -e; git init -q history; cd history\n"
        "export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.org\n"
        "for n in 1 2 3 4 5 6 7 8 9; do\n"
        "    case $n in 5) end='; exit 3';; [7-9]) end='--exec-at 20 dot';; *) end='';; esac\n"
        "    printf '#!/bin/sh\\n# %s\\n\"%s\" \"$@\" %s\\n' $n \"$1\" \"$end\" > engine\n"
        "    chmod +x engine; git add engine; git -c commit.gpgsign=false commit -qm \"number $n\"\n"
        "done\n"
        "git bisect start HEAD HEAD~8\n"
        "git bisect run \"$0\" capture \"$2\" --engine ./engine --logger inside --game-dir . --expect "
        "../good\n"
        "git bisect log";
    const RunResult run = Run_Program(WORDS("bash", "-c", script, CINE_PROGRAM, MOCK_PATCHED, route(40, "")),
                                      &(RunOptions){.folder = Scratch_Path(".")});
    assert_status(run, 0);
    assert_contains(run.out, "# skip: ");
    assert_contains(strstr(run.out, "# first bad commit: "), "number 7\n");
}

TEST(keep_counts_ticks_in_a_route_and_frames_in_an_option_unless_it_is_told) {
    static const char *const CASES[][3] = {
        {"5", "9", "000006.png\n000009.png\n"},
        {"ticks 5", "frames:9", "000006.png\n000009.png\n"},
        {"Frames: 5", "ticks:9-10", "000005.png\n000010.png\n000011.png\n"},
        {"frame 5, 7", "tick 9", "000005.png\n000007.png\n000010.png\n"},
    };
    for (size_t i = 0; i < 2 * sizeof CASES / sizeof *CASES; i++) {
        const char *path = route(12, Scratch_Keep(Memory_Format("[route]\nkeep = %s\n", CASES[i / 2][0])));
        assert_status(
            CAPTURE(i % 2 ? MOCK_PATCHED : MOCK_ENGINE, path, "-o", "new", "--keep", CASES[i / 2][1]), 0);
        assert_string_equal(kept_frames(), CASES[i / 2][2]);
    }
    assert_status(CAPTURE(MOCK_ENGINE, route(12, ""), "-o", "new", "--keep", "seconds:3"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_frames_give_0_and_a_whole_capture),
        cmocka_unit_test(it_stops_at_the_first_frame_that_differs_and_keeps_that_alone),
        cmocka_unit_test(a_stopped_capture_can_be_reported_on_but_not_expected),
        cmocka_unit_test(another_length_or_another_count_of_draws_gives_1),
        cmocka_unit_test(whatever_is_no_verdict_gives_125),
        cmocka_unit_test(the_stage_is_held_to_a_golden_capture),
        cmocka_unit_test(git_bisect_finds_the_commit_and_skips_an_engine_that_cannot_run),
        cmocka_unit_test(keep_counts_ticks_in_a_route_and_frames_in_an_option_unless_it_is_told),
    };
    return cmocka_run_group_tests(tests, capture_good, NULL);
}
