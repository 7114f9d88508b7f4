/* `check --game-dir`, on the island as it is written and as the retail game's files are stored. */
#include "common/memory.h"
#include "game/hqr.h"
#include "island/island.h"
#include "support/mod.h"
#include "support/packed_archive.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void repack(const char *name, const char *as) {
    Faults faults = {.file = name};
    Hqr archive;
    assert_true(Hqr_Open(&archive, Scratch_Path("island"), name, &faults));
    Blob *entries = Memory_Resize(NULL, (size_t)archive.count, sizeof *entries);
    for (int32_t i = 0; i < archive.count; i++)
        entries[i] = Hqr_Unpack(&archive, i, &faults);
    Blob file = PackedArchive_Make(entries, archive.count, 0);
    Scratch_WriteBytes(as, file.data, file.size);
    for (int32_t i = 0; i < archive.count; i++)
        Blob_Free(&entries[i]);
    free(entries);
    Blob_Free(&file);
    Hqr_Close(&archive);
}

static int write_games(void **state) {
    (void)state;
    assert_true(Island_Write(Scratch_Path("island"), 0));
    repack("scene.hqr", "retail/Common/SCENE.HQR");
    repack("ress.hqr", "retail/Common/Ress.hqr");
    repack("samples.hqr", "retail/Common/SAMPLES.hqr");
    repack("desert.ile", "retail/Common/DESERT.ILE");
    return 0;
}

/* Both games must say the same. */
static const char *said_of(const char *path, int status) {
    const RunResult result = RUN_CINE("check", path, "--game-dir", Scratch_Path("island"));
    assert_status(result, status);
    assert_string_equal(RUN_CINE("check", path, "--game-dir", Scratch_Path("retail")).err, result.err);
    return result.err;
}

static const char *said(const char *text, int status) {
    const char *whole =
        Scratch_Keep(Memory_Format("%s%s", text, strstr(text, "[timeline]") ? "" : "[timeline]\n"));
    return said_of(Scratch_Write("mod/a.ini", whole), status);
}

TEST(the_sample_mod_fits_the_island) {
    assert_string_equal(said_of(SAMPLE_MOD, 0), "");
}

TEST(a_number_that_the_game_lacks_is_given_with_its_line_and_the_valid_ones) {
    assert_contains(said("\n[map m]\ncube = 57\n", 1),
                    "a.ini:2: the game has no cube 57; it has 0 to 15 and 193\n");
    assert_contains(said("[map m]\ncube = 94\n", 1), "no cube 94");
    assert_contains(said("[actor a]\nentity = 900\n", 1),
                    "a.ini:1: the game has no entity 900; it has 0 to ");
    assert_contains(said("[sound s]\nsample = 900\n", 1), "no sample 900; it has 0 to ");
    assert_contains(said("[music m]\ntrack = 25\n", 1), "no track 25; it has 0 to 24\n");
    assert_contains(said("[trigger]\ncube = 0\n[actor a]\nslot = 30\n", 1),
                    "a.ini:3: cube 0 has no living actor in slot 30; it has 0 and 2 to ");
    assert_contains(said("[actor a]\nslot = 1\n", 1), "clockwork penguin");
    assert_contains(said("[actor a]\nslot = 0\n[timeline]\n0 = a action anim=999\n", 0),
                    "a.ini:4: warning: 'a' has no animation 999, and will stand; it has 0 to ");
}

TEST(a_scene_that_names_no_cube_may_play_in_any) {
    assert_string_equal(said("[actor a]\nslot = 30\n", 0), "");
    assert_contains(said("[actor a]\nslot = 99\n", 1), "no cube that this can play in");
}

TEST(the_cube_is_carried_along_a_chain) {
    Scratch_Write("mod/b.ini", "[actor a]\nslot = 30\n[timeline]\n");
    Scratch_Write("mod/c.ini", "[map m]\ncube = 2\n[timeline]\n0 = screen change_scene path=b.ini\n");
    assert_contains(said("[map m]\ncube = 0\n[timeline]\n0 = screen change_scene path=b.ini\n", 1),
                    "b.ini:1: cube 0 has no living actor");
    assert_contains(said("[map m]\ncube = 0\n[timeline]\n0 = screen change_scene path=c.ini\n", 0),
                    "b.ini:1: warning: cube 2 has no living actor");
}

#define TO(path) "0 = screen change_scene for=0 path=" path "\n"
#define TO_IF(path) "0 = screen change_scene for=0 path=" path " if=\"200 = 1\"\n"

