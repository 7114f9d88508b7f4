/* What the engine of release 0.1 stored opens whole in this one. tests/released/README.md says how the files
 * were made. */
#include "support/engine.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#define RELEASED CINE_SOURCE_DIR "/tests/released/0.1/"
#define WITH_MOD "size = 320x200\nmod = " RELEASED "cfg/mod\n"

static const EngineRun *with_settings(const char *cfg, const char *key) {
    return Engine_Run(PATCHED,
                      "ticks = 40\ncfg = %s\n[script]\n"
                      "1 = cam_blend; cam_blend_dur; cam_blend_ease; cam_blend_classic\n"
                      "1 = cam_blend_interior; cam_free; cine_dir; player add\n"
                      "3 = split; press %s 30\n39 = player\n",
                      cfg, key);
}

TEST(its_settings_and_bindings_hold_also_once_this_release_has_written_them) {
    static const char *const ANSWERS[] = {
        "cam_blend = 0",          "cam_blend_dur = 45",
        "ease = 0.42,0,0.58,1",   "cam_blend_classic = 1",
        "cam_blend_interior = 1", "cam_free = 1",
        "cine_dir = My Mods",     "view 3: 4 242 632 234",
        "player 2: keys",         "up E  down ,  left M  right .  run B  regroup G"};
    const char *cfg = RELEASED "settings.cfg";
    const int32_t unmoved = Engine_Player(with_settings(cfg, "t"), 2).z;
    for (int start = 0; start < 2; start++) {
        const EngineRun *run = with_settings(cfg, "e");
        for (size_t i = 0; i < sizeof ANSWERS / sizeof *ANSWERS; i++)
            assert_contains(run->log, ANSWERS[i]);
        assert_lacks(run->log, "lba2.cfg: ");
        assert_true(Engine_Player(run, 2).z > unmoved + 200);
        cfg = Engine_Path(run, "user/lba2.cfg");
        assert_contains(Scratch_Read(cfg), "Player1Device: pad 2");
    }
}

TEST(every_line_of_its_console_is_taken) {
    const char *route = RELEASED "console.ini", *engine = Engine_Program(PATCHED);
    assert_status(RUN_CINE("capture", route, "--engine", engine, "-o", Scratch_Folder()), 0);
}

TEST(its_recording_with_a_second_player_and_a_skipped_scene_replays) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 160\n" WITH_MOD "replay = " RELEASED "session.rec\n");
    assert_true(run->index.end.replay_checked >= 159);
    assert_int_equal(run->index.end.replay_mismatch, INDEX_UNKNOWN);
    assert_lacks(run->log, "other timelines");
    assert_contains(run->log, "player 2 joins");
    assert_int_equal(Engine_Var(run, 207), 1);
}

TEST(its_save_from_the_middle_of_a_scene_holds_the_scenes_end) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 20\n" WITH_MOD "load = " RELEASED "session.lba\n");
    assert_lacks(run->log, "without its state");
    assert_int_equal(Engine_Var(run, 206), 1);
    assert_int_equal(Engine_Var(run, 207), 1);
    assert_int_equal(Engine_CountShown(run, SHOWS_BOTH) + Engine_CountShown(run, SHOWS_OVERLAY), 0);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_settings_and_bindings_hold_also_once_this_release_has_written_them),
        cmocka_unit_test(every_line_of_its_console_is_taken),
        cmocka_unit_test(its_recording_with_a_second_player_and_a_skipped_scene_replays),
        cmocka_unit_test(its_save_from_the_middle_of_a_scene_holds_the_scenes_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
