/* The background of a view outdoors. */

static void CineOutdoors_Aim(Borrowed &borrowed, const CamPose &pose) {
    borrowed.set(BetaCam, pose.beta);
    SetFollowCamera(pose.at.x, pose.at.y, pose.at.z, pose.alpha, pose.beta, pose.gamma, pose.distance);
    SetLightVector(AlphaLight, BetaLight, 0);
    Switch_Fillers(FILL_POLY_FOG_ZBUFFER);
}

/* AffGrilleExt would also poll events and the clock, which must happen as often as in a stock engine. */
static void CineOutdoors_DrawLandscape(void) {
    ClsTerrainZBuf();
    if (FlagDrawHorizon)
        DrawHorizon2ZBuf();
    AffichageTerrainZBuf();
    DrawSkySeaZBuf();
}

static bool CineOutdoors_Draw(Borrowed &borrowed, CineCanvas &canvas, const CineView &view,
                              CineBackdrop *backdrop) {
    canvas.width = (canvas.bounds.w + 7) & ~7; /* the engine clears whole words */
    canvas.height = canvas.bounds.h;
    if (!CineCanvas_Enter(borrowed, canvas, true))
        return false;
    const CamPose &pose = view.pose;
    SetProjection(canvas.centre_x, canvas.centre_y, CineView_Near(&view, NearClip), view.focal, view.focal);
    const CamPose wrapped = {pose.at, Angle_Wrap(pose.alpha), Angle_Wrap(pose.beta), Angle_Wrap(pose.gamma),
                             pose.distance};
    const Fill_Jump_Fn filler = CineQuick_Enter(borrowed, canvas, view);
    CineOutdoors_Aim(borrowed, wrapped);
    if (filler)
        CineFillers_Replace(filler);
    if (!backdrop) {
        CineOutdoors_DrawLandscape();
    } else {
        /* What drawing the landscape leaves behind for the actors is set anew, or a kept view would flicker:
         * the pattern of the next stippled polygon, the last colour table, and the rounding of the eye. */
        Fill_Trame_Parity = 0;
        if (!CineBackdrop_Restore(*backdrop, view)) {
            CineOutdoors_DrawLandscape();
            CineBackdrop_Store(*backdrop, view);
        }
        Fill_Trame_Parity = 0;
        PtrTruePal = NULL;
        SetPosCamera(CameraX, CameraY, CameraZ);
    }
    CopyScreen(Log, Screen);
    return true;
}
