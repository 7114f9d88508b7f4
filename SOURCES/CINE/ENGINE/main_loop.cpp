/* Tells the director who moves the game's camera, and when the main loop turns. */
#include "CINE/ENGINE/cutscene/host.h"
#include "CINE/ENGINE/cutscene/loop.h"
#include "CINE/ENGINE/cutscene/saves.h"
#include "CINE/ENGINE/cutscene/talk.h"
#include "CINE/ENGINE/draw/backdrops.h"
#include "CINE/ENGINE/draw/dissolves.h"
#include "CINE/ENGINE/draw/skipped_fill.h"
#include "CINE/ENGINE/draw/view_pass.h"
#include "CINE/ENGINE/free_camera.h"
#include "CINE/ENGINE/players/camera.h"
#include "CINE/ENGINE/setup.h"
#include "CINE/ENGINE/ui/desk.h"

static struct {
    HandoffCause named; /* the cause of the next CameraCenter */
    S32 zone;
} s_cine_camera;

/* Every aiming of the camera passes through CameraCenter, whose argument tells the common ones apart. */
void Cine_CameraCentred(S32 how) {
    static const HandoffCause BY_ARGUMENT[] = {HANDOFF_RECENTRE, HANDOFF_CENTER, HANDOFF_TURN,
                                               HANDOFF_FOLLOW};
    if (s_cine_camera.named != HANDOFF_NONE)
        Director_Handoff(s_cine_camera.named, s_cine_camera.zone);
    else if (how >= 0 && how <= 3)
        Director_Handoff(BY_ARGUMENT[how], 0);
    s_cine_camera.named = HANDOFF_NONE;
    CineCoopCamera_NoteAimed(); /* not in blend */
}

void Cine_ZoneAims(S32 zone) {
    s_cine_camera.named = HANDOFF_ZONE_IN;
    s_cine_camera.zone = zone;
}

void Cine_ScriptAims(void) {
    s_cine_camera.named = HANDOFF_SCRIPT;
}

void Cine_TurnAims(void) {
    s_cine_camera.named = HANDOFF_TURN;
}

void Cine_HiddenHeroAims(void) {
    s_cine_camera.named = HANDOFF_HIDDEN;
}

void Cine_ChangeCube(void) {
    /* not in blend { */
    if (FlagLoadGame)
        CineSaves_NoteLoadedFile();
    CineCutscene_Leave(FlagLoadGame ? LEAVE_FOR_LOAD : LEAVE_FOR_CUBE);
    CineSkip_Forget();
    CineBackdrops_Age();
    /* } not in blend */
    Director_Handoff(FlagLoadGame ? HANDOFF_LOAD : HANDOFF_CUBE, 0);
}

void Cine_Clover(void) {
    /* not in blend { */
    if (!ValidePos) /* the game goes back to its checkpoint; otherwise he gets up where he is */
        CineCutscene_Leave(LEAVE_FOR_LOAD);
    /* } not in blend */
    Director_Handoff(HANDOFF_CLOVER, 0);
}

void Cine_Dialogue(void) {
    /* not in blend { */
    Coop_NoteDialogue();
    CineCoopCamera_Fetch();
    if (CineTalk_IsShowing()) /* a cutscene's own line keeps its shot */
        return;
    /* } not in blend */
    Director_Handoff(HANDOFF_DIALOGUE, 0);
}

void Cine_BeginTick(void) {
    CineDesk_BeginTick();      /* not in blend */
    CineCutscene_GiveScreen(); /* not in blend */
    Director_BeginTick();
}

void Cine_BeforeDraw(void) {
    CineFree_AfterCamera();    /* not in blend */
    CineCutscene_GiveScreen(); /* not in blend */
    Director_Tick();
    CinePass_ComesFromMainLoop();
}

void Cine_BeforePresent(void) {
    CineSetup_Start();
    FrameInfo_Present();
}

/* not in blend { */
void Cine_Present(U32 *pixels, U32 pitch, U32 width, U32 height, const U8 *palette) {
    const CinePicture frame = {pixels, static_cast<int32_t>(width), static_cast<int32_t>(height),
                               static_cast<int32_t>(pitch / sizeof *pixels)};
    CineDissolve_Present(frame, palette);
    CineCutscene_Present(frame, palette);
}
/* } not in blend */
