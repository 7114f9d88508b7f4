/* The menu, the questions and what is said in play, worked by pads alone, with the stage as the game. */
#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/lettering.h"
#include "CINE/mods/mods.h"
#include "CINE/split/split.h"
#include "CINE/ui/badges.h"
#include "CINE/ui/exit_warning.h"
#include "CINE/ui/hud.h"
#include "CINE/ui/page.h"
#include "CINE/ui/sight.h"
#include "stage/game.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stage_game.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICK_MS = 20,
    PADS = 4,
    WIDTH = 640,
    HEIGHT = 480
};

static struct {
    PadState pads[PADS];
    int32_t pad_count;
    uint32_t hero_id, now_ms;
    UiKey key;
    bool is_attended, is_replaying;
    int writings; /* of the cfg */
    CineHost game;
    PlayerHost players;
    uint32_t pixels[WIDTH * HEIGHT];
} s_room;

static void say_nothing(const char *line) {
    (void)line;
}

static bool is_replaying(void) {
    return s_room.is_replaying;
}

static bool is_recording(void) {
    return false;
}

static const char *key_name(int32_t key) {
    return key == UI_KEY_E ? "E" : "other";
}

static int start(void **state) {
    (void)state;
    Stage_Stop();
    memset(&s_room, 0, sizeof s_room);
    Stage_Start(&(StageSetup){
        .w = WIDTH, .h = HEIGHT, .user_dir = "no-such-folder", .print = say_nothing, .log = say_nothing});
    s_room.game = *Hosts_Game();
    s_room.game.is_replaying = is_replaying;
    s_room.game.is_recording = is_recording;
    s_room.game.record = say_nothing;
    s_room.players = *Hosts_Players();
    s_room.players.key_label = key_name;
    Hosts_Set((CineHosts){.game = &s_room.game, .players = &s_room.players, .cutscenes = Hosts_Cutscene()});
    for (uint32_t id = 1; id <= PADS; id++)
        s_room.pads[s_room.pad_count++] = (PadState){.id = id, .identity = id};
    s_room.is_attended = true;
    return 0;
}

/* As the engine gives the hero's pad. */
static UiInput heros_input(void) {
    const uint32_t buttons = s_room.hero_id ? s_room.pads[s_room.hero_id - 1].buttons : 0;
    UiInput input = {.elapsed_ms = TICK_MS};
    input.down[s_room.key] = s_room.key != UI_KEY_NONE;
    input.down[UI_PAD_SOUTH] = buttons & PAD_SOUTH;
    input.down[UI_PAD_EAST] = buttons & PAD_RECENTRE;
    input.down[UI_PAD_START] = buttons & PAD_START;
    input.down[UI_PAD_DOWN] = buttons & PLAYER_DOWN;
    input.down[UI_PAD_RIGHT] = buttons & PLAYER_RIGHT;
    return input;
}

static void pass(int32_t ms) {
    for (; ms > 0; ms -= TICK_MS) {
        s_room.hero_id = Lobby_PollPads(&(PadPoll){s_room.pads, s_room.pad_count, s_room.hero_id,
                                                   KEYBOARD_IDLE, s_room.now_ms += TICK_MS});
        const UiInput input = heros_input();
        Director_BeginTick();
        Desk_Watch((DeskNews){.is_attended = s_room.is_attended});
        const DeskWish wish = Desk_IsInUse() ? Desk_Step(&input) : (DeskWish){.holds_game = false};
        s_room.writings += wish.keeps_settings;
        if (!wish.holds_game)
            Stage_Tick(&(StageInput){.buttons = 0}, TICK_MS);
    }
}

static void tap(int32_t pad, uint32_t buttons) {
    s_room.pads[pad - 1].buttons = buttons;
    pass(2 * TICK_MS);
    s_room.pads[pad - 1].buttons = 0;
    pass(TICK_MS);
}

static const Page *top(void) {
    int32_t cursor;
    assert_true(Pages_AreOpen());
    return Pages_Top(&cursor);
}

static void choose(int32_t pad, const char *label) {
    int32_t cursor;
    pass(500);
    for (int32_t left = top()->count;
         left > 0 && strcmp(Pages_Top(&cursor)->rows[cursor].label.text, label) != 0; left--)
        tap(pad, PLAYER_DOWN);
    const Page *page = Pages_Top(&cursor);
    assert_string_equal(page->rows[cursor].label.text, label);
    tap(pad, PAD_SOUTH);
}

