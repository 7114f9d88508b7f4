#include "CINE/ENGINE/draw/transforms.h"

static inline S32 CineTransforms_Whole(double value) {
    return static_cast<S32>(static_cast<int64_t>(value));
}

static inline S32 CineTransforms_Whole(float value) {
    return static_cast<S32>(value);
}

/* Gives one coordinate of a turned point. */
struct CineMatrixRow {
    float x, y, z, shift;
};

template <typename Real>
static inline Real CineTransforms_Sum(const CineMatrixRow &row, Real x, Real y, Real z) {
    return x * row.x + y * row.y + z * row.z + row.shift;
}

static inline S32 CineTransforms_Turn(const CineMatrixRow &row, float x, float y, float z) {
    return CineTransforms_Whole(CineTransforms_Sum(row, x, y, z));
}

/* The engine's further bits can only matter when the sum is all but a whole number. */
static inline S32 CineTransforms_Turn(const CineMatrixRow &row, double x, double y, double z) {
    const double doubt = 1.0 / 65536, sum = CineTransforms_Sum(row, x, y, z);
    const S32 whole = CineTransforms_Whole(sum - doubt);
    if (whole == CineTransforms_Whole(sum + doubt))
        return whole;
    return CineTransforms_Whole(static_cast<double>(CineTransforms_Sum<long double>(row, x, y, z)));
}

template <typename Real>
static void CineTransforms_Rotate(TYPE_MAT *matrix, S32 x, S32 y, S32 z) {
    const Real fx = static_cast<Real>(x), fy = static_cast<Real>(y), fz = static_cast<Real>(z);
    const TYPE_MAT &m = *matrix;
    const CineMatrixRow rows[] = {
        {m.F.M11, m.F.M12, m.F.M13, 0}, {m.F.M21, m.F.M22, m.F.M23, 0}, {m.F.M31, m.F.M32, m.F.M33, 0}};
    const S32 turned[] = {CineTransforms_Turn(rows[0], fx, fy, fz), CineTransforms_Turn(rows[1], fx, fy, fz),
                          CineTransforms_Turn(rows[2], fx, fy, fz)};
    X0 = turned[0];
    Y0 = turned[1];
    Z0 = turned[2];
}

template <typename Real>
static void CineTransforms_PlaceBody(TYPE_MAT *matrix, TYPE_VT16 *placed, TYPE_VT16 *point, S32 count) {
    const TYPE_MAT &m = *matrix;
    const CineMatrixRow rows[] = {{m.F.M11, m.F.M12, m.F.M13, m.F.TX},
                                  {m.F.M21, m.F.M22, m.F.M23, m.F.TY},
                                  {m.F.M31, m.F.M32, m.F.M33, m.F.TZ}};
    for (; count > 0; count--, point++, placed++) {
        const Real x = point->X, y = point->Y, z = point->Z;
        placed->X = static_cast<S16>(CineTransforms_Turn(rows[0], x, y, z));
        placed->Y = static_cast<S16>(CineTransforms_Turn(rows[1], x, y, z));
        placed->Z = static_cast<S16>(CineTransforms_Turn(rows[2], x, y, z));
    }
}

/* How far from the picture's centre a point falls. The ratios are a whole number and -1, so the result is
 * either far from a whole number, or falls short of one in a double just when it does in the engine. */
template <typename Real>
static inline void CineTransforms_Divide(CinePoint seen, S32 &across, S32 &down) {
    const Real scale = FRatioX / static_cast<Real>(seen.z);
    down = CineTransforms_Whole(static_cast<Real>(seen.y) * scale * FRatioY);
    across = CineTransforms_Whole(static_cast<Real>(seen.x) * scale);
}

template <typename Real>
static S32 CineTransforms_Project(S32 x, S32 y, S32 z) {
    if (z > CameraZrClip) {
        Xp = Yp = INT32_MIN;
        return FALSE;
    }
    const CinePoint seen = {x - CameraXr, y - CameraYr, CameraZr - z};
    CineTransforms_Divide<Real>(seen, Xp, Yp);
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
    CinePoint last = {X0, Y0, Z0};
    S32 across = Xp, down = Yp, left = ScreenXMin, right = ScreenXMax, top = ScreenYMin, bottom = ScreenYMax;
    for (; count > 0; count--, point++, projected++) {
        const CinePoint seen = {point->X - eye_x, point->Y - eye_y, eye_z - point->Z};
        projected->X = projected->Y = UNSEEN;
        if (seen.z < NearClip)
            continue;
        last = seen;
        CineTransforms_Divide<Real>(seen, across, down);
        const S32 x = XCentre + across, y = YCentre + down;
        if (SDL_max(x, y) > INT16_MAX || SDL_min(x, y) < -INT16_MAX)
            continue;
        projected->X = static_cast<S16>(x);
        projected->Y = static_cast<S16>(y);
        left = SDL_min(left, x);
        right = SDL_max(right, x);
        top = SDL_min(top, y);
        bottom = SDL_max(bottom, y);
    }
    X0 = last.x;
    Y0 = last.y;
    Z0 = last.z;
    Xp = across;
    Yp = down;
    ScreenXMin = left;
    ScreenXMax = right;
    ScreenYMin = top;
    ScreenYMax = bottom;
}

template <typename Real>
static CineTransforms CineTransforms_In(void) {
    const CineTransforms transforms = {CineTransforms_Rotate<Real>, CineTransforms_Project<Real>,
                                       CineTransforms_PlaceBody<Real>, CineTransforms_ProjectBody<Real>};
    return transforms;
}

CineTransforms CineTransforms_Exact(void) {
    return CineTransforms_In<double>();
}

CineTransforms CineTransforms_Quick(void) {
    return CineTransforms_In<float>();
}
