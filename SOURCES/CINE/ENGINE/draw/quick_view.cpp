#include "CINE/ENGINE/draw/quick_view.h"

#include "CINE/ENGINE/draw/fillers.h"

extern "C" {
#include "CINE/raster.h"
}

static struct {
    CineRegion region; /* in the canvas's pixels */
    bool own_triangles;
} s_cine_quick;

/* These cut fractions off. So does the engine, which leaves the processor rounding towards zero from its
 * first triangle on. */
static void CineQuick_Rotate(TYPE_MAT *matrix, S32 x, S32 y, S32 z) {
    const float fx = static_cast<float>(x), fy = static_cast<float>(y), fz = static_cast<float>(z);
    X0 = static_cast<S32>(fx * matrix->F.M11 + fy * matrix->F.M12 + fz * matrix->F.M13);
    Y0 = static_cast<S32>(fx * matrix->F.M21 + fy * matrix->F.M22 + fz * matrix->F.M23);
    Z0 = static_cast<S32>(fx * matrix->F.M31 + fy * matrix->F.M32 + fz * matrix->F.M33);
}

static void CineQuick_PlaceBody(TYPE_MAT *matrix, TYPE_VT16 *placed, TYPE_VT16 *point, S32 count) {
    const TYPE_MAT &m = *matrix;
    for (; count > 0; count--, point++, placed++) {
        const float x = point->X, y = point->Y, z = point->Z;
        placed->X = static_cast<S16>(static_cast<S32>(x * m.F.M11 + y * m.F.M12 + z * m.F.M13 + m.F.TX));
        placed->Y = static_cast<S16>(static_cast<S32>(x * m.F.M21 + y * m.F.M22 + z * m.F.M23 + m.F.TY));
        placed->Z = static_cast<S16>(static_cast<S32>(x * m.F.M31 + y * m.F.M32 + z * m.F.M33 + m.F.TZ));
    }
}

static S32 CineQuick_Project(S32 x, S32 y, S32 z) {
    if (z > CameraZrClip) {
        Xp = Yp = INT32_MIN;
        return FALSE;
    }
    const float scale = FRatioX / static_cast<float>(CameraZr - z);
    Xp = XCentre + static_cast<S32>(static_cast<float>(x - CameraXr) * scale);
    Yp = YCentre - static_cast<S32>(static_cast<float>(y - CameraYr) * scale);
    return TRUE;
}

/* A body's corners are relative to the eye. The engine takes one at UNSEEN for out of sight, and wants the
 * box of the rest. */
static void CineQuick_ProjectBody(TYPE_PT *projected, TYPE_VT16 *point, S32 count, S32 eye_x, S32 eye_y,
                                  S32 eye_z) {
    enum {
        UNSEEN = INT16_MIN
    };
    for (; count > 0; count--, point++, projected++) {
        const S32 depth = eye_z - point->Z;
        const float scale = FRatioX / static_cast<float>(SDL_max(depth, 1));
        const S32 x = XCentre + static_cast<S32>(static_cast<float>(point->X - eye_x) * scale);
        const S32 y = YCentre - static_cast<S32>(static_cast<float>(point->Y - eye_y) * scale);
        projected->X = projected->Y = UNSEEN;
        if (depth < NearClip || SDL_max(x, y) > INT16_MAX || SDL_min(x, y) < -INT16_MAX)
            continue;
        projected->X = static_cast<S16>(x);
        projected->Y = static_cast<S16>(y);
        ScreenXMin = SDL_min(ScreenXMin, projected->X);
        ScreenXMax = SDL_max(ScreenXMax, projected->X);
        ScreenYMin = SDL_min(ScreenYMin, projected->Y);
        ScreenYMax = SDL_max(ScreenYMax, projected->Y);
    }
}

/* Returns false for the kinds that are left to the engine: see-through, stippled, textured in
 * perspective, and smoothly lit textures under gfx_dither. */