static const Setting *setting(const char *key) {
    for (int i = 0; Director_Setting(i); i++)
        if (Director_Setting(i)->cfg_key && !strcmp(Director_Setting(i)->cfg_key, key))
            return Director_Setting(i);
    abort();
}

typedef struct {
    char of[64][SETTING_TEXT_SIZE];
} Cfg;

static void store(Cfg *cfg) {
    memset(cfg, 0, sizeof *cfg);
    for (int i = 0; Director_Setting(i); i++)
        Setting_Format(Director_Setting(i), cfg->of[i]);
}

static void restart(void) {
    static Cfg cfg;
    store(&cfg);
    (void)start(NULL);
    for (int i = 0; Director_Setting(i); i++)
        Setting_Load(Director_Setting(i), cfg.of[i]);
    pass(1000);
}

static void assert_stored(const char *key, const char *expected) {
    char text[SETTING_TEXT_SIZE];
    Setting_Format(setting(key), text);
    assert_string_equal(text, expected);
}

static void begin_as_two(void) {
    pass(1000);
    choose(1, "Smooth");
    tap(2, PAD_START);
    choose(2, "Co-op");
}

static CinePicture cleared_frame(int32_t w, int32_t h) {
    memset(s_room.pixels, 0, sizeof s_room.pixels);
    return (CinePicture){s_room.pixels, w, h, w};
}

TEST(every_word_is_there_in_six_languages_and_in_the_games_letters) {
    const CineFont *font = Hosts_Cutscene()->font();
    for (int word = WORD_NONE + 1; word < WORD_COUNT; word++) {
        for (int language = 0; language < LANGUAGE_COUNT; language++) {
            const char *text = Words_In((CineLanguage)language, (Word)word);
            char letters[PHRASE_SIZE];
            assert_non_null(text);
            assert_in_range(strlen(text), 1, PHRASE_SIZE - 1);
            assert_null(Lettering_Convert(text, letters));
            assert_int_equal(!strchr(text, '#'), !strchr(Words_In(LANGUAGE_ENGLISH, (Word)word), '#'));
            for (const uint8_t *letter = (const uint8_t *)letters; *letter; letter++)
                assert_true(*letter == ' ' ||
                            memcmp(font->ink[*letter], font->ink[' '], sizeof *font->ink) != 0);
        }
    }
}

TEST(each_question_is_put_once_and_its_answer_is_kept) {
    begin_as_two();
    assert_false(Pages_AreOpen());
    assert_int_equal(s_room.writings, 2);
    restart();
    assert_stored("FollowCamBlendInterior", "1");
    assert_true(Coop_IsOn());
    choose(1, "Play alone");
    tap(2, PAD_START);
    assert_true(Party_Has(2) && !Pages_AreOpen());
}

TEST(a_press_on_its_way_answers_no_question) {
    while (!Pages_AreOpen())
        pass(TICK_MS);
    tap(1, PAD_SOUTH);
    assert_string_equal(top()->title.text, "Choose your camera");
}

TEST(nobody_is_asked_in_a_replay_or_with_nobody_there) {
    for (int replays = 0; replays <= 1; replays++) {
        (void)start(NULL);
        Setting_Load(setting("LastParty"), "pad keys out");
        s_room.is_attended = s_room.is_replaying = replays;
        pass(1000);
        assert_false(Pages_AreOpen());
        assert_stored("LastParty", "pad keys out");
        tap(2, PAD_START);
        assert_false(Pages_AreOpen());
        assert_stored("CineAskedCamera", "0");
    }
}

TEST(the_last_party_comes_back_and_each_picks_up_a_pad) {
    begin_as_two();
    tap(3, PAD_START);
    restart();
    assert_string_equal(top()->title.text, "Last time there were 3 of you");
    choose(1, "Play together again");
    assert_string_equal(top()->title.text, "Player 2 has no gamepad");
    pass(500);
    tap(4, PAD_SOUTH);
    tap(4, PAD_SOUTH);
    tap(2, PAD_START);
    choose(2, "Continue");
    assert_true(PlayerDevices_Held(2) == 4 && PlayerDevices_Held(3) == 2 && !Pages_AreOpen());
    restart();
    choose(1, "Play alone");
    assert_stored("LastParty", "none");
}

