/* The author's tools, with the stage as the game. */
#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/ui/flight.h"
#include "CINE/ui/insert_act.h"
#include "common/memory.h"
#include "stage/game.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/random_timeline.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICK_MS = 20
};

static struct {
    Game kept;
    bool is_kept;
    char said[8192], clipboard[256];
} s_host;

static void say(const char *line) {
    snprintf(s_host.said + strlen(s_host.said), sizeof s_host.said - strlen(s_host.said), "%s\n", line);
}

static bool keep_game(void) {
    s_host.kept = g_game;
    return s_host.is_kept = true;
}

static void restore_game(void) {
    Cutscene_LeaveCube(LEAVE_FOR_LOAD);
    g_game = s_host.kept;
}

static void let_game_go(void) {
    s_host.is_kept = false;
}

static void copy_text(const char *text) {
    snprintf(s_host.clipboard, sizeof s_host.clipboard, "%s", text);
}

static const char *no_folder(int32_t index) {
    (void)index;
    return NULL;
}

static void start_game(const char *mod) {
    static const AuthorHost AUTHOR = {.keep_game = keep_game,
                                      .restore_game = restore_game,
                                      .let_game_go = let_game_go,
                                      .copy_text = copy_text};
    static CutsceneHost cutscenes;
    Stage_Stop();
    s_host.said[0] = '\0';
    Stage_Start(&(StageSetup){.w = 320, .h = 200, .user_dir = mod, .print = say, .log = say});
    cutscenes = *Hosts_Cutscene();
    cutscenes.state_folder = no_folder;
    Hosts_Set((CineHosts){Hosts_Game(), Hosts_Players(), &cutscenes, &AUTHOR});
    assert_true(Stage_Run("cine_dir ."));
}

static void pass_holding(int32_t ms, UiKey key, UiKey other) {
    UiInput input = {.elapsed_ms = TICK_MS};
    input.down[key] = key != UI_KEY_NONE;
    input.down[other] = other != UI_KEY_NONE;
    for (; ms > 0; ms -= TICK_MS) {
        const bool is_held = Desk_IsInUse() && Desk_Step(&input).holds_game;
        Stage_Tick(&(StageInput){.buttons = 0}, is_held ? 0 : TICK_MS);
    }
}

static void pass(int32_t ms) {
    pass_holding(ms, UI_KEY_NONE, UI_KEY_NONE);
}

static void press(UiKey key, UiKey with) {
    pass_holding(TICK_MS, key, with);
    pass(TICK_MS);
}

static const char *start_editing(const char *text) {
    const char *mod = Mod_Make("%s", text);
    start_game(mod);
    assert_true(Stage_Run("cine edit scene"));
    pass(100);
    return mod;
}

static int32_t now(void) {
    return Playback_Status().head->time;
}

static int32_t length(void) {
    return Playback_Status().head->timeline->duration;
}

static const char *scene_of(const char *mod) {
    return Scratch_Read(Scratch_Keep(Memory_Format("%s/scene.ini", mod)));
}

TEST(a_save_shows_within_half_a_second_at_the_same_instant) {
    const char *mod = start_editing("[timeline]\n5 = game set var=207 value=1\n");
    assert_true(Stage_Run("cine pause") && Stage_Run("cine seek 2"));
    Mod_Add(mod, "scene.ini", "[timeline]\n7 = game set var=207 value=1\n");
    pass(500);
    assert_int_equal(length(), 7000);
    assert_int_equal(now(), 2000);
}

TEST(a_faulty_save_is_told_and_the_last_good_version_stays) {
    const char *mod = start_editing("[timeline]\n5 = game set var=207 value=1\n");
    Mod_Add(mod, "scene.ini", "[timeline]\n\n7 = game sit\n");
    pass(500);
    assert_int_equal(length(), 5000);
    assert_non_null(strstr(s_host.said, "scene.ini:3:"));
    Mod_Add(mod, "scene.ini", "[timeline]\n8 = game set var=207 value=1\n");
    pass(500);
    assert_int_equal(length(), 8000);
}

TEST(a_later_scene_of_the_chain_and_the_rules_reload_too) {
    const char *mod = Mod_Make("[timeline]\n1 = screen change_scene path=next.ini\n");
    Mod_Add(mod, "next.ini", "[timeline]\n2 = game set var=207 value=1\n");
    start_game(mod);
    assert_true(Stage_Run("cine edit scene"));
    pass(100);
    Mod_Add(mod, "next.ini", "[timeline]\n9 = game set var=207 value=1\n");
    pass(500);
    press(UI_KEY_PAGE_DOWN, UI_KEY_NONE);
    assert_int_equal(length(), 9000);
    Mod_Add(mod, "rules.ini", "[cube 0]\nnonsense = 1\n");
    pass(500);
    assert_non_null(strstr(s_host.said, "rules.ini:2:"));
}

