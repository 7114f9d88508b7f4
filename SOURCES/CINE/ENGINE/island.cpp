#include "CINE/ENGINE/island.h"

#include "CINE/ENGINE/borrow.h"

S32 CineIsland_NumberAt(S32 along_x, S32 along_z) {
    enum {
        MAP_SIDE = 16
    };
    const S32 x = CurrentCubeX + along_x, z = CurrentCubeY + along_z;
    return x < 0 || x >= MAP_SIDE || z < 0 || z >= MAP_SIDE ? CINE_OFF_THE_MAP
                                                            : IsleMapIndex[z * MAP_SIDE + x] & 127;
}

/* A copy of our own, since asking the engine's cache may move the present cube's. NULL if there is none. */
static const S16 *CineIsland_Heights(S32 along_x, S32 along_z) {
    enum {
        FIRST_ENTRY = 7, /* of the island's archive */
        ENTRIES_A_CUBE = 6
    };
    static struct {
        S32 island, number;
        void *heights;
    } copies[3][3];
    const S32 number = CineIsland_NumberAt(along_x, along_z), row = along_z + 1, column = along_x + 1;
    if (number <= CINE_OPEN_SEA)
        return NULL;
    if (copies[row][column].island != Island || copies[row][column].number != number) {
        char name[ADELINE_MAX_PATH], path[ADELINE_MAX_PATH];
        SDL_snprintf(name, sizeof name, "%s.ile", IslandName);
        GetResPath(path, sizeof path, name);
        if (copies[row][column].heights)
            Free(copies[row][column].heights);
        Borrowed game;
        game.keep(LoadMallocFileSize);
        copies[row][column].heights = LoadMalloc_HQR(path, FIRST_ENTRY + ENTRIES_A_CUBE * (number - 1));
        copies[row][column].island = Island;
        copies[row][column].number = number;
    }
    return static_cast<const S16 *>(copies[row][column].heights);
}

S32 CineIsland_Height(S32 x, S32 z) {
    enum {
        CELL = 512,
        SIDE = NB_COTE * CELL,
        SEA_TILE = SIDE / 4
    };
    if (x >= 0 && x < SIDE && z >= 0 && z < SIDE) {
        const S32 ground = CalculAltitudeObjet(x, z, 0);
        const bool has_sea = (CubeBitField >> (z / SEA_TILE * 4 + x / SEA_TILE) & 1) != 0;
        return has_sea ? SDL_max(ground, 0) : ground;
    }
    if (x < -SIDE || x >= 2 * SIDE || z < -SIDE || z >= 2 * SIDE)
        return 0;
    const S16 *heights = CineIsland_Heights((x + SIDE) / SIDE - 1, (z + SIDE) / SIDE - 1);
    if (!heights)
        return 0;
    const ptrdiff_t row = (z + SIDE) % SIDE / CELL, column = (x + SIDE) % SIDE / CELL;
    const S16 *low = heights + row * (NB_COTE + 1) + column;
    const S16 *high = low + NB_COTE + 1;
    const int32_t across = (x + SIDE) % CELL * (FIXED_ONE / CELL),
                  up = (z + SIDE) % CELL * (FIXED_ONE / CELL);
    const S32 ground = Fixed_Mix(Fixed_Mix(low[0], low[1], across), Fixed_Mix(high[0], high[1], across), up);
    return SDL_max(ground, 0);
}
