#include "CINE/ui/player_pages.h"

#include "CINE/players/players.h"
#include "CINE/split/split.h"
#include "CINE/ui/badges.h"
#include "CINE/ui/controls.h"
#include "CINE/ui/other_pads.h"
#include "CINE/ui/setting_rows.h"
#include "CINE/ui/ui_settings.h"
#include "CINE/ui/view_page.h"

static struct {
    int32_t player; /* whose pages are open */
    bool was_key_refused;
} s_pages;

static Phrase name_of(int32_t device) {
    return device > 0 ? Words_Numbered(WORD_GAMEPAD, device) : Words_Phrase(WORD_KEYBOARD);
}

static Phrase device_of(int32_t player) {
    const int32_t held = PlayerDevices_Held(player);
    return held == DEVICE_AUTO && player > 1 ? Phrase_Of("-") : name_of(held);
}

/* ---- Keys ---- */

static void take_key(int32_t action, int32_t key) {
    if (key >= UI_KEYBOARD_KEYS)
        return;
    s_pages.was_key_refused = !Players_Bind(s_pages.player, action, key);
    if (!s_pages.was_key_refused)
        Pages_Close();
}

static void make_key_question(Page *page, int32_t action) {
    page->title = Words_Phrase(Controls_OfKeys(s_pages.player).lines[action].does);
    page->note = Words_Phrase(s_pages.was_key_refused ? WORD_KEY_IS_TAKEN : WORD_PRESS_A_KEY);
    page->take_key = take_key;
}

static void ask_for_key(int32_t action) {
    s_pages.was_key_refused = false;
    Pages_Open(make_key_question, action);
}

static void take_usual_keys(int32_t player) {
    (void)PlayerKeys_Parse(player, "usual");
}

static bool shares_keyboard(int32_t player) {
    for (int32_t other = 2; other <= PLAYERS_MAX; other++)
        if (other != player && PlayerDevices_Held(other) == DEVICE_KEYS &&
            PlayerDevices_Held(player) == DEVICE_KEYS)
            return true;
    return false;
}

static void make_keys(Page *page, int32_t player) {
    const Controls controls = Controls_OfKeys(player);
    page->title = Words_Phrase(WORD_KEYS);
    for (int32_t action = 0; action < controls.count; action++) {
        const ControlLine *line = &controls.lines[action];
        Page_Add(page, (PageRow){Words_Phrase(line->does), *line->keys.text ? line->keys : Phrase_Of("-"),
                                 .about = action, .choose = ask_for_key});
    }
    if (!shares_keyboard(player))
        Page_Add(page, (PageRow){Words_Phrase(WORD_USUAL_KEYS), .about = player, .choose = take_usual_keys});
}

/* ---- Buttons ---- */

static void take_button(int32_t line, int32_t key) {
    const uint32_t job = Controls_OfPad(s_pages.player).lines[line].job;
    if (key == UI_PAD_START || key == UI_KEY_ESC ||
        PadLayout_Bind(s_pages.player, job, OtherPads_ButtonOf((UiKey)key)))
        Pages_Close();
}

static void make_button_question(Page *page, int32_t line) {
    page->title = Words_Phrase(Controls_OfPad(s_pages.player).lines[line].does);
    page->note = Words_Phrase(WORD_PRESS_A_BUTTON);
    page->insists = true;
    page->take_key = take_button;
}

static void take_usual_buttons(int32_t player) {
    (void)PadLayout_Parse(player, "usual");
}

static void make_buttons(Page *page, int32_t player) {
    const Controls controls = Controls_OfPad(player);
    page->title = Words_Phrase(WORD_CONTROLS);
    for (int32_t index = 0; index < controls.count; index++) {
        const ControlLine *line = &controls.lines[index];
        Page_Add(page, (PageRow){Words_Phrase(line->does), line->keys, .glyph = line->glyph, .about = index,
                                 .opens = line->job ? make_button_question : NULL});
    }
    Page_Add(page,
             (PageRow){Words_Phrase(WORD_USUAL_BUTTONS), .about = player, .choose = take_usual_buttons});
}

/* ---- Devices ---- */

static void take_device(int32_t device) {
    Lobby_Exchange(s_pages.player, device);
    Pages_Close();
}

static void make_devices(Page *page, int32_t player) {
    page->title = Words_Numbered(WORD_PLAYER, player);
    for (int32_t pad = 1; pad <= PADS_MAX; pad++) {
        const int32_t holder = PlayerDevices_Holder(pad);
        if (Gamepads_IsPlugged(pad) && !Gamepads_Get(pad)->twin_of)
            Page_Add(page, (PageRow){name_of(pad), Words_Numbered(holder ? WORD_PLAYER : WORD_NONE, holder),
                                     .about = pad, .choose = take_device});
    }
    if (!PlayerDevices_Rival(player, DEVICE_KEYS))
        Page_Add(page, (PageRow){name_of(DEVICE_KEYS), .about = DEVICE_KEYS, .choose = take_device});
}

/* ---- One player, and all ---- */

static void leave(int32_t player) {
    Players_Leave(player);
    Pages_Close();
}

static void make_player(Page *page, int32_t player) {
    page->title = Words_Numbered(WORD_PLAYER, player);
    Page_Add(page,
             (PageRow){Words_Phrase(WORD_DEVICE), device_of(player), .about = player, .opens = make_devices});
    if (player == 1)
        return;
    if (PlayerDevices_Held(player) > 0)
        Page_Add(page, (PageRow){Words_Phrase(WORD_CONTROLS), .about = player, .opens = make_buttons});
    Page_Add(page, (PageRow){Words_Phrase(WORD_KEYS), .about = player, .opens = make_keys});
    Page_Add(page, (PageRow){Words_Phrase(WORD_LEAVE), .about = player, .choose = leave});
}

static void open_player(int32_t player) {
    s_pages.player = player;
    Pages_Open(make_player, player);
}

static void add_player(int32_t player) {
    (void)Players_Join(player, DEVICE_AUTO);
}

void PlayerPages_Make(Page *page, int32_t about) {
    (void)about;
    page->title = Words_Phrase(WORD_PLAYERS);
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (Party_Has(player))
            Page_Add(page,
                     (PageRow){Words_Numbered(WORD_PLAYER, player), device_of(player),
                               .colour = Badges_Colour(player), .about = player, .choose = open_player});
    if (Party_NextFree())
        Page_Add(page,
                 (PageRow){Words_Phrase(WORD_ADD_PLAYER), .about = Party_NextFree(), .choose = add_player});
    SettingRows_Add(page, &COOP_SETTINGS);
    SettingRows_Add(page, &SPLIT_SETTINGS);
    SettingRows_Add(page, &UI_SETTINGS);
    Page_Add(page, (PageRow){Words_Phrase(WORD_VIEWS), .opens = ViewPage_Make});
}
