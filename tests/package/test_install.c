/* Builds a copy of the checkout, installs and packages it, deletes the copy, and uses what is left. */
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    PREFIX_COUNT = 3
};

/* From `cmake --install` and then moved; from the tarball; from the .deb. */
static const char *prefixes[PREFIX_COUNT];
static const char *deb;

static const char *in(const char *folder, const char *name) {
    return Scratch_Keep(Files_Join(folder, name));
}

static const char *run_in(const char *folder, const char *const *argv) {
    const RunOptions options = {.folder = folder, .seconds = 1200};
    RunResult run = Run_Program(argv, &options);
    assert_status(run, 0);
    return run.out;
}

static const char *file_ending(const char *folder, const char *ending) {
    FileList list;
    const char *found = NULL;
    assert_true(Files_List(folder, &list));
    for (size_t i = 0; i < list.count; i++)
        if (strstr(list.names[i], ending))
            found = in(folder, list.names[i]);
    Files_FreeList(&list);
    assert_non_null(found);
    return found;
}

static void copy_checkout(const char *to) {
    FileList list;
    assert_true(Files_List(CINE_SOURCE_DIR, &list));
    for (size_t i = 0; i < list.count; i++)
        if (list.names[i][0] != '.' && strncmp(list.names[i], "build", strlen("build")) != 0)
            run_in(CINE_SOURCE_DIR, WORDS("cp", "-R", list.names[i], to));
    Files_FreeList(&list);
}

static int install_three_ways(void **state) {
    (void)state;
    const char *checkout = Scratch_Folder();
    const char *packages = Scratch_Folder();
    const char *first_home = Scratch_Folder();
    copy_checkout(checkout);
    run_in(checkout, WORDS("cmake", "-B", "build", "-DBUILD_TESTING=OFF"));
    run_in(checkout, WORDS("cmake", "--build", "build", "-j", "2"));
    run_in(checkout, WORDS("cmake", "--install", "build", "--prefix", first_home));
    run_in(checkout, WORDS("cpack", "--config", "build/CPackConfig.cmake", "-G", "TGZ;DEB", "-B", packages));
    assert_true(Files_RemoveTree(checkout));

    prefixes[0] = Scratch_Path("moved prefix");
    assert_int_equal(rename(first_home, prefixes[0]), 0);
    prefixes[1] = Scratch_Folder();
    run_in(prefixes[1], WORDS("tar", "--strip-components=1", "-xf", file_ending(packages, ".tar.gz")));
    deb = file_ending(packages, ".deb");
    run_in(packages, WORDS("dpkg-deb", "-x", deb, "root"));
    prefixes[2] = in(packages, "root/usr");
    return 0;
}

TEST(each_install_patches_an_engine_with_the_checkouts_files) {
    const char *hooks = Scratch_Write("hooks.ini", "[hook a]\nfile = LIB386/A.H\nat = end\nline = int a;\n");
    for (int i = 0; i < PREFIX_COUNT; i++) {
        const char *engine = Scratch_Folder();
        const char *program = in(prefixes[i], "bin/lba2cine");
        Scratch_Write(in(engine, "LIB386/A.H"), "");
        Scratch_Write(in(engine, "SOURCES/B.CPP"), "");
        assert_contains(RUN(program, "patch", "apply", engine).err, "this engine is too old");
        run_in(engine, WORDS(program, "patch", "apply", ".", "--hooks", hooks));
        assert_contains(RUN_CINE("patch", "status", engine, "--hooks", hooks).out, ": applied\n");
    }
}

TEST(the_program_finds_its_files_through_a_link_on_the_path) {
    const char *bin = Scratch_Folder();
    run_in(bin, WORDS("ln", "-s", in(prefixes[0], "bin/lba2cine")));
    const char *path = Scratch_Keep(Memory_Format("PATH=%s", bin));
    const RunOptions options = {.env = WORDS(path), .folder = "/"};
    assert_contains(Run_Program(WORDS("lba2cine", "patch", "status", bin), &options).err, "not a checkout");
}

TEST(the_deb_names_what_it_needs) {
    assert_contains(run_in("/", WORDS("dpkg-deb", "--field", deb, "Depends")), "libinih1");
}

TEST(an_outside_program_builds_with_cmake) {
    const char *build = Scratch_Folder();
    const char *where = Scratch_Keep(Memory_Format("-DCMAKE_PREFIX_PATH=%s", prefixes[0]));
    run_in(CINE_SOURCE_DIR, WORDS("cmake", "-S", "tests/package/outside", "-B", build, where));
    run_in(build, WORDS("cmake", "--build", "."));
    assert_string_equal(run_in(build, WORDS("./outside")), "1 door\ncolour is red\n");
}

