/* Compiles our sources for Windows with MinGW, and no more: Debian has no inih, libpng or SDL2 for it. So
 * this system's headers stand in for theirs, and nothing is linked or run. test_windows_zip.c runs the
 * program. */
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

/* SDL's flags are those that it gives on Windows. */
static const char SDL_PC[] = "Name: SDL2\nDescription: a stand-in\nVersion: 2.0.18\n"
                             "Cflags: -I${pcfiledir}/../../include/SDL2 -Dmain=SDL_main\n"
                             "Libs: -lmingw32 -lSDL2main -lSDL2 -mwindows\n";
static const char SDL_CONFIG[] =
    "#include \"SDL_platform.h\"\n#define HAVE_STDINT_H 1\n#define STDC_HEADERS 1\n#define HAVE_STDIO_H 1\n";
static const char COPY_HEADERS[] =
    "mkdir -p include && cd /usr/include && "
    "cp -RL ini.h png.h pngconf.h pnglibconf.h zlib.h xxhash.h SDL2 \"$OLDPWD/include\"";

static const char *build;

static int configure_with_stand_ins(void **state) {
    (void)state;
    const RunOptions in_prefix = {.folder = Scratch_Path("prefix")};
    Scratch_Write("prefix/lib/libinih.a", "");
    Scratch_Write("prefix/lib/libpng.a", "");
    Scratch_Write("prefix/lib/libz.a", "");
    Scratch_Write("prefix/lib/pkgconfig/sdl2.pc", SDL_PC);
    Scratch_Write("prefix/lib/pkgconfig/SDL2_mixer.pc", SDL_PC);
    assert_status(Run_Program(WORDS("sh", "-c", COPY_HEADERS), &in_prefix), 0);
    Scratch_Write("prefix/include/SDL2/SDL_config.h", SDL_CONFIG);

    build = Scratch_Folder();
    const char *toolchain = CINE_SOURCE_DIR "/cmake/mingw.cmake";
    const char *prefix = Scratch_Keep(Memory_Format("-DCMAKE_FIND_ROOT_PATH=%s", in_prefix.folder));
    assert_status(RUN("cmake", "-S", CINE_SOURCE_DIR, "-B", build, "--toolchain", toolchain, prefix, "-G",
                      "Unix Makefiles", "-DCMAKE_C_LINKER_LAUNCHER=true", "-DCMAKE_BUILD_TYPE=Release",
                      "-DBUILD_TESTING=OFF", "-DCINE_WERROR=ON"),
                  0);
    return 0;
}

TEST(our_sources_compile_without_a_warning_but_are_not_linked_or_run) {
    const RunOptions patient = {.seconds = 1200};
    assert_status(Run_Program(WORDS("cmake", "--build", build, "-j", "2"), &patient), 0);
    assert_true(Files_IsFile(Scratch_Path("%s/SOURCES/CINE/libcine_director.a", build)));
    static const char *const COMMANDS[] = {"play", "check", "patch", "island", "capture", "compare"};
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++)
        assert_true(Files_IsFile(Scratch_Path("%s/tools/%s/libtool_%s.a", build, COMMANDS[i], COMMANDS[i])));
}

TEST(sdl_takes_neither_main_nor_the_console) {
    const char *script =
        "cd \"$0\"/tools; cat CMakeFiles/lba2cine.dir/link* CMakeFiles/lba2cine.dir/flags.make "
        "play/CMakeFiles/tool_play.dir/flags.make";
    const char *commands = RUN("sh", "-c", script, build).out;
    assert_contains(commands, "-lSDL2");
    assert_lacks(commands, "main=SDL_main");
    assert_lacks(commands, "-lSDL2main");
    assert_lacks(commands, "-mwindows");
}

TEST(no_zip_is_made_that_would_need_dlls_or_lack_a_notice) {
    const RunResult run = RUN("cpack", "--config", Scratch_Path("%s/CPackConfig.cmake", build), "-B", build);
    assert_status(run, 1);
    assert_contains(run.err, "-DLBA2_LINK_STATIC=ON");
    assert_contains(run.err, "the licence of libinih");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_sources_compile_without_a_warning_but_are_not_linked_or_run),
        cmocka_unit_test(sdl_takes_neither_main_nor_the_console),
        cmocka_unit_test(no_zip_is_made_that_would_need_dlls_or_lack_a_notice),
    };
    return cmocka_run_group_tests(tests, configure_with_stand_ins, NULL);
}
