/* How the cells of the present cube's ground look. Each is two triangles, and each of those has a fill, a
 * texture, or a texture with holes over a fill. */
#ifndef CINE_ENGINE_DRAW_GROUND_CELLS_H
#define CINE_ENGINE_DRAW_GROUND_CELLS_H
#include "CINE/ENGINE/game.h"

enum {
    CINE_CELL = 512,
    CINE_GRID = NB_COTE + 1, /* corners along a cube's side */
    /* in the engine's table of corners; the bits below the last two say beyond which sides of the picture */
    CINE_CORNER_TOO_FAR = 0,
    CINE_CORNER_IN_RANGE = 16,
    CINE_CORNER_TOO_NEAR = 32
};

struct CineLayer {
    S32 kind, colour;
};

/* From the eye. */
inline CinePoint CineCells_Seen(S32 x, S32 y, S32 z) {
    LongWorldRotatePoint(x, y, z);
    return CineGame_Point(X0 - CameraXr, Y0 - CameraYr, CameraZr - Z0);
}

inline const T_HALF_POLY *CineCells_Halves(S32 x, S32 z) {
    return MapPolyGround + static_cast<ptrdiff_t>(z * NB_COTE + x) * 2;
}

/* A half has that corner and the next two round its cell, which are counted first along z and then along
 * x. */
inline int CineCells_FirstCorner(const T_HALF_POLY halves[2], int half) {
    return 2 * half + (halves[0].Sens ? 3 : 0);
}

inline S32 CineCells_Light(S32 corner) {
    return SDL_max((MapIntensity[corner] & 15) * 256 - 255, 0);
}

/* From the depth of the cell's first corner. */
inline void CineCells_SetFog(S32 depth) {
    SetCLUT(
        static_cast<U32>(PalLevel + 16 * BoundRegleTrois(0, 15, ClipZFar - StartZFog, depth - StartZFog)));
}

/* `lights` is the sum of its three corners' light. */
inline CineLayer CineCells_Fill(const T_HALF_POLY &half, S32 lights) {
    enum {
        PLAIN_SHADE = 11
    };
    static const S32 KINDS[] = {POLY_SOLID, POLY_SOLID, POLY_GOURAUD_TABLE, POLY_DITHER_TABLE};
    const S32 kind = KINDS[half.PolyFlag], shade = kind == POLY_SOLID ? lights / (3 * 256) : 0;
    const CineLayer layer = {kind, static_cast<S32>(half.Bank * 16) + PLAIN_SHADE + shade};
    return layer;
}

inline CineLayer CineCells_Texture(const T_HALF_POLY &half, S32 lights) {
    const CineLayer layer = {(half.PolyFlag ? POLY_TEXTURE_INCRUST : POLY_TEXTURE) +
                                 static_cast<S32>(half.TexFlag) - 1,
                             lights / (3 * 256)};
    return layer;
}

#endif
