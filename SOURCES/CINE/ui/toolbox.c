#include "CINE/ui/toolbox.h"

#include "CINE/camera/camera.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/lens.h"
#include "CINE/ui/camera_path.h"
#include "CINE/ui/controls.h"
#include "CINE/ui/editor.h"
#include "CINE/ui/fly.h"
#include "CINE/ui/ink.h"
#include "CINE/ui/labels.h"
#include "CINE/ui/notice.h"
#include "CINE/ui/time_bar.h"
#include "CINE/ui/transport.h"

typedef struct {
    bool starts_flying; /* at the next drawing, from that picture */
    bool is_on_bar;     /* the mouse went down there */
    bool hides_card, hides_bar, shows_path, shows_labels, wants_bare_world;
    bool wants_photo;
    int32_t cube; /* in which the flight began */
} Tools;

static Tools s_tools;

void Toolbox_Reset(void) {
    s_tools = (Tools){.shows_path = true};
}

bool Toolbox_IsFlying(void) {
    return Fly_IsOn() || s_tools.starts_flying;
}

bool Toolbox_IsOut(void) {
    return Editor_IsOpen() || Toolbox_IsFlying();
}

void Toolbox_StopFlying(void) {
    Fly_Stop();
    s_tools.starts_flying = s_tools.wants_bare_world = false;
}

void Toolbox_ShowLabels(bool shown) {
    s_tools.shows_labels = shown;
}

void Toolbox_ToggleFlying(void) {
    const bool starts = !Toolbox_IsFlying();
    Toolbox_StopFlying();
    s_tools.starts_flying = starts;
}

