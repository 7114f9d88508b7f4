/* Timelines played by the director, with the stage for a host and a sound device that only counts. */
#include "CINE/cutscene/cutscene.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/director.h"
#include "CINE/split/split.h"
#include "common/files.h"
#include "common/memory.h"
#include "stage/game.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/random_timeline.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static struct {
    char said[8192];
    int starts, sounding;
    bool is_on[TIMELINE_MAX_ELEMENTS];
    CutsceneSound last;
    int allocations;
} s_host;

/* The linker sends our code's calls here. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size), *__wrap_malloc(size_t size),
    *__wrap_calloc(size_t count, size_t size);
void *__wrap_malloc(size_t size) {
    s_host.allocations++;
    return __real_malloc(size);
}
void *__wrap_calloc(size_t count, size_t size) {
    s_host.allocations++;
    return __real_calloc(count, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void say(const char *line) {
    snprintf(s_host.said + strlen(s_host.said), sizeof s_host.said - strlen(s_host.said), "%s\n", line);
}

static void *load(const void *bytes, size_t size) {
    return bytes && size ? &s_host : NULL;
}

static void release(void *audio) {
    assert_ptr_equal(audio, &s_host);
}

static void start(int32_t voice, const CutsceneSound *sound) {
    assert_in_range(voice, 0, TIMELINE_MAX_ELEMENTS - 1);
    s_host.starts++;
    if (!s_host.is_on[voice])
        s_host.sounding++;
    s_host.is_on[voice] = true;
    s_host.last = *sound;
}

static void stop(int32_t voice) {
    assert_in_range(voice, 0, TIMELINE_MAX_ELEMENTS - 1);
    s_host.sounding--;
    s_host.is_on[voice] = false;
}

static void open_mod(const char *mod) {
    static const StageAudio AUDIO = {load, release, start, stop};
    Stage_Stop();
    memset(&s_host, 0, sizeof s_host);
    Stage_Start(
        &(StageSetup){.w = 320, .h = 200, .user_dir = mod, .print = say, .log = say, .audio = &AUDIO});
    assert_true(Stage_Run("cine_dir ."));
}

static void play(const char *mod) {
    open_mod(mod);
    if (!Stage_Run("cine play scene"))
        fail_msg("%s", s_host.said);
}

static void pass(int32_t ms) {
    for (; ms > 0; ms -= 10)
        Stage_Tick(&(StageInput){.buttons = 0}, 10);
}

/* In frames of any length, with the action key pressed in every other. */
static void watch(uint32_t *seed, int32_t longest, int32_t most_frames) {
    for (int32_t frame = 0; frame < most_frames && Playback_Status().busy; frame++)
        Stage_Tick(&(StageInput){.buttons = frame % 2 ? STAGE_ACTION : 0}, Test_Random(seed, 0, longest));
}

typedef struct {
    int32_t vars[TIMELINE_GAME_VARS + TIMELINE_CUBE_VARS];
    struct {
        int exists, hidden, driven, body;
        Stance stance;
    } actors[GAME_ACTORS];
} Outcome;

static Outcome outcome(void) {
    Outcome now;
    memset(&now, 0, sizeof now);
    memcpy(now.vars, g_game.vars, sizeof now.vars);
    for (int slot = 0; slot < GAME_ACTORS; slot++) {
        const Actor *actor = &g_game.actors[slot];
        if (!actor->exists)
            continue;
        now.actors[slot].exists = 1;
        now.actors[slot].hidden = actor->hidden;
        now.actors[slot].driven = actor->driven;
        now.actors[slot].body = actor->body;
        now.actors[slot].stance = actor->stance;
    }
    return now;
}

