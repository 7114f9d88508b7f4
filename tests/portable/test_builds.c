/* The library, the stage and the island give the same bytes from each compiler, level and processor. */
#include "CINE/ini_pair.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const char SCENE[] =
    "[cutscene]\nbars = yes\n[actor guide]\nentity = 14\npos = 17408, 0, 9216\n[text line]\ntext = Ça va ? "
    "The road runs north.\n"
    "[timeline]\n0 = camera move to=20480,1024,9216 beta=90deg gamma=100 distance=9000 for=1 through=yes\n"
    "1 = camera move to=15000,2024,12000 alpha=500 for=1\n0 = guide move to=-2000,0,3000 ref=local for=2 "
    "ease=1,0,0,1\n"
    "0 = line move to=60,100 for=3 ease=0.42,0,0.58,1\n2 = camera follow actor=guide\n"
    "2.5 = screen split layout=vertical columns=2 rows=2 aux=1 follow=guide\n3 = screen change_scene "
    "effect=star path=hall.ini\n";
static const char HALL[] = "[map hall]\ncube = 2\n[timeline]\n0.6 = screen change_scene effect=circle\n";

/* The shell's $0 is the compiler, $1 its option, $2 the program and $3 the file that record_inih wrote. */
static const char COMPILE[] =
    "cd '" CINE_SOURCE_DIR "' && $0 $1 -static -ffunction-sections -Wl,--gc-sections -std=gnu99 -o \"$2\" "
    "-DCINE_TIMELINES -Itests -ILIB386 -ISOURCES -Itools '" VERSION_SOURCE "' \"$3\" "
    "tests/portable/hashes.c tools/common/memory.c tools/common/blob.c "
    "$(find LIB386/CINE SOURCES/CINE tools/stage tools/world tools/island -name '*.c' | "
    "grep -v '/ENGINE/\\|_windows.c$\\|/ini_pair.c$\\|/png_picture.c$\\|/island.c$\\|/game_folder.c$')";

/* The scenes hold no quote, backslash or comment. */
static void write_pairs(FILE *out, const char *text) {
    for (size_t length; (length = strcspn(text, "\n")) > 0; text += length + 1) {
        char line[256];
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        const char *value = *line == '[' ? NULL : IniPair_Split(line);
        if (value)
            fprintf(out, "{\"%.*s\", \"%s\", \"%s\"},\n", (int)length, text, line, value);
    }
}

static void record_inih(const char *path) {
    FILE *out = fopen(path, "w");
    assert_non_null(out);
    fputs("static const char *const PAIRS[][3] = {\n", out);
    write_pairs(out, SCENE);
    write_pairs(out, HALL);
    fputs("};\n#include \"portable/without_libraries.h\"\n", out);
    fclose(out);
}

static void assert_same_hashes(const char *compiler, const char *level, const char *runner) {
    static const char *mod, *expected;
    const RunOptions patient = {.seconds = 900};
    const char *program = Scratch_Path("%s%s", compiler, level);
    if (!mod) {
        mod = Mod_Make("%s", SCENE);
        Mod_Add(mod, "hall.ini", HALL);
        record_inih(Scratch_Path("%s", "pairs.c"));
        const RunResult reference = Run_Program(WORDS(PORTABLE_HASHES, mod), &patient);
        assert_status(reference, 0);
        expected = reference.out;
    }
    assert_status(
        Run_Program(WORDS("sh", "-c", COMPILE, compiler, level, program, Scratch_Path("%s", "pairs.c")),
                    &patient),
        0);
    const RunResult result = Run_Program(WORDS(runner, program, mod), &patient);
    assert_status(result, 0);
    assert_string_equal(result.out, expected);
}

TEST(gcc_unoptimised) {
    assert_same_hashes("gcc", "-O0", "env");
}

TEST(gcc_optimised) {
    assert_same_hashes("gcc", "-O2", "env");
}

TEST(clang_unoptimised) {
    assert_same_hashes("clang", "-O0", "env");
}

TEST(clang_optimised) {
    assert_same_hashes("clang", "-O2", "env");
}

TEST(aarch64) {
    assert_same_hashes("aarch64-linux-gnu-gcc", "-O2", "qemu-aarch64");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gcc_unoptimised),   cmocka_unit_test(gcc_optimised),
        cmocka_unit_test(clang_unoptimised), cmocka_unit_test(clang_optimised),
        cmocka_unit_test(aarch64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
