#include "CINE/ui/desk.h"

#include "CINE/camera/camera.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/lens.h"
#include "CINE/players/players.h"
#include "CINE/ui/camera_pages.h"
#include "CINE/ui/camera_path.h"
#include "CINE/ui/controls.h"
#include "CINE/ui/editor.h"
#include "CINE/ui/fly.h"
#include "CINE/ui/hud.h"
#include "CINE/ui/ink.h"
#include "CINE/ui/labels.h"
#include "CINE/ui/menu.h"
#include "CINE/ui/notice.h"
#include "CINE/ui/other_pads.h"
#include "CINE/ui/questions.h"
#include "CINE/ui/time_bar.h"
#include "CINE/ui/transport.h"
#include "CINE/ui/ui_settings.h"

typedef struct {
    UiKeys keys;
    bool has_keys; /* from when a tool comes out until the key that put it away is let go */
    bool held_over[UI_KEYS];
    bool starts_flying; /* at the next drawing, from that picture */
    bool is_on_pad;     /* which was touched last */
    bool is_on_bar;     /* the mouse went down there */
    bool hides_card, hides_bar, shows_path, shows_labels, wants_bare_world;
    bool wants_photo, steps_game;
    bool shows_prompts, had_menu_key;
    int32_t cube; /* in which the flight began */
    const CineViews *views;
} Desk;

static Desk s_desk;

void Desk_StopFlying(void) {
    Fly_Stop();
    s_desk.starts_flying = s_desk.wants_bare_world = false;
}

void Desk_DropGame(void) {
    Pages_CloseAll();
    Editor_Drop();
    Desk_StopFlying();
}

void Desk_Reset(void) {
    Desk_DropGame();
    Notice_Clear();
    Hud_Reset();
    s_desk = (Desk){.shows_path = true};
}

void Desk_BeginTick(void) {
    if (Recording_Mode() != MODE_LIVE)
        Desk_DropGame();
    Editor_BeginTick();
}

void Desk_ShowLabels(bool shown) {
    s_desk.shows_labels = shown;
}

void Desk_ToggleFlying(void) {
    const bool starts = !Fly_IsOn() && !s_desk.starts_flying;
    Desk_StopFlying();
    s_desk.starts_flying = starts;
}

void Desk_TakeViews(CineViews *views) {
    const int32_t cube = Hosts_Game()->state().cube;
    s_desk.views = views;
    if (s_desk.starts_flying || (Fly_IsOn() && cube != s_desk.cube)) {
        const CineView shown = {.pose = Camera_Shown(), .focal = Camera_ShownFocal()};
        Fly_Start(&shown);
    }
    s_desk.starts_flying = false;
    s_desk.cube = cube;
    if (Fly_IsOn()) {
        views->view[0] = Fly_View();
        views->count = 1;
    }
}

/* ---- Keys ---- */

static bool sets_lens(const Playhead *head) {
    for (int32_t i = 0; head && i < head->timeline->act_count; i++)
        if (head->timeline->acts[i].element == ELEMENT_CAMERA &&
            (head->timeline->acts[i].given & GIVEN_LEVEL))
            return true;
    return false;
}

/* The usual lens goes without saying, unless the playing timeline has another somewhere. */
static FramedShot present_shot(void) {
    FramedShot shot = {Camera_ShownAsShot(), LENS_SHOT_FOV, !Hosts_Game()->state().outdoors};
    if (Fly_IsOn())
        shot = Fly_Shot();
    if (shot.fov == LENS_SHOT_FOV && !sets_lens(Playback_Status().head))
        shot.fov = 0;
    return shot;
}

void Desk_CopyShot(void) {
    const Playhead *head = Playback_Status().head;
    const ShotLine line = ShotLine_Cut(present_shot(), head ? head->time : 0);
    if (!Hosts_Author()) {
        Message_Print("%s", line.text);
        return;
    }
    Hosts_Author()->copy_text(line.text);
    if (s_desk.has_keys)
        Notice_Say("%s", line.text);
    else
        Message_Log("%s", line.text);
}

static bool pressed(UiKey key, UiKey button) {
    return UiKeys_Pressed(&s_desk.keys, key) || UiKeys_Pressed(&s_desk.keys, button);
}

static void toggle_on(UiKey key, UiKey button, bool *state) {
    if (pressed(key, button))
        *state = !*state;
}

static void insert_shot(void) {
    const Playhead *head = Playback_Status().head;
    if (!head)
        return;
    const ShotLine line = UiKeys_Shift(&s_desk.keys) ? ShotLine_Glide(present_shot(), head)
                                                     : ShotLine_Cut(present_shot(), head->time);
    Editor_Insert(&line);
}

