#include "CINE/ENGINE/draw/far_ground.h"

#include "CINE/ENGINE/draw/exact_fillers.h"
#include "CINE/ENGINE/draw/ground_cells.h"

extern "C" {
#include "CINE/sight_cone.h"
}

enum {
    CINE_BLOCK = 8, /* cells along its side */
    CINE_BLOCKS = NB_COTE / CINE_BLOCK
};

static bool s_cine_far_is_ours;

static SightCone CineFar_Cone(void) {
    enum {
        SLACK = 4
    };
    const int32_t reach[] = {XCentre - ClipXMin + SLACK, ClipXMax - XCentre + SLACK,
                             ClipYMax - YCentre + SLACK, YCentre - ClipYMin + SLACK};
    return SightCone_Make(LFactorX, ClipZFar, reach);
}

/* A ball round a block of ground. Its centre is relative to the eye. */
struct CineFarBall {
    CinePoint centre;
    S32 radius;
};

static CineFarBall CineFar_Ball(S32 left, S32 top) {
    enum {
        HALF = CINE_BLOCK * CINE_CELL / 2,
        SLACK = 32
    };
    /* Column by column, which the compiler does in a few vector instructions. */
    const S16 *row = &MapSommetY[top * CINE_GRID + left];
    S16 lows[CINE_BLOCK], highs[CINE_BLOCK], lowest = INT16_MAX, highest = INT16_MIN;
    memcpy(lows, row, sizeof lows);
    memcpy(highs, row, sizeof highs);
    for (S32 z = 0; z <= CINE_BLOCK; z++, row += CINE_GRID)
        for (S32 x = 0; x < CINE_BLOCK; x++) {
            lows[x] = SDL_min(lows[x], SDL_min(row[x], row[x + 1]));
            highs[x] = SDL_max(highs[x], SDL_max(row[x], row[x + 1]));
        }
    for (S32 x = 0; x < CINE_BLOCK; x++) {
        lowest = SDL_min(lowest, lows[x]);
        highest = SDL_max(highest, highs[x]);
    }
    const S32 rise = (highest - lowest) / 2;
    const CineFarBall ball = {CineCells_Seen(left * CINE_CELL + HALF, lowest + rise, top * CINE_CELL + HALF),
                              SDL_max(HALF * 3 / 2 + rise / 2, HALF * 3 / 4 + rise) +
                                  SLACK}; /* at least the true radius */
    return ball;
}

/* ---- In the game's own pass ---- */

/* The game paints black from each cell that crosses its near plane down to the picture's last row. */
static bool CineFar_MayPaintBlack(const SightCone &cone, const CineFarBall &ball) {
    if (abs(ball.centre.z - NearClip) > ball.radius)
        return false;
    const bool may_wrap_round = static_cast<int64_t>(abs(ball.centre.x) + ball.radius) * LFactorX >
                                static_cast<int64_t>(INT16_MAX - XCentre) * NearClip;
    return may_wrap_round ||
           SightCone_MaySee(&cone, CineGame_Point(ball.centre.x, 0, ball.centre.z), ball.radius);
}

static bool CineFar_GameMaySeeCube(const SightCone &cone) {
    for (S32 z = 0; z < NB_COTE; z += CINE_BLOCK)
        for (S32 x = 0; x < NB_COTE; x += CINE_BLOCK) {
            const CineFarBall ball = CineFar_Ball(x, z);
            if (SightCone_MaySee(&cone, ball.centre, ball.radius) || CineFar_MayPaintBlack(cone, ball))
                return true;
        }
    return false;
}

/* ---- In our views ---- */

/* Fills the engine's own tables, which the near ground reads. */
static void CineFar_ProjectCorner(S32 x, S32 z) {
    LongWorldRotatePoint(x * CINE_CELL, MapSommetY[z * CINE_GRID + x], z * CINE_CELL);
    const S32 depth = CameraZr - Z0;
    if (depth <= NearClip)
        SommetAffichable[z][x] = CINE_CORNER_TOO_NEAR;
    if (depth <= NearClip || depth >= ClipZFar || !LongProjectPoint(X0, Y0, Z0))
        return;
    T_SOMMET_ROT &corner = SommetRot[z][x];
    corner.Zrot = depth;
    corner.X2D = static_cast<S16>(Xp);
    corner.Y2D = static_cast<S16>(Yp);
    SommetAffichable[z][x] = static_cast<U8>(CINE_CORNER_IN_RANGE | (Xp < ClipXMin) | (Xp > ClipXMax) << 1 |
                                             (Yp < ClipYMin) << 2 | (Yp > ClipYMax) << 3);
}

static void CineFar_ProjectBlock(S32 left, S32 top) {
    for (S32 z = top; z <= top + CINE_BLOCK; z++)
        for (S32 x = left; x <= left + CINE_BLOCK; x++)
            if (SommetAffichable[z][x] == CINE_CORNER_TOO_FAR)
                CineFar_ProjectCorner(x, z);
}

