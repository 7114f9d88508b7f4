/* The list of the rooms from cube 3 on. */
#include "world/rooms.h"

/* clang-format off */
const NumberedCube indoor_cubes[] = {
    {CUBE_COURSE, &course_cube},
    {CUBE_MINE, &mine_cube},
    {CUBE_ARENA, &arena_cube},
    {CUBE_INN, &inn_cube},
    {CUBE_WORKSHOP, &workshop_cube},
    {CUBE_MAZE, &maze_cube},
    {CUBE_VAULT, &vault_cube},
    {CUBE_DEMO, &demo_cube},
    {0}};
/* clang-format on */
