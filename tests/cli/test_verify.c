/* `lba2cine verify` on mock engines, into which each kind of fault is put on purpose. */
#include "common/files.h"
#include "common/memory.h"
#include "island/archive.h"
#include "support/manual.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/verify_report.h"

#include <signal.h>
#include <string.h>

#define GAME "Zoé's game"
#define BOTH "--stock", MOCK_STOCK, "--engine", MOCK_PATCHED
#define SHORT "--ticks", "60", "--size", "320x200"

typedef struct {
    RunResult run;
    const char *folder, *temporary, *report;
} Verified;

/* Cubes 0, 1 and 3, as an install of the retail game has them. */
static const char *game(void) {
    Archive archive = {0};
    for (int entry = 0; entry <= 4; entry++)
        if (entry != 3)
            Archive_Set(&archive, entry, Blob_Filled(4, 1));
    Blob file = Archive_Finish(&archive);
    Scratch_WriteBytes(GAME "/Common/SCENE.HQR", file.data, file.size);
    Blob_Free(&file);
    return Scratch_Path(GAME);
}

static Verified verify_in(const char *folder, const char *fault, const char *const *options) {
    const char *argv[32] = {CINE_PROGRAM, "verify", "--game-dir", game(), BOTH, SHORT};
    size_t count = 0;
    while (argv[count])
        count++;
    while (*options)
        argv[count++] = *options++;
    Verified verified = {.folder = folder, .temporary = Scratch_Folder()};
    const char *const *env = WORDS(Scratch_Keep(Memory_Format("MOCK_FAULT=%s", fault)),
                                   Scratch_Keep(Memory_Format("TMPDIR=%s", verified.temporary)));
    verified.run = Run_Program(argv, &(RunOptions){.env = env, .folder = folder});
    const char *path = Scratch_Keep(Files_Join(folder, "lba2cine-report.txt"));
    verified.report = Files_IsFile(path) ? Scratch_Read(path) : "";
    return verified;
}

#define VERIFY(fault, ...) verify_in(Scratch_Folder(), fault, WORDS(__VA_ARGS__))

static void assert_finds(Verified verified, const char *summary, const char *detail) {
    assert_status(verified.run, 1);
    assert_contains(verified.run.out, summary);
    assert_contains(verified.report, summary);
    assert_contains(verified.report, detail);
    assert_contains(verified.report, "0 = cube 1\n");
    assert_lacks(verified.report, "A second run");
}

static const char *listing(const char *folder) {
    return RUN("ls", "-A", folder).out;
}

TEST(engines_that_agree_pass_in_every_cube_at_every_step) {
    const Verified verified = VERIFY("none", "--seed", "5");
    assert_status(verified.run, 0);
    assert_contains(verified.report, "Finished: 9 of 9 plays, and 0 faults");
    assert_contains(verified.report, "nothing found: cubes 0-1,3\n");
    assert_contains(verified.report, "Found alike in 540 ticks:\n  144 dumps");
    assert_contains(verified.report, "--seed 5 --rounds 3 --ticks 60 --size 320x200\nSystem: Mock\n");
    assert_contains(verified.report, "Patched engine: 1.2.3, with lba2cine 9.9, sources abc123\n");
    assert_contains(verified.run.err, "[########            ] 4/9, cube 1, 0 found");
    assert_string_equal(listing(verified.folder), "lba2cine-report.txt\n");
    assert_string_equal(listing(verified.temporary), "");
}

