#include "CINE/ENGINE/draw/near_ground.h"

#include "CINE/ENGINE/draw/ground_cells.h"
#include "CINE/ENGINE/draw/near_polygon.h"
#include "CINE/ENGINE/island.h"

extern "C" {
#include "CINE/clip.h"
}

enum {
    CINE_CUBE_SIDE = NB_COTE * CINE_CELL
};

/* While a view's landscape is drawn, the depth up to which the ground is ours; otherwise 0. */
static S32 s_cine_ground_depth;

static ClipVolume CineGround_Volume(S32 farthest) {
    const ClipVolume volume = {VIEW_CLOSEST_NEAR, farthest, LFactorX, CLIP_WIDEST};
    return volume;
}

/* How far from the eye something in the picture can be, if it is no deeper than that. */
static S32 CineGround_Range(S32 depth) {
    const S32 reach = CineNear_Reach();
    const S32 slant = CinePoint_Distance(CineGame_Point(0, 0, 0), CineGame_Point(reach, reach, LFactorX));
    return depth * slant / LFactorX;
}

static bool CineGround_IsOurs(S32 x, S32 z) {
    const U8 state = SommetAffichable[z][x];
    return state == CINE_CORNER_TOO_NEAR ||
           (state != CINE_CORNER_TOO_FAR && SommetRot[z][x].Zrot <= s_cine_ground_depth);
}

static void CineGround_DrawLayer(CineLayer layer, const ClipCorner corners[3]) {
    const CineNearPaint paint = {layer.kind, layer.colour, s_cine_ground_depth};
    CineNear_Fill(CineGround_Volume(ClipZFar - 1), paint, corners, 3);
}

/* The engine lays a texture on flat, which would swim at this range, so ours gains perspective as it comes
 * nearer than the engine's. */
static void CineGround_DrawHalf(const T_HALF_POLY &half, ClipCorner corners[3]) {
    const S32 lights = corners[0].light + corners[1].light + corners[2].light;
    if (half.PolyFlag)
        CineGround_DrawLayer(CineCells_Fill(half, lights), corners);
    if (!half.TexFlag)
        return;
    U16 texels[3][2];
    memcpy(texels, &ListTexDef[half.IndexTex], sizeof texels);
    for (int i = 0; i < 3; i++) {
        corners[i].u = texels[i][0];
        corners[i].v = texels[i][1];
    }
    CineGround_DrawLayer(CineCells_Texture(half, lights), corners);
}

/* Most near cells lie behind the eye or under the picture, which one corner is enough to tell. */
static bool CineGround_MayBeSeen(S32 x, S32 z) {
    const S16 *height = &MapSommetY[z * CINE_GRID + x];
    const S32 rise = SDL_max(abs(height[1] - *height),
                             SDL_max(abs(height[CINE_GRID] - *height), abs(height[CINE_GRID + 1] - *height)));
    const S32 size = rise + CINE_CELL * 3 / 2;
    const CinePoint seen = CineCells_Seen(x * CINE_CELL, *height, z * CINE_CELL);
    const int64_t aside = SDL_max(abs(seen.x), abs(seen.y)) - size;
    return seen.z + size >= VIEW_CLOSEST_NEAR &&
           aside * LFactorX <= static_cast<int64_t>(seen.z + size) * CineNear_Reach();
}

static void CineGround_DrawCell(S32 x, S32 z) {
    static const S32 AROUND[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    bool is_ours = false;
    for (int i = 0; i < 4; i++)
        is_ours = is_ours || CineGround_IsOurs(x + AROUND[i][0], z + AROUND[i][1]);
    if (!is_ours || !CineGround_MayBeSeen(x, z))
        return;
    ClipCorner corners[4] = {};
    for (int i = 0; i < 4; i++) {
        const S32 column = x + AROUND[i][0], row = z + AROUND[i][1], at = row * CINE_GRID + column;
        corners[i].seen = CineCells_Seen(column * CINE_CELL, MapSommetY[at], row * CINE_CELL);
        corners[i].light = CineCells_Light(at);
    }
    CineCells_SetFog(corners[0].seen.z);
    const T_HALF_POLY *halves = CineCells_Halves(x, z);
    for (int half = 0; half < 2; half++) {
        const int first = CineCells_FirstCorner(halves, half);
        ClipCorner triangle[] = {corners[first % 4], corners[(first + 1) % 4], corners[(first + 2) % 4]};
        CineGround_DrawHalf(halves[half], triangle);
    }
}

/* The part of a cube's sea that the engine cuts off. It has 4 by 4 tiles, and a bit for each. */
static void CineGround_DrawSea(S32 cube_x, S32 cube_z, U32 tiles) {
    enum {
        TILE = CINE_CUBE_SIDE / 4,
        LAST_TEXEL = 128 * 256 - 1,
        OVERLAP = 64
    };
    if (CameraY - Y_SEA > CineGround_Range(NearClip + OVERLAP))
        return;
    const CineNearPaint paint = {POLY_TEXTURE_Z_FOG, 0, INT32_MAX};
    Borrowed game;
    game.set(PtrMap, SkySeaTexture).set(RepMask, 0x7F7F);
    SetCLUT(static_cast<U32>(PalLevel));
    for (S32 tile = 0; tile < 16; tile++) {
        if (!(tiles >> tile & 1))
            continue;
        ClipCorner corners[4] = {};
        for (int i = 0; i < 4; i++) {
            const S32 x = i / 2, z = (i + 1) / 2 % 2;
            corners[i].seen = CineCells_Seen(cube_x * CINE_CUBE_SIDE + (tile % 4 + x) * TILE, Y_SEA,
                                             cube_z * CINE_CUBE_SIDE + (tile / 4 + z) * TILE);
            corners[i].u = x * LAST_TEXEL;
            corners[i].v = z * LAST_TEXEL;
        }
        CineNear_Fill(CineGround_Volume(NearClip + OVERLAP), paint, corners, 4);
    }
}

void CineGround_DrawOpenSea(void) {
    for (S32 z = -1; FlagDrawHorizon && z <= 1; z++)
        for (S32 x = -1; x <= 1; x++)
            if (CineIsland_NumberAt(x, z) == CINE_OPEN_SEA)
                CineGround_DrawSea(x, z, 0xFFFF);
}

void CineGround_TakeOver(Borrowed &borrowed, S32 depth) {
    borrowed.set(s_cine_ground_depth, depth);
}

static S32 CineGround_CellAt(S32 coordinate) {
    return Fixed_Clamp(coordinate / CINE_CELL, 0, NB_COTE);
}

void Cine_BeforeGround(void) {
    if (!s_cine_ground_depth)
        return;
    const S32 radius = CineGround_Range(s_cine_ground_depth + 2 * CINE_CELL) + CINE_CELL;
    for (S32 z = CineGround_CellAt(CameraZ - radius); z < CineGround_CellAt(CameraZ + radius); z++)
        for (S32 x = CineGround_CellAt(CameraX - radius); x < CineGround_CellAt(CameraX + radius); x++)
            CineGround_DrawCell(x, z);
    for (S32 z = 0; z < CINE_GRID; z++)
        for (S32 x = 0; x < CINE_GRID; x++)
            if (CineGround_IsOurs(x, z))
                SommetAffichable[z][x] = CINE_CORNER_TOO_FAR;
    CineGround_DrawSea(0, 0, CubeBitField);
}
