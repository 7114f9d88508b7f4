/* What the rooms from cube 3 on share: their numbers, their cast, and how they join the inn. */
#ifndef WORLD_ROOMS_H
#define WORLD_ROOMS_H
#include "world/cubes.h"
#include "world/room.h"
#include "world/sprites.h"

enum {
    CUBE_COURSE = 3,
    CUBE_MINE,
    CUBE_ARENA,
    CUBE_INN,
    CUBE_WORKSHOP,
    CUBE_MAZE,
    CUBE_VAULT
};

enum {
    ENTITY_WAGON = 23,
    ENTITY_PENGUIN,
    ENTITY_BRUTE,
    ENTITY_KNIGHT,
    ENTITY_SLINGER,
    ENTITY_WIZARD,
    ENTITY_PUPPET,
    ENTITY_STOVE
};

/* Entries of body.hqr. */
typedef enum {
    PROP_FIRST = 16,
    PROP_WAGON = PROP_FIRST,
    PROP_PENGUIN,
    PROP_STOVE,
    PROP_END
} Prop;

void Prop_Mesh(Prop prop, Mesh *mesh);

/* The engine's numbers, which are also the game variables that count what the hero has. */
enum {
    ITEM_BALL = 1,
    ITEM_DARTS = 2,
    ITEM_PISTOL = 9,
    ITEM_SABRE = 10,
    ITEM_GLOVE = 11,
    ITEM_PENGUIN = 14,
    ITEM_SONG = 18,
    ITEM_LIGHTNING = 19,
    ITEM_CONCH = 22,
    ITEM_BLOWPIPE = 23,
    ITEM_SLATE = 28,
    ITEM_PROTECTION = 39
};

enum {
    HEADING_NORTH = 0,
    HEADING_EAST = 1024,
    HEADING_SOUTH = 2048,
    HEADING_WEST = 3072
};

/* Each room is entered through the inn's west wall, at these cells of z and the next. Its own door is a mat
   on its east side, at the cell x and the cells 32 and 33 of z. */
#define INN_DOOR(cube) (20 + 3 * ((cube)-CUBE_COURSE))
#define DOOR_TO_THE_INN(cube, x, floor)                                                       \
    {                                                                                         \
        ZONE_EXIT, CUBE_INN, CELLS(x, x, 32, 33), {CELL(26), LAYER(1), CELL(INN_DOOR(cube))}, \
            .bottom = (floor)                                                                 \
    }

/* Conditions for a rule that answers each press of the action key once. */
#define WHEN_SPOKEN_TO                 \
    {EACH_TIME}, {IF_ACTION_KEY, 1}, { \
        IF_HERO_WITHIN, 1100           \
    }
/* A rule that starts the actor's Track in the first tick. */
#define START_TRACK               \
    {ONCE}, {IF_LIFE, 0, MORE}, { \
        DO_START_TRACK            \
    }

#define ACTOR_PLATFORM (ACTOR_SPRITE | ACTOR_CARRIER | ACTOR_NO_SHADOW | ACTOR_UNFLINCHING)
#define ACTOR_FIXTURE (ACTOR_SPRITE | ACTOR_NO_SHADOW | ACTOR_UNFLINCHING)

/* Each is defined in the file of its name. */
extern const WorldCube course_cube, mine_cube, arena_cube, inn_cube, workshop_cube, maze_cube, vault_cube,
    demo_cube;

#endif