TEST(the_keys_go_from_act_to_act) {
    start_editing(
        "[timeline]\n1 = game set var=207 value=1\n2.5 = game wait\n2.5 = game set var=208 value=1\n"
        "4 = camera move beta=100 for=2\n");
    const int32_t stops[] = {1000, 2500, 4000, 6000, 6000};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        press(UI_KEY_N, UI_KEY_NONE);
        assert_int_equal(now(), stops[i]);
    }
    for (int i = 2; i >= -1; i--) {
        press(UI_KEY_Y, UI_KEY_NONE);
        assert_int_equal(now(), i < 0 ? 0 : stops[i]);
    }
}

TEST(no_other_scene_starts_while_one_is_edited_and_all_is_put_back) {
    const char *mod = Mod_Make("[timeline]\n0.2 = game set var=207 value=1\n");
    Mod_Add(mod, "other.ini", "[trigger]\nvar = 207\nvalue = 1\n[timeline]\n0 = game set var=208 value=1\n");
    start_game(mod);
    assert_true(Stage_Run("cine edit scene"));
    pass(500);
    press(UI_KEY_PAGE_DOWN, UI_KEY_NONE);
    pass(500);
    assert_int_equal(g_game.vars[207], 1);
    assert_int_equal(g_game.vars[208], 0);
    press(UI_KEY_ESC, UI_KEY_NONE);
    pass(100);
    assert_int_equal(g_game.vars[207], 0);
    assert_false(s_host.is_kept || Desk_IsInUse());
}

TEST(a_flown_shot_goes_into_the_file_as_a_cut_or_a_glide) {
    const char *mod = start_editing("; mine\r\n[timeline]\r\n9 = game set var=207 value=1");
    assert_true(Stage_Run("cine pause") && Stage_Run("cine seek 1"));
    press(UI_KEY_F, UI_KEY_NONE);
    pass_holding(200, UI_KEY_E, UI_KEY_RIGHT);
    press(UI_KEY_C, UI_KEY_NONE);
    press(UI_KEY_I, UI_KEY_NONE);
    assert_string_equal(scene_of(mod),
                        Scratch_Keep(Memory_Format(
                            "; mine\r\n[timeline]\r\n%s\r\n9 = game set var=207 value=1", s_host.clipboard)));
    assert_non_null(strstr(s_host.clipboard, "1 = camera modify to="));

    assert_true(Stage_Run("cine seek 3.5"));
    pass_holding(300, UI_KEY_W, UI_KEY_LEFT);
    press(UI_KEY_I, UI_KEY_LEFT_SHIFT);
    const CamPose flown = Stage_Views()->view[0].pose;
    assert_non_null(strstr(scene_of(mod), " for=2.5 ease=smooth\r\n9 = game"));
    press(UI_KEY_F, UI_KEY_NONE);
    assert_true(CamPose_Equal(Stage_Views()->view[0].pose, flown));
}

static char *with_endings(const char *text, const char *ending) {
    char *result = calloc(strlen(text) * 2 + 1, 1);
    for (size_t used = 0; result && *text; text++)
        used += (size_t)(*text == '\n' ? sprintf(result + used, "%s", ending)
                                       : sprintf(result + used, "%c", *text));
    return result;
}

TEST(the_enter_that_ends_cine_fly_takes_no_photo) {
    start_game(Mod_Make("[timeline]\n"));
    assert_true(Stage_Run("cine fly"));
    Desk_Step(&(UiInput){.is_in_console = true});
    Stage_Tick(&(StageInput){.buttons = 0}, 0);
    pass_holding(200, UI_KEY_ENTER, UI_KEY_NONE);
    assert_false(Toolbox_TakePhotoWish());
    pass(TICK_MS);
    press(UI_KEY_ENTER, UI_KEY_NONE);
    assert_true(Toolbox_TakePhotoWish());
}

TEST(adding_an_act_keeps_every_other_byte_and_every_other_time) {
    int32_t added_count = 0;
    for (uint32_t trial = 1; trial <= 200; trial++) {
        uint32_t seed = trial;
        const char *ending = trial % 2 ? "\n" : "\r\n";
        char *text = with_endings(RandomTimeline_Make(&seed), ending);
        const FramedShot shot = {.pose = {{1, 2, 3}, 4, 5, 6, 7777}};
        const ShotLine line = ShotLine_Cut(shot, Test_Random(&seed, 0, 1500));
        Faults faults = {.file = "random.ini"};
        Timeline before, after;
        char *changed = InsertAct_InText(text, strlen(text), &line, &faults);
        assert_true(Timeline_Parse(&before, text, strlen(text), &(Faults){.file = "random.ini"}));
        assert_int_equal(!changed, faults.errors > 0); /* as a cut after the scene has handed over is */
        if (changed) {
            added_count++;
            assert_true(Timeline_Parse(&after, changed, strlen(changed), &faults));
            assert_int_equal(after.act_count, before.act_count + 1);
            int64_t times = -line.time;
            for (int32_t i = 0; i < after.act_count; i++)
                times += after.acts[i].time - (i < before.act_count ? before.acts[i].time : 0);
            assert_int_equal(times, 0);
            Timeline_Free(&after);
            char *added = strstr(changed, line.text);
            const char *rest = added + strlen(line.text) + strlen(ending);
            memmove(added, rest, strlen(rest) + 1);
            assert_string_equal(changed, text);
        }
        Timeline_Free(&before);
        free(changed);
        free(text);
    }
    assert_true(added_count > 150);
}

