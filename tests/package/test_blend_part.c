/* What `patch --only blend` copies into an engine stands on its own. So a wrong mark, or a file that is
 * missing from [part blend], fails here without the engine. */
#include "patch/narrow.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

/* It links all of the director, as strictly as our own build compiles it. */
static const char PROJECT[] =
    "cmake_minimum_required(VERSION 3.23)\n"
    "project(blend C)\n"
    "add_compile_options(-Wall -Wextra -Wmissing-prototypes -Werror)\n"
    "add_subdirectory(SOURCES/CINE)\n"
    "add_executable(settings settings.c)\n"
    "target_link_libraries(settings -Wl,--whole-archive cine_director cine -Wl,--no-whole-archive)\n";

static const char LIST_SETTINGS[] = "#include \"CINE/director.h\"\n"
                                    "#include <stdio.h>\n"
                                    "int main(void) {\n"
                                    "    for (int i = 0; Director_Setting(i); i++)\n"
                                    "        printf(\"%s \", Director_Setting(i)->name);\n"
                                    "}\n";

/* Prints each public function of the whole ($0) that the part ($1) names but does not define. */
static const char FIND_UNDEFINED[] =
    "defined() { grep -rhoP --include='*.c' --include='*.cpp' \\\n"
    "    '^\\w[^(=;]*\\b\\K[A-Z]\\w*_[A-Z]\\w*(?=\\([^;]*$)' \"$1/LIB386\" \"$1/SOURCES\" | sort -u; }\n"
    "comm -23 <(defined \"$0\") <(defined \"$1\") | grep -rnwoFf - \"$1/LIB386\" \"$1/SOURCES\"";

static const char *write_part(void) {
    const char *folder = Scratch_Folder();
    PatchSet set;
    assert_true(PatchSet_Load(&set, CINE_SOURCE_DIR, (const char *const[]){NULL}));
    assert_true(Narrow_ToPart(&set, "blend"));
    for (const Copy *copy = set.copies; copy < set.copies + set.copy_count; copy++)
        Scratch_WriteBytes(Scratch_Path("%s/%s", folder, copy->path), copy->text.data, copy->text.size);
    PatchSet_Free(&set);
    return folder;
}

static const char *undefined_in(const char *part) {
    const RunResult run = RUN("bash", "-c", FIND_UNDEFINED, CINE_SOURCE_DIR, part);
    assert_string_equal(run.err, "");
    return run.out;
}

TEST(its_director_builds_with_no_library_and_has_the_settings_of_the_blend) {
    const char *part = write_part(), *build = Scratch_Folder();
    Scratch_Write(Scratch_Path("%s/CMakeLists.txt", part), PROJECT);
    Scratch_Write(Scratch_Path("%s/settings.c", part), LIST_SETTINGS);
    assert_status(RUN("cmake", "-S", part, "-B", build), 0);
    assert_status(Run_Program(WORDS("cmake", "--build", build, "-j", "2"), &(RunOptions){.seconds = 1200}),
                  0);
    const char *settings = RUN(Scratch_Path("%s/settings", build)).out;
    assert_contains(settings, "cam_blend cam_blend_dur cam_blend_ease ");
    assert_lacks(settings, "cine_");
    assert_lacks(settings, "split");
    assert_string_equal(RUN("grep", "-rlE", "<(ini|png)\\.h>|not in blend", part).out, "");
}

/* The bridge cannot be compiled without the engine, so it is only read. */
TEST(its_bridge_and_its_hooks_name_no_function_that_was_left_out) {
    const char *part = write_part();
    assert_string_equal(undefined_in(part), "");
    Scratch_Write(Scratch_Path("%s/SOURCES/CINE/ENGINE/stray.cpp", part), "    Cine_StepPlayers();\n");
    assert_contains(undefined_in(part), "stray.cpp:1:Cine_StepPlayers\n");
}

TEST(each_hook_that_its_bridge_offers_is_put_into_the_engine) {
    const char *script = "cd \"$0/SOURCES/CINE\" && grep -oP '^\\w.*\\b\\KCine_\\w+(?=\\()' ENGINE/hooks.h | "
                         "while read -r name; do "
                         "grep -qw \"$name\" hooks.ini || grep -q \"^[ #].*\\b$name(\" ENGINE/hooks.h || "
                         "echo \"$name\"; done";
    const char *part = write_part();
    assert_string_equal(RUN("sh", "-c", script, part).out, "");
    Scratch_Write(Scratch_Path("%s/SOURCES/CINE/hooks.ini", part), "");
    assert_contains(RUN("sh", "-c", script, part).out, "Cine_BeginTick\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_director_builds_with_no_library_and_has_the_settings_of_the_blend),
        cmocka_unit_test(its_bridge_and_its_hooks_name_no_function_that_was_left_out),
        cmocka_unit_test(each_hook_that_its_bridge_offers_is_put_into_the_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
