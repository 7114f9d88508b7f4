#include "CINE/ENGINE/draw/outdoors.h"

#include "CINE/ENGINE/draw/backdrops.h"
#include "CINE/ENGINE/draw/far_ground.h"
#include "CINE/ENGINE/draw/near_bodies.h"
#include "CINE/ENGINE/draw/near_ground.h"
#include "CINE/ENGINE/draw/quick_view.h"

extern "C" {
#include "CINE/clip.h"
}

void CineOutdoors_Aim(Borrowed &borrowed, const CamPose &pose) {
    borrowed.set(BetaCam, pose.beta);
    SetFollowCamera(pose.at.x, pose.at.y, pose.at.z, pose.alpha, pose.beta, pose.gamma, pose.distance);
    SetLightVector(AlphaLight, BetaLight, 0);
    Switch_Fillers(FILL_POLY_FOG_ZBUFFER);
}

void CineOutdoors_DrawLandscape(void) {
    ClsTerrainZBuf();
    if (FlagDrawHorizon)
        DrawHorizon2ZBuf();
    AffichageTerrainZBuf();
    DrawSkySeaZBuf();
}

/* With the ground, the sea and the decor that are nearer than the engine would draw. */
static void CineOutdoors_DrawWholeLandscape(const CineView &view, S32 game_near) {
    /* not in blend { */
    if (CineBackdrops_Restore(view))
        return;
    /* } not in blend */
    Borrowed game;
    CineGround_TakeOver(game, Fixed_Mix(game_near, CLIP_NEAR, view.closeness));
    CineFar_TakeOver(game); /* not in blend */
    game.set(LongProjectPoint, CineCut_ProjectOrigin);
    CineOutdoors_DrawLandscape();
    CineGround_DrawOpenSea();
    CineBackdrops_Store(view); /* not in blend */
}

bool CineOutdoors_Draw(Borrowed &borrowed, CineCanvas &canvas, const CineView &view) {
    enum {
        LANDSCAPE_NEAR = 1000 /* any nearer, and the engine's sea and sky would overflow its coordinates */
    };
    const S32 game_near = NearClip;
    /* not in blend { */
    const bool small_view = view.region.rect.w < static_cast<S32>(ModeDesiredX) ||
                            view.region.rect.h < static_cast<S32>(ModeDesiredY);
    /* } not in blend */
    canvas.width = (canvas.bounds.w + 7) & ~7; /* the engine clears whole words */
    canvas.height = canvas.bounds.h;
    if (!CineCanvas_Enter(borrowed, canvas, true))
        return false;
    const CamPose &pose = view.pose;
    SetProjection(canvas.centre_x, canvas.centre_y, SDL_max(CineView_Near(&view, game_near), LANDSCAPE_NEAR),
                  view.focal, view.focal);
    const CamPose wrapped = {pose.at, Angle_Wrap(pose.alpha), Angle_Wrap(pose.beta), Angle_Wrap(pose.gamma),
                             pose.distance};
    CineQuick_Enter(borrowed, canvas, view, small_view); /* not in blend */
    CineCut_Enter(borrowed, view, game_near);
    CineOutdoors_Aim(borrowed, wrapped);
    CineOutdoors_DrawWholeLandscape(view, game_near);
    PtrTruePal = NULL; /* so that the first actor sets its colour table, whichever the landscape left */
    /* The actors, their shadows and the rain may come as near as the decor. */
    NearClip = CineView_Near(&view, game_near);
    CameraZrClip = CameraZr - NearClip;
    CopyScreen(Log, Screen);
    return true;
}
