/* A mod's own variables, and its `once`, through saves and through changes to the mod. */
#include "CINE/cutscene/cutscene.h"
#include "CINE/mods/mods.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stage_game.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define COUNTS "[trigger]\ncube = 0\nonce = yes\n[timeline]\n0 = game add var=n value=%d\n"

static const char *info(const char *name, const char *variables) {
    return Scratch_Keep(Memory_Format("[mod]\nname = %s\n[variables]\n%s", name, variables));
}

static const char *add_mod(const char *mods, const char *folder, const char *mod_ini, int32_t step) {
    Mod_Add(mods, Scratch_Keep(Memory_Format("%s/mod.ini", folder)), mod_ini);
    Mod_Add(mods, Scratch_Keep(Memory_Format("%s/meet.ini", folder)),
            Scratch_Keep(Memory_Format(COUNTS, step)));
    return mods;
}

static const char *variables(void) {
    StageGame_Pass(2500);
    g_said[0] = '\0';
    assert_true(Stage_Run("cine vars"));
    return g_said;
}

TEST(variables_and_once_outlast_an_edit_a_rename_and_a_time_away) {
    StageGame_Start(add_mod(add_mod(Scratch_Folder(), "one", info("lute", "n = 0\n"), 1), "two",
                            info("harp", "n = 10\n"), 5));
    assert_string_equal(variables(), "lute.n = 1\nharp.n = 15\n");
    Game saved = StageGame_Save();

    const char *updated = add_mod(Scratch_Folder(), "Lute 2.0", info("LUTE", "added = 7\nN = 100\n"), 2);
    StageGame_Load(updated, &saved);
    assert_string_equal(variables(), "LUTE.added = 7\nLUTE.N = 1\n");
    assert_true(Stage_Run("cine set lute.added = 8"));
    saved = StageGame_Save();

    StageGame_Load(add_mod(updated, "two", info("harp", "n = 10\n"), 5), &saved);
    assert_string_equal(variables(), "LUTE.added = 8\nLUTE.N = 1\nharp.n = 15\n");
    Cutscene_LeaveCube(LEAVE_FOR_NEW_GAME);
    assert_string_equal(variables(), "LUTE.added = 7\nLUTE.N = 102\nharp.n = 15\n");
}

TEST(once_outlasts_the_rename_of_a_mod_with_no_name_and_its_gaining_one) {
    const char *const scene = "[trigger]\ncube = 0\nonce = yes\n[timeline]\n0 = game add var=201 value=1\n";
    const char *first = Scratch_Folder(), *renamed = Scratch_Folder(), *named = Scratch_Folder(),
               *other = Scratch_Folder();
    Mod_Add(first, "a/meet.ini", scene);
    Mod_Add(renamed, "b/meet.ini", scene);
    Mod_Add(named, "a/meet.ini", Scratch_Keep(Memory_Format("%s; edited\n", scene)));
    Mod_Add(named, "a/mod.ini", info("lute", ""));
    Mod_Add(other, "c/meet.ini", Scratch_Keep(Memory_Format("%s; another\n", scene)));
    StageGame_Start(first);
    StageGame_Pass(100);
    const Game saved = StageGame_Save();
    const char *const later[] = {first, renamed, named, other};
    for (size_t i = 0; i < sizeof later / sizeof *later; i++) {
        StageGame_Load(later[i], &saved);
        StageGame_Pass(100);
        assert_int_equal(g_game.vars[201], later[i] == other ? 2 : 1);
    }
}

TEST(a_state_that_cannot_be_written_or_was_cut_short_loses_no_earlier_one) {
    const char *mods = add_mod(Scratch_Folder(), "one", info("lute", "n = 0\n"), 1),
               *folder = Scratch_Folder();
    g_state_folder = folder;
    StageGame_Start(mods);
    StageGame_Pass(100);
    (void)StageGame_Save();
    assert_true(Stage_Run("cine set lute n 2"));
    g_state_folder = Scratch_Write("a file", "");
    const Game unwritten = StageGame_Save();
    assert_contains(g_said, "cannot write the mods' state");
    assert_int_equal(Saves_TakeTrouble(), STATE_UNWRITTEN);
    g_state_folder = folder;

    const Game second = StageGame_Save();
    const int32_t number = StateFiles_Decode(second.vars + STATE_VARS[0]);
    Scratch_Write(Scratch_Keep(Memory_Format("%s/%07x.txt", folder, (unsigned)number)),
                  "lba2cine state 1\nvariable lute.n");
    const Game again = StageGame_Save();
    StageGame_Load(mods, &unwritten);
    assert_string_equal(variables(), "lute.n = 1\n");
    StageGame_Load(mods, &again);
    assert_string_equal(variables(), "lute.n = 2\n");
    StageGame_Load(mods, &second);
    StageGame_Pass(100);
    assert_contains(g_said, "this save came without its state");
    assert_int_equal(Saves_TakeTrouble(), SAVE_LACKS_STATE);
}

