/* Rain and moving water in our views. */

extern S32 RefreshAniPoly, NbToRefresh; /* TERRAIN.CPP */

static S32 CineWeather_Project(CinePoint point, S32 *x, S32 *y) {
    if (!PtrProjectPoint(point.x, point.y, point.z))
        return 0;
    *x = Xp;
    *y = Yp;
    LongWorldRotatePoint(point.x, point.y, point.z);
    return CameraZr - Z0 < ClipZFar ? CameraZr - Z0 : 0;
}

static void CineWeather_DrawRain(CinePoint centre) {
    enum { NEAR_INK = 58,
           FAR_INK = 51,
           DEPTH_RANGE = 65535 };
    UnsetClip();
    for (int i = 0; i < RAINDROP_COUNT; i++) {
        const Raindrop drop = Raindrop_At(i, Director_Clock(), centre);
        S32 x[2], y[2];
        const S32 tail = CineWeather_Project(drop.tail, &x[0], &y[0]), head = CineWeather_Project(drop.head, &x[1], &y[1]);
        if (tail > 0 && head > 0)
            LineRain(x[0], y[0], RegleTrois(0, DEPTH_RANGE, ClipZFar, tail), x[1], y[1], RegleTrois(0, DEPTH_RANGE, ClipZFar, head),
                     BoundRegleTrois(NEAR_INK, FAR_INK, ClipZFar - StartZFog, head));
    }
}

/* The game animates its ground texture only while its own camera sees water. Otherwise we animate a copy. */
static void CineWeather_AnimateWater(Borrowed &borrowed) {
    static U8 texture[256 * 256 + 1024];
    static S32 next_step, eighth, sixth;
    if (NbAniPoly || !MaxPolySea || (OffsetAniPoly1 & OffsetAniPoly2 & OffsetAniPoly3 & OffsetAniPoly4) == -1) {
        eighth = CntAniPoly8;
        sixth = CntAniPoly6;
        return;
    }
    memcpy(texture, GroundTexture, sizeof texture - 1024);
    borrowed.set(GroundTexture, texture);

    /* The engine's routine steps and paints in one, so between steps it is run from one step back. */
    const S32 now = static_cast<S32>(Director_Clock());
    const bool steps = now - next_step >= 0;
    Borrowed own;
    own.set(NbAniPoly, 1).keep(RefreshAniPoly).keep(NbToRefresh).set(TimerRefHR, 1).set(TimerAniPoly, 0);
    own.set(CntAniPoly8, steps ? eighth : eighth + 7).set(CntAniPoly6, steps ? sixth : sixth + 5);
    DoAnimatedPolys();
    if (steps)
        next_step = now + TimerAniPoly;
    eighth = CntAniPoly8;
    sixth = CntAniPoly6;
}
