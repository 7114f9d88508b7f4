/* What a cube's entry in scene.hqr says of its place, its actors and its zones. */
#ifndef CINE_GAME_CUBE_H
#define CINE_GAME_CUBE_H
#include "game/hqr.h"

enum {
    GAME_MAX_CUBES = 255,
    GAME_MAX_ACTORS = 100,
    GAME_MAX_ZONES = 255,
    GAME_HERO_SLOT = 0,
    GAME_PENGUIN_SLOT = 1, /* the game kills whoever is in it, until the hero sets a clockwork penguin off */
    GAME_ZONE_CAMERA = 1,
    GAME_ZONE_SCENARIO = 2
};

typedef struct {
    bool is_sprite; /* it then has no entity */
    int32_t entity;
} GameActor;

typedef struct {
    int32_t type, number;
} GameZone;

typedef struct {
    bool is_outdoors;
    int32_t island, map_x, map_z;
    int32_t actor_count, zone_count;
    GameActor actors[GAME_MAX_ACTORS]; /* by slot */
    GameZone zones[GAME_MAX_ZONES];
} GameCube;

/* Whether a timeline may enter it. That leaves out cube 94, which stands for the open sea. */
bool GameCube_Exists(const Hqr *scenes, int32_t number);
/* Returns false after an error. */
bool GameCube_Read(GameCube *cube, const Hqr *scenes, int32_t number, Faults *faults);

#endif
