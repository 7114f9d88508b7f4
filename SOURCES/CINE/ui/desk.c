#include "CINE/ui/desk.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"
#include "CINE/ui/camera_pages.h"
#include "CINE/ui/editor.h"
#include "CINE/ui/hud.h"
#include "CINE/ui/menu.h"
#include "CINE/ui/notice.h"
#include "CINE/ui/other_pads.h"
#include "CINE/ui/questions.h"
#include "CINE/ui/toolbox.h"
#include "CINE/ui/ui_settings.h"

typedef struct {
    UiKeys keys;
    bool has_keys; /* from when a tool comes out until the key that put it away is let go */
    bool held_over[UI_KEYS];
    bool is_on_pad; /* which was touched last */
    bool shows_prompts, had_menu_key;
    const CineViews *views;
} Desk;

static Desk s_desk;

void Desk_DropGame(void) {
    Pages_CloseAll();
    Editor_Drop();
    Toolbox_StopFlying();
}

void Desk_Reset(void) {
    Desk_DropGame();
    Notice_Clear();
    Hud_Reset();
    Toolbox_Reset();
    s_desk = (Desk){0};
}

void Desk_BeginTick(void) {
    if (Recording_Mode() != MODE_LIVE)
        Desk_DropGame();
    Editor_BeginTick();
}

void Desk_TakeViews(CineViews *views) {
    s_desk.views = views;
    Toolbox_TakeViews(views);
}

/* ---- Keys ---- */

static void notice_device(void) {
    const UiInput *input = &s_desk.keys.now;
    for (int key = 0; key < UI_KEYS; key++)
        if (UiKeys_Pressed(&s_desk.keys, (UiKey)key))
            s_desk.is_on_pad = key >= UI_KEYBOARD_KEYS;
    if (input->left_stick.x || input->left_stick.y || input->right_stick.x || input->right_stick.y)
        s_desk.is_on_pad = true;
}

void Desk_OpenMenu(void) {
    Toolbox_StopFlying();
    if (!Pages_AreOpen())
        Menu_Open();
}

void Desk_Watch(DeskNews news) {
    const bool is_by_pad = Lobby_TakeMenuWish(), is_by_key = news.has_menu_key && !s_desk.had_menu_key;
    s_desk.had_menu_key = news.has_menu_key;
    s_desk.shows_prompts = g_ui_settings.prompts == PROMPTS_IF_ATTENDED
                               ? news.is_attended
                               : g_ui_settings.prompts == PROMPTS_ALWAYS;
    Hud_Step();
    if (Toolbox_IsOut() || Recording_Mode() != MODE_LIVE || !Hosts_Cutscene()->has_actor(0) ||
        Hosts_Cutscene()->is_hero_dead())
        return;
    if (!Desk_IsInUse())
        s_desk.is_on_pad = !is_by_key && (is_by_pad || OtherPads_IsAnyPlayed());
    if ((is_by_pad || is_by_key) && !Desk_IsInUse())
        Menu_Open();
    if (s_desk.shows_prompts)
        Questions_Ask();
}

bool Desk_IsInUse(void) {
    return Toolbox_IsOut() || Pages_AreOpen() || s_desk.has_keys;
}

/* The game must not see the key that put a page or a tool away. The other pads never reach it. */
static bool keeps_keys(const UiInput *heros, bool was_out) {
    bool any = Toolbox_IsOut() || Pages_AreOpen();
    for (int key = 0; key < UI_KEYS; key++) {
        s_desk.held_over[key] = heros->down[key] && (was_out || s_desk.held_over[key]);
        any = any || s_desk.held_over[key];
    }
    return any;
}

DeskWish Desk_Step(const UiInput *heros) {
    const UiInput all = OtherPads_AddTo(*heros), *input = &all;
    const bool had_page = Pages_AreOpen(), had_tool = Toolbox_IsOut();
    /* A key that was down before, such as the console's Enter, is no press. */
    if (!s_desk.has_keys)
        UiKeys_Step(&s_desk.keys, input);
    UiKeys_Step(&s_desk.keys, input);
    Notice_Pass(input->elapsed_ms);
    Editor_Watch(input->elapsed_ms);
    notice_device();
    if (had_page)
        Pages_Step(&s_desk.keys);
    const bool steps_game = had_tool && !had_page && Toolbox_AnswerKeys(&s_desk.keys);
    if (Menu_TakePhotoMode())
        Toolbox_ToggleFlying();
    const bool halts = Toolbox_IsFlying() || Pages_AreOpen();
    s_desk.has_keys = keeps_keys(heros, had_page || had_tool);
    if (halts || had_page)
        Lobby_NoteHalt();
    /* A cutscene that is on its way to another cube needs the game to run. */
    const bool is_travelling = Playback_Status().busy && !Playback_Status().head;
    return (DeskWish){.hides_keys = s_desk.has_keys,
                      .spares_hero = Editor_IsOpen() && !halts,
                      .holds_game = halts && !steps_game && !is_travelling,
                      .steps_game = steps_game,
                      .switches_auto_camera = CameraPages_TakeSwitch(),
                      .keeps_settings = had_page && !Pages_AreOpen()};
}

/* ---- Drawing ---- */

static bool shows_hud(void) {
    return s_desk.shows_prompts && !Toolbox_IsOut() && Hud_HasAnything();
}

bool Desk_NeedsFrame(void) {
    return Pages_AreOpen();
}

bool Desk_IsDrawing(void) {
    return s_desk.views && (Toolbox_IsDrawing() || Pages_AreOpen() || shows_hud());
}

void Desk_Draw(CinePicture frame) {
    FrameInfo_NoteOverlay();
    Toolbox_DrawLabels(frame, s_desk.views);
    if (shows_hud())
        Hud_Draw(frame, s_desk.views, g_ui_settings.badges, !Pages_AreOpen());
    if (Pages_AreOpen())
        Pages_Draw(frame, s_desk.is_on_pad);
    else
        Toolbox_Draw(frame, &s_desk.views->view[0], s_desk.is_on_pad);
}