TEST(of_two_copies_of_a_mod_the_last_plays) {
    StageGame_Start(add_mod(add_mod(Scratch_Folder(), "lute-1", info("lute", "n = 0\n"), 1), "lute-2",
                            info("lute", "n = 0\n"), 20));
    StageGame_Pass(20);
    assert_contains(g_said, "the scenes of 'lute-1' are left out, since 'lute-2' is also the mod 'lute'");
    assert_string_equal(variables(), "lute.n = 20\n");
    assert_true(Stage_Run("cine play lute/meet"));
}

TEST(a_mod_for_a_newer_release_is_refused_in_one_line_and_spends_nothing) {
    const char *mods = add_mod(Scratch_Folder(), "one",
                               "[mod]\nname = lute\nneeds = 0.10\nshine = 1\n[variables]\nn = 0\n", 1);
    StageGame_Start(mods);
    StageGame_Pass(20);
    assert_contains(g_said,
                    "one/mod.ini:3: this mod needs lba2cine 0.10, and this is " MOD_INFO_RELEASE "\n");
    assert_null(strstr(g_said, "shine"));
    const Game saved = StageGame_Save();
    StageGame_Load(add_mod(mods, "one", "[mod]\nname = lute\nneeds = 0.2.0\n[variables]\nn = 0\n", 1),
                   &saved);
    assert_string_equal(variables(), "lute.n = 1\n");
    assert_contains(Scratch_Read(CINE_SOURCE_DIR "/SOURCES/CINE/version.txt"), MOD_INFO_RELEASE);
}

TEST(a_mod_ini_with_no_mod_section_is_a_scene) {
    const char *mods = Scratch_Folder();
    Mod_Add(mods, "old/mod.ini", "[timeline]\n0 = game set var=201 value=4\n");
    StageGame_Start(mods);
    assert_true(Stage_Run("cine play old/mod"));
    assert_int_equal(g_game.vars[201], 4);
}

TEST(a_mod_that_is_switched_off_stays_so_and_each_shows_its_first_fault) {
    const char *mods =
        add_mod(add_mod(Scratch_Folder(), "one", info("lute", "n = 0\n"), 1), "two", info("harp", ""), 1);
    ModEntry entry;
    StageGame_Start(mods);
    Mods_Switch(0, false);
    StageGame_Start(mods);
    assert_true(Mods_Entry(0, &entry) && !entry.is_on && !*entry.fault);
    assert_true(Mods_Entry(1, &entry) && entry.is_on);
    assert_contains(entry.fault, "two/meet.ini:5: the variable 'n' is not declared");
    assert_false(Mods_Entry(2, &entry));
    assert_contains(variables(), "no mod declares a variable");
    Mods_Switch(0, true);
    assert_string_equal(variables(), "lute.n = 1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variables_and_once_outlast_an_edit_a_rename_and_a_time_away),
        cmocka_unit_test(once_outlasts_the_rename_of_a_mod_with_no_name_and_its_gaining_one),
        cmocka_unit_test(a_state_that_cannot_be_written_or_was_cut_short_loses_no_earlier_one),
        cmocka_unit_test(of_two_copies_of_a_mod_the_last_plays),
        cmocka_unit_test(a_mod_for_a_newer_release_is_refused_in_one_line_and_spends_nothing),
        cmocka_unit_test(a_mod_ini_with_no_mod_section_is_a_scene),
        cmocka_unit_test(a_mod_that_is_switched_off_stays_so_and_each_shows_its_first_fault),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    Stage_Stop();
    return failed;
}
