/* The background of a view outdoors. */

/* AffGrilleExt would also poll events and the clock, which must happen as often as in a stock engine. */
static bool CineOutdoors_Draw(Borrowed &borrowed, CineCanvas &canvas, const CineView &view) {
    const CamPose &pose = view.pose;
    const S32 near_plane = CineView_Near(&view, NearClip);
    canvas.width = (canvas.bounds.w + 7) & ~7; /* the engine clears whole words */
    canvas.height = canvas.bounds.h;
    if (!CineCanvas_Enter(borrowed, canvas, true))
        return false;

    borrowed.set(BetaCam, Angle_Wrap(pose.beta)).keep(NearClip);
    SetProjection(canvas.centre_x, canvas.centre_y, near_plane, view.focal, view.focal);
    SetFollowCamera(pose.at.x, pose.at.y, pose.at.z, Angle_Wrap(pose.alpha), BetaCam, Angle_Wrap(pose.gamma), pose.distance);
    SetLightVector(AlphaLight, BetaLight, 0);

    Switch_Fillers(FILL_POLY_FOG_ZBUFFER);
    ClsTerrainZBuf();
    if (FlagDrawHorizon)
        DrawHorizon2ZBuf();
    AffichageTerrainZBuf();
    DrawSkySeaZBuf();
    CopyScreen(Log, Screen);
    return true;
}
