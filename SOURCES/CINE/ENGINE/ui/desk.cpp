#include "CINE/ENGINE/ui/desk.h"

#include "CINE/ENGINE/cutscene/screen.h"
#include "CINE/ENGINE/ui/devices.h"

static struct {
    bool holds_game, hides_keys;
    U32 real_time, game_time; /* at the last tick */
} s_cine_desk;

void CineDesk_BeginTick(void) {
    if (s_cine_desk.holds_game)
        FlagAnimWhoSpeak = FALSE;
}

/* Every capture runs on the harness's fixed clock. */
static DeskNews CineDesk_News(void) {
    DeskNews news;
    news.is_attended = !Control_IsHeadless() && !(Control_IsActive() && Timer_FixedDtActive()) && !DemoSlide;
    news.has_menu_key = CheckKey(K_F11) && Bindings_SlotForKey(K_F11) < 0;
    return news;
}

void CineDesk_Step(void) {
    enum {
        FRAME_MS = 16
    };
    DeskWish wish = DeskWish();
    CineDevices_CompleteLine();
    Desk_Watch(CineDesk_News());
    if (Desk_IsInUse()) {
        UiInput input = CineDevices_Read();
        input.elapsed_ms = Fixed_Clamp(TimerSystemHR - s_cine_desk.real_time, 0, 1000);
        wish = Desk_Step(&input);
    }
    if (wish.switches_auto_camera)
        FollowCamera = !FollowCamera;
    if (wish.keeps_settings)
        WriteConfigFile();
    if (wish.hides_keys && !s_cine_desk.hides_keys)
        Console_Close();
    if (wish.hides_keys)
        CineDevices_HideKeys(wish.spares_hero);
    /* A cube's first tick sets up what its picture needs. */
    wish.holds_game = wish.holds_game && !FirstLoop;
    if (wish.holds_game != s_cine_desk.holds_game && !wish.steps_game)
        wish.holds_game ? HQ_PauseSamples() : HQ_ResumeSamples();
    if (wish.holds_game)
        TimerRefHR = s_cine_desk.game_time;
    if (wish.steps_game)
        TimerRefHR = s_cine_desk.game_time + static_cast<U32>(SDL_max(FixedTimestep, FRAME_MS));
    s_cine_desk.holds_game = wish.holds_game;
    s_cine_desk.hides_keys = wish.hides_keys;
    s_cine_desk.real_time = TimerSystemHR;
    s_cine_desk.game_time = TimerRefHR;
}

void CineDesk_HideKeysAgain(void) {
    if (s_cine_desk.hides_keys)
        CineDevices_HideKeys(false);
}

bool CineDesk_HoldsGame(void) {
    return s_cine_desk.holds_game;
}

/* The game's own pause sets that flag too, so that drawing moves nothing on. */
bool Cine_HoldsGame(void) {
    if (s_cine_desk.holds_game)
        FlagAnimWhoSpeak = TRUE;
    return s_cine_desk.holds_game;
}

static bool CineDesk_NamePhoto(char path[ADELINE_MAX_PATH]) {
    enum {
        MOST_PHOTOS = 99999
    };
    char name[32];
    GetShootPath(path, ADELINE_MAX_PATH, "");
    SDL_CreateDirectory(path);
    for (int number = 1; number <= MOST_PHOTOS; number++) {
        SDL_snprintf(name, sizeof name, "photo-%04d.png", number);
        GetShootPath(path, ADELINE_MAX_PATH, name);
        if (!SDL_GetPathInfo(path, NULL))
            return true;
    }
    return false;
}

void CineDesk_Present(CinePicture frame) {
    char path[ADELINE_MAX_PATH];
    if (Toolbox_TakePhotoWish())
        Toolbox_PhotoSaved(CineDesk_NamePhoto(path) && CineScreen_WritePng(frame, path) ? path : NULL);
    if (Desk_IsDrawing())
        Desk_Draw(frame);
}