/* Of these cubes, only 15 has a slot 30. */
TEST(each_branch_is_followed_into_its_own_cube) {
    Scratch_Write("mod/crowd.ini", "[actor a]\nslot = 30\n[timeline]\n");
    Scratch_Write("mod/hall.ini", "[map m]\ncube = 2\n[timeline]\n");
    Scratch_Write("mod/fair.ini", "[map m]\ncube = 15\n[timeline]\n" TO("crowd.ini"));
    Scratch_Write("mod/fork.ini", "[timeline]\n" TO_IF("crowd.ini"));
    Scratch_Write("mod/via.ini", "[map m]\ncube = 15\n[timeline]\n" TO("fork.ini"));
    assert_string_equal(said("[map m]\ncube = 15\n[timeline]\n" TO_IF("hall.ini") TO("crowd.ini"), 0), "");
    assert_string_equal(said("[map m]\ncube = 0\n[timeline]\n" TO_IF("fair.ini") TO("hall.ini"), 0), "");
    assert_contains(said("[map m]\ncube = 0\n[timeline]\n" TO_IF("fair.ini") TO("crowd.ini"), 0),
                    "crowd.ini:1: warning: cube 0 has no living actor in slot 30");
    assert_string_equal(said("[map m]\ncube = 0\n[timeline]\n" TO_IF("via.ini") TO("fork.ini"), 0), "");
    assert_contains(said("[map m]\ncube = 0\n[timeline]\n" TO("fork.ini"), 0),
                    "crowd.ini:1: warning: cube 0 has no living actor in slot 30");
}

TEST(a_trigger_or_a_rule_that_can_never_apply_is_warned_of) {
    assert_contains(said("[trigger]\ncube = 57\n", 0), "never fires: the game has no cube 57");
    assert_contains(said("[trigger]\ncube = 0\nzone = 77\n", 0), "cube 0 has no scenario zone 77; it has ");
    assert_contains(said("[trigger]\nzone = 7777\n", 0), "no cube has a scenario zone 7777");
    assert_contains(said("[trigger]\ncube = 0\nlife = 60\n", 0), "no Life script in slot 60");
    assert_string_equal(said("[trigger]\ncube = 94\n", 0), "");
    const char *rules = said_of(Scratch_Write("rules/rules.ini", "[cube 0 zone 0]\nin = 5\n[cube 0 zone 3]\n"
                                                                 "in = 5\n[cube 57]\nin = 5\n"),
                                0);
    assert_lacks(rules, "rules.ini:1:");
    assert_contains(rules,
                    "rules.ini:3: warning: this rule never applies: cube 0 has no camera zone 3; it has 0");
    assert_contains(rules, "rules.ini:5: warning: this rule never applies: the game has no cube 57");
    assert_string_equal(said_of(Scratch_Path("rules"), 0), rules);
}

#define SHOT(cube, y, rest) \
    "[map m]\ncube = " cube "\n[timeline]\n1 = camera modify to=16384," y ",8192 " rest "\n"
#define LEVEL "alpha=0 beta=0 distance=2000"

TEST(a_shot_that_starts_under_the_ground_is_warned_of) {
    assert_contains(said(SHOT("0", "1023", LEVEL), 0), "a.ini:4: warning: this shot starts under the ground");
    assert_contains(said(SHOT("0", "0", LEVEL), 0), "at 16384, 0, 10192, where the surface is at y = 1024\n");
    assert_string_equal(said(SHOT("0", "1024", LEVEL), 0), "");
    assert_string_equal(said(SHOT("2", "0", LEVEL), 0), "");
    assert_string_equal(said(SHOT("0", "0", "alpha=0 beta=0"), 0), "");
    assert_string_equal(said(SHOT("0", "0", LEVEL "\n1 = camera modify alpha=60deg"), 0), "");
}

TEST(a_folder_without_a_whole_game_is_refused) {
    const char *mod = SAMPLE_MOD;
    const RunResult empty = RUN_CINE("check", mod, "--game-dir", Scratch_Folder());
    assert_status(empty, 1);
    assert_contains(empty.err, "there is no scene.hqr here");
    size_t size;
    const char *scenes = Scratch_ReadBytes("island/scene.hqr", &size);
    Scratch_WriteBytes("cut/scene.hqr", scenes, size - 1);
    const RunResult cut = RUN_CINE("check", mod, "--game-dir", Scratch_Path("cut"));
    assert_status(cut, 1);
    assert_contains(cut.err, "damaged or cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_mod_fits_the_island),
        cmocka_unit_test(a_number_that_the_game_lacks_is_given_with_its_line_and_the_valid_ones),
        cmocka_unit_test(a_scene_that_names_no_cube_may_play_in_any),
        cmocka_unit_test(the_cube_is_carried_along_a_chain),
        cmocka_unit_test(each_branch_is_followed_into_its_own_cube),
        cmocka_unit_test(a_trigger_or_a_rule_that_can_never_apply_is_warned_of),
        cmocka_unit_test(a_shot_that_starts_under_the_ground_is_warned_of),
        cmocka_unit_test(a_folder_without_a_whole_game_is_refused),
    };
    return cmocka_run_group_tests(tests, write_games, NULL);
}