static void drag_time_bar(void) {
    const HostState state = Hosts_Game()->state();
    const UiInput *input = &s_desk.keys.now;
    if (input->mouse.is_down && !s_desk.keys.mouse_was_down)
        s_desk.is_on_bar = !s_desk.hides_bar && TimeBar_Holds(input->mouse.y, state.screen_h);
    s_desk.is_on_bar = s_desk.is_on_bar && input->mouse.is_down;
    if (s_desk.is_on_bar && (input->mouse.moved_x || !s_desk.keys.mouse_was_down))
        TimeBar_ScrubTo(input->mouse.x, state.screen_w);
}

static void answer_editor_keys(void) {
    const TransportKey *each;
    for (int i = 0; (each = Transport_Key(i)) != NULL; i++)
        if (each->repeats ? UiKeys_Repeats(&s_desk.keys, each->key) : pressed(each->key, UI_KEY_NONE))
            each->run();
    drag_time_bar();
    toggle_on(UI_KEY_F4, UI_KEY_NONE, &s_desk.shows_path);
    toggle_on(UI_KEY_F5, UI_KEY_NONE, &s_desk.hides_bar);
    if (pressed(UI_KEY_HOME, UI_KEY_NONE))
        Editor_Restart(UiKeys_Shift(&s_desk.keys));
    if (pressed(UI_KEY_PAGE_DOWN, UI_KEY_NONE))
        Playback_Skip();
    if (pressed(UI_KEY_R, UI_KEY_NONE))
        Editor_Reload();
    if (pressed(UI_KEY_I, UI_KEY_NONE))
        insert_shot();
    if (pressed(UI_KEY_F, UI_KEY_NONE))
        Desk_ToggleFlying();
}

bool Desk_WantsBoxClosed(const UiInput *input) {
    bool is_down = input->down[UI_KEY_F] || input->down[UI_KEY_HOME] || input->down[UI_KEY_PAGE_DOWN];
    for (int i = 0; Transport_Key(i); i++)
        is_down = is_down || input->down[Transport_Key(i)->key];
    return is_down && Editor_IsOpen();
}

static void answer_flying_keys(void) {
    Fly_Steer(&s_desk.keys, !s_desk.is_on_bar);
    toggle_on(UI_KEY_H, UI_PAD_NORTH, &s_desk.wants_bare_world);
    s_desk.wants_photo = s_desk.wants_photo || pressed(UI_KEY_ENTER, UI_PAD_SOUTH);
    s_desk.steps_game = !Editor_IsOpen() &&
                        (UiKeys_Repeats(&s_desk.keys, UI_KEY_O) || UiKeys_Repeats(&s_desk.keys, UI_PAD_WEST));
}

static void answer_keys(void) {
    toggle_on(UI_KEY_F1, UI_PAD_BACK, &s_desk.hides_card);
    toggle_on(UI_KEY_F2, UI_KEY_NONE, &s_desk.shows_labels);
    if (pressed(UI_KEY_C, UI_KEY_NONE))
        Desk_CopyShot();
    if (Editor_IsOpen())
        answer_editor_keys();
    if (Fly_IsOn())
        answer_flying_keys();
    if (!pressed(UI_KEY_ESC, UI_PAD_START) && !(Fly_IsOn() && pressed(UI_KEY_NONE, UI_PAD_EAST)))
        return;
    if (Fly_IsOn())
        Desk_ToggleFlying();
    else
        Editor_Close();
}

static void notice_device(void) {
    const UiInput *input = &s_desk.keys.now;
    for (int key = 0; key < UI_KEYS; key++)
        if (UiKeys_Pressed(&s_desk.keys, (UiKey)key))
            s_desk.is_on_pad = key >= UI_KEYBOARD_KEYS;
    if (input->left_stick.x || input->left_stick.y || input->right_stick.x || input->right_stick.y)
        s_desk.is_on_pad = true;
}

static bool has_tool_out(void) {
    return Editor_IsOpen() || Fly_IsOn() || s_desk.starts_flying;
}