static bool CineQuick_Paint(U32 colour, RasterPaint &paint) {
    const RasterPaint fogged = {Fill_Logical_Palette, 0xFF, 0, 0, NULL, 0, 0};
    const RasterPaint shaded = {PtrCLUTGouraud, 0xFFF, 0, 256, NULL, 0, 0};
    const U32 kind = Fill_Type;
    if (kind >= POLY_TEXTURE && kind < POLY_TEXTURE_Z) {
        const U32 lighting =
            (kind - POLY_TEXTURE) % 4; /* none, flat, and two smooth; then again with holes */
        paint = lighting ? shaded : fogged;
        paint.texture = PtrMap;
        paint.texture_mask = static_cast<U32>(RepMask);
        paint.keyed = kind >= POLY_TEXTURE_INCRUST;
        if (lighting == 1) {
            paint.base = colour * 256;
            paint.light_step = 0;
        }
        return lighting < 2 || !GfxDitherShading;
    }
    paint = kind == POLY_GOURAUD_TABLE || kind == POLY_DITHER_TABLE ? shaded : fogged;
    paint.base = colour;
    if (kind == POLY_GOURAUD || kind == POLY_DITHER)
        paint.light_step = 1;
    return kind <= POLY_DITHER_TABLE && kind != POLY_TRANS && kind != POLY_TRAME;
}

static bool CineQuick_IsDithered(void) {
    return Fill_Type == POLY_DITHER || Fill_Type == POLY_DITHER_TABLE;
}

/* The engine keeps the light of the dithered kinds from the ends of its ramp. It does so for the textured
 * ones too, and then by default fills those with no dither. */
static RasterCorner CineQuick_Corner(const Struc_Point &point) {
    enum {
        DIMMEST = 256,
        BRIGHTEST = 14 * 256 - 1
    };
    RasterCorner corner = {point.Pt_XE, point.Pt_YE, point.Pt_MapU,
                           point.Pt_MapV, point.Pt_Light, point.Pt_ZO};
    if (CineQuick_IsDithered() || Fill_Type == POLY_TEXTURE_DITHER ||
        Fill_Type == POLY_TEXTURE_INCRUST_DITHER)
        corner.light = static_cast<uint16_t>(Fixed_Clamp(corner.light, DIMMEST, BRIGHTEST));
    return corner;
}

static bool CineQuick_IsCutAway(S32 count, const Struc_Point *points) {
    const CineRegion &region = s_cine_quick.region;
    for (S32 i = 0; i < count; i++)
        if (static_cast<int64_t>(region.cut_x) * points[i].Pt_XE +
                static_cast<int64_t>(region.cut_y) * points[i].Pt_YE >=
            region.cut_limit)
            return false;
    return true;
}

static S32 CineQuick_Fill(S32 count, Struc_Point *points, U16 colour) {
    RasterPaint paint;
    if (!s_cine_quick.own_triangles || !CineQuick_Paint(colour, paint))
        return CineQuick_IsCutAway(count, points) ? FALSE : CineFillers_CallEngine(count, points, colour);
    const RasterTarget target = {static_cast<U8 *>(Log), PtrZBuffer, static_cast<int32_t>(ModeDesiredX),
                                 ClipWindowXMax + 1, ClipWindowYMax + 1};
    const RasterCorner first = CineQuick_Corner(points[0]);
    for (S32 i = 2; i < count; i++) {
        const RasterCorner second = CineQuick_Corner(points[i - 1]), third = CineQuick_Corner(points[i]);
        if (CineQuick_IsDithered())
            Raster_DitheredTriangle(&target, &paint, &first, &second, &third);
        else
            Raster_Triangle(&target, &paint, &first, &second, &third);
    }
    return TRUE;
}

Fill_Jump_Fn CineQuick_Enter(Borrowed &borrowed, const CineCanvas &canvas, const CineView &view,
                             bool small_view) {
    if (!Camera_Settings()->shortcuts || !Camera_Settings()->quick_views)
        return NULL;
    CineRegion &region = s_cine_quick.region;
    region = view.region;
    /* Moved to the canvas, and two pixels outwards for rounding. */
    region.cut_limit -= static_cast<int64_t>(region.cut_x) * canvas.bounds.x +
                        static_cast<int64_t>(region.cut_y) * canvas.bounds.y +
                        2 * (static_cast<int64_t>(abs(region.cut_x)) + abs(region.cut_y));
    s_cine_quick.own_triangles = small_view && !PolyTexFilter;
    if (small_view) {
        borrowed.set(LongRotatePoint, CineQuick_Rotate).set(RotTransList, CineQuick_PlaceBody);
        borrowed.set(LongProjectPoint, CineQuick_Project).set(ProjectList, CineQuick_ProjectBody);
    }
    return small_view || region.cut_x || region.cut_y ? CineQuick_Fill : NULL;
}