TEST(an_outside_program_builds_with_pkg_config) {
    const char *build = Scratch_Folder();
    const char *script = "set -e; export PKG_CONFIG_PATH=$(dirname $(find $0 -name lba2cine.pc))\n"
                         "cc $1/tests/package/outside/outside.c $(pkg-config --cflags --libs lba2cine)\n"
                         "./a.out";
    assert_string_equal(run_in(build, WORDS("sh", "-c", script, prefixes[1], CINE_SOURCE_DIR)),
                        "1 door\ncolour is red\n");
}

TEST(every_installed_header_compiles_alone_and_none_calls_itself_private) {
    const char *include = in(prefixes[0], "include");
    FileList list;
    assert_true(Files_List(in(include, "CINE"), &list));
    for (size_t i = 0; i < list.count; i++) {
        const char *header = in(in(include, "CINE"), list.names[i]);
        run_in(include, WORDS("cc", "-std=c99", "-fsyntax-only", "-Werror", "-Wall", "-I.", header));
        const char *opening_comment = run_in(include, WORDS("sed", "/\\*\\//q", header));
        assert_lacks(opening_comment, "Private");
        assert_lacks(opening_comment, "private");
    }
    Files_FreeList(&list);
    assert_true(Files_IsFile(in(include, "CINE/playhead.h")));
}

TEST(the_files_for_cmake_and_pkg_config_hold_no_path_of_the_builders) {
    const char *script = "cat $(find . -name 'lba2cine*.cmake' -o -name lba2cine.pc)";
    const char *text = run_in(prefixes[0], WORDS("sh", "-c", script));
    assert_contains(text, "inih");
    assert_lacks(text, "/usr/");
    assert_lacks(text, ".so");
}

/* What Tab offers after these words, one a line. */
static const char *completions(const char *words) {
    const char *script =
        ". \"$0/share/bash-completion/completions/lba2cine\"; eval \"COMP_WORDS=(lba2cine $1)\"\n"
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lba2cine \"$0/bin/lba2cine\" \"${COMP_WORDS[-1]}\"\n"
        "printf '%s\\n' \"${COMPREPLY[@]}\"";
    return run_in("/", WORDS("bash", "-c", script, prefixes[0], words));
}

TEST(completion_offers_commands_actions_and_options) {
    assert_string_equal(completions("pat"), "patch\n");
    assert_string_equal(completions("patch ''"), "apply\ndiff\nrevert\nstatus\n");
    assert_string_equal(completions("patch apply x --f"), "--force\n--from\n");
    assert_string_equal(completions("patch apply ''"), "\n");
}

TEST(every_subcommand_has_examples_and_its_whole_help_in_the_man_page) {
    RunResult page =
        RUN("groff", "-man", "-ww", "-Tascii", "-P-cbou", in(prefixes[2], "share/man/man1/lba2cine.1"));
    assert_string_equal(page.err, "");
    int count = 0;
    char name[32];
    for (const char *line = strstr(RUN_CINE("--help").out, "\n  "); line;
         line = strstr(line + 1, "\n  "), count++) {
        assert_int_equal(sscanf(line, "%31s", name), 1);
        assert_contains(completions("''"), name);
        const char *help = RUN_CINE(name, "--help").out;
        assert_contains(help, "Example");
        for (size_t length; *help; help += length + (help[length] != '\0')) {
            length = strcspn(help, "\n");
            assert_contains(page.out, Scratch_Keep(Memory_Format("%.*s", (int)length, help)));
        }
    }
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_install_patches_an_engine_with_the_checkouts_files),
        cmocka_unit_test(the_program_finds_its_files_through_a_link_on_the_path),
        cmocka_unit_test(the_deb_names_what_it_needs),
        cmocka_unit_test(an_outside_program_builds_with_cmake),
        cmocka_unit_test(an_outside_program_builds_with_pkg_config),
        cmocka_unit_test(every_installed_header_compiles_alone_and_none_calls_itself_private),
        cmocka_unit_test(the_files_for_cmake_and_pkg_config_hold_no_path_of_the_builders),
        cmocka_unit_test(completion_offers_commands_actions_and_options),
        cmocka_unit_test(every_subcommand_has_examples_and_its_whole_help_in_the_man_page),
    };
    return cmocka_run_group_tests(tests, install_three_ways, NULL);
}