void Desk_OpenMenu(void) {
    Desk_StopFlying();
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
    if (has_tool_out() || Recording_Mode() != MODE_LIVE || !Hosts_Cutscene()->has_actor(0) ||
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
    return has_tool_out() || Pages_AreOpen() || s_desk.has_keys;
}

/* The game must not see the key that put a page or a tool away. The other pads never reach it. */
static bool keeps_keys(const UiInput *heros, bool was_out) {
    bool any = has_tool_out() || Pages_AreOpen();
    for (int key = 0; key < UI_KEYS; key++) {
        s_desk.held_over[key] = heros->down[key] && (was_out || s_desk.held_over[key]);
        any = any || s_desk.held_over[key];
    }
    return any;
}

DeskWish Desk_Step(const UiInput *heros) {
    const UiInput all = OtherPads_AddTo(*heros), *input = &all;
    const bool had_page = Pages_AreOpen(), had_tool = has_tool_out();
    /* A key that was down before, such as the console's Enter, is no press. */
    if (!s_desk.has_keys)
        UiKeys_Step(&s_desk.keys, input);
    UiKeys_Step(&s_desk.keys, input);
    Notice_Pass(input->elapsed_ms);
    Editor_Watch(input->elapsed_ms);
    notice_device();
    s_desk.steps_game = false;
    if (had_page)
        Pages_Step(&s_desk.keys);
    else if (had_tool)
        answer_keys();
    if (Menu_TakePhotoMode())
        Desk_ToggleFlying();
    const bool halts = Fly_IsOn() || s_desk.starts_flying || Pages_AreOpen();
    s_desk.has_keys = keeps_keys(heros, had_page || had_tool);
    if (halts || had_page)
        Lobby_NoteHalt();
    /* A cutscene that is on its way to another cube needs the game to run. */
    const bool is_travelling = Playback_Status().busy && !Playback_Status().head;
    return (DeskWish){.hides_keys = s_desk.has_keys,
                      .spares_hero = Editor_IsOpen() && !halts,
                      .holds_game = halts && !s_desk.steps_game && !is_travelling,
                      .steps_game = s_desk.steps_game,
                      .switches_auto_camera = CameraPages_TakeSwitch(),
                      .keeps_settings = had_page && !Pages_AreOpen()};
}

/* ---- Drawing ---- */

bool Desk_WantsBareWorld(void) {
    return s_desk.wants_bare_world;
}

bool Desk_TakePhotoWish(void) {
    const bool is_wanted = s_desk.wants_photo;
    s_desk.wants_photo = false;
    return is_wanted;
}

void Desk_PhotoSaved(const char *path) {
    if (path)
        Notice_Say("%s %s", Words_Get(WORD_PHOTO_SAVED), path);
    else
        Notice_Say("%s", Words_Get(WORD_PHOTO_LOST));
}

static void draw_photo_card(CinePicture frame) {
    const Controls controls = Controls_OfPhotoMode(s_desk.is_on_pad);
    Controls_Draw(frame, (CineRect){0, 0, frame.w, frame.h}, Words_Get(WORD_PHOTO_MODE), INK_AMBER,
                  &controls);
}

static void draw_editors_card(CinePicture frame) {
    Card card = {.count = 0};
    if (Fly_IsOn())
        Fly_AddToCard(&card);
    Transport_AddToCard(&card);
    Card_Add(&card, "I  Shift+I", "add this shot: a cut, a glide");
    if (Fly_IsOn()) {
        Card_Add(&card, "H", "hide tags and overlays");
        Card_Add(&card, "Enter", "save a photo");
    } else {
        Card_Add(&card, "F", "fly the camera");
        Card_Add(&card, "Home", "from the start; with Shift, the chain's");
        Card_Add(&card, "PgDn", "the chain's next scene");
        Card_Add(&card, "F4  F5", "the camera's path; the time bar");
    }
    Card_Add(&card, "C  F2", "copy this shot; slots and zones");
    Card_Add(&card, "F1  Esc", Fly_IsOn() ? "hide this; stop flying" : "hide this; leave");
    Card_Draw(&card, frame);
}

static bool shows_hud(void) {
    return s_desk.shows_prompts && !has_tool_out() && Hud_HasAnything();
}

bool Desk_NeedsFrame(void) {
    return Pages_AreOpen();
}

bool Desk_IsDrawing(void) {
    return s_desk.views && (has_tool_out() || s_desk.shows_labels || Pages_AreOpen() || shows_hud());
}

void Desk_Draw(CinePicture frame) {
    const PlaybackStatus status = Playback_Status();
    const CineViews *views = s_desk.views;
    const bool shows_tools = has_tool_out() && !Desk_WantsBareWorld();
    CineRect room = {INK_GAP, INK_GAP, frame.w - 2 * INK_GAP, frame.h - 2 * INK_GAP};
    FrameInfo_NoteOverlay();
    for (int i = 0; s_desk.shows_labels && !Desk_WantsBareWorld() && (i == 0 || i < views->count); i++)
        Labels_Draw(frame, &views->view[i]);
    if (shows_hud())
        Hud_Draw(frame, views, g_ui_settings.badges, !Pages_AreOpen());
    if (Pages_AreOpen()) {
        Pages_Draw(frame, s_desk.is_on_pad);
        return;
    }
    if (shows_tools && Editor_IsOpen() && status.head && s_desk.shows_path)
        CameraPath_Draw(frame, status.head, &views->view[0]);
    if (shows_tools && Editor_IsOpen() && status.head && !s_desk.hides_bar)
        room.h -= TimeBar_Draw(frame, &status);
    if (shows_tools && !s_desk.hides_card)
        (Editor_IsOpen() ? draw_editors_card : draw_photo_card)(frame);
    if (*Editor_Faults())
        Ink_Note(frame, room, 0, 100, INK_SMALL, INK_FAULT_PANEL, Editor_Faults());
    else if (has_tool_out() && *Notice_Text())
        Ink_Note(frame, room, 100, 100, INK_SMALL, INK_PANEL, Notice_Text());
    else if (shows_tools && Editor_IsOpen() && !status.busy)
        Ink_Note(frame, room, 100, 100, INK_SMALL, INK_PANEL, "The chain is over. Home plays it again.");
}
