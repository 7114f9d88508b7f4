#include "world/iso.h"

int Iso_Width(const IsoSolid *solid) {
    return (solid->u + solid->v) / 2;
}

int Iso_Height(const IsoSolid *solid) {
    return (solid->u + solid->v) / 4 + solid->height - 1;
}

/* Follows the pixel's line of sight from the near edge of the solid to its far edge. */
bool Iso_Spot(const IsoSolid *solid, int x, int y, IsoSpot *spot) {
    const int across = 2 * x + 1 - solid->v; /* u - v */
    const bool right = across > solid->u - solid->v;
    for (int v = right ? solid->u - 1 - across : solid->v - 1, u = v + across; u >= 0 && v >= 0; u--, v--) {
        const int up = (u + v) / 4 + solid->height - y;
        const int top = solid->top ? solid->top(solid->shape, u, v) : solid->height;
        if (up >= 0 && up <= top) {
            *spot = (IsoSpot){u, v, up, up >= top - 1 ? 0 : right ? 4 : 2};
            return true;
        }
        if (up < 0)
            break;
    }
    return false;
}
