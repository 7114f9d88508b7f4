#include "CINE/ENGINE/cutscene/ground.h"

#include "CINE/ENGINE/borrow.h"

static bool CineGround_IsFord(S32 x, S32 z) {
    return GiveTerrainCodeJeu(x, INT16_MIN, z) >> 4 == CJ_FOOT_WATER;
}

/* The engine keeps the depth of a ford apart from the terrain's height. */
HostTerrain CineGround_TerrainAt(int32_t x, int32_t z) {
    enum {
        SEA_TILES = 4,
        SEA_TILE = SIZE_CUBE_X * SIZE_BRICK_XZ / SEA_TILES
    };
    Borrowed game;
    game.keep(LastTriangle);
    const bool is_ford = CineGround_IsFord(x, z);
    const HostTerrain terrain = {CalculAltitudeObjet(x, z, is_ford ? CJ_FOOT_WATER : 0),
                                 !is_ford && (CubeBitField >> (z / SEA_TILE * SEA_TILES + x / SEA_TILE) & 1)};
    return terrain;
}

bool CineGround_Decor(int32_t index, HostDecor *piece) {
    if (index >= static_cast<int32_t>(NbObjDecors))
        return false;
    const T_DECORS &decor = ListDecors[index];
    const S32 var = decor.Beta >> 16;
    const HostDecor read = {{decor.XMin, decor.YMin, decor.ZMin},
                            {decor.XMax, decor.YMax + 1, decor.ZMax},
                            var && abs(var) < TIMELINE_GAME_VARS ? abs(var) : TIMELINE_NONE,
                            var < 0};
    *piece = read;
    return true;
}

bool CineGround_IsWading(CinePoint at) {
    enum {
        ANKLE_DEEP = -10
    };
    Borrowed game;
    game.keep(LastTriangle);
    return CubeMode == CUBE_EXTERIEUR && at.y < ANKLE_DEEP && CineGround_IsFord(at.x, at.z);
}
