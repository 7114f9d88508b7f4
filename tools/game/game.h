/* A game's folder, as far as a mod can name what is in it. */
#ifndef CINE_GAME_GAME_H
#define CINE_GAME_GAME_H
#include "game/entities.h"
#include "game/ground.h"

enum {
    GAME_TRACKS = 25,
    GAME_MAX_GROUNDS = 14
};

typedef struct {
    const char *folder;
    Hqr scenes, samples;
    GameEntities entities;
    GameCube cubes[GAME_MAX_CUBES]; /* one that the game lacks has no actors */
    struct {
        const char *name;
        GameGround *ground;
    } grounds[GAME_MAX_GROUNDS];
} GameData;

/* NULL after an error. `folder` must outlive the result. */
GameData *GameData_Read(const char *folder, Faults *faults);
void GameData_Free(GameData *game);
/* For one of GameGround_Names, read when it is first asked for. NULL if the game has no such file, and after
 * an error. */
GameGround *GameData_Ground(GameData *game, const char *name, Faults *faults);

#endif