TEST(skipping_from_any_instant_leaves_what_watching_at_any_rate_does) {
    for (uint32_t trial = 1; trial <= 150; trial++) {
        uint32_t seed = trial;
        const char *mod = Scratch_Folder();
        Mod_Add(mod, "scene.ini", RandomTimeline_Make(&seed));
        play(mod);
        watch(&seed, trial % 2 ? 60 : 5000, INT32_MAX);
        const Outcome watched = outcome();
        assert_int_equal(watched.vars[200], 1);

        play(mod);
        watch(&seed, 200, Test_Random(&seed, 0, 60));
        if (trial % 3 == 0)
            Playback_Seek(Test_Random(&seed, 0, 3000));
        const int starts = s_host.starts;
        Playback_Skip();
        const Outcome skipped = outcome();
        pass(20);
        assert_memory_equal(&skipped, &watched, sizeof watched);
        assert_int_equal(s_host.starts, starts);
        assert_int_equal(s_host.sounding, 0);
    }
}

TEST(every_act_fires_once_however_long_a_frame_takes) {
    char text[4096] = "[actor guide]\nslot = 2\npos = 9000, 0, 9000\n[timeline]\n";
    for (int act = 0; act < 50; act++)
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "0.%02d = guide modify pos=1,0,0 ref=local\n", act / 2);
    for (int32_t longest = 1; longest < 100000; longest *= 7) {
        uint32_t seed = 1;
        play(Mod_Make("%s", text));
        watch(&seed, longest, INT32_MAX);
        assert_int_equal(g_game.actors[2].stance.at.x, 9050);
    }
}

TEST(sounds_repeat_as_asked_and_go_on_from_a_pause_or_a_seek) {
    play(Mod_Make("[sound tone]\npath = tone.wav\nloops = 2\n[timeline]\n0.1 = tone play\n9 = game wait\n"));
    pass(200);
    assert_true(s_host.starts == 1 && s_host.last.plays == 3 && s_host.last.elapsed == 0);
    Playback_Pause(1);
    pass(500);
    assert_int_equal(s_host.sounding, 0);
    Playback_Pause(0);
    pass(10);
    assert_true(s_host.starts == 2 && s_host.last.elapsed == 100);
    Playback_Seek(5000);
    pass(10);
    assert_int_equal(s_host.starts, 2);

    play(Mod_Make("[music theme]\npath = theme.ogg\n[timeline]\n0 = theme play\n99 = game wait\n"));
    Playback_Seek(60000);
    pass(10);
    assert_true(s_host.last.plays == 0 && s_host.last.elapsed == 60010);
}

TEST(music_fades_out_at_any_seek_and_stops) {
    play(Mod_Make("[music theme]\npath = theme.ogg\nvolume = 80\n[timeline]\n0 = theme play\n1 = theme stop "
                  "for=2\n9 = game wait\n"));
    pass(2000);
    assert_true(s_host.sounding == 1 && s_host.last.volume == 40);
    pass(1000);
    assert_int_equal(s_host.sounding, 0);
    const int starts = s_host.starts;
    Playback_Seek(1490);
    pass(10);
    assert_true(s_host.starts == starts + 1 && s_host.last.volume == 60 && s_host.last.elapsed == 1500);
}

TEST(a_single_action_ends_while_the_scene_waits_and_after_a_seek) {
    const Actor *guide = &g_game.actors[2];
    play(Mod_Make("[actor guide]\nslot = 2\n[timeline]\n0 = guide action anim=5 loops=1\n0.1 = game wait\n"
                  "30 = guide move to=900,0,0 ref=local anim=5 for=1\n"));
    const int32_t length = StageRoles_AnimLength(2, ACTION_GESTURE, 2);
    pass(length - 20);
    assert_int_not_equal(guide->motion, MOTION_IDLE);
    pass(30);
    assert_int_equal(guide->motion, MOTION_IDLE);
    Playback_Seek(length - 1);
    assert_int_not_equal(guide->motion, MOTION_IDLE);
    Playback_Seek(length);
    assert_int_equal(guide->motion, MOTION_IDLE);
    Playback_Seek(30500);
    assert_int_not_equal(guide->motion, MOTION_IDLE);
}

