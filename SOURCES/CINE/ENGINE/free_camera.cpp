#include "CINE/ENGINE/free_camera.h"

#include "CINE/ENGINE/game.h"

static struct {
    bool holds_angle;
    S32 hold_angle_setting;
    S32 *last_distance;
} s_cine_free;

static PlayerAngle CineFree_Angle(void) {
    const PlayerAngle angle = {AlphaCam, BetaCam, GammaCam, AddBetaCam};
    return angle;
}

void Cine_ShareLastDistance(S32 *distance) {
    s_cine_free.last_distance = distance;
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
        /* So that the Auto camera aims again although the hero stands still. */
        *s_cine_free.last_distance = -1;
    }
    if (!s_cine_free.holds_angle) {
        s_cine_free.holds_angle = true;
        s_cine_free.hold_angle_setting = FollowCamHoldAngle;
        FollowCamHoldAngle = TRUE;
    }
}

void CineFree_AfterCamera(void) {
    if (s_cine_free.holds_angle)
        FollowCamHoldAngle = s_cine_free.hold_angle_setting;
    s_cine_free.holds_angle = false;
    const HostState state = CineGame_State();
    FreeCamera_Remember(&state, CineFree_Angle());
}
