/* The ground of a cube of the outer island, worked out from the reliefs and patches. */
#ifndef WORLD_OUTER_LAND_H
#define WORLD_OUTER_LAND_H
#include "world/outer.h"

enum {
    SEA_PATCHES_PER_SIDE = 4
};

typedef struct {
    Ground ground;
    bool other_diagonal; /* split from corner (0, 1) to (1, 0), and not from (0, 0) to (1, 1) */
    bool forbidden[2];   /* for each triangle: too steep to walk on */
} LandCell;

/* Indexed [z][x]. */
typedef struct {
    int16_t height[WORLD_CUBE_CELLS + 1][WORLD_CUBE_CELLS + 1];
    uint8_t light[WORLD_CUBE_CELLS + 1][WORLD_CUBE_CELLS + 1]; /* for World_Lit */
    uint8_t depth[WORLD_CUBE_CELLS + 1][WORLD_CUBE_CELLS + 1]; /* as in Ground */
    LandCell cell[WORLD_CUBE_CELLS][WORLD_CUBE_CELLS];
    bool has_sea[SEA_PATCHES_PER_SIDE][SEA_PATCHES_PER_SIDE]; /* without it, a pit stays dry */
} OuterLand;

void OuterLand_Build(const WorldCube *cube, OuterLand *land);
/* The corners of one of a cell's two triangles, numbered as in tiles.h. */
const int *OuterLand_Corners(bool other_diagonal, int half);
/* Where a piece of decor stands, and what it collides with. */
WorldPoint OuterLand_DecorOrigin(const WorldCube *cube, const OuterDecor *decor);
WorldBox OuterLand_DecorBox(const WorldCube *cube, const OuterDecor *decor);

#endif