/* Above 0 if it faces the eye. */
static int64_t CineFar_Area(const T_SOMMET_ROT &a, const T_SOMMET_ROT &b, const T_SOMMET_ROT &c) {
    return static_cast<int64_t>(b.X2D - a.X2D) * (a.Y2D - c.Y2D) -
           static_cast<int64_t>(a.X2D - c.X2D) * (b.Y2D - a.Y2D);
}

/* Its corners are given by their places in the tables. */
static void CineFar_DrawHalf(const T_HALF_POLY &half, const S32 corners[3]) {
    const T_SOMMET_ROT *const seen = SommetRot[0];
    const U8 *const states = SommetAffichable[0];
    /* One that is seen edge on may gain an area by being cut to the picture. */
    const bool is_whole =
        (states[corners[0]] | states[corners[1]] | states[corners[2]]) == CINE_CORNER_IN_RANGE;
    if (CineFar_Area(seen[corners[0]], seen[corners[1]], seen[corners[2]]) < (is_whole ? 1 : 0))
        return;
    Struc_Point points[3];
    S32 lights = 0;
    for (int i = 0; i < 3; i++) {
        const T_SOMMET_ROT &corner = seen[corners[i]];
        points[i].Pt_XE = corner.X2D;
        points[i].Pt_YE = corner.Y2D;
        points[i].Pt_MapU = points[i].Pt_MapV = 0;
        points[i].Pt_ZO = GET_ZO(static_cast<U32>(corner.Zrot));
        points[i].Pt_Light = static_cast<U16>(CineCells_Light(corners[i]));
        lights += points[i].Pt_Light;
    }
    if (half.PolyFlag) {
        const CineLayer fill = CineCells_Fill(half, lights);
        Fill_Poly(fill.kind, fill.colour, 3, points);
    }
    if (!half.TexFlag)
        return;
    const T_HALF_TEX &texels = ListTexDef[half.IndexTex];
    points[0].Pt_MapU = texels.Tx0;
    points[0].Pt_MapV = texels.Ty0;
    points[1].Pt_MapU = texels.Tx1;
    points[1].Pt_MapV = texels.Ty1;
    points[2].Pt_MapU = texels.Tx2;
    points[2].Pt_MapV = texels.Ty2;
    const CineLayer texture = CineCells_Texture(half, lights);
    Fill_Poly(texture.kind, texture.colour, 3, points);
}

static void CineFar_DrawCell(S32 x, S32 z) {
    const T_HALF_POLY *halves = CineCells_Halves(x, z);
    if (!(halves[0].PolyFlag | halves[0].TexFlag | halves[1].PolyFlag | halves[1].TexFlag))
        return;
    const S32 at = z * CINE_GRID + x;
    const S32 round[] = {at, at + CINE_GRID, at + CINE_GRID + 1, at + 1, at, at + CINE_GRID};
    CineCells_SetFog(SommetRot[z][x].Zrot);
    for (int half = 0; half < 2; half++)
        CineFar_DrawHalf(halves[half], round + CineCells_FirstCorner(halves, half) % 4);
}

/* Its corners are all in range, and not all beyond one side of the picture. */
static bool CineFar_SeesCell(S32 x, S32 z) {
    const U8 *upper = &SommetAffichable[z][x], *lower = &SommetAffichable[z + 1][x];
    return (upper[0] & upper[1] & lower[0] & lower[1]) == CINE_CORNER_IN_RANGE;
}

static void CineFar_DrawCube(const SightCone &cone) {
    bool may_see[CINE_BLOCKS][CINE_BLOCKS];
    memset(SommetAffichable, CINE_CORNER_TOO_FAR, static_cast<size_t>(CINE_GRID) * CINE_GRID);
    for (S32 z = 0; z < CINE_BLOCKS; z++)
        for (S32 x = 0; x < CINE_BLOCKS; x++) {
            const CineFarBall ball = CineFar_Ball(x * CINE_BLOCK, z * CINE_BLOCK);
            may_see[z][x] = SightCone_MaySee(&cone, ball.centre, ball.radius);
            if (may_see[z][x])
                CineFar_ProjectBlock(x * CINE_BLOCK, z * CINE_BLOCK);
        }
    PtrMap = GroundTexture;
    RepMask = 0xFFFF;
    Cine_BeforeGround();
    for (S32 z = 0; z < NB_COTE; z++)
        for (S32 block = 0; block < CINE_BLOCKS; block++)
            for (S32 x = block * CINE_BLOCK; may_see[z / CINE_BLOCK][block] && x < (block + 1) * CINE_BLOCK;
                 x++)
                if (CineFar_SeesCell(x, z))
                    CineFar_DrawCell(x, z);
}

void CineFar_TakeOver(Borrowed &borrowed) {
    borrowed.set(s_cine_far_is_ours, CineExact_Applies());
}

bool Cine_DrawsGround(void) {
    if (s_cine_far_is_ours)
        CineFar_DrawCube(CineFar_Cone());
    else if (!CineDrawers_AreLent() || CineFar_GameMaySeeCube(CineFar_Cone()))
        return false;
    DrawOneSea(Y_SEA);
    return true;
}
