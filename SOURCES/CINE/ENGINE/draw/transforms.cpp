#include "CINE/ENGINE/draw/transforms.h"

/* By way of a double, whose fraction the processor can cut off without a change of its mode. */
static S32 CineTransforms_Whole(long double value) {
    return static_cast<S32>(static_cast<int64_t>(static_cast<double>(value)));
}

static S32 CineTransforms_Whole(float value) {
    return static_cast<S32>(value);
}

template <typename Real>
static void CineTransforms_Rotate(TYPE_MAT *matrix, S32 x, S32 y, S32 z) {
    const TYPE_MAT &m = *matrix;
    const Real fx = static_cast<Real>(x), fy = static_cast<Real>(y), fz = static_cast<Real>(z);
    const S32 turned[] = {CineTransforms_Whole(fx * m.F.M11 + fy * m.F.M12 + fz * m.F.M13),
                          CineTransforms_Whole(fx * m.F.M21 + fy * m.F.M22 + fz * m.F.M23),
                          CineTransforms_Whole(fx * m.F.M31 + fy * m.F.M32 + fz * m.F.M33)};
    X0 = turned[0];
    Y0 = turned[1];
    Z0 = turned[2];
}

template <typename Real>
static void CineTransforms_PlaceBody(TYPE_MAT *matrix, TYPE_VT16 *placed, TYPE_VT16 *point, S32 count) {
    const TYPE_MAT m = *matrix;
    for (; count > 0; count--, point++, placed++) {
        const Real x = point->X, y = point->Y, z = point->Z;
        placed->X = static_cast<S16>(CineTransforms_Whole(x * m.F.M11 + y * m.F.M12 + z * m.F.M13 + m.F.TX));
        placed->Y = static_cast<S16>(CineTransforms_Whole(x * m.F.M21 + y * m.F.M22 + z * m.F.M23 + m.F.TY));
        placed->Z = static_cast<S16>(CineTransforms_Whole(x * m.F.M31 + y * m.F.M32 + z * m.F.M33 + m.F.TZ));
    }
}

/* Leaves in Xp and Yp how far from the picture's centre it falls. */
template <typename Real>
static void CineTransforms_Divide(S32 x, S32 y, S32 depth) {
    const Real scale = FRatioX / static_cast<Real>(depth);
    const S32 down = CineTransforms_Whole(static_cast<Real>(y) * scale * FRatioY);
    Xp = CineTransforms_Whole(static_cast<Real>(x) * scale);
    Yp = down;
}

template <typename Real>
static S32 CineTransforms_Project(S32 x, S32 y, S32 z) {
    if (z > CameraZrClip) {
        Xp = Yp = INT32_MIN;
        return FALSE;
    }
    CineTransforms_Divide<Real>(x - CameraXr, y - CameraYr, CameraZr - z);
    Xp += XCentre;
    Yp += YCentre;
    return TRUE;
}

/* A body's corners are relative to the eye. The engine takes one at UNSEEN for out of sight, and wants the
 * box of the rest. The game's own pass must find the last point where the engine would have left it. */
template <typename Real>
static void CineTransforms_ProjectBody(TYPE_PT *projected, TYPE_VT16 *point, S32 count, S32 eye_x, S32 eye_y,
                                       S32 eye_z) {
    enum {
        UNSEEN = INT16_MIN
    };
    for (; count > 0; count--, point++, projected++) {
        const CinePoint seen = {point->X - eye_x, point->Y - eye_y, eye_z - point->Z};
        projected->X = projected->Y = UNSEEN;
        if (seen.z < NearClip)
            continue;
        X0 = seen.x;
        Y0 = seen.y;
        Z0 = seen.z;
        CineTransforms_Divide<Real>(seen.x, seen.y, seen.z);
        const S32 x = XCentre + Xp, y = YCentre + Yp;
        if (SDL_max(x, y) > INT16_MAX || SDL_min(x, y) < -INT16_MAX)
            continue;
        projected->X = static_cast<S16>(x);
        projected->Y = static_cast<S16>(y);
        ScreenXMin = SDL_min(ScreenXMin, x);
        ScreenXMax = SDL_max(ScreenXMax, x);
        ScreenYMin = SDL_min(ScreenYMin, y);
        ScreenYMax = SDL_max(ScreenYMax, y);
    }
}

template <typename Real>
static CineTransforms CineTransforms_In(void) {
    const CineTransforms transforms = {CineTransforms_Rotate<Real>, CineTransforms_Project<Real>,
                                       CineTransforms_PlaceBody<Real>, CineTransforms_ProjectBody<Real>};
    return transforms;
}

CineTransforms CineTransforms_Exact(void) {
    return CineTransforms_In<long double>();
}

CineTransforms CineTransforms_Quick(void) {
    return CineTransforms_In<float>();
}
