#include "CINE/ENGINE/draw/quick_view.h"

#include "CINE/ENGINE/draw/exact_fillers.h"
#include "CINE/ENGINE/draw/transforms.h"

static CineRegion s_cine_quick_region; /* in the canvas's pixels */

static bool CineQuick_IsCutAway(S32 count, const Struc_Point *points) {
    const CineRegion &region = s_cine_quick_region;
    for (S32 i = 0; i < count; i++)
        if (static_cast<int64_t>(region.cut_x) * points[i].Pt_XE +
                static_cast<int64_t>(region.cut_y) * points[i].Pt_YE >=
            region.cut_limit)
            return false;
    return true;
}

static S32 CineQuick_FillExactly(S32 count, Struc_Point *points, U16 colour) {
    return CineQuick_IsCutAway(count, points) ? FALSE : CineExact_Fill(count, points, colour);
}

static S32 CineQuick_Fill(S32 count, Struc_Point *points, U16 colour) {
    RasterPaint paint;
    if (count > EXACT_MOST_CORNERS || !CineExact_Colours(colour, paint))
        return CineQuick_FillExactly(count, points, colour);
    const RasterTarget target = {static_cast<U8 *>(Log), PtrZBuffer, static_cast<int32_t>(ModeDesiredX),
                                 ClipWindowXMax + 1, ClipWindowYMax + 1};
    RasterCorner narrowed[EXACT_MOST_CORNERS];
    const RasterCorner *corners[EXACT_MOST_CORNERS] = {};
    const bool narrows_light = CineExact_NarrowsLight();
    for (S32 i = 0; i < count; i++) {
        corners[i] = CineExact_Corner(points[i]);
        if (narrows_light) {
            narrowed[i] = *corners[i];
            Raster_NarrowLight(&narrowed[i]);
            corners[i] = &narrowed[i];
        }
    }
    for (S32 i = 2; i < count; i++)
        (CineExact_IsDithered() ? Raster_DitheredTriangle : Raster_Triangle)(&target, &paint, corners[0],
                                                                             corners[i - 1], corners[i]);
    return TRUE;
}

void CineQuick_Enter(Borrowed &borrowed, const CineCanvas &canvas, const CineView &view, bool small_view) {
    if (!CineExact_Applies())
        return;
    CineRegion &region = s_cine_quick_region;
    region = view.region;
    /* Moved to the canvas, and two pixels outwards for rounding. */
    region.cut_limit -= static_cast<int64_t>(region.cut_x) * canvas.bounds.x +
                        static_cast<int64_t>(region.cut_y) * canvas.bounds.y +
                        2 * (static_cast<int64_t>(abs(region.cut_x)) + abs(region.cut_y));
    CineDrawers drawers = CineExact_Drawers();
    if (region.cut_x || region.cut_y)
        drawers.land = CineQuick_FillExactly;
    if (small_view && Camera_Settings()->quick_views) {
        drawers.transforms = CineTransforms_Quick();
        drawers.land = PolyTexFilter ? CineQuick_FillExactly : CineQuick_Fill;
    }
    CineDrawers_Borrow(borrowed, drawers);
}