void Toolbox_TakeViews(CineViews *views) {
    const int32_t cube = Hosts_Game()->state().cube;
    if (s_tools.starts_flying || (Fly_IsOn() && cube != s_tools.cube)) {
        const CineView shown = {.pose = Camera_Shown(), .focal = Camera_ShownFocal()};
        Fly_Start(&shown);
    }
    s_tools.starts_flying = false;
    s_tools.cube = cube;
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

void Toolbox_CopyShot(void) {
    const Playhead *head = Playback_Status().head;
    const ShotLine line = ShotLine_Cut(present_shot(), head ? head->time : 0);
    if (!Hosts_Author()) {
        Message_Print("%s", line.text);
        return;
    }
    Hosts_Author()->copy_text(line.text);
    if (Toolbox_IsOut())
        Notice_Say("%s", line.text);
    else
        Message_Log("%s", line.text);
}

static bool pressed(const UiKeys *keys, UiKey key, UiKey button) {
    return UiKeys_Pressed(keys, key) || UiKeys_Pressed(keys, button);
}

static void toggle_on(const UiKeys *keys, UiKey key, UiKey button, bool *state) {
    if (pressed(keys, key, button))
        *state = !*state;
}

static void insert_shot(const UiKeys *keys) {
    const Playhead *head = Playback_Status().head;
    if (!head)
        return;
    const ShotLine line =
        UiKeys_Shift(keys) ? ShotLine_Glide(present_shot(), head) : ShotLine_Cut(present_shot(), head->time);
    Editor_Insert(&line);
}

static void drag_time_bar(const UiKeys *keys) {
    const HostState state = Hosts_Game()->state();
    const UiInput *input = &keys->now;
    if (input->mouse.is_down && !keys->mouse_was_down)
        s_tools.is_on_bar = !s_tools.hides_bar && TimeBar_Holds(input->mouse.y, state.screen_h);
    s_tools.is_on_bar = s_tools.is_on_bar && input->mouse.is_down;
    if (s_tools.is_on_bar && (input->mouse.moved_x || !keys->mouse_was_down))
        TimeBar_ScrubTo(input->mouse.x, state.screen_w);
}

static void answer_editor_keys(const UiKeys *keys) {
    const TransportKey *each;
    for (int i = 0; (each = Transport_Key(i)) != NULL; i++)
        if (each->repeats ? UiKeys_Repeats(keys, each->key) : pressed(keys, each->key, UI_KEY_NONE))
            each->run();
    drag_time_bar(keys);
    toggle_on(keys, UI_KEY_F4, UI_KEY_NONE, &s_tools.shows_path);
    toggle_on(keys, UI_KEY_F5, UI_KEY_NONE, &s_tools.hides_bar);
    if (pressed(keys, UI_KEY_HOME, UI_KEY_NONE))
        Editor_Restart(UiKeys_Shift(keys));
    if (pressed(keys, UI_KEY_PAGE_DOWN, UI_KEY_NONE))
        Playback_Skip();
    if (pressed(keys, UI_KEY_R, UI_KEY_NONE))
        Editor_Reload();
    if (pressed(keys, UI_KEY_I, UI_KEY_NONE))
        insert_shot(keys);
    if (pressed(keys, UI_KEY_F, UI_KEY_NONE))
        Toolbox_ToggleFlying();
}

bool Toolbox_WantsBoxClosed(const UiInput *input) {
    bool is_down = input->down[UI_KEY_F] || input->down[UI_KEY_HOME] || input->down[UI_KEY_PAGE_DOWN];
    for (int i = 0; Transport_Key(i); i++)
        is_down = is_down || input->down[Transport_Key(i)->key];
    return is_down && Editor_IsOpen();
}

static void answer_flying_keys(const UiKeys *keys) {
    Fly_Steer(keys, !s_tools.is_on_bar);
    toggle_on(keys, UI_KEY_H, UI_PAD_NORTH, &s_tools.wants_bare_world);
    s_tools.wants_photo = s_tools.wants_photo || pressed(keys, UI_KEY_ENTER, UI_PAD_SOUTH);
}

bool Toolbox_AnswerKeys(const UiKeys *keys) {
    toggle_on(keys, UI_KEY_F1, UI_PAD_BACK, &s_tools.hides_card);
    toggle_on(keys, UI_KEY_F2, UI_KEY_NONE, &s_tools.shows_labels);
    if (pressed(keys, UI_KEY_C, UI_KEY_NONE))
        Toolbox_CopyShot();
    if (Editor_IsOpen())
        answer_editor_keys(keys);
    const bool steps_game = Fly_IsOn() && !Editor_IsOpen() &&
                            (UiKeys_Repeats(keys, UI_KEY_O) || UiKeys_Repeats(keys, UI_PAD_WEST));
    if (Fly_IsOn())
        answer_flying_keys(keys);
    const bool leaves = pressed(keys, UI_KEY_ESC, UI_PAD_START);
    if (Fly_IsOn() && (leaves || pressed(keys, UI_KEY_NONE, UI_PAD_EAST)))
        Toolbox_StopFlying();
    else if (leaves)
        Editor_Close();
    return steps_game;
}

/* ---- Drawing ---- */

bool Toolbox_WantsBareWorld(void) {
    return s_tools.wants_bare_world;
}

bool Toolbox_TakePhotoWish(void) {
    const bool is_wanted = s_tools.wants_photo;
    s_tools.wants_photo = false;
    return is_wanted;
}

void Toolbox_PhotoSaved(const char *path) {
    if (path)
        Notice_Say("%s %s", Words_Get(WORD_PHOTO_SAVED), path);
    else
        Notice_Say("%s", Words_Get(WORD_PHOTO_LOST));
}

static void draw_photo_card(CinePicture frame, bool is_on_pad) {
    const Controls controls = Controls_OfPhotoMode(is_on_pad);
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

bool Toolbox_IsDrawing(void) {
    return Toolbox_IsOut() || s_tools.shows_labels;
}

void Toolbox_DrawLabels(CinePicture frame, const CineViews *views) {
    for (int i = 0; s_tools.shows_labels && !s_tools.wants_bare_world && (i == 0 || i < views->count); i++)
        Labels_Draw(frame, &views->view[i]);
}

void Toolbox_Draw(CinePicture frame, const CineView *view, bool is_on_pad) {
    const PlaybackStatus status = Playback_Status();
    const bool shows_tools = Toolbox_IsOut() && !s_tools.wants_bare_world;
    const bool shows_editor = shows_tools && Editor_IsOpen();
    CineRect room = {INK_GAP, INK_GAP, frame.w - 2 * INK_GAP, frame.h - 2 * INK_GAP};
    if (shows_editor && status.head && s_tools.shows_path)
        CameraPath_Draw(frame, status.head, view);
    if (shows_editor && status.head && !s_tools.hides_bar)
        room.h -= TimeBar_Draw(frame, &status);
    if (shows_editor && !s_tools.hides_card)
        draw_editors_card(frame);
    else if (shows_tools && !s_tools.hides_card)
        draw_photo_card(frame, is_on_pad);
    if (*Editor_Faults())
        Ink_Note(frame, room, 0, 100, INK_SMALL, INK_FAULT_PANEL, Editor_Faults());
    else if (Toolbox_IsOut() && *Notice_Text())
        Ink_Note(frame, room, 100, 100, INK_SMALL, INK_PANEL, Notice_Text());
    else if (shows_editor && !status.busy)
        Ink_Note(frame, room, 100, 100, INK_SMALL, INK_PANEL, "The chain is over. Home plays it again.");
}
