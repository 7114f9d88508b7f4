#include "CINE/ENGINE/draw/near_polygon.h"

#include "CINE/ENGINE/borrow.h"

enum {
    CINE_PERSPECTIVE_ONE = 1 << 30 /* a corner's weight is this over its depth, as for the engine's bodies */
};

S32 CineNear_Reach(void) {
    enum {
        SLACK = 16
    };
    return SLACK +
           SDL_max(SDL_max(XCentre, ClipWindowXMax - XCentre), SDL_max(YCentre, ClipWindowYMax - YCentre));
}

struct CineNearCorner {
    ClipCorner corner;
    Struc_Point point;
};

static CineNearCorner CineNear_Project(const ClipCorner &corner) {
    Borrowed game;
    game.set(CameraZrClip, CameraZr);
    LongProjectPoint(corner.seen.x + CameraXr, corner.seen.y + CameraYr, CameraZr - corner.seen.z);
    CineNearCorner projected;
    projected.corner = corner;
    projected.point.Pt_XE = static_cast<S16>(Xp);
    projected.point.Pt_YE = static_cast<S16>(Yp);
    projected.point.Pt_MapU = static_cast<U16>(corner.u);
    projected.point.Pt_MapV = static_cast<U16>(corner.v);
    projected.point.Pt_Light = static_cast<U16>(corner.light);
    projected.point.Pt_ZO = GET_ZO(static_cast<U32>(corner.seen.z));
    projected.point.Pt_W = CINE_PERSPECTIVE_ONE / corner.seen.z;
    return projected;
}

/* By how many pixels the middle of an edge is out of place if it is filled with no heed to perspective. */
static S32 CineNear_Warp(const CineNearCorner &a, const CineNearCorner &b, S32 flat_from) {
    const S32 a_depth = SDL_min(a.corner.seen.z, flat_from), b_depth = SDL_min(b.corner.seen.z, flat_from);
    const int64_t length = SDL_max(abs(a.point.Pt_XE - b.point.Pt_XE), abs(a.point.Pt_YE - b.point.Pt_YE));
    return static_cast<S32>(length * abs(a_depth - b_depth) / (a_depth + b_depth) / 2);
}

static bool CineNear_IsOffCanvas(const Struc_Point points[3]) {
    int before = 0, past = 0, above = 0, below = 0;
    for (int i = 0; i < 3; i++) {
        before += points[i].Pt_XE < ClipXMin ? 1 : 0;
        past += points[i].Pt_XE > ClipXMax ? 1 : 0;
        above += points[i].Pt_YE < ClipYMin ? 1 : 0;
        below += points[i].Pt_YE > ClipYMax ? 1 : 0;
    }
    return before == 3 || past == 3 || above == 3 || below == 3;
}

/* Most of the engine's fillers step texture and depth evenly across the screen, and those that do not get the
 * light wrong. So a triangle is halved until that is near enough. Whether an edge is halved depends on that
 * edge alone, which leaves no crack beside it. */
// NOLINTNEXTLINE(misc-no-recursion): `halvings` bounds it
static void CineNear_FillTriangle(const CineNearPaint &paint, const CineNearCorner corners[3], int halvings) {
    enum {
        MOST_WARP = 1
    };
    Struc_Point points[] = {corners[0].point, corners[1].point, corners[2].point};
    if (CineNear_IsOffCanvas(points))
        return;
    S32 worst = 0, worst_warp = 0;
    for (S32 i = 0; halvings && i < 3; i++) {
        const S32 warp = CineNear_Warp(corners[i], corners[(i + 1) % 3], paint.flat_from);
        worst = warp > worst_warp ? i : worst;
        worst_warp = SDL_max(warp, worst_warp);
    }
    if (worst_warp <= MOST_WARP) {
        Fill_Poly(paint.kind, paint.colour, 3, points);
        return;
    }
    const CineNearCorner &from = corners[worst], &to = corners[(worst + 1) % 3],
                         &apex = corners[(worst + 2) % 3];
    const CineNearCorner middle = CineNear_Project(Clip_Middle(from.corner, to.corner));
    const CineNearCorner first[] = {from, middle, apex}, second[] = {middle, to, apex};
    CineNear_FillTriangle(paint, first, halvings - 1);
    CineNear_FillTriangle(paint, second, halvings - 1);
}

void CineNear_Fill(const ClipVolume &volume, const CineNearPaint &paint, const ClipCorner *corners,
                   int count) {
    enum {
        MOST_HALVINGS = 20
    };
    /* A stipple's pattern starts anew in each triangle, so halves would show their seams. */
    const int halvings = paint.kind >= POLY_TEXTURE_Z || paint.kind == POLY_TRAME ? 0 : MOST_HALVINGS;
    ClipCorner kept[CLIP_MAX_CORNERS];
    count = Clip_FacesEye(corners) ? Clip_Polygon(volume, corners, count, kept) : 0;
    for (int i = 2; i < count; i++) {
        const CineNearCorner triangle[] = {CineNear_Project(kept[0]), CineNear_Project(kept[i - 1]),
                                           CineNear_Project(kept[i])};
        CineNear_FillTriangle(paint, triangle, halvings);
    }
}
