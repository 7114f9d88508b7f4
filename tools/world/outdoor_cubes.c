/* The list of the outer island's cubes. */
#include "world/outer.h"

const NumberedCube outdoor_cubes[OUTER_CUBE_COUNT + 1] = {
    {CUBE_GALLERY, &gallery_cube}, {CUBE_HIGHLAND, &highland_cube}, {CUBE_HARBOUR, &harbour_cube},
    {CUBE_LAVA, &lava_cube},       {CUBE_DUNES, &dunes_cube},       {CUBE_CROWD, &crowd_cube},
};
