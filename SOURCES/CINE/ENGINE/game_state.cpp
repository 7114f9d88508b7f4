/* host.h: what the director may know of the game. */

static CinePoint CineBridge_Point(S32 x, S32 y, S32 z) {
    const CinePoint point = {x, y, z};
    return point;
}

static CinePoint CineBridge_Brick(S32 x, S32 y, S32 z) {
    return CineBridge_Point(x * SIZE_BRICK_XZ, y * SIZE_BRICK_Y, z * SIZE_BRICK_XZ);
}

static CamPose CineBridge_Pose(CinePoint at, S32 alpha, S32 beta, S32 gamma, S32 distance) {
    const CamPose outdoors = {at, alpha, beta, gamma, distance}, indoors = {at, 0, 0, 0, 0};
    return CubeMode == CUBE_EXTERIEUR ? outdoors : indoors;
}

static HostState CineBridge_State(void) {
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
    state.camera = CineBridge_Pose(state.outdoors ? CineBridge_Point(VueOffsetX, VueOffsetY, VueOffsetZ)
                                                  : CineBridge_Brick(StartXCube, StartYCube, StartZCube),
                                   AlphaCam, BetaCam, GammaCam, VueDistance);
    state.subject = CineBridge_Point(subject.X, subject.Y, subject.Z);
    return state;
}

static bool CineBridge_IsRaining(void) {
    return CubeMode == CUBE_EXTERIEUR && Island == 0 && TEMPETE_ACTIVE && RainEnable;
}

/* Of buildings, it knows those of the present cube. */
static int32_t CineBridge_FloorAt(int32_t x, int32_t z, int32_t reach) {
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

static int32_t CineBridge_ActorHeight(int32_t slot) {
    return ListObjet[slot].YMax;
}

static bool CineBridge_Zone(int32_t index, HostZone *zone) {
    if (index < 0 || index >= NbZones)
        return false;
    const T_ZONE &game = ListZone[index];
    zone->is_camera = game.Type == 1;
    zone->forced = (game.Info7 & ZONE_OBLIGATOIRE) || CubeMode == CUBE_INTERIEUR;
    zone->enabled = (game.Info7 & ZONE_ON) && (zone->forced || AllCameras);
    zone->min = CineBridge_Point(game.X0, game.Y0, game.Z0);
    zone->max = CineBridge_Point(game.X1, game.Y1, game.Z1);
    if (zone->is_camera)
        zone->shot = CineBridge_Pose(CineBridge_Brick(game.Info0, game.Info1, game.Info2), game.Info3,
                                     game.Info4, game.Info5, game.Info6);
    return true;
}

/* Whether one of the game's archives has anything under that number. */
static bool CineBridge_HasEntry(const char *archive, S32 entry) {
    char path[ADELINE_MAX_PATH];
    GetResPath(path, sizeof path, archive);
    return entry >= 0 && entry < HQF_NbRes(path) && HQF_ResSize(path, entry) > 0;
}

static void CineBridge_Print(const char *line) {
    Console_Print("%s", line);
}

static void CineBridge_Log(const char *line) {
    Log_Info("%s", line);
}
