/* The layout of an island's .ile file, which holds the ground of its cubes and where their decor stands. */
#ifndef ISLAND_GROUND_FILE_H
#define ISLAND_GROUND_FILE_H
#include "common/blob.h"

/* The first bit of each field of a ground triangle. It starts with a ramp's number. With neither a texture
   mode nor a fill mode, it is not drawn. */
enum {
    TRIANGLE_TEXTURE_MODE = 4,
    TRIANGLE_FILL_MODE = 6,
    TRIANGLE_SURFACE = 12,
    TRIANGLE_DIAGONAL = 16,
    TRIANGLE_FORBIDDEN = 17,
    TRIANGLE_TEXTURE = 19
};

/* Neighbours each store the edge that they share. */
typedef struct {
    int map_x, map_z;
    Blob settings, decor, triangles, texture_points, heights, light;
} GroundCube;

/* Where a tile starts in the ground's page. */
int32_t GroundFile_TileOffset(int tile);
/* Appends a texture point. Corners are numbered as in tiles.h. */
void GroundFile_PutTileCorner(Blob *out, int tile, int corner);
/* Uses up the cubes' blobs too. */
Blob GroundFile_Finish(const GroundCube *cubes, int count, Blob ground_page, Blob decor_page);

#endif
