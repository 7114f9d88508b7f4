/* What the hero and the rooms' actors can do, beyond walking and gestures. */
#include "world/entities.h"

/* clang-format off */
static const Step juggle[] = {{EVENT_THROW, 2, 1500, 8, 820, 0, 55, 20, 0}, {0}};
static const EntityAction juggler[] = {{ACTION_THROW, .events = juggle}};

const WorldEntity indoor_entities[] = {
    {ENTITY_JUGGLER, .actions = juggler, WORLD_COUNT(juggler)},
    {-1}};
/* clang-format on */