TEST(the_game_goes_on_without_one_who_stays_unplugged) {
    begin_as_two();
    s_room.pad_count = 1;
    pass(1000);
    tap(1, PAD_RECENTRE);
    choose(1, "Go on without player 2");
    assert_true(Party_Count() == 1 && !Pages_AreOpen());
}

TEST(every_row_with_arrows_changes_a_stored_setting_and_comes_round_again) {
    static const char *const PAGES[] = {"Camera", "Players"};
    static Cfg before, after;
    int rows = 0;
    begin_as_two();
    for (int page = 0; page < 2; page++) {
        tap(2, PAD_START);
        choose(2, PAGES[page]);
        for (int32_t row = 0; row < top()->count; row++, tap(2, PLAYER_DOWN)) {
            if (!top()->rows[row].step || !strcmp(top()->rows[row].label.text, Words_Get(WORD_AUTO_CAMERA)))
                continue;
            store(&before);
            tap(2, PLAYER_RIGHT);
            store(&after);
            assert_memory_not_equal(&before, &after, sizeof before);
            tap(2, PLAYER_LEFT);
            store(&after);
            assert_memory_equal(&before, &after, sizeof before);
            rows++;
        }
        tap(2, PAD_START);
    }
    assert_true(rows >= 10);
}

TEST(pads_are_exchanged_a_key_is_bound_and_a_player_leaves) {
    begin_as_two();
    tap(1, PAD_CHORD);
    choose(1, "Players");
    choose(1, "Player 2");
    choose(1, "Plays with");
    choose(1, "Gamepad 1");
    assert_true(PlayerDevices_Held(1) == 2 && PlayerDevices_Held(2) == 1);
    choose(1, "Keys");
    choose(1, "Forward");
    s_room.key = UI_KEY_Y;
    pass(100);
    assert_string_equal(top()->note.text, Words_Get(WORD_KEY_IS_TAKEN));
    s_room.key = UI_KEY_E;
    pass(100);
    assert_string_equal(top()->rows[0].value.text, "E");
    tap(1, PAD_RECENTRE);
    choose(1, "Leave the game");
    assert_int_equal(Party_Count(), 1);
}

TEST(a_button_is_bound_by_pressing_it_and_the_two_jobs_are_exchanged) {
    begin_as_two();
    tap(2, PAD_START);
    choose(2, "Players");
    choose(2, "Player 2");
    choose(2, "Controls");
    choose(2, "Use the weapon");
    tap(2, PAD_RECENTRE);
    assert_stored("Player2Buttons", "west north south east lb back stick rb");
    restart();
    choose(1, "Play alone");
    tap(2, PAD_START);
    s_room.pads[1].buttons = PAD_RECENTRE | PLAYER_UP | PAD_BY_CROSS;
    pass(TICK_MS);
    assert_int_equal(Lobby_Actions(2), PLAYER_THROW | PLAYER_UP);
    assert_false(PlayerDevices_Look(2).recentres);
    assert_false(PadLayout_Parse(2, "west west south east lb back stick rb") ||
                 PadLayout_Parse(2, "west north"));
}

TEST(a_mod_shows_its_fault_and_is_switched_off_and_on) {
    s_room.game.user_dir = Scratch_Path("user");
    Scratch_Write("user/cine/fine/scene.ini", "[timeline]\n1 = game set var=207 value=1\n");
    Scratch_Write("user/cine/torn/scene.ini", "[timeline]\n1 = game dance\n");
    assert_false(Mods_Reload());
    begin_as_two();
    tap(2, PAD_START);
    choose(2, "Mods");
    assert_string_equal(top()->rows[1].value.text, "On, with a fault");
    assert_contains(top()->rows[1].help, "torn/scene.ini:2");
    choose(2, "fine");
    assert_string_equal(top()->rows[0].value.text, "Off");
    assert_null(ModFolder_Find(Mods_Get(), "fine/scene"));
    choose(2, "fine");
    assert_non_null(ModFolder_Find(Mods_Get(), "fine/scene"));
}

static void assert_announced(const char *text) {
    pass(2000);
    assert_string_equal(Hud_Announcement().text, text);
    assert_true(Desk_IsDrawing());
    pass(5000);
    assert_false(Desk_IsDrawing());
}

