#include "game/game.h"

#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

static bool read_cubes(GameData *game, Faults *faults) {
    bool is_whole = Hqr_Open(&game->scenes, game->folder, "scene.hqr", faults);
    for (int32_t cube = 0; is_whole && cube < GAME_MAX_CUBES; cube++)
        if (Hqr_Has(&game->scenes, cube + 1))
            is_whole = GameCube_Read(&game->cubes[cube], &game->scenes, cube, faults);
    return is_whole;
}

static bool read_entities(GameData *game, Faults *faults) {
    Hqr resources;
    const bool is_whole = Hqr_Open(&resources, game->folder, "ress.hqr", faults) &&
                          GameEntities_Read(&game->entities, &resources, faults);
    Hqr_Close(&resources);
    return is_whole;
}

GameData *GameData_Read(const char *folder, Faults *faults) {
    GameData *game = Memory_Zeroed(1, sizeof *game);
    game->folder = folder;
    if (read_cubes(game, faults) && read_entities(game, faults) &&
        Hqr_Open(&game->samples, folder, "samples.hqr", faults))
        return game;
    GameData_Free(game);
    return NULL;
}

static void free_ground(GameGround *ground) {
    if (ground)
        GameGround_Free(ground);
    free(ground);
}

void GameData_Free(GameData *game) {
    if (!game)
        return;
    Hqr_Close(&game->scenes);
    Hqr_Close(&game->samples);
    GameEntities_Free(&game->entities);
    for (int32_t i = 0; i < GAME_MAX_GROUNDS; i++)
        free_ground(game->grounds[i].ground);
    free(game);
}

static GameGround *read_ground(const char *folder, const char *name, Faults *faults) {
    char *path = Hqr_Find(folder, name);
    if (!path)
        return NULL;
    free(path);
    GameGround *ground = Memory_Zeroed(1, sizeof *ground);
    if (Hqr_Open(&ground->archive, folder, name, faults) && GameGround_Take(ground, ground->archive, faults))
        return ground;
    free_ground(ground);
    return NULL;
}

GameGround *GameData_Ground(GameData *game, const char *name, Faults *faults) {
    for (int32_t i = 0; i < GAME_MAX_GROUNDS; i++) {
        if (!game->grounds[i].name) {
            game->grounds[i].name = name;
            game->grounds[i].ground = read_ground(game->folder, name, faults);
        }
        if (strcmp(game->grounds[i].name, name) == 0)
            return game->grounds[i].ground;
    }
    return NULL;
}
