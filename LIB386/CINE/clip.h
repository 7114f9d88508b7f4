/* Cuts a polygon down to the part that a lens can project. */
#ifndef CINE_CLIP_H
#define CINE_CLIP_H
#include "CINE/pose.h"

#include <stdbool.h>

enum {
    CLIP_MAX_CORNERS = 16,
    CLIP_WIDEST = 8000 /* pixels: products of coordinates within this reach fit in 32 bits */
};

typedef struct {
    CinePoint seen; /* from the eye: x to the right, y up, z away */
    int32_t u, v, light;
} ClipCorner;

typedef struct {
    int32_t nearest, farthest; /* depths; the nearest is above 0 */
    int32_t focal, reach;      /* pixels; what would fall further than `reach` from the axis is cut off */
} ClipVolume;

/* Whether the first three corners run anticlockwise as the eye sees them. They may lie behind it. */
bool Clip_FacesEye(const ClipCorner *corners);
/* For a convex polygon of three or four corners. Returns how many corners are kept, which is 0 or at least
 * three. Two polygons cut an edge that they share at the same point. */
int Clip_Polygon(ClipVolume volume, const ClipCorner *corners, int count, ClipCorner kept[CLIP_MAX_CORNERS]);
/* Halfway between two corners, and the same whichever comes first. */
ClipCorner Clip_Middle(ClipCorner a, ClipCorner b);

#endif
