/* The workshop's drill, which runs the steps of Life and Track that no other cube has a use for. */
#ifndef WORLD_DRILL_H
#define WORLD_DRILL_H
#include "world/rooms.h"

/* Slots. */
enum {
    DRILL_FOREMAN = SLOT_FIRST_ACTOR,
    DRILL_PUPPET,
    DRILL_HATCH,
    DRILL_WHEEL,
    DRILL_SLOT_END
};

/* Track points. */
enum {
    DRILL_HOME,
    DRILL_MARK,
    DRILL_POINT_COUNT
};

enum {
    DRILL_ZONE = 1 /* the number of a zone of each kind */
};

/* clang-format off */
#define DRILL_FOREMAN_AT {CELL(33), LAYER(1), CELL(26)}
#define DRILL_PUPPET_AT  {CELL(36), LAYER(1), CELL(26)}
#define DRILL_POINTS     [DRILL_HOME] = DRILL_PUPPET_AT, [DRILL_MARK] = {CELL(36), LAYER(1), CELL(29)}
/* clang-format on */

extern const Step foreman_life[], puppet_life[], puppet_track[], hatch_life[], hatch_track[], wheel_life[],
    wheel_track[];
extern const WorldText drill_texts[];

#endif
