/* Speech, choices, conditions and gifts, on the stage. */
#include "CINE/director.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/random_story.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stage_game.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define CHOICE                                                                                      \
    "[choice help]\ntext = Well?\nvar = helped\n1 = Yes.\n0 = No.\n2 = Oh, fine.\nif.2 = asked >= " \
    "2\ndefault = 0\n"
#define GUIDE "[actor guide]\nslot = 2\n"

static const char *story(const char *scene) {
    const char *mod = Mod_Make("%s", scene);
    Mod_Add(mod, "mod.ini", "[mod]\nname = lute\n[variables]\nhelped = 0\nasked = 0\n");
    return mod;
}

static void play(const char *mod) {
    StageGame_Start(mod);
    assert_true(Stage_Run("cine play scene"));
    StageGame_Pass(100);
}

static void hold(uint32_t buttons, int32_t ms) {
    for (; ms > 0; ms -= 20)
        Stage_Tick(&(StageInput){.buttons = buttons}, 20);
}

static void press(uint32_t buttons) {
    hold(buttons, 20);
    StageGame_Pass(80);
}

static const char *variables(void) {
    g_said[0] = '\0';
    assert_true(Stage_Run("cine vars"));
    return Scratch_Keep(Memory_Format("%s", g_said));
}

static const char *spoken(void) {
    return Playback_Talk() ? Playback_Talk()->text : "";
}

/* ---- One story, by whatever way ---- */

typedef struct {
    uint32_t seed;
    int32_t whims; /* so many choices get a seeded answer, and the later ones their default */
    int32_t asked;
    bool skips;
} Player;

static void take_turn(Player *player) {
    const Talk *talk = Playback_Talk();
    if (talk && (talk->answer_count > 0 || !player->skips)) {
        const bool is_whim = talk->answer_count > 0 && player->asked++ < player->whims;
        Playback_OpenTalk();
        Playback_EndTalk(is_whim ? Test_Random(&player->seed, 0, talk->answer_count - 1) : talk->fallback);
    } else if (player->skips) {
        Playback_Skip();
    }
    Director_PlayCutscene((PlaybackFrame){.action = true});
    hold(0, 20);
}

static const char *variables_and_gifts(const Game *game) {
    return Scratch_Keep(Memory_Format("201 = %d, money = %d", game->vars[201], game->vars[VAR_MONEY]));
}

static const char *play_out(Player *player) {
    hold(0, 20);
    for (int turn = 0; turn < 20000 && Playback_Status().busy; turn++)
        take_turn(player);
    assert_false(Playback_Status().busy);
    const CinePoint hero = g_game.actors[0].stance.at;
    return Scratch_Keep(Memory_Format("%s%s, cube %d, at %d %d", variables(), variables_and_gifts(&g_game),
                                      g_game.cube_number, hero.x, hero.z));
}

static void start(const char *mod) {
    StageGame_Start(mod);
    assert_true(Stage_Run("cine play scene"));
}

TEST(a_random_story_ends_alike_watched_skipped_or_saved_and_loaded) {
    int32_t answered = 0, saved_within = 0;
    for (uint32_t trial = 1; trial <= 150; trial++) {
        uint32_t seed = trial;
        const char *mod = RandomStory_Make(&seed);
        Player watcher = {trial, 5, 0, false}, skipper = {trial, 5, 0, true}, saver = watcher;
        start(mod);
        const char *watched = play_out(&watcher);
        start(mod);
        assert_string_equal(play_out(&skipper), watched);
        assert_int_equal(skipper.asked, watcher.asked);
        answered += watcher.asked;

        start(mod);
        for (int32_t turns = Test_Random(&seed, 0, 90); turns > 0 && Playback_Status().busy; turns--)
            take_turn(&saver);
        saved_within += Playback_Status().busy;
        const Game saved = StageGame_Save();
        saver.whims = 0;
        const char *played_on = play_out(&saver);
        assert_string_equal(variables_and_gifts(&saved), variables_and_gifts(&g_game));
        StageGame_Load(mod, &saved);
        assert_string_equal(play_out(&saver), played_on);
    }
    assert_true(answered > 100 && saved_within > 60);
}

/* ---- Choices ---- */

