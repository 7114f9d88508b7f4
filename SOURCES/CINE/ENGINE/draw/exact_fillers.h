/* Fills the common kinds of polygon with the library's exact fillers, and leaves the rest to the engine. */
#ifndef CINE_ENGINE_DRAW_EXACT_FILLERS_H
#define CINE_ENGINE_DRAW_EXACT_FILLERS_H
#include "CINE/ENGINE/draw/drawers.h"

extern "C" {
#include "CINE/exact_fill.h"
}

/* Whether the player allows shortcuts, and ours would now draw what the engine does. */
bool CineExact_Applies(void);
CineDrawers CineExact_Drawers(void);
S32 CineExact_Fill(S32 count, Struc_Point *points, U16 colour);

/* The library's corner is the first part of the engine's. A copy would wait for the engine's writes to land,
 * and cost as much as a small triangle does. */
inline RasterCorner *CineExact_Corner(Struc_Point &point) {
    return reinterpret_cast<RasterCorner *>(&point);
}

/* How the polygon in hand is coloured. Returns false if it is see-through, stippled or textured in
 * perspective, or if it is a smoothly lit texture under gfx_dither. */
bool CineExact_Colours(U32 colour, RasterPaint &paint);
bool CineExact_IsDithered(void);
/* The engine keeps the light of the dithered kinds from the ends of its ramp. It does so for the textured
 * ones too, and then by default fills those with no dither. */
bool CineExact_NarrowsLight(void);

#endif