TEST(an_unused_pad_is_invited_and_a_saves_trouble_is_told_for_a_while) {
    const char *mods = Scratch_Folder();
    g_ui_settings.has_asked_camera = true;
    tap(1, PAD_SOUTH);
    tap(2, PLAYER_LEFT);
    assert_announced("Press Start to join");

    Mod_Add(mods, "lute/mod.ini", "[mod]\nname = lute\n[variables]\nn = 0\n");
    StageGame_Start(mods);
    g_ui_settings.has_asked_camera = true;
    pass(100);
    assert_true(Stage_Run("cine set lute n 1"));
    const Game saved = StageGame_Save();
    assert_true(Stage_Run("cine set lute n 2"));
    g_state_folder = Scratch_Write("a file", "");
    (void)StageGame_Save();
    assert_announced("The mods' progress could not be saved");
    StageGame_Load(mods, &saved);
    g_ui_settings.has_asked_camera = true;
    assert_announced("This save came without its mods' progress");
}

TEST(whatever_is_pressed_no_device_has_two_players_and_every_page_draws) {
    static const uint32_t BUTTONS[] = {PAD_SOUTH,    PAD_SOUTH,    PLAYER_DOWN, PLAYER_DOWN, PLAYER_UP,
                                       PLAYER_RIGHT, PAD_RECENTRE, PAD_START,   PAD_CHORD};
    uint32_t seed = 3;
    for (int step = 0; step < 3000; step++) {
        if (Test_Random(&seed, 0, 60) == 0)
            s_room.pad_count = Test_Random(&seed, 1, PADS);
        tap(Test_Random(&seed, 1, s_room.pad_count), BUTTONS[Test_Random(&seed, 0, step % 10 ? 6 : 8)]);
        if (step % 10 == 0 && Desk_IsDrawing())
            Desk_Draw(cleared_frame(Test_Random(&seed, 1, WIDTH), Test_Random(&seed, 1, HEIGHT)));
        for (int32_t player = 2; player <= PLAYERS_MAX; player++)
            if (PlayerDevices_Held(player) > 0)
                assert_true(Party_Has(player) && PlayerDevices_Holder(PlayerDevices_Held(player)) == player);
    }
}

/* The mean of the pixels of that colour, and how many there are. */
static int32_t find_colour(CinePicture frame, uint32_t colour, SightSpot *middle) {
    int32_t count = 0, x = 0, y = 0;
    for (int32_t i = 0; i < frame.w * frame.h; i++) {
        const bool has = ((frame.pixels[i] ^ colour) & 0xFFFFFF) == 0;
        count += has;
        x += has * (i % frame.w);
        y += has * (i / frame.w);
    }
    *middle = (SightSpot){count ? x / count : 0, count ? y / count : 0};
    return count;
}

TEST(an_arrow_stands_on_the_side_of_a_partner_who_is_out_of_sight) {
    Stance hero;
    begin_as_two();
    assert_true(Players_Stance(1, &hero));
    for (int32_t angle = 0; angle < ANGLE_TURN; angle += 128) {
        /* From straight above, the screen is a map. */
        const CineView view = {
            {hero.at, 1024, 0, 0, 6000}, CineRegion_FromRect((CineRect){100, 50, 400, 300}), 600, 0, 0};
        for (int32_t far = 600; far < 10000; far += 8000) {
            const CinePicture frame = cleared_frame(WIDTH, HEIGHT);
            const CinePoint at = {hero.at.x + Fixed_Scale(far, Angle_Sin(angle)), hero.at.y,
                                  hero.at.z + Fixed_Scale(far, Angle_Cos(angle))};
            SightSpot arrow, partner;
            Hosts_Players()->place_player(2, (Stance){at, 0});
            Badges_Draw(frame, &view, 1U << 1);
            assert_int_equal(find_colour(frame, Badges_Colour(2), &arrow) > 0, far > 600);
            if (far == 600)
                continue;
            assert_true(Sight_Find(Sight_Of(frame, &view), at, &partner));
            assert_true(CineRegion_Holds(&view.region, arrow.x, arrow.y));
            assert_in_range(abs(Angle_Arc(Angle_Heading(arrow.x - 300, arrow.y - 200),
                                          Angle_Heading(partner.x - 200, partner.y - 150))),
                            0, 60);
        }
    }
}