TEST(a_line_and_a_choice_hold_the_clock_and_the_answer_goes_into_its_variable) {
    play(story(GUIDE CHOICE
               "[timeline]\n0 = guide say text=Lost.\n+0 = help ask\n+1 = game add var=asked value=1\n"));
    StageGame_Pass(3000);
    assert_string_equal(spoken(), "Lost.");
    assert_int_equal(Playback_Status().head->time, 0);
    press(STAGE_ACTION);
    assert_int_equal(Playback_Talk()->speaker, 2);
    assert_int_equal(Playback_Talk()->answer_count, 2);
    assert_string_equal(Playback_Talk()->answers[0], "Yes.");
    press(STAGE_ACTION);
    StageGame_Pass(1100);
    assert_string_equal(variables(), "lute.asked = 1\nlute.helped = 1\n");

    assert_true(Stage_Run("cine set lute asked 2") && Stage_Run("cine play scene") && Stage_Run("cine skip"));
    StageGame_Pass(100);
    press(PLAYER_UP);
    press(STAGE_ACTION);
    assert_contains(variables(), "lute.helped = 2\n");
}

TEST(skipping_stops_at_a_choice_and_holding_skips_the_chain_up_to_it) {
    const char *mod = story("[timeline]\n60 = screen change_scene path=two.ini\n");
    Mod_Add(mod, "two.ini", "[timeline]\n0 = game say text=Long.\n60 = screen change_scene path=three.ini\n");
    Mod_Add(mod, "three.ini", CHOICE "[timeline]\n30 = help ask\n60 = game add var=asked value=1\n");
    play(mod);
    press(STAGE_SKIP);
    assert_string_equal(spoken(), "Long.");
    play(mod);
    hold(STAGE_SKIP, 3000);
    assert_string_equal(spoken(), "Well?");
    StageGame_Pass(100);
    press(STAGE_SKIP);
    assert_true(Stage_Run("cine skip"));
    StageGame_Pass(100);
    assert_string_equal(spoken(), "Well?");
    press(STAGE_ACTION);
    assert_string_equal(variables(), "lute.asked = 0\nlute.helped = 1\n");
}

TEST(a_condition_and_an_answer_are_remembered_through_a_seek_and_a_reload) {
    play(story(CHOICE
               "[timeline]\n1 = game add var=asked value=5 if=\"201 = 0\"\n2 = help ask\n9 = game wait\n"));
    StageGame_Pass(2100);
    press(STAGE_ACTION);
    g_game.vars[201] = 1;
    assert_true(Stage_Run("cine seek 0"));
    assert_string_equal(variables(), "lute.asked = 0\nlute.helped = 0\n");
    assert_true(Stage_Run("cine seek 3"));
    assert_string_equal(variables(), "lute.asked = 5\nlute.helped = 1\n");
    assert_true(Stage_Run("cine reload"));
    assert_contains(variables(), "lute.helped = 1\n");
    assert_true(Stage_Run("cine seek 1.9"));
    StageGame_Pass(300);
    assert_string_equal(spoken(), "Well?");
}

TEST(a_reload_comes_back_to_the_same_one_of_several_lines_at_one_instant) {
    const char *const scene =
        "[timeline]\n1 = game say text=One.\n+0 = game say text=%s\n+0 = game say text=Three.\n";
    const char *mod = Mod_Make(scene, "Two.");
    play(mod);
    StageGame_Pass(1000);
    press(STAGE_ACTION);
    Mod_Add(mod, "scene.ini", Scratch_Keep(Memory_Format(scene, "Second.")));
    assert_true(Stage_Run("cine reload"));
    StageGame_Pass(100);
    assert_string_equal(spoken(), "Second.");
}

TEST(an_answer_can_be_given_beforehand) {
    StageGame_Start(story(
        CHOICE "[timeline]\n0 = help ask\n+0 = game add var=asked value=1 if=helped=1\n+0 = help ask\n"));
    assert_true(Stage_Run("cine answer help 1") && Stage_Run("cine answer HELP=2") &&
                Stage_Run("cine play scene"));
    StageGame_Pass(3000);
    assert_contains(g_said, "'help' offers no answer 2 now");
    assert_false(Playback_Status().busy);
    assert_string_equal(variables(), "lute.asked = 1\nlute.helped = 0\n");
}

TEST(a_choice_with_every_answer_hidden_is_passed_over) {
    play(
        story("[choice c]\ntext = Well?\nvar = helped\n1 = Yes.\nif.1 = asked > 0\n[timeline]\n0 = c ask\n"));
    assert_false(Playback_Status().busy);
    assert_contains(variables(), "lute.helped = 0\n");
}

/* ---- Branches ---- */

TEST(a_branch_that_is_taken_ends_the_acts_and_one_that_is_not_takes_no_time) {
    const char *mod =
        story("[timeline]\n0 = screen change_scene for=2 if=\"201 = 1\"\n+0 = game add var=asked value=1\n");
    play(mod);
    assert_contains(variables(), "lute.asked = 1\n");
    g_game.vars[201] = 1;
    assert_true(Stage_Run("cine play scene"));
    StageGame_Pass(900);
    assert_true(Playback_Status().busy);
    StageGame_Pass(200);
    assert_false(Playback_Status().busy);
    assert_contains(variables(), "lute.asked = 1\n");
}

