#include "CINE/ENGINE/cutscene/talk.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/cutscene/screen.h"
#include "CINE/ENGINE/cutscene/sound.h"
#include "CINE/ENGINE/cutscene/talk_overlay.h"
#include "CINE/ENGINE/draw/cover.h"
#include "CINE/ENGINE/ui/devices.h"

enum {
    /* Our texts have numbers above the game's: the line or question, and then its answers. */
    CINE_FIRST_TEXT = 30000,
    CINE_TEXTS = 1 + TIMELINE_MAX_ANSWERS,
    /* Words: the chosen row, the count of rows, their place, and their file of texts. */
    CINE_MENU_HEAD = 4,
    CINE_MENU_LEFT = 1000, /* what the menu returns for Esc */
    CINE_RAMP = 16
};

static struct {
    bool is_showing;
    bool is_given_up; /* the box must close, since the cutscene has changed under it or its author wants it */
    bool has_edit;
    CineTalkParts parts;
    S32 first_text; /* it alternates, since the game keeps the last text that it looked up by its number */
    char line[BOX_TEXT_SIZE], answers[TIMELINE_MAX_ANSWERS][TIMELINE_MAX_TEXT + 1];
    S32 answer_count;
    U32 heard_until, presents;
} s_cine_talk;

bool CineTalk_IsShowing(void) {
    return s_cine_talk.is_showing;
}

/* The box writes in the 13th shade of a ramp. */
uint32_t CineTalk_Colour(int32_t slot, int32_t ink) {
    const size_t ramp = static_cast<size_t>(ink == TIMELINE_NONE ? ListObjet[slot].CoulObj : ink) % CINE_RAMP;
    const U8 *colour = PtrPal + (ramp * CINE_RAMP + 12) * 3;
    return static_cast<uint32_t>(colour[0] << 16 | colour[1] << 8 | colour[2]);
}

/* ---- The hooks ---- */

bool Cine_OwnText(S32 number, U8 **text, S32 *size, S32 *kind) {
    const S32 index = number - s_cine_talk.first_text;
    if (!s_cine_talk.is_showing || index < 0 || index > s_cine_talk.answer_count)
        return false;
    char *const found = index == 0 ? s_cine_talk.line : s_cine_talk.answers[index - 1];
    *text = reinterpret_cast<U8 *>(found);
    *size = static_cast<S32>(strlen(found)) + 1;
    *kind = DIAL_DEF;
    s_cine_talk.parts.has_box = s_cine_talk.parts.has_box || s_cine_talk.answer_count > 0;
    s_cine_talk.parts.menu_rows = index > 0 ? s_cine_talk.answer_count : s_cine_talk.parts.menu_rows;
    return true;
}

/* The game leaves a speaker still if its own camera sees him behind the box, but the shot is ours. */
void Cine_SpeakerSeen(void) {
    if (!s_cine_talk.is_showing)
        return;
    Yp = 0;
    s_cine_talk.parts.has_box = true;
}

/* ---- While it is up ---- */

/* The box may present nothing while it waits, so the sound keeps its own pace. */
static int32_t CineTalk_Listen(void) {
    const U32 now = Timer_ClockSource();
    const int32_t elapsed = Fixed_Clamp(now - s_cine_talk.heard_until, 0, INT32_MAX);
    s_cine_talk.heard_until = now;
    CineSound_Step(elapsed, TimerLock > 0, false);
    Playback_Listen(elapsed);
    return elapsed;
}

static bool CineTalk_IsInEditorsWay(void) {
    if (!Editor_IsOpen())
        return false;
    const UiInput input = CineDevices_Read();
    return Toolbox_WantsBoxClosed(&input);
}

/* Only a key ends the game's waits. */
static void CineTalk_GiveUp(void) {
    enum {
        POLLS = 2,
        PRESENTS_BETWEEN = 6
    };
    s_cine_talk.is_given_up = true;
    DbgSkipModals = TRUE;
    if (s_cine_talk.presents++ % PRESENTS_BETWEEN == 0)
        Control_KeyHold(K_ENTER, 0, POLLS);
}

void CineTalk_Present(CinePicture frame, const U8 *palette) {
    s_cine_talk.has_edit = Editor_SeesSave(CineTalk_Listen()) || s_cine_talk.has_edit;
    if (s_cine_talk.is_given_up || s_cine_talk.has_edit || !Playback_IsTalkOpen() ||
        CineTalk_IsInEditorsWay())
        CineTalk_GiveUp();
    CineTalkOverlay_Draw(frame, palette, s_cine_talk.parts);
}

/* ---- Opening it ---- */

static void CineTalk_TakeTexts(const Talk &talk) {
    NormalWinDial();
    BoxText_Make(CineScreen_Font(), talk.text, Dial_X1 - Dial_X0 - 16, s_cine_talk.line);
    for (S32 row = 0; row < talk.answer_count; row++)
        Lettering_Convert(talk.answers[row], s_cine_talk.answers[row]);
    s_cine_talk.answer_count = talk.answer_count;
    s_cine_talk.first_text = CINE_FIRST_TEXT + (s_cine_talk.first_text == CINE_FIRST_TEXT ? CINE_TEXTS : 0);
}

