/* What an engine's build gets from our CMake files, with tests/package/stand_in in the engine's place. */
#include "CINE/core/core.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

static const char STAND_IN[] = CINE_SOURCE_DIR "/tests/package/stand_in";
static const RunOptions PATIENT = {.seconds = 1200};

#define CONFIGURE(build, ...) RUN("cmake", "-S", STAND_IN, "-B", build, __VA_ARGS__)

/* With these, configuring finds only what it is told of. */
#define NO_SEARCH "-DCMAKE_FIND_ROOT_PATH=/nowhere", "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"

static const char *build_and_run(const char *build) {
    assert_status(Run_Program(WORDS("cmake", "--build", build, "-j", "2"), &PATIENT), 0);
    const RunResult run = RUN(Scratch_Path("%s/stand_in", build));
    assert_status(run, 0);
    return run.out;
}

static const char *shared_libraries(const char *build) {
    const char *script = "readelf -d \"$0/stand_in\" | sed -n 's/.*NEEDED.*\\[\\(lib.*\\)\\.so.*/\\1/p' | "
                         "grep -vx libm | sort | xargs";
    return RUN("sh", "-c", script, build).out;
}

TEST(configuring_stops_without_a_library_and_names_it) {
    const char *build = Scratch_Folder();
    RunResult run = CONFIGURE(build, NO_SEARCH);
    assert_status(run, 1);
    assert_contains(run.err, "needs inih and libpng 1.6 for");
    assert_contains(run.err, "-DCINE_TIMELINES=OFF");

    run = CONFIGURE(build, "-DCINE_INIH_INCLUDE=/usr/include");
    assert_status(run, 1);
    assert_contains(run.err, "needs libpng 1.6 for");
}

TEST(an_old_libpng_is_refused) {
    Scratch_Write("old/png.h", "#define PNG_LIBPNG_VER_STRING \"1.5.30\"\n");
    const char *old = Scratch_Keep(Memory_Format("-DPNG_PNG_INCLUDE_DIR=%s", Scratch_Path("old")));
    const RunResult run = CONFIGURE(Scratch_Folder(), old);
    assert_status(run, 1);
    assert_contains(run.err, "needs libpng 1.6 for");
}

TEST(the_advice_names_the_packages_of_each_system) {
    static const struct {
        const char *system, *os_release, *variable, *advice;
    } CASES[] = {
        {"Linux", "ID=debian\n", NULL, "sudo apt install libinih-dev libpng-dev\n"},
        {"Linux", "ID=linuxmint\nID_LIKE=ubuntu\n", NULL, "sudo apt install libinih-dev libpng-dev\n"},
        {"Linux", "ID=fedora\n", NULL, "sudo dnf install inih-devel libpng-devel\n"},
        {"Linux", "ID=steamos\nID_LIKE=arch\n", NULL, "sudo pacman -S libinih libpng\n"},
        {"Linux", "ID=alpine\n", NULL, "Install inih and libpng with"},
        {"Darwin", "", NULL, "brew install inih libpng\n"},
        {"Windows", "", "MINGW_PACKAGE_PREFIX=mingw-w64-ucrt-x86_64",
         "pacman -S mingw-w64-ucrt-x86_64-libinih mingw-w64-ucrt-x86_64-libpng\n"},
        {"Windows", "", "MINGW_PACKAGE_PREFIX=mingw-w64-clang-aarch64",
         "pacman -S mingw-w64-clang-aarch64-libinih mingw-w64-clang-aarch64-libpng\n"},
        {"Windows", "", "MINGW_PACKAGE_PREFIX", "Install inih and libpng with"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *script =
            Scratch_Keep(Memory_Format("set(CMAKE_SYSTEM_NAME %s)\nset(CMAKE_SYSROOT \"%s\")\n"
                                       "include(\"%s/LIB386/CINE/packages.cmake\")\n"
                                       "cine_install_advice(advice inih libpng)\n"
                                       "message(\"${advice}\")\n",
                                       CASES[i].system, Scratch_Path("root"), CINE_SOURCE_DIR));
        Scratch_Write("root/etc/os-release", CASES[i].os_release);
        const RunOptions options = {.env = WORDS(CASES[i].variable)};
        assert_contains(
            Run_Program(WORDS("cmake", "-P", Scratch_Write("advice.cmake", script)), &options).err,
            CASES[i].advice);
    }
}

TEST(without_timelines_it_builds_with_neither_library) {
    const char *build = Scratch_Folder();
    assert_status(CONFIGURE(build, NO_SEARCH, "-DCINE_TIMELINES=OFF"), 0);
    assert_contains(build_and_run(build), "refused\n");
    assert_string_equal(shared_libraries(build), "libc libgcc_s libstdc++\n");
}

TEST(a_static_link_adds_no_shared_library_and_can_be_switched_on_later) {
    const char *build = Scratch_Folder();
    assert_status(CONFIGURE(build, "-DLBA2_LINK_STATIC=OFF"), 0);
    assert_contains(build_and_run(build), Cine_Version());
    assert_string_equal(shared_libraries(build), "libc libgcc_s libinih libpng16 libstdc++\n");

    assert_status(CONFIGURE(build, "-DLBA2_LINK_STATIC=ON"), 0);
    assert_contains(build_and_run(build), "read door\n");
    assert_string_equal(shared_libraries(build), "libc\n");
}

TEST(a_static_link_stops_without_a_static_library) {
    const char *build = Scratch_Folder();
    assert_status(CONFIGURE(build, "-DLBA2_LINK_STATIC=OFF"), 0);
    const RunResult run = CONFIGURE(build, "-DLBA2_LINK_STATIC=ON", "-DCMAKE_FIND_ROOT_PATH=/nowhere",
                                    "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY");
    assert_status(run, 1);
    assert_contains(run.err, "needs libinih.a for LBA2_LINK_STATIC");
}

TEST(the_command_that_hashes_the_sources_names_none_of_them) {
    const char *build = Scratch_Folder();
    assert_status(CONFIGURE(build, "-G", "Unix Makefiles"), 0);
    const char *rules = Scratch_Path("%s/director/CMakeFiles/cine_director.dir/build.make", build);
    const char *command = RUN("grep", "-e", "-P .*version.cmake", rules).out;
    assert_contains(command, "version.c");
    assert_lacks(command, "blend.c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(configuring_stops_without_a_library_and_names_it),
        cmocka_unit_test(an_old_libpng_is_refused),
        cmocka_unit_test(the_advice_names_the_packages_of_each_system),
        cmocka_unit_test(without_timelines_it_builds_with_neither_library),
        cmocka_unit_test(a_static_link_adds_no_shared_library_and_can_be_switched_on_later),
        cmocka_unit_test(a_static_link_stops_without_a_static_library),
        cmocka_unit_test(the_command_that_hashes_the_sources_names_none_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
