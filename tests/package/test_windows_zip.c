/* Unpacks the zip that LBA2CINE_WINDOWS_ZIP names into a Cyrillic folder, and uses it under Wine. */
#include "common/files.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wine.h"

#include <stdio.h>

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

int main(void) {
    zip = Wine_Require("LBA2CINE_WINDOWS_ZIP");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_a_console_program_that_needs_only_windows),
        cmocka_unit_test(it_carries_the_notices_that_its_libraries_ask_for),
        cmocka_unit_test(check_reads_a_mod_with_names_beyond_ascii),
        cmocka_unit_test(island_writes_the_bytes_that_it_writes_here),
        cmocka_unit_test(patch_copies_this_checkouts_files_and_takes_them_out_again),
        cmocka_unit_test(play_draws_the_pixels_that_it_draws_here),
    };
    return cmocka_run_group_tests(tests, unpack, NULL);
}
