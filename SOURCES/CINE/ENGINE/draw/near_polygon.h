/* The engine drops a polygon that crosses its near plane. For our views, this fills the part in front. */
#ifndef CINE_ENGINE_DRAW_NEAR_POLYGON_H
#define CINE_ENGINE_DRAW_NEAR_POLYGON_H
#include "CINE/ENGINE/engine.h"

extern "C" {
#include "CINE/clip.h"
}

struct CineNearPaint {
    S32 kind, colour;
    S32 flat_from; /* the depth from which it is filled with no heed to perspective, as the engine would */
};

/* How far the furthest edge of the canvas is from the lens's axis, in pixels. */
S32 CineNear_Reach(void);
void CineNear_Fill(const ClipVolume &volume, const CineNearPaint &paint, const ClipCorner *corners,
                   int count);

#endif
