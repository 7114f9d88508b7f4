#include "CINE/commands.h"
#include "CINE/director.h"
#include "CINE/mods/mods.h"
#include "common/memory.h"
#include "support/manual.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/fake_host.h"
#include "support/test.h"

#include <string.h>

static void assert_answer(const char *line, int taken, const char *answer) {
    assert_int_equal(FakeHost_Run(line), taken);
    assert_contains(g_fake.said, answer);
}

TEST(a_bad_value_names_the_range_and_leaves_the_old_one) {
    assert_answer("cam_blend_dur 45", 1, "cam_blend_dur = 45");
    assert_answer("cam_blend_dur 601", 0,
                  "cam_blend_dur stays 45: expected auto, or whole frames from 0 to 600, not '601'");
    assert_answer("cam_blend_dur 4x", 0, "stays 45");
    assert_answer("CAM_BLEND Off", 1, "cam_blend = 0");
    assert_answer("cam_blend %s%n", 0, "cam_blend stays 0: expected 0, 1, on or off, not '%s%n'");
    assert_answer("cam_blend_ease 0.42, 0, .58, 1", 1, "cam_blend_ease = 0.42,0,0.58,1");
    assert_answer("cam_blend_ease", 1, "cam_blend_ease = 0.42,0,0.58,1");
    assert_answer("cam_blender 1", 0, "unknown command");
}

TEST(turning_the_blend_on_says_when_the_auto_camera_is_off) {
    FakeHost_Run("cam_blend 1");
    assert_null(strstr(g_fake.said, "cam_follow"));
    g_fake.state.auto_camera = 0;
    assert_answer("cam_blend 1", 1, "needs cam_follow 1");
}

TEST(every_variable_starts_at_its_default_and_falls_back_to_it) {
    const Setting *var;
    for (int i = 0; (var = Director_Setting(i)) != NULL; i++) {
        char text[SETTING_TEXT_SIZE], too_long[SETTING_TEXT_SIZE + 1] = "";
        Setting_Format(var, text);
        assert_string_equal(text, var->initial);
        if (!var->cfg_key)
            continue;
        memset(too_long, '?', SETTING_TEXT_SIZE);
        g_fake.said[0] = '\0';
        Setting_Load(var, too_long);
        Setting_Format(var, text);
        assert_string_equal(text, var->initial);
        assert_contains(g_fake.said, var->cfg_key);
    }
}

TEST(a_relative_mod_folder_is_in_the_user_folder) {
    assert_string_equal(Mods_Folder(), "no-such-folder/cine");
    FakeHost_Run("cine_dir C:\\My Mods");
    assert_string_equal(Mods_Folder(), "C:\\My Mods");
    FakeHost_Run("cine_dir /mods");
    assert_string_equal(Mods_Folder(), "/mods");
}

TEST(the_pose_is_a_line_of_a_timeline) {
    FakeHost_Ticks(1);
    assert_answer("cine pose", 1,
                  "0 = camera modify to=16000,0,18500 alpha=300 beta=2048 gamma=0 distance=15750\n");
}

static const char *cell(const char *text) {
    return text ? Scratch_Keep(Memory_Format(" `%s` ", text)) : " ";
}

TEST(the_reference_lists_every_variable_and_every_form_of_each_command) {
    const char *page = Manual_Page("console");
    const Setting *var;
    for (int i = 0; (var = Director_Setting(i)) != NULL; i++) {
        if (var->name)
            assert_contains(page, Scratch_Keep(Memory_Format("|%s|%s|%s|", cell(var->name),
                                                             cell(var->initial), cell(var->cfg_key))));
        else
            assert_contains(page,
                            Scratch_Keep(Memory_Format("|%s|%s|", cell(var->cfg_key), cell(var->initial))));
    }
    for (int i = 0; Commands_At(i); i++) {
        const char *name = Commands_At(i)->name;
        for (const char *form = Commands_At(i)->usage + strlen(name); *(form += strspn(form, " |[]"));
             form += strcspn(form, "|]")) {
            const size_t length = strcspn(form, "|]");
            assert_contains(page, Scratch_Keep(Memory_Format("`%s %.*s`", name,
                                                             (int)length - (form[length] == '|'), form)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAKE_HOST_TEST(a_bad_value_names_the_range_and_leaves_the_old_one),
        FAKE_HOST_TEST(turning_the_blend_on_says_when_the_auto_camera_is_off),
        FAKE_HOST_TEST(every_variable_starts_at_its_default_and_falls_back_to_it),
        FAKE_HOST_TEST(a_relative_mod_folder_is_in_the_user_folder),
        FAKE_HOST_TEST(the_pose_is_a_line_of_a_timeline),
        FAKE_HOST_TEST(the_reference_lists_every_variable_and_every_form_of_each_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
