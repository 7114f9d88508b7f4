/* Upright solids as a room's camera sees them, for the pictures of bricks and sprites. */
#ifndef WORLD_ISO_H
#define WORLD_ISO_H
#include <stdbool.h>

enum {
    ISO_CELL = 48, /* steps of u, along x, or of v, along z */
    ISO_LAYER = 15 /* pixels of height */
};

typedef struct {
    int u, v, height;
    int (*top)(int shape, int u, int v); /* the height there, or -1 for nothing; NULL for a box */
    int shape;
} IsoSolid;

typedef struct {
    int u, v, up;
    int shadow; /* shades darker than the top: 0 on it, 2 on the left side and 4 on the right */
} IsoSpot;

int Iso_Width(const IsoSolid *solid);
int Iso_Height(const IsoSolid *solid);
/* False if that pixel of its picture is clear. */
bool Iso_Spot(const IsoSolid *solid, int x, int y, IsoSpot *spot);

#endif