TEST(a_file_with_faults_or_no_acts_is_handled) {
    const ShotLine line = ShotLine_Cut((FramedShot){.pose.at = {1, 2, 3}, .is_indoors = true}, 1500);
    const char *path = Scratch_Write("faulty.ini", "[timeline]\n1 = nobody move\n");
    Faults faults = {.file = path};
    assert_false(InsertAct_InFile(path, &line, &faults));
    assert_string_equal(Scratch_Read(path), "[timeline]\n1 = nobody move\n");
    path = Scratch_Write("empty.ini", "\xEF\xBB\xBF[timeline]\n[cutscene]\nbars = yes");
    assert_true(InsertAct_InFile(path, &line, &faults));
    assert_string_equal(
        Scratch_Read(path),
        "\xEF\xBB\xBF[timeline]\n[cutscene]\nbars = yes\n[timeline]\n1.5 = camera modify to=1,2,3\n");
}

static int32_t flat(int32_t x, int32_t z, int32_t reach) {
    (void)x;
    (void)z;
    (void)reach;
    return 1000;
}

static int32_t any_push(uint32_t *seed) {
    return Test_Random(seed, -FIXED_ONE, FIXED_ONE);
}

TEST(wherever_it_is_flown_the_shot_is_a_line_that_a_timeline_takes) {
    uint32_t seed = 1;
    Flight flight = Flight_Start((CamPose){{16000, 1000, 16000}, 300, 0, 0, 9000}, 600, 480, false);
    for (int step = 0; step < 2000; step++) {
        const FlightControls controls = {any_push(&seed), any_push(&seed), any_push(&seed), any_push(&seed),
                                         any_push(&seed), any_push(&seed), any_push(&seed)};
        Flight_Step(&flight, controls, Test_Random(&seed, 0, 4000), flat);
        const FramedShot shot = {Flight_Pose(&flight), Flight_Fov(&flight), false};
        char text[300];
        Timeline timeline;
        snprintf(text, sizeof text, "[timeline]\n%s\n", ShotLine_Cut(shot, step).text);
        assert_true(
            Timeline_Parse(&timeline, text, strlen(text), &(Faults){Faults_Print, stderr, text, 0, 0}));
        assert_true(CamPose_Equal(timeline.acts[0].as.camera.to, shot.pose));
        assert_true(CamPose_Eye(shot.pose).y >= 1299);
        Timeline_Free(&timeline);
    }
}

static const char *completed(const char *line) {
    static char addition[64];
    Completion_Of(line, addition, sizeof addition);
    return addition;
}

TEST(tab_completes_a_name_as_far_as_it_is_one) {
    const char *mod = Mod_Make("[timeline]\n1 = game wait\n");
    Mod_Add(mod, "song-\xC3\xA9.ini", "[timeline]\n1 = game wait\n");
    Mod_Add(mod, "song-\xC3\xA8.ini", "[timeline]\n1 = game wait\n");
    start_game(mod);
    assert_string_equal(completed("cine play SC"), "ene");
    assert_string_equal(completed("cine edit so"), "ng-");
    assert_non_null(strstr(s_host.said, "song-\xC3\xA8  song-\xC3\xA9"));
    assert_string_equal(completed("cine edit "), "s");
    assert_string_equal(completed("cine edit x"), "");
    assert_string_equal(completed("cine seek s"), "");
    Stage_Stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_shows_within_half_a_second_at_the_same_instant),
        cmocka_unit_test(a_faulty_save_is_told_and_the_last_good_version_stays),
        cmocka_unit_test(a_later_scene_of_the_chain_and_the_rules_reload_too),
        cmocka_unit_test(the_keys_go_from_act_to_act),
        cmocka_unit_test(no_other_scene_starts_while_one_is_edited_and_all_is_put_back),
        cmocka_unit_test(a_flown_shot_goes_into_the_file_as_a_cut_or_a_glide),
        cmocka_unit_test(the_enter_that_ends_cine_fly_takes_no_photo),
        cmocka_unit_test(adding_an_act_keeps_every_other_byte_and_every_other_time),
        cmocka_unit_test(a_file_with_faults_or_no_acts_is_handled),
        cmocka_unit_test(wherever_it_is_flown_the_shot_is_a_line_that_a_timeline_takes),
        cmocka_unit_test(tab_completes_a_name_as_far_as_it_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
