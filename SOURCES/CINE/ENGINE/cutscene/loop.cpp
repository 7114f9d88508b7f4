#include "CINE/ENGINE/cutscene/loop.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/cutscene/actors.h"
#include "CINE/ENGINE/cutscene/keys.h"
#include "CINE/ENGINE/cutscene/music.h"
#include "CINE/ENGINE/cutscene/screen.h"
#include "CINE/ENGINE/cutscene/sound.h"
#include "CINE/ENGINE/cutscene/talk.h"
#include "CINE/ENGINE/ui/desk.h"

static struct {
    CutsceneClock clock;
    ScreenOwner screen;
} s_cine_loop;

static void CineCutscene_Reach(TickMoment moment) {
    s_cine_loop.screen = ScreenOwner_After(s_cine_loop.screen, moment);
}

void CineCutscene_GiveScreen(void) {
    CineCutscene_Reach(MOMENT_WORLD_IS_NEXT);
    MusicOwner_ParkGames(CineMusic_Owner());
}

static ClockReading CineCutscene_ReadClock(void) {
    ClockReading reading;
    reading.now = TimerRefHR;
    reading.is_new = FirstLoop != 0;
    reading.is_stopped = TimerLock > 0;
    reading.is_exact = Timer_FixedDtActive() || Record_IsRecording() || Record_IsReplaying();
    reading.cutscene = Playback_Status().path;
    return reading;
}

void Cine_PlayCutscene(void) {
    CineDesk_Step();
    const ClockReading reading = CineCutscene_ReadClock();
    const int32_t elapsed = CutsceneClock_Step(&s_cine_loop.clock, reading);
    /* Under --fixed-dt the game runs as fast as it can, unless it records. Sound cannot keep to that. */
    CineSound_Step(elapsed, reading.is_stopped, !Timer_FixedDtActive() || Record_IsRecording());
    if (CineDesk_HoldsGame())
        Playback_Hold();
    else
        Director_PlayCutscene(CineControls_Read(elapsed));
    if (!CineDesk_HoldsGame() && CineTalk_Show()) {
        CineControls_TakeFromBox();
        CineDesk_HideKeysAgain();
        Director_PassOnNews();
    }
    CineControls_Mask();
    MusicOwner_Step(CineMusic_Owner(), Playback_Status().paused);
    const bool only_pause = (Input & CINE_MENU_INPUTS) == I_PAUSE && MyKey != K_ESC;
    CineCutscene_Reach(only_pause ? MOMENT_ONLY_PAUSE_KEY_READ : MOMENT_KEYS_READ);
}

bool Cine_StepDriven(U8 slot) {
    if (slot == NUM_PERSO) {
        CineCutscene_Reach(MOMENT_ACTORS_MOVE);
        CineControls_Mask(); /* a menu has read the keys anew */
    }
    return CineCast_Step(slot);
}

void CineCutscene_Present(CinePicture frame, const U8 *palette) {
    if (CineTalk_IsShowing()) {
        CineTalk_Present(frame, palette);
        return;
    }
    const PresentPlan plan =
        ScreenOwner_Plan(s_cine_loop.screen, Cutscene_IsDrawing() && !Toolbox_WantsBareWorld());
    if (plan.holds_sound)
        Playback_Hold();
    if (plan.shows_overlay) {
        const Borrowed turn("overlay");
        Cutscene_Draw(frame, CineScreen_Light(palette));
    }
    if (plan.uncovers_pause)
        CineScreen_UncoverPause(frame);
    if (s_cine_loop.screen == SCREEN_OF_WORLD)
        CineDesk_Present(frame);
}
