/* The height of an island's ground, from its .ile file. */
#ifndef CINE_GAME_GROUND_H
#define CINE_GAME_GROUND_H
#include "game/cube.h"

enum {
    GROUND_MAX_TILES = 127 /* the squares of 64 x 64 cells that an island is made of */
};

/* Starts as all zero. A tile is unpacked when it is first asked for. */
typedef struct {
    Hqr archive;
    Blob map;
    struct {
        bool is_read;
        Blob triangles, heights;
    } tiles[GROUND_MAX_TILES];
} GameGround;

/* The names that an island's file has as the story goes on, up to a NULL. */
const char *const *GameGround_Names(int32_t island);
/* Takes the archive over. Returns false after an error. Call GameGround_Free either way. */
bool GameGround_Take(GameGround *ground, Hqr archive, Faults *faults);
void GameGround_Free(GameGround *ground);
/* x and z are in the cube's units, and may lie in its neighbours. The open sea is at 0, and so is a tile that
 * is damaged, which is reported once. */
int32_t GameGround_Height(GameGround *ground, const GameCube *cube, int32_t x, int32_t z, Faults *faults);

#endif