/* For a narrator or a sprite, the hero stands in, and goes on with what he was doing. */
static void CineTalk_ChooseSpeaker(Borrowed &game, const Talk &talk) {
    const bool is_figure = talk.speaker != TIMELINE_NONE && !(ListObjet[talk.speaker].Flags & SPRITE_3D);
    const S32 own_ink =
        talk.speaker == TIMELINE_NONE ? LBAWHITE / CINE_RAMP : ListObjet[talk.speaker].CoulObj;
    game.set(NumObjDial, is_figure ? talk.speaker : NUM_PERSO);
    T_OBJET &speaker = ListObjet[NumObjDial];
    game.set(speaker.CoulObj, (talk.ink == TIMELINE_NONE ? own_ink : talk.ink) & (CINE_RAMP - 1));
    if (!is_figure)
        game.set(speaker.AnimDial, speaker.GenAnim);
    /* The bubble goes where the game's camera sees him. */
    game.set(Bulle, Bulle && is_figure && !CineCover_IsOn());
}

static void CineTalk_ShowGiven(U16 *menu) {
    DrawGameMenu(menu, FALSE);
    for (const U32 start = TimerRefHR; TimerRefHR - start < TALK_GIVEN_MS && !s_cine_talk.is_given_up;) {
        DrawGameMenu(menu, TRUE);
        ManageTime();
        MyGetInput();
    }
}

/* The game's own question takes Esc for its first answer, and keeps the answer where scripts read it. */
static int32_t CineTalk_Ask(const Talk &talk) {
    U16 menu[CINE_MENU_HEAD + 2 * TIMELINE_MAX_ANSWERS] = {0, static_cast<U16>(talk.answer_count)};
    for (S32 row = 0; row < talk.answer_count; row++)
        menu[CINE_MENU_HEAD + 2 * row + 1] = static_cast<U16>(s_cine_talk.first_text + 1 + row);
    SaveTimer();
    TestCoulDial(ListObjet[NumObjDial].CoulObj);
    MyDial(s_cine_talk.first_text);
    InitPlasmaMenu();
    MenuMouseAcquire();
    if (talk.given != TIMELINE_NONE) {
        menu[0] = static_cast<U16>(talk.given);
        CineTalk_ShowGiven(menu);
    }
    while (talk.given == TIMELINE_NONE && !s_cine_talk.is_given_up && DoGameMenu(menu) == CINE_MENU_LEFT)
        continue;
    MenuMouseRelease();
    ClearPlasmaMenu();
    InitWaitNoKey();
    RestoreTimer();
    return menu[0];
}

/* Returns the answer's row. */
static int32_t CineTalk_Open(const Talk &talk) {
    enum {
        ROWS_ABOVE_THE_BOX = 5
    };
    const S32 bottom = ClipWindowYMax, last_row = static_cast<S32>(ModeDesiredY) - 1;
    Borrowed game;
    game.keep(DbgSkipModals).set(FlagDisplayText, TRUE);
    CineTalk_ChooseSpeaker(game, talk);
    /* The box keeps above the lower bar, as it does in the game's own cutscenes. */
    if (Playback_Status().has_bars && talk.answer_count <= ROWS_ABOVE_THE_BOX)
        SetClipWindow(ClipWindowXMin, ClipWindowYMin, ClipWindowXMax,
                      SDL_min(bottom, last_row - Overlay_BarHeight(last_row + 1)));
    CineTalk_TakeTexts(talk);
    Palette(PtrPal); /* it may be that of a flash of lightning */
    Playback_OpenTalk();
    int32_t row = 0;
    if (talk.answer_count > 0)
        row = CineTalk_Ask(talk);
    else
        Dial(s_cine_talk.first_text, FALSE);
    SetClipWindow(ClipWindowXMin, ClipWindowYMin, ClipWindowXMax, bottom);
    UnsetClip();
    FirstTime = AFF_ALL_FLIP;
    return row;
}

bool CineTalk_Show(void) {
    if (!Playback_Talk() || FirstLoop || FlagFade)
        return false;
    Talk talk = *Playback_Talk();
    if (DbgSkipModals && talk.given == TIMELINE_NONE)
        talk.given = talk.fallback;
    s_cine_talk.is_showing = true;
    s_cine_talk.is_given_up = s_cine_talk.has_edit = false;
    s_cine_talk.parts = CineTalkParts();
    s_cine_talk.heard_until = Timer_ClockSource();
    s_cine_talk.presents = 0;
    const int32_t row = CineTalk_Open(talk);
    CineTalk_Listen();
    s_cine_talk.is_showing = false;
    Playback_EndTalk(s_cine_talk.is_given_up || CineTalk_IsInEditorsWay() ? TIMELINE_NONE : row);
    if (s_cine_talk.has_edit)
        Editor_Reload();
    return true;
}
