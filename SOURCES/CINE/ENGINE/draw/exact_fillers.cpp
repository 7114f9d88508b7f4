#include "CINE/ENGINE/draw/exact_fillers.h"

#include "CINE/ENGINE/draw/transforms.h"

#include <fenv.h>

extern "C" {
#include "CINE/exact_plane.h"
}

/* The engine leaves the processor rounding towards zero from its first triangle on. */
bool CineExact_Applies(void) {
    return Camera_Settings()->shortcuts && fegetround() == FE_TOWARDZERO;
}

CineDrawers CineExact_Drawers(void) {
    const CineDrawers drawers = {CineExact_Fill, CineExact_Fill, CineDrawers_FillPlainly,
                                 CineTransforms_Exact()};
    return drawers;
}

bool CineExact_Colours(U32 colour, RasterPaint &paint) {
    const U32 kind = Fill_Type;
    const bool is_textured = kind >= POLY_TEXTURE;
    const U32 lighting = kind % 4; /* of a texture: none, flat, and two smooth */
    const bool is_shaded = is_textured ? lighting > 0 : kind >= POLY_GOURAUD_TABLE;
    paint.table = is_shaded ? PtrCLUTGouraud : Fill_Logical_Palette;
    paint.table_mask = is_shaded ? 0xFFF : 0xFF;
    paint.texture = is_textured ? PtrMap : NULL;
    paint.texture_mask = static_cast<U32>(RepMask);
    paint.keyed = kind >= POLY_TEXTURE_INCRUST;
    if (is_textured) {
        paint.base = lighting == 1 ? colour * 256 : 0;
        paint.light_step = lighting > 1 ? 256 : 0;
        return kind < POLY_TEXTURE_Z && (lighting < 2 || !GfxDitherShading);
    }
    paint.base = colour;
    paint.light_step = is_shaded ? 256 : kind >= POLY_GOURAUD;
    return kind != POLY_TRANS && kind != POLY_TRAME;
}

bool CineExact_IsDithered(void) {
    return Fill_Type == POLY_DITHER || Fill_Type == POLY_DITHER_TABLE;
}

bool CineExact_NarrowsLight(void) {
    return CineExact_IsDithered() || Fill_Type == POLY_TEXTURE_DITHER ||
           Fill_Type == POLY_TEXTURE_INCRUST_DITHER;
}

/* ---- The sea and the sky ---- */

static void CineExact_StepDown(void) {
    Fill_CurOffLine += ScreenPitch;
    Fill_CurXMin += static_cast<U32>(Fill_LeftSlope);
    Fill_CurXMax += static_cast<U32>(Fill_RightSlope);
    Fill_CurWMin += Fill_W_LeftSlope;
    Fill_CurMapUMin += Fill_MapU_LeftSlope;
    Fill_CurMapVMin += Fill_MapV_LeftSlope;
    Fill_CurZBufMin += static_cast<U32>(Fill_ZBuf_LeftSlope);
}

static ExactPlaneValues CineExact_PlaneValues(S32 w, S32 u, S32 v, U32 z) {
    const ExactPlaneValues values = {static_cast<U32>(w), static_cast<U32>(u), static_cast<U32>(v), z};
    return values;
}

/* These are few and large, so the engine still cuts them and finds their edges. It calls this for each band
 * of rows, and Fill_Patch says that the band is a triangle's first. */
static S32 CineExact_FillPlaneBand(U32 further_rows, U32, U32) {
    enum {
        CLEAR_DAY = 12 * 256 /* the degree of light that leaves a colour alone */
    };
    const ExactPlane plane = {CineExact_PlaneValues(Fill_W_XSlope, Fill_MapU_XSlope, Fill_MapV_XSlope,
                                                    static_cast<U32>(Fill_ZBuf_XSlope)),
                              PtrMap,
                              PtrCLUTFog + CLEAR_DAY,
                              static_cast<U32>(RepMask),
                              Fill_ScaledFogNear,
                              Fill_Fog_Factor};
    for (U32 row = 0; row <= further_rows; row++, Fill_CurY++) {
        if (!Fill_Patch)
            CineExact_StepDown();
        Fill_Patch = 0;
        ExactPlane_FillRow(
            &plane, Fill_CurOffLine, PtrZBuffer + (Fill_CurOffLine - static_cast<U8 *>(Log)), Fill_CurXMin,
            Fill_CurXMax,
            CineExact_PlaneValues(Fill_CurWMin, Fill_CurMapUMin, Fill_CurMapVMin, Fill_CurZBufMin));
    }
    return Triangle_ReadNextEdge(NULL, NULL);
}

static S32 CineExact_FillPlane(S32 count, Struc_Point *points) {
    Fill_Filler = CineExact_FillPlaneBand;
    Fill_ClipFlag = CLIP_FLAT | CLIP_TEXTUREZ | CLIP_ZBUFFER;
    return Fill_PolyClip(count, points);
}

/* ---- The rest ---- */

static bool CineExact_Paint(U32 colour, ExactPaint &paint) {
    if (!CineExact_Colours(colour, paint.colours))
        return false;
    if (paint.colours.light_step == 256) /* the engine reads on into the next degree of fog */
        paint.colours.table_mask = 0xFFFF;
    paint.narrows_light = CineExact_NarrowsLight();
    paint.shading = CineExact_IsDithered()     ? EXACT_DITHERED
                    : paint.colours.light_step ? EXACT_SMOOTH
                                               : EXACT_EVEN;
    if (!Fill_Flag_ZBuffer)
        return Fill_Type <= POLY_DITHER;
    const U32 mask = paint.colours.texture_mask, columns = mask & 0xFF, rows = mask >> 8;
    return !paint.colours.texture ||
           (!PolyTexFilter && !(columns & (columns + 1)) && !(rows & (rows + 1)) && rows <= 0xFF);
}

S32 CineExact_Fill(S32 count, Struc_Point *points, U16 colour) {
    if (Fill_Type == POLY_TEXTURE_Z_FOG && Fill_Flag_ZBuffer && !PolyTexFilter &&
        ScreenPitch <= EXACT_WIDEST_PLANE)
        return CineExact_FillPlane(count, points);
    ExactPaint paint;
    if (count > EXACT_MOST_CORNERS || !CineExact_Paint(colour, paint))
        return CineDrawers_FillPlainly(count, points, colour);

    RasterCorner *corners[EXACT_MOST_CORNERS] = {};
    for (S32 i = 0; i < count; i++)
        corners[i] = CineExact_Corner(points[i]);
    const RasterTarget target = {static_cast<U8 *>(Log), Fill_Flag_ZBuffer ? PtrZBuffer : NULL,
                                 static_cast<int32_t>(ScreenPitch), ClipXMax + 1, ClipYMax + 1};
    const ExactWindow clip = {ClipXMin, ClipYMin, ClipXMax, ClipYMax};
    return ExactFill_Polygon(&target, &clip, &paint, corners, count);
}