TEST(each_kind_of_fault_is_found_in_its_cube_alone) {
    /* The last is the rounds that it takes: few plays open a menu over a split. */
    static const char *const CASES[][4] = {
        {"pixel", "the picture differs: cubes 1\n", "differs", "1"},
        {"leftover", "the picture differs: cubes 1\n", "the first after our views", "1"},
        {"menu", "a menu differs: cubes 1\n", "draws 1 of its 1 moving pixels otherwise", "8"},
        {"state", "the game differs: cubes 1\n", "x of hero is ", "1"},
        {"draw", "the game differs: cubes 1\n", "random numbers", "1"},
        {"frame", "the game differs: cubes 1\n", "more frames", "1"},
        {"crash", "the patched engine crashes: cubes 1\n", "it crashes", "1"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const Verified verified = VERIFY(CASES[i][0], "--cubes", "0-1", "--rounds", CASES[i][3]);
        assert_finds(verified, CASES[i][1], CASES[i][2]);
        assert_contains(verified.report, "nothing found: cubes 0\n");
    }
    assert_finds(VERIFY("freeze", "--cubes", "1", "--rounds", "1", "--timeout", "2"),
                 "the patched engine hangs: cubes 1\n", "it hangs");
}

TEST(a_stock_engine_without_frames_is_compared_by_recordings_and_screenshots) {
    static const char *const CASES[][3] = {
        {"pixel", "the picture differs: cubes 1\n", "a screenshot differs"},
        {"digest", "the game differs: cubes 1\n", "digests"},
        {"state", "the game differs: cubes 1\n", "x of hero is "},
        {"draw", "the game differs: cubes 1\n", "random numbers"},
        {"crash", "the patched engine crashes: cubes 1\n", "it crashes"},
    };
    const Verified clean = VERIFY("none", "--stock", MOCK_STATIC, "--rounds", "1");
    assert_status(clean.run, 0);
    assert_contains(clean.report, "Found alike in 180 ticks");
    assert_contains(clean.report, "random draws of 183 moments");
    assert_contains(clean.report, "Not compared: the frames between the screenshots");
    assert_lacks(clean.report, " 0 screenshots");
    assert_string_equal(listing(clean.temporary), "");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_finds(VERIFY(CASES[i][0], "--by-recording", "--cubes", "1", "--rounds", "1"), CASES[i][1],
                     CASES[i][2]);
}

TEST(what_the_stock_engine_does_too_is_not_held_against_the_patch) {
    static const char *const CASES[][2] = {
        {"any-crash", "the stock engine itself fails: cubes 1\n"},
        {"any-box", "it stays in a box or a menu"},
        {"any-chance", "the stock engine does not repeat itself: cubes 1\n"},
        {"any-talk", "nothing found: cubes 0-1\n"},
        {"any-game-over", "nothing found: cubes 0-1\n"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const Verified verified = VERIFY(CASES[i][0], "--cubes", "0-1", "--rounds", "1");
        assert_status(verified.run, 0);
        assert_contains(verified.report, CASES[i][1]);
    }
}

TEST(a_shortened_route_shows_its_fault_in_capture) {
    const Verified verified = VERIFY("pixel", "--cubes", "1", "--rounds", "1", "--shorten", "100");
    const char *route = VerifyReport_SaveRoute(verified.report);
    const char *script = strstr(Scratch_Read(route), "[script]\n0 = cube 1\n");
    assert_non_null(script);
    script += strlen("[script]\n0 = cube 1\n");
    assert_contains(script, " = teleport ");
    assert_string_equal(strchr(script, '\n'), "\n");

    const RunOptions faulty = {.env = WORDS("MOCK_FAULT=pixel")};
    const char *engines[] = {MOCK_STOCK, MOCK_PATCHED}, *captures[] = {Scratch_Folder(), Scratch_Folder()};
    for (int i = 0; i < 2; i++)
        assert_status(Run_Program(WORDS(CINE_PROGRAM, "capture", route, "--game-dir", game(), "--engine",
                                        engines[i], "-o", captures[i]),
                                  &faulty),
                      0);
    assert_status(RUN_CINE("compare", captures[0], captures[1]), 1);
}

TEST(the_report_holds_nothing_of_the_game_or_the_user_and_follows_the_seed) {
    const char *report = VERIFY("state", "--cubes", "1").report;
    assert_contains(report, "[route]");
    assert_lacks(report, "Sendell");
    assert_lacks(report, "Zo");
    assert_lacks(report, Scratch_Path("%s", ""));
    assert_lacks(report, "mock_game");
    assert_string_equal(VERIFY("state", "--cubes", "1").report, report);
    assert_string_not_equal(strstr(VERIFY("state", "--cubes", "1", "--seed", "2").report, "[route]"),
                            strstr(report, "[route]"));
}

TEST(an_interrupted_run_keeps_what_it_did) {
    const Verified stopped = VERIFY("any-interrupt", "--seed", "1");
    assert_status(stopped.run, 1);
    assert_contains(stopped.report, "Not finished: 1 of 9 plays, and 0 faults");
    assert_contains(stopped.report, "nothing found: cubes 0\n");
    assert_contains(stopped.run.out, "The report is lba2cine-report.txt");
    assert_string_equal(listing(stopped.temporary), "");

    const Verified killed = VERIFY("any-power-cut", "--seed", "1");
    assert_status(killed.run, 128 + SIGKILL);
    assert_string_equal(killed.report, stopped.report);
}

TEST(no_file_is_replaced) {
    const char *folder = Scratch_Folder();
    const char *notes = Scratch_Write(Scratch_Keep(Files_Join(folder, "lba2cine-report.txt")), "mine");
    const Verified next = verify_in(folder, "none", WORDS("--cubes", "0", "--rounds", "1"));
    assert_status(next.run, 0);
    assert_contains(next.run.out, "The report is lba2cine-report-2.txt");
    for (int i = 0; i < 2; i++) {
        const Verified named = verify_in(folder, "none", WORDS("-o", i ? notes : "lba2cine-report-2.txt"));
        assert_status(named.run, 1);
        assert_contains(named.run.err, "it exists, and is never replaced");
    }
    assert_string_equal(Scratch_Read(notes), "mine");
}

static void assert_refused(Verified verified, int status, const char *message) {
    assert_status(verified.run, status);
    assert_contains(verified.run.err, message);
    assert_string_equal(listing(verified.folder), "");
    assert_string_equal(listing(verified.temporary), "");
}

TEST(wrong_arguments_are_named_and_leave_no_report) {
    assert_refused(VERIFY("none", "--engine", MOCK_STOCK), 1, "is not patched");
    assert_refused(VERIFY("none", "--stock", MOCK_PATCHED), 1, "is not a stock engine");
    assert_refused(VERIFY("none", "--stock", "./nowhere"), 1, "--stock ./nowhere does not play the game");
    assert_refused(VERIFY("none", "--game-dir", Scratch_Folder()), 1, "scene.hqr");
    assert_refused(VERIFY("none", "--cubes", "2,9-20"), 1, "none of the cubes");
    assert_refused(VERIFY("none", "-o", "no/folder.txt"), 1, "cannot make the report no/folder.txt");
    assert_refused(VERIFY("none", "--ticks", "39"), 2, "--ticks takes a whole number from 40 to 3000");
    assert_refused(VERIFY("none", "--size", "641x480"), 2, "--size takes");
    assert_refused(VERIFY("none", "Games"), 2, "'Games' belongs to no option");
    assert_status(RUN_CINE("verify", BOTH), 2);

    Scratch_Write("damaged/scene.hqr", "\xff\xff\xff\x7f and no more");
    assert_refused(VERIFY("none", "--game-dir", Scratch_Path("damaged")), 1, "damaged/scene.hqr");
}

TEST(the_manual_has_every_option) {
    const char *help = RUN_CINE("verify", "--help").out;
    for (const char *option = help; (option = strstr(option, " --")) != NULL; option++)
        assert_contains(Manual_Page("verify"),
                        Scratch_Keep(Memory_Format("`%.*s", (int)strcspn(option + 1, " \n"), option + 1)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_that_agree_pass_in_every_cube_at_every_step),
        cmocka_unit_test(each_kind_of_fault_is_found_in_its_cube_alone),
        cmocka_unit_test(a_stock_engine_without_frames_is_compared_by_recordings_and_screenshots),
        cmocka_unit_test(what_the_stock_engine_does_too_is_not_held_against_the_patch),
        cmocka_unit_test(a_shortened_route_shows_its_fault_in_capture),
        cmocka_unit_test(the_report_holds_nothing_of_the_game_or_the_user_and_follows_the_seed),
        cmocka_unit_test(an_interrupted_run_keeps_what_it_did),
        cmocka_unit_test(no_file_is_replaced),
        cmocka_unit_test(wrong_arguments_are_named_and_leave_no_report),
        cmocka_unit_test(the_manual_has_every_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