TEST(a_loop_counts_its_rounds_and_one_that_never_ends_lets_the_player_go) {
    const char *const scene = "[timeline]\n0 = game add var=asked value=1\n%d = screen change_scene "
                              "path=scene.ini for=0 if=\"asked %s\"\n";
    play(story(Scratch_Keep(Memory_Format(scene, 9, "< 5"))));
    hold(STAGE_SKIP, 1500);
    assert_contains(variables(), "lute.asked = 5\n");
    play(story(Scratch_Keep(Memory_Format(scene, 0, "> 0"))));
    assert_false(Playback_Status().busy);
    play(story(Scratch_Keep(Memory_Format(scene, 9, "> 0"))));
    hold(STAGE_SKIP, 7000);
    assert_false(Playback_Status().busy);
}

/* ---- Gifts ---- */

TEST(gifts_and_sums_stop_at_their_limits) {
    play(story(
        "[timeline]\n0 = game give item=money count=999\n0 = game give item=money count=5\n0 = game give "
        "item=keys count=-3\n"
        "0 = game give item=hearts count=-999\n0 = game give item=Darts count=9\n0 = game give item=sword\n"
        "0 = game add var=asked value=32767\n0 = game add var=asked value=9\n0 = game add cube_var=1 "
        "value=-9\n"
        "0 = game set var=helped value=1 if=\"item.money = 999, item.sword = 1, item.hearts = 0\"\n"));
    assert_int_equal(g_game.vars[VAR_KEYS], 0);
    assert_int_equal(g_game.vars[VAR_LIFE], 1);
    assert_int_equal(g_game.vars[2], 3);
    assert_int_equal(g_game.vars[TIMELINE_GAME_VARS + 1], 0);
    assert_string_equal(variables(), "lute.asked = 32767\nlute.helped = 1\n");
}

/* ---- Languages ---- */

TEST(a_translation_replaces_what_it_has_and_moves_the_acts_after_an_automatic_length) {
    const char *mod = story(CHOICE "[timeline]\n0 = game say id=a text=Hi. for=auto\n+0 = game say id=b "
                                   "text=Bye. voice=theme.ogg for=auto\n"
                                   "+0 = game say id=c text=Own.\n+0 = help ask\n");
    Mod_Add(mod, "Lang/FR.ini",
            "\xEF\xBB\xBF[Text]\r\nA = Salut, toi.\r\nc = 5 \xE2\x82\xAC\r\nhelp.1 = \"Oui ; "
            "bon.\"\r\nhelp.0 = a\\nb\r\n"
            "[voice]\r\nb = ../tone.wav\r\nc = missing.ogg\r\n");
    StageGame_Start(mod);
    assert_true(Stage_Run("language fr") && Stage_Run("cine play scene"));
    assert_contains(g_said, "FR.ini:3: the game's font has no");
    assert_contains(g_said, "FR.ini:8: warning: 'c' is not used");
    StageGame_Pass(2000);
    assert_string_equal(spoken(), "Own.");
    assert_int_equal(Playback_Status().head->time, 1000 + 11 * 60 + MOD_TONE_MS);
    press(STAGE_ACTION);
    assert_string_equal(Playback_Talk()->answers[0], "Oui ; bon.");
    assert_string_equal(Playback_Talk()->answers[1], "No.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_story_ends_alike_watched_skipped_or_saved_and_loaded),
        cmocka_unit_test(a_line_and_a_choice_hold_the_clock_and_the_answer_goes_into_its_variable),
        cmocka_unit_test(skipping_stops_at_a_choice_and_holding_skips_the_chain_up_to_it),
        cmocka_unit_test(a_condition_and_an_answer_are_remembered_through_a_seek_and_a_reload),
        cmocka_unit_test(a_reload_comes_back_to_the_same_one_of_several_lines_at_one_instant),
        cmocka_unit_test(an_answer_can_be_given_beforehand),
        cmocka_unit_test(a_choice_with_every_answer_hidden_is_passed_over),
        cmocka_unit_test(a_branch_that_is_taken_ends_the_acts_and_one_that_is_not_takes_no_time),
        cmocka_unit_test(a_loop_counts_its_rounds_and_one_that_never_ends_lets_the_player_go),
        cmocka_unit_test(gifts_and_sums_stop_at_their_limits),
        cmocka_unit_test(a_translation_replaces_what_it_has_and_moves_the_acts_after_an_automatic_length),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    Stage_Stop();
    return failed;
}
