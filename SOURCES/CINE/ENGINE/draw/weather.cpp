#include "CINE/ENGINE/draw/weather.h"

extern "C" {
#include "CINE/clip.h"
#include "CINE/raindrop.h"
}

static S32 CineWeather_Project(CinePoint point, S32 *x, S32 *y) {
    if (!PtrProjectPoint(point.x, point.y, point.z) || SDL_max(abs(Xp), abs(Yp)) > CLIP_WIDEST)
        return 0;
    *x = Xp;
    *y = Yp;
    LongWorldRotatePoint(point.x, point.y, point.z);
    return CameraZr - Z0 < ClipZFar ? CameraZr - Z0 : 0;
}

void CineWeather_DrawRain(CinePoint centre) {
    enum {
        NEAR_INK = 58,
        FAR_INK = 51,
        DEPTH_RANGE = 65535
    };
    UnsetClip();
    for (int i = 0; i < RAINDROP_COUNT; i++) {
        const Raindrop drop = Raindrop_At(i, Clock_Now(), centre);
        S32 x[2] = {0, 0}, y[2] = {0, 0};
        const S32 tail = CineWeather_Project(drop.tail, &x[0], &y[0]),
                  head = CineWeather_Project(drop.head, &x[1], &y[1]);
        if (tail > 0 && head > 0)
            LineRain(x[0], y[0], RegleTrois(0, DEPTH_RANGE, ClipZFar, tail), x[1], y[1],
                     RegleTrois(0, DEPTH_RANGE, ClipZFar, head),
                     BoundRegleTrois(NEAR_INK, FAR_INK, ClipZFar - StartZFog, head));
    }
}

/* not in blend { */
static S32 s_cine_water_step;

S32 CineWeather_WaterStep(void) {
    return s_cine_water_step;
}
/* } not in blend */

void CineWeather_AnimateWater(Borrowed &borrowed) {
    enum {
        GRACE_MS = 64,
        TEXTURE_SIZE = 256 * 256
    };
    static U8 texture[2 * TEXTURE_SIZE]; /* the engine's fillers may read past the last row */
    static S32 game_eighth = -1, eighth, sixth, period;
    static U32 next_step;
    s_cine_water_step = 0; /* not in blend */
    if (!MaxPolySea || (OffsetAniPoly1 & OffsetAniPoly2 & OffsetAniPoly3 & OffsetAniPoly4) == -1)
        return;
    memcpy(texture, GroundTexture, TEXTURE_SIZE);
    borrowed.set(GroundTexture, texture);
    const U32 now = Clock_Now();
    if (game_eighth != CntAniPoly8) {
        eighth = game_eighth = CntAniPoly8;
        sixth = CntAniPoly6;
        next_step = now + static_cast<U32>(period) + GRACE_MS;
    }

    /* The engine's routine steps and paints in one, so between steps it is run from one step back. */
    const bool steps = static_cast<S32>(now - next_step) >= 0;
    Borrowed own;
    own.set(NbAniPoly, 1).keep(RefreshAniPoly).keep(NbToRefresh).set(TimerRefHR, 1).set(TimerAniPoly, 0);
    own.set(CntAniPoly8, steps ? eighth : eighth + 7).set(CntAniPoly6, steps ? sixth : sixth + 5);
    DoAnimatedPolys();
    period = TimerAniPoly;
    if (steps)
        next_step = now + static_cast<U32>(period);
    eighth = CntAniPoly8;
    sixth = CntAniPoly6;
    s_cine_water_step = eighth * 6 + sixth; /* not in blend */
}
