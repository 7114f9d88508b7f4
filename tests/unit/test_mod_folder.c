#include "CINE/mods/mods.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SCENE "[trigger]\ncube = 1\n[timeline]\n"

static const char *s_folder;
static ModFolder s_mods;
static char s_said[4096];

static const char *path_of(const char *name) {
    return Scratch_Keep(Memory_Format("%s/%s", s_folder, name));
}

static void put(const char *name, const char *text) {
    Scratch_Write(path_of(name), text);
}

static void note(void *user, const char *message) {
    (void)user;
    snprintf(s_said + strlen(s_said), sizeof s_said - strlen(s_said), "%s\n", message + strlen(s_folder));
}

/* The scenes' names, and then those of the rules files. */
static const char *read_names(void) {
    static char names[1024];
    ModFolder_Free(&s_mods);
    s_said[0] = names[0] = '\0';
    ModFolder_Read(&s_mods, s_folder, &(Faults){.report = note});
    for (int32_t i = 0; i < s_mods.cutscene_count + s_mods.rules_count; i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", i ? " " : "",
                 i < s_mods.cutscene_count ? s_mods.cutscenes[i].name
                                           : s_mods.rules_files[i - s_mods.cutscene_count].name);
    return names;
}

TEST(the_hash_is_the_one_that_old_recordings_state) {
    put("a.ini", SCENE);
    put("a-b.ini", "[timeline]\r\n");
    put("m/caf\xE9.INI", "faulty\n");
    put("m/rules.ini", "[cube 0]\n");
    assert_string_equal(read_names(), "a-b a m/caf%E9 m/rules.ini");
    assert_int_equal(s_mods.hash, 0x357C0CCB); /* as release 0.1 computes it */
}

TEST(a_zip_that_was_unpacked_too_deep_reads_the_same) {
    put("m/a.ini", SCENE);
    put("m/art/b.ini", SCENE);
    assert_string_equal(read_names(), "m/a");
    const uint32_t hash = s_mods.hash;
    s_folder = Scratch_Folder();
    put("m/m-1.0/m/a.ini", SCENE);
    put("m/m-1.0/m/art/b.ini", SCENE);
    put("m/readme.txt", "");
    put("m/desktop.ini", "[.ShellClassInfo]\r\n");
    put("m/__MACOSX/m/._a.ini", "");
    assert_string_equal(read_names(), "m/a");
    assert_string_equal(s_mods.cutscenes[0].mod, "m");
    assert_int_equal(s_mods.hash, hash);
    assert_string_equal(s_said, "");
}

TEST(what_systems_leave_behind_is_passed_over) {
    static const char *const NAMES[] = {
        "m/Desktop.ini", "m/._a.ini", "m/.DS_Store",    "m/Thumbs.db",          "m/~$a.ini", "m/a.ini~",
        "m/a.ini.bak",   "m/Icon\r",  "__MACOSX/a.ini", "$RECYCLE.BIN/x/a.ini", "m.zip",
    };
    put("m/a.ini", SCENE);
    put("office/desktop.ini", SCENE);
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        put(NAMES[i], "\xFF\xFE[");
    assert_string_equal(read_names(), "m/a office/desktop");
    assert_string_equal(s_said, "");
}

TEST(what_was_meant_to_be_read_is_named) {
    put("m/hello.ini.txt", SCENE);
    put("pack/one/a.ini", SCENE);
    put("pack/two/a.ini", SCENE);
    put("lute.zip", "");
    assert_string_equal(read_names(), "");
    assert_contains(s_said, "/m/hello.ini.txt: warning: not read, since its name ends in .txt");
    assert_contains(s_said, "/pack/two: warning: not read, since it is one of several folders");
    assert_contains(s_said, "/lute.zip: warning: not read, since it is an archive");
}

TEST(rules_files_stand_strongest_first) {
    put("Zed/RULES.INI", "");
    put("alpha-2/rules.ini", "");
    put("alpha/alpha/rules.ini", "");
    put("rules.ini", "");
    put("Rules.ini", "");
    assert_string_equal(read_names(), "rules.ini alpha/rules.ini alpha-2/rules.ini Zed/rules.ini");
    assert_contains(s_said, "/Rules.ini: not read: another file here differs from it only in letter case");
}

TEST(no_link_is_followed) {
    static const char *const LINKS[][2] = {
        {"m/a.ini", "rules.ini"}, {"a.ini", "m/rules.ini"}, {"m/a.ini", "b.ini"}, {"m", "n"},
        {"../m", "deep/m"},       {"nowhere", "c.ini"},
    };
    put("m/a.ini", SCENE);
    put("deep/readme.txt", "");
    for (size_t i = 0; i < sizeof LINKS / sizeof *LINKS; i++)
        assert_int_equal(symlink(LINKS[i][0], path_of(LINKS[i][1])), 0);
    assert_string_equal(read_names(), "m/a");
    for (size_t i = 0; i < sizeof LINKS / sizeof *LINKS; i++)
        assert_contains(s_said, Scratch_Keep(Memory_Format("/%s: not read: it is a link", LINKS[i][1])));
}

TEST(no_name_holds_a_control_character) {
    put("a\033[2J.ini", SCENE);
    put("m\a/a.ini", SCENE);
    put("b\x9B.ini", SCENE);
    assert_string_equal(read_names(), "b%9B");
    assert_contains(s_said, "/a?[2J.ini: not read: its name holds a control character");
    assert_contains(s_said, "/m?: not read");
}

TEST(a_mod_past_a_limit_is_left_out_alone) {
    for (int i = 0; i < 1100; i++)
        put(Scratch_Keep(Memory_Format("many/%d.ini", i)), SCENE);
    for (int i = 0; i < 3; i++) {
        const char *name = Scratch_Keep(Memory_Format("huge/%d.ini", i));
        put(name, "");
        assert_int_equal(truncate(path_of(name), TIMELINE_MAX_BYTES), 0);
    }
    read_names();
    assert_int_equal(s_mods.cutscene_count, 1100);
    assert_true(ModCutscene_StartsItself(ModFolder_Find(&s_mods, "Many/1099")));
    assert_string_equal(
        s_said, "/huge: not read: with it, the mod folder's .ini files are over the limit of 32 MiB\n");
}

static int make_folder(void **state) {
    (void)state;
    s_folder = Scratch_Folder();
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_hash_is_the_one_that_old_recordings_state, make_folder),
        cmocka_unit_test_setup(a_zip_that_was_unpacked_too_deep_reads_the_same, make_folder),
        cmocka_unit_test_setup(what_systems_leave_behind_is_passed_over, make_folder),
        cmocka_unit_test_setup(what_was_meant_to_be_read_is_named, make_folder),
        cmocka_unit_test_setup(rules_files_stand_strongest_first, make_folder),
        cmocka_unit_test_setup(no_link_is_followed, make_folder),
        cmocka_unit_test_setup(no_name_holds_a_control_character, make_folder),
        cmocka_unit_test_setup(a_mod_past_a_limit_is_left_out_alone, make_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