TEST(a_costume_follows_a_seek_and_a_reload_and_outlasts_the_scene) {
    const char *text = "[actor hero]\nslot = 0\n[timeline]\n1 = hero modify body=9\n2 = hero modify "
                       "body=77\n3 = hero action body=10\n";
    const char *mod = Mod_Make("%s", text);
    play(mod);
    assert_contains(s_host.said, "scene.ini:5: warning: 'hero' has no body 77");
    static const int32_t BODIES[][2] = {{1000, 9}, {2000, 0}, {1500, 9}, {0, 0}, {1500, 9}};
    for (size_t i = 0; i < sizeof BODIES / sizeof *BODIES; i++) {
        Playback_Seek(BODIES[i][0]);
        assert_int_equal(g_game.actors[0].body, BODIES[i][1]);
    }
    Mod_Add(mod, "scene.ini", "[actor hero]\nslot = 0\n[timeline]\n3 = hero action body=10\n");
    assert_true(Stage_Run("cine reload"));
    assert_int_equal(g_game.actors[0].body, 0);
    Playback_Skip();
    assert_int_equal(g_game.actors[0].body, 10);
}

TEST(a_scene_that_nobody_sees_faces_its_own_actor_as_a_watched_one_does) {
    const char *mod = Mod_Make("[timeline]\n0 = screen change_scene path=next.ini for=0.2\n");
    Mod_Add(
        mod, "next.ini",
        "[actor guide]\nslot = 2\n[actor guest]\nentity = 16\n[timeline]\n0 = guide move to=guest for=0.1\n");
    play(mod);
    pass(400);
    const Stance watched = g_game.actors[2].stance;
    play(mod);
    Playback_CutShort();
    assert_memory_equal(&g_game.actors[2].stance, &watched, sizeof watched);
}

#define MARCH(to)                                                                                       \
    "[actor guide]\nslot = 2\npos = 9000, 0, 9000\n[timeline]\n0 = guide move to=" to ",0,0 ref=local " \
    "for=1\n"

TEST(a_reload_takes_up_an_edit_at_the_same_instant_and_survives_a_broken_one) {
    const char *mod = Mod_Make(MARCH("1000"));
    play(mod);
    pass(500);
    Mod_Add(mod, "scene.ini", MARCH("2000"));
    assert_true(Stage_Run("cine reload"));
    assert_int_equal(g_game.actors[2].stance.at.x, 10000);
    Mod_Add(mod, "scene.ini", MARCH("far"));
    assert_false(Stage_Run("cine reload"));
    assert_contains(s_host.said, "scene.ini:5: to takes x, y, z");
    pass(100);
    assert_int_equal(g_game.actors[2].stance.at.x, 10200);
}

TEST(a_full_actor_table_refuses_the_scene_whole) {
    char text[8192] = "[trigger]\ndone_var = 200\n" MARCH("1000");
    for (int actor = 0; actor < GAME_ACTORS; actor++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "[actor a%d]\nentity = 14\n", actor);
    open_mod(Mod_Make("%s", text));
    Outcome before = outcome();
    assert_false(Stage_Run("cine play scene"));
    assert_contains(s_host.said, "no room");
    before.vars[200] = 1;
    const Outcome after = outcome();
    assert_memory_equal(&before, &after, sizeof before);
}

TEST(a_timelines_split_is_never_stored_and_leaves_the_players_out) {
    open_mod(Mod_Make("[actor guide]\nslot = 2\n[timeline]\n0 = screen split layout=grid columns=3 rows=1 "
                      "follow=-,guide\n1 = game wait\n"));
    assert_true(Stage_Run("player add") && Stage_Run("split grid 2 1") && Stage_Run("cine play scene"));
    pass(100);
    assert_int_equal(Stage_Views()->count, 3);
    assert_true(CinePoint_Distance(Stage_Views()->view[1].pose.at, g_game.actors[2].stance.at) < 4000);
    assert_false(Players_IsShown(2));
    assert_int_equal(g_split_choice.layout.columns, 2);
    Playback_Skip();
    pass(10);
    assert_int_equal(Stage_Views()->count, 2);
    assert_true(Players_IsShown(2));
}

