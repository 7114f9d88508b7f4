/* Tells the director who moves the game's camera, and when the main loop turns. */
#include "CINE/ENGINE/cutscene/host.h"
#include "CINE/ENGINE/cutscene/loop.h"
#include "CINE/ENGINE/cutscene/saves.h"
#include "CINE/ENGINE/draw/backdrops.h"
#include "CINE/ENGINE/draw/skipped_fill.h"
#include "CINE/ENGINE/draw/view_pass.h"
#include "CINE/ENGINE/game.h"
#include "CINE/ENGINE/setup.h"
#include "CINE/ENGINE/ui/desk.h"

static struct {
    HandoffCause named; /* the cause of the next CameraCenter */
    S32 zone;
    bool holds_angle;
    S32 hold_angle_setting;
    S32 *last_distance;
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
    if (FlagLoadGame)
        CineSaves_NoteLoadedFile();
    CineCutscene_Leave(FlagLoadGame ? LEAVE_FOR_LOAD : LEAVE_FOR_CUBE);
    CineSkip_Forget();
    CineBackdrops_Age();
    Director_Handoff(FlagLoadGame ? HANDOFF_LOAD : HANDOFF_CUBE, 0);
}

void Cine_Clover(void) {
    if (!ValidePos) /* the game goes back to its checkpoint; otherwise he gets up where he is */
        CineCutscene_Leave(LEAVE_FOR_LOAD);
    Director_Handoff(HANDOFF_CLOVER, 0);
}

void Cine_Dialogue(void) {
    Director_Handoff(HANDOFF_DIALOGUE, 0);
}

void Cine_BeginTick(void) {
    CineDesk_BeginTick();
    CineCutscene_GiveScreen();
    Director_BeginTick();
}

static PlayerAngle CineCamera_Angle(void) {
    const PlayerAngle angle = {AlphaCam, BetaCam, GammaCam, AddBetaCam};
    return angle;
}

void Cine_ShareLastDistance(S32 *distance) {
    s_cine_camera.last_distance = distance;
}

void Cine_BeforeCamera(void) {
    if (!FreeCamera_IsOn())
        return;
    const HostState state = CineGame_State();
    const PlayerAngle *angle = Camera_ReclaimAngle(&state);
    if (angle) {
        AlphaCam = angle->alpha;
        BetaCam = angle->beta;
        GammaCam = angle->gamma;
        AddBetaCam = angle->pan;
        CameraZone = FALSE;
        *s_cine_camera.last_distance =
            -1; /* so that the Auto camera aims again although the hero stands still */
    }
    if (!s_cine_camera.holds_angle) {
        s_cine_camera.holds_angle = true;
        s_cine_camera.hold_angle_setting = FollowCamHoldAngle;
        FollowCamHoldAngle = TRUE;
    }
}

void Cine_BeforeDraw(void) {
    if (s_cine_camera.holds_angle)
        FollowCamHoldAngle = s_cine_camera.hold_angle_setting;
    s_cine_camera.holds_angle = false;
    const HostState state = CineGame_State();
    FreeCamera_Remember(&state, CineCamera_Angle());
    CineCutscene_GiveScreen();
    Director_Tick();
    CinePass_ComesFromMainLoop();
}

void Cine_Present(U32 *pixels, U32 pitch, U32 width, U32 height, const U8 *palette) {
    const CinePicture frame = {pixels, static_cast<int32_t>(width), static_cast<int32_t>(height),
                               static_cast<int32_t>(pitch / sizeof *pixels)};
    CineSetup_Start();
    FrameInfo_Present();
    CineCutscene_Present(frame, palette);
}
