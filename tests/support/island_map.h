/* Where on the test island a sweep may put someone. */
#ifndef CINE_TEST_ISLAND_MAP_H
#define CINE_TEST_ISLAND_MAP_H
#include "CINE/pose.h"
#include "world/world.h"

#include <stdbool.h>

enum {
    ISLAND_PLAYED_CUBES = 15
};

/* A console line, after which the hero outlives his deaths. */
#define CLOVERS "vargame 251 10"

/* Every cube but the open sea and the demo. */
extern const int ISLAND_CUBES[ISLAND_PLAYED_CUBES];

typedef struct {
    WorldArea area;
    bool is_scripted; /* a script moves the camera there; otherwise it is a camera's own zone */
} CameraArea;

bool IslandMap_IsOutdoors(int number);
/* The places where walking in moves the camera, in turn from 0. Returns false past the last. */
bool IslandMap_CameraArea(int number, int index, CameraArea *found);
/* That many ticks, or fewer in the maze. The engine cannot bring back a hero who drowns there. */
int32_t IslandMap_LongestWalk(int number, int32_t ticks);
/* The point of the ground at x and z. Indoors it has the height of the hero's start. */
CinePoint IslandMap_Ground(int number, int32_t x, int32_t z);
/* Outdoors: it is dry, harmless and not steep, with no decor on it, and in no zone but a camera's. */
bool IslandMap_IsOpen(int number, int32_t x, int32_t z);
/* Any open place, or indoors the hero's start. */
CinePoint IslandMap_Anywhere(int number, uint32_t *seed);
/* An open place within a few steps of some decor, or as above in a cube that has none. */
CinePoint IslandMap_NearDecor(int number, uint32_t *seed);

#endif
