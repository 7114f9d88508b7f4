#include "CINE/ENGINE/draw/indoors.h"

/* In a maze the engine leaves out each brick that starts more than half its width left of the screen, which
 * only the game's own scrolling hides. So the canvas starts that much further left. */
static void CineIndoors_Widen(CineCanvas &canvas) {
    canvas.bounds.x -= ROOM_CELL_ACROSS * canvas.side;
    canvas.bounds.w += ROOM_CELL_ACROSS;
    canvas.centre_x += ROOM_CELL_ACROSS;
}

bool CineIndoors_Draw(Borrowed &borrowed, CineCanvas &canvas, const CineView &view) {
    if (ModeLabyrinthe)
        CineIndoors_Widen(canvas);
    const RoomScroll scroll = RoomScroll_For(view.pose.at, canvas.bounds, canvas.centre_x, canvas.centre_y);
    canvas.width = scroll.screen_w;
    canvas.height = scroll.screen_h;
    if (!CineCanvas_Enter(borrowed, canvas, false))
        return false;

    /* The hero wades up to a row of the screen, which the game works out for its own camera. */
    PtrProjectPoint(0, 0, 0);
    const S32 above_origin = FlagWater - Yp;
    borrowed.set(StartXCube, scroll.brick_x).set(StartYCube, 0).set(StartZCube, scroll.brick_z);
    PtrInit3DView();
    SetPosCamera(StartXCube * SIZE_BRICK_XZ, 0, StartZCube * SIZE_BRICK_XZ);
    PtrProjectPoint(0, 0, 0);
    borrowed.set(FlagWater, FlagWater ? Fixed_Clamp(Yp + above_origin, 1, canvas.height) : 0);

    memset(Log, 0, static_cast<size_t>(canvas.width) * static_cast<size_t>(canvas.bounds.h));
    RefreshGrille();
    CopyScreen(Log, Screen);
    return true;
}

void CineIndoors_RelistBricks(void) {
    Borrowed borrowed("bricks");
    borrowed.set(ClipXMin, 0).set(ClipYMin, 0).set(ClipXMax, 0).set(ClipYMax, 0).keepBytes(Log, 1);
    CineBorrow_Drawing(borrowed);
    borrowed.keep(XpOrgw).keep(YpOrgw);
    RefreshGrille();
}
