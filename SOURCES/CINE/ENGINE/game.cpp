#include "CINE/ENGINE/game.h"

#include "CINE/ENGINE/island.h"

CinePoint CineGame_Point(S32 x, S32 y, S32 z) {
    const CinePoint point = {x, y, z};
    return point;
}

static CinePoint CineGame_Brick(S32 x, S32 y, S32 z) {
    return CineGame_Point(x * SIZE_BRICK_XZ, y * SIZE_BRICK_Y, z * SIZE_BRICK_XZ);
}

static CamPose CineGame_Pose(CinePoint at, S32 alpha, S32 beta, S32 gamma, S32 distance) {
    const CamPose outdoors = {at, alpha, beta, gamma, distance}, indoors = {at, 0, 0, 0, 0};
    return CubeMode == CUBE_EXTERIEUR ? outdoors : indoors;
}

HostState CineGame_State(void) {
    const T_OBJ_3D &subject = ListObjet[NumObjFollow].Obj;
    HostState state;
    state.clock_ms = static_cast<int32_t>(TimerRefHR);
    state.screen_w = static_cast<int32_t>(ModeDesiredX);
    state.screen_h = static_cast<int32_t>(ModeDesiredY);
    state.cube = NumCube;
    state.outdoors = CubeMode == CUBE_EXTERIEUR;
    state.auto_camera = FollowCamera != 0;
    state.steering = ManualCameraOrbitActive || CheckKey(K_LBRACKET) || CheckKey(K_RBRACKET);
    state.games_cutscene = CinemaMode || ClipWindowYMin > 0;
    state.camera = CineGame_Pose(state.outdoors ? CineGame_Point(VueOffsetX, VueOffsetY, VueOffsetZ)
                                                : CineGame_Brick(StartXCube, StartYCube, StartZCube),
                                 AlphaCam, BetaCam, GammaCam, VueDistance);
    state.subject = CineGame_Point(subject.X, subject.Y, subject.Z);
    /* not in blend { */
    state.usual_pitch = DefAlphaCam[VueCamera];
    state.pan = FollowCamHoldAngle ? AddBetaCam : 0;
    /* } not in blend */
    return state;
}

bool CineGame_IsRaining(void) {
    return CubeMode == CUBE_EXTERIEUR && Island == 0 && TEMPETE_ACTIVE && RainEnable;
}

/* Of buildings, it knows those of the present cube. */
static int32_t CineGame_FloorAt(int32_t x, int32_t z, int32_t reach) {
    S32 top = CineIsland_Height(x, z);
    for (S32 i = 0; reach != FLOOR_GROUND_ONLY && i < NbObjDecors; i++) {
        const T_DECORS &decor = ListDecors[i];
        const bool near_by = x + reach >= decor.XMin && x - reach <= decor.XMax && z + reach >= decor.ZMin &&
                             z - reach <= decor.ZMax;
        if (near_by && !(decor.Body & DEC_INVISIBLE) && decor.YMax > top)
            top = decor.YMax;
    }
    return top;
}

static int32_t CineGame_DecorBoxes(Obstacle boxes[OBSTACLES_MAX]) {
    int32_t count = 0;
    for (S32 i = 0; i < NbObjDecors && count < OBSTACLES_MAX; i++) {
        const T_DECORS &decor = ListDecors[i];
        const Obstacle box = {{decor.XMin, decor.YMin, decor.ZMin}, {decor.XMax, decor.YMax, decor.ZMax}};
        if (!(decor.Body & DEC_INVISIBLE))
            boxes[count++] = box;
    }
    return count;
}

static void CineGame_Print(const char *line) {
    Console_Print("%s", line);
}

static void CineGame_Log(const char *line) {
    Log_Info("%s", line);
}

/* not in blend { */
static int32_t CineGame_ActorHeight(int32_t slot) {
    return ListObjet[slot].YMax;
}

static bool CineGame_Zone(int32_t index, HostZone *zone) {
    if (index < 0 || index >= NbZones)
        return false;
    const T_ZONE &game = ListZone[index];
    zone->is_exit = game.Type == 0 && (game.Info7 & ZONE_ON);
    zone->is_scenario = game.Type == 2;
    zone->number = game.Num;
    zone->is_camera = game.Type == 1;
    zone->forced = (game.Info7 & ZONE_OBLIGATOIRE) || CubeMode == CUBE_INTERIEUR;
    zone->enabled = (game.Info7 & ZONE_ON) && (zone->forced || AllCameras);
    zone->min = CineGame_Point(game.X0, game.Y0, game.Z0);
    zone->max = CineGame_Point(game.X1, game.Y1, game.Z1);
    if (zone->is_camera)
        zone->shot = CineGame_Pose(CineGame_Brick(game.Info0, game.Info1, game.Info2), game.Info3, game.Info4,
                                   game.Info5, game.Info6);
    return true;
}

bool CineGame_HasEntry(const char *archive, S32 entry) {
    char path[ADELINE_MAX_PATH];
    GetResPath(path, sizeof path, archive);
    return entry >= 0 && entry < HQF_NbRes(path) && HQF_ResSize(path, entry) > 0;
}

static CineLanguage CineGame_Language(void) {
    return Language > 0 && Language < LANGUAGE_COUNT ? static_cast<CineLanguage>(Language) : LANGUAGE_ENGLISH;
}

static bool CineGame_IsRecording(void) {
    return Record_IsRecording() != 0;
}

static bool CineGame_IsReplaying(void) {
    return Record_IsReplaying() != 0;
}

static char s_cine_user_dir[ADELINE_MAX_PATH];

const char *CineGame_FindUserDir(void) {
    GetDefaultUserDir(s_cine_user_dir);
    return s_cine_user_dir;
}
/* } not in blend */

const CineHost *CineGame_Host(void) {
    static CineHost host;
    host.state = CineGame_State;
    host.floor_at = CineGame_FloorAt;
    host.print = CineGame_Print;
    host.log = CineGame_Log;
    host.decor_boxes = CineGame_DecorBoxes;
    /* not in blend { */
    host.zone = CineGame_Zone;
    host.user_dir = s_cine_user_dir;
    host.language = CineGame_Language;
    host.actor_height = CineGame_ActorHeight;
    host.is_recording = CineGame_IsRecording;
    host.is_replaying = CineGame_IsReplaying;
    host.record = Record_CommandHook;
    /* } not in blend */
    return &host;
}