static bool exit_ahead(int32_t index, HostZone *zone) {
    *zone = (HostZone){.min = {0, 0, 15000}, .max = {32768, 8000, 15500}, .is_exit = true};
    return index == 0;
}

TEST(one_who_is_left_behind_is_warned_before_the_hero_reaches_an_exit) {
    Stance hero = {{0, 0, 0}, 0};
    int32_t warned_ms = 0;
    begin_as_two();
    s_room.game.zone = exit_ahead;
    assert_true(Stage_Run("input up 1000"));
    for (int tick = 0; tick < 1000 && hero.at.z < 15000; tick++) {
        pass(TICK_MS);
        assert_true(Players_Stance(1, &hero));
        assert_false(ExitWarning_IsFor(1) || (hero.at.z < 10000 && ExitWarning_IsFor(2)));
        warned_ms += ExitWarning_IsFor(2) ? TICK_MS : 0;
    }
    assert_in_range(warned_ms, 1500, 3000);
}

TEST(any_layout_and_any_subject_is_reached_with_a_pad) {
    begin_as_two();
    tap(2, PAD_START);
    choose(2, "Players");
    choose(2, "Arrange the views");
    assert_int_equal(top()->count, 2);
    choose(2, "Columns");
    choose(2, "Columns");
    choose(2, "Rows");
    assert_stored("SplitLayout", "grid 3 2");
    choose(2, "In the last row");
    assert_stored("SplitLayout", "horizontal 3 2 1");
    choose(2, "In the last column");
    assert_stored("SplitLayout", "vertical 3 2 1");

    static const char *const NAMES[] = {"Player 1", "Player 2", "Overview", "Character 2"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        choose(2, "View 5");
        assert_string_equal(top()->rows[top()->count - 1].value.text, NAMES[i]);
    }
    const HostState game = Hosts_Game()->state();
    const Subject followed = Seats_Plan(&game).subjects[4];
    assert_true(followed.kind == SUBJECT_ACTOR && followed.number == 2);

    choose(2, "Rows");
    tap(2, PLAYER_LEFT);
    tap(2, PLAYER_LEFT);
    assert_stored("SplitLayout", "grid 3 1");
    choose(2, "View 5"); /* which the layout has lost */
    for (int left = 20; left > 0 && g_split_choice.follows[4].kind != SUBJECT_UNSET; left--)
        tap(2, PLAYER_LEFT);
    assert_int_equal(top()->count, 2 + 3);
    choose(2, "Columns");
    for (int i = 0; i < 3; i++)
        tap(2, PLAYER_LEFT);
    assert_stored("SplitLayout", "auto");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_word_is_there_in_six_languages_and_in_the_games_letters, start),
        cmocka_unit_test_setup(each_question_is_put_once_and_its_answer_is_kept, start),
        cmocka_unit_test_setup(a_press_on_its_way_answers_no_question, start),
        cmocka_unit_test_setup(nobody_is_asked_in_a_replay_or_with_nobody_there, start),
        cmocka_unit_test_setup(the_last_party_comes_back_and_each_picks_up_a_pad, start),
        cmocka_unit_test_setup(the_game_goes_on_without_one_who_stays_unplugged, start),
        cmocka_unit_test_setup(every_row_with_arrows_changes_a_stored_setting_and_comes_round_again, start),
        cmocka_unit_test_setup(pads_are_exchanged_a_key_is_bound_and_a_player_leaves, start),
        cmocka_unit_test_setup(a_button_is_bound_by_pressing_it_and_the_two_jobs_are_exchanged, start),
        cmocka_unit_test_setup(a_mod_shows_its_fault_and_is_switched_off_and_on, start),
        cmocka_unit_test_setup(an_unused_pad_is_invited_and_a_saves_trouble_is_told_for_a_while, start),
        cmocka_unit_test_setup(whatever_is_pressed_no_device_has_two_players_and_every_page_draws, start),
        cmocka_unit_test_setup(an_arrow_stands_on_the_side_of_a_partner_who_is_out_of_sight, start),
        cmocka_unit_test_setup(one_who_is_left_behind_is_warned_before_the_hero_reaches_an_exit, start),
        cmocka_unit_test_setup(any_layout_and_any_subject_is_reached_with_a_pad, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
