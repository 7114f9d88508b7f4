/* Cross-compiles the library, the director and the program with MinGW, where there is no SDL2. */
#include "common/files.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(all_compiles_for_windows_without_a_warning) {
    const char *build = Scratch_Folder();
    const char *toolchain = CINE_SOURCE_DIR "/cmake/mingw.cmake";
    const RunOptions patient = {.seconds = 1200};
    assert_status(RUN("cmake", "-S", CINE_SOURCE_DIR, "-B", build, "--toolchain", toolchain,
                      "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_TESTING=OFF", "-DCINE_WERROR=ON"),
                  0);
    assert_status(Run_Program(WORDS("cmake", "--build", build, "-j", "2"), &patient), 0);
    assert_true(Files_IsFile(Scratch_Path("%s/SOURCES/CINE/libcine_director.a", build)));
    assert_memory_equal(Scratch_Read(Scratch_Path("%s/lba2cine.exe", build)), "MZ", 2);
    const char *subcommands = Scratch_Read(Scratch_Path("%s/tools/subcommands.inc", build));
    assert_contains(subcommands, "(patch)");
    assert_contains(subcommands, "(check)");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(all_compiles_for_windows_without_a_warning)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
