/* The background of a view indoors.
 *
 * The engine scrolls a room only by whole bricks, about the middle of the screen. To scroll by single pixels
 * we pick a brick near the view's look-at point and claim a screen whose middle is where that brick falls. */

enum {
    CINE_BRICK_ACROSS = 24, /* pixels for a cell along x, or against z */
    CINE_BRICK_DOWN = 12,   /* along either */
    CINE_LAYER_UP = 15
};

static S32 CineIndoors_CeilDivide(S32 value, S32 by) {
    return value > 0 ? (value + by - 1) / by : value / by;
}

static bool CineIndoors_Draw(Borrowed &borrowed, CineCanvas &canvas, const CineView &view) {
    const CinePoint at = view.pose.at;
    /* Where the corner of the room, brick 0,0,0, falls. */
    const S32 origin_x =
        canvas.centre_x -
        static_cast<S32>(Fixed_Divide(static_cast<int64_t>(at.x - at.z) * CINE_BRICK_ACROSS, SIZE_BRICK_XZ));
    const S32 origin_y =
        canvas.centre_y - static_cast<S32>(Fixed_Divide(static_cast<int64_t>(at.x + at.z) * CINE_BRICK_DOWN -
                                                            static_cast<int64_t>(at.y) * 2 * CINE_LAYER_UP,
                                                        SIZE_BRICK_XZ));
    /* Each of these steps takes x and z one brick on: opposite ways to go right, the same way to go down. */
    const S32 right = CineIndoors_CeilDivide((canvas.bounds.w + 1) / 2 - origin_x, 2 * CINE_BRICK_ACROSS);
    const S32 down = CineIndoors_CeilDivide((canvas.bounds.h + 1) / 2 - origin_y, 2 * CINE_BRICK_DOWN);
    canvas.width = 2 * (origin_x + right * 2 * CINE_BRICK_ACROSS);
    canvas.height = 2 * (origin_y + down * 2 * CINE_BRICK_DOWN);
    if (!CineCanvas_Enter(borrowed, canvas, false))
        return false;

    /* The hero wades up to a row of the screen, which the game works out for its own camera. */
    PtrProjectPoint(0, 0, 0);
    const S32 above_origin = FlagWater - Yp;
    borrowed.set(StartXCube, down + right).set(StartYCube, 0).set(StartZCube, down - right);
    PtrInit3DView();
    SetPosCamera(StartXCube * SIZE_BRICK_XZ, 0, StartZCube * SIZE_BRICK_XZ);
    PtrProjectPoint(0, 0, 0);
    borrowed.set(FlagWater, FlagWater ? Fixed_Clamp(Yp + above_origin, 1, canvas.height) : 0);

    memset(Log, 0, static_cast<size_t>(canvas.width) * static_cast<size_t>(canvas.bounds.h));
    RefreshGrille();
    CopyScreen(Log, Screen);
    return true;
}

/* Drawing a room lists the bricks on screen, which later hide actors. This lists the game's again, and draws
 * nothing. */
static void CineIndoors_RelistBricks(void) {
    Borrowed borrowed;
    borrowed.set(ClipXMin, 0).set(ClipYMin, 0).set(ClipXMax, 0).set(ClipYMax, 0).keepBytes(Log, 1);
    borrowed.keep(XpOrgw).keep(YpOrgw);
    RefreshGrille();
}