TEST(a_frame_allocates_nothing) {
    open_mod(SAMPLE_MOD);
    assert_true(Stage_Run("cine play gate"));
    assert_true(s_host.allocations > 0);
    Stage_Tick(&(StageInput){.buttons = 0}, 16);
    const CinePicture frame = Stage_Draw();
    s_host.allocations = 0;
    for (int tick = 0; tick < 300; tick++) {
        Director_PlayCutscene((PlaybackFrame){30, tick % 2, 0});
        Playback_Draw(frame, 65536);
    }
    assert_true(Playback_Status().head->time > 8500);
    assert_int_equal(s_host.allocations, 0);
}

TEST(scenes_that_set_each_other_off_leave_the_player_time) {
    const char *mod = Mod_Make(
        "[trigger]\nvar = 200\nvalue = 0\n[timeline]\n0 = game set var=200 value=1\n0.1 = game wait\n");
    Mod_Add(mod, "back.ini",
            "[trigger]\nvar = 200\nvalue = 1\n[timeline]\n0 = game set var=200 value=0\n0.1 = game wait\n");
    open_mod(mod);
    int free_ticks = 0;
    for (int tick = 0; tick < 1000; tick++) {
        Stage_Tick(&(StageInput){.buttons = tick % 2 ? STAGE_SKIP : 0}, 16);
        free_ticks += !Playback_Status().busy;
    }
    assert_in_range(free_ticks, 800, 990);
}

TEST(skipping_leaves_a_chain_that_loops) {
    play(Mod_Make("[timeline]\n0 = screen change_scene path=scene.ini\n"));
    pass(5000);
    assert_true(Playback_Status().busy);
    Playback_Skip();
    assert_false(Playback_Status().busy);
}

TEST(the_console_reaches_no_scene_outside_the_mod_folder) {
    const char *outside = Scratch_Write("outside.ini", "[timeline]\n9 = game wait\n"),
               *mod = Scratch_Folder();
    assert_int_equal(symlink(outside, Scratch_Keep(Files_Join(mod, "link.ini"))), 0);
    Mod_Add(mod, "Sub Mod/Intro.INI", "[text t]\ntext = %s%n\n[timeline]\n9 = game wait\n");
    open_mod(mod);
    assert_false(Stage_Run("cine play ../outside"));
    assert_false(Stage_Run(Scratch_Keep(Memory_Format("cine play %s", outside))));
    assert_false(Stage_Run("cine play link"));
    assert_contains(s_host.said, "it is a link");
    assert_true(Stage_Run("cine play sub mod\\intro.ini"));
    pass(10);
    Stage_Draw();
    Stage_Stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skipping_from_any_instant_leaves_what_watching_at_any_rate_does),
        cmocka_unit_test(every_act_fires_once_however_long_a_frame_takes),
        cmocka_unit_test(sounds_repeat_as_asked_and_go_on_from_a_pause_or_a_seek),
        cmocka_unit_test(music_fades_out_at_any_seek_and_stops),
        cmocka_unit_test(a_single_action_ends_while_the_scene_waits_and_after_a_seek),
        cmocka_unit_test(a_costume_follows_a_seek_and_a_reload_and_outlasts_the_scene),
        cmocka_unit_test(a_scene_that_nobody_sees_faces_its_own_actor_as_a_watched_one_does),
        cmocka_unit_test(a_reload_takes_up_an_edit_at_the_same_instant_and_survives_a_broken_one),
        cmocka_unit_test(a_full_actor_table_refuses_the_scene_whole),
        cmocka_unit_test(a_timelines_split_is_never_stored_and_leaves_the_players_out),
        cmocka_unit_test(a_frame_allocates_nothing),
        cmocka_unit_test(scenes_that_set_each_other_off_leave_the_player_time),
        cmocka_unit_test(skipping_leaves_a_chain_that_loops),
        cmocka_unit_test(the_console_reaches_no_scene_outside_the_mod_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
