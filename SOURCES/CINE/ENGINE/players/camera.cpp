#include "CINE/ENGINE/players/camera.h"

#include "CINE/ENGINE/players/slot.h"

static struct {
    bool is_away; /* from player 1 */
    int32_t player;
    S32 cube, alpha, beta, added_beta, distance; /* as he last had it */
} s_cine_coop_camera;

static int32_t CineCoopCamera_Player(void) {
    return s_cine_coop_camera.is_away ? s_cine_coop_camera.player : 1;
}

void CineCoopCamera_NoteAimed(void) {
    s_cine_coop_camera.player = CineSlot_Holder();
    s_cine_coop_camera.is_away = CineSlot_Holder() != 1;
}

static void CineCoopCamera_GoBack(void) {
    const T_OBJ_3D &body = ListObjet[NUM_PERSO].Obj;
    AlphaCam = s_cine_coop_camera.alpha;
    BetaCam = s_cine_coop_camera.beta;
    AddBetaCam = s_cine_coop_camera.added_beta;
    VueDistance = s_cine_coop_camera.distance;
    StartXCube = body.X / SIZE_BRICK_XZ;
    StartYCube = body.Y / SIZE_BRICK_Y + 1;
    StartZCube = body.Z / SIZE_BRICK_XZ;
    CameraCenter(0);
}

void CineCoopCamera_Fetch(void) {
    if (CineCoopCamera_Player() == 1 && Coop_IsActive()) {
        s_cine_coop_camera.cube = NumCube;
        s_cine_coop_camera.alpha = AlphaCam;
        s_cine_coop_camera.beta = BetaCam;
        s_cine_coop_camera.added_beta = AddBetaCam;
        s_cine_coop_camera.distance = VueDistance;
    }
    if (CineCoopCamera_Player() == CineSlot_Holder() || NumObjFollow != NUM_PERSO)
        return;
    if (CineSlot_Holder() == 1 && s_cine_coop_camera.cube == NumCube && s_cine_coop_camera.distance)
        CineCoopCamera_GoBack();
    else
        CameraCenter(1);
    if (FollowCamera)
        FollowCamResetToView();
    FirstTime = AFF_ALL_FLIP;
    Director_Handoff(HANDOFF_TELEPORT, 0);
}
