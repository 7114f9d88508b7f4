/* The list of the outdoor cubes from number 10 on, and of the entities that they need. */
#include "world/cubes.h"
#include "world/entities.h"

const NumberedCube outdoor_cubes[] = {{0}};

const WorldEntity outdoor_entities[] = {{-1}};
