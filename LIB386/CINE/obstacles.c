#include "CINE/obstacles.h"

#include "CINE/fixed.h"

enum {
    THIN = 520,        /* a box narrower than this both ways hides less than a body's width */
    GROUND_STEP = 400, /* between the points at which the ground is felt: less than one of its cells */
    MOST_GROUND_STEPS = 40,
    NO_HIT = FIXED_ONE + 1
};

static int32_t greater(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static int32_t gap_to(const Obstacle *box, CinePoint point) {
    return greater(greater(greater(box->min.x - point.x, point.x - box->max.x),
                           greater(box->min.y - point.y, point.y - box->max.y)),
                   greater(box->min.z - point.z, point.z - box->max.z));
}

static int is_beside(int32_t from, int32_t to, int32_t low, int32_t high) {
    return (from < low && to < low) || (from > high && to > high);
}

static int passes_by(const Obstacle *box, CinePoint from, CinePoint to, int32_t room) {
    return is_beside(from.x, to.x, box->min.x - room, box->max.x + room) ||
           is_beside(from.z, to.z, box->min.z - room, box->max.z + room) ||
           is_beside(from.y, to.y, box->min.y - room, box->max.y + room);
}

typedef struct {
    int64_t enters, leaves; /* 16.16 parts of a line */
} Crossing;

static void cross_slab(Crossing *crossing, int32_t from, int32_t to, int32_t low, int32_t high) {
    if (from == to)
        return;
    const int64_t first = ((int64_t)(from < to ? low : high) - from) * FIXED_ONE / ((int64_t)to - from);
    const int64_t last = ((int64_t)(from < to ? high : low) - from) * FIXED_ONE / ((int64_t)to - from);
    if (first > crossing->enters)
        crossing->enters = first;
    if (last < crossing->leaves)
        crossing->leaves = last;
}

/* The part of the line at which it enters the box with its room, or NO_HIT. */
static int32_t hit(const Obstacle *box, CinePoint from, CinePoint to, int32_t room) {
    if (passes_by(box, from, to, room))
        return NO_HIT;
    const int32_t gap = gap_to(box, from);
    if (gap <= 0)
        return NO_HIT;
    Crossing crossing = {0, FIXED_ONE};
    room = Fixed_Clamp(gap / 3, 0, room);
    if (passes_by(box, from, to, room))
        return NO_HIT;
    cross_slab(&crossing, from.x, to.x, box->min.x - room, box->max.x + room);
    cross_slab(&crossing, from.y, to.y, box->min.y - room, box->max.y + room);
    cross_slab(&crossing, from.z, to.z, box->min.z - room, box->max.z + room);
    return crossing.enters <= crossing.leaves ? (int32_t)crossing.enters : NO_HIT;
}

static int is_thin(const Obstacle *box) {
    return box->max.x - box->min.x < THIN && box->max.z - box->min.z < THIN;
}

static int ground_hides(CineFloor floor_at, CinePoint point, CinePoint eye, int32_t room) {
    const int32_t across = CinePoint_Distance((CinePoint){point.x, 0, point.z}, (CinePoint){eye.x, 0, eye.z});
    const int32_t steps = Fixed_Clamp(across / GROUND_STEP, 1, MOST_GROUND_STEPS);
    for (int32_t step = 1; step <= steps; step++) {
        const int32_t part = step * FIXED_ONE / steps;
        const int32_t ground =
            floor_at(Fixed_Mix(point.x, eye.x, part), Fixed_Mix(point.z, eye.z, part), FLOOR_GROUND_ONLY);
        if (ground + Fixed_Clamp(step * GROUND_STEP / 8, 0, room) > Fixed_Mix(point.y, eye.y, part))
            return 1;
    }
    return 0;
}

int Obstacles_Hide(const Obstacles *obstacles, CinePoint point, CinePoint eye, int32_t room) {
    for (const Obstacle *box = obstacles->box; box < obstacles->box + obstacles->count; box++)
        if (!is_thin(box) && hit(box, point, eye, room) != NO_HIT)
            return 1;
    return ground_hides(obstacles->floor_at, point, eye, room);
}

int32_t Obstacles_Gap(const Obstacles *obstacles, CinePoint point) {
    int32_t least = point.y - obstacles->floor_at(point.x, point.z, FLOOR_GROUND_ONLY);
    for (const Obstacle *box = obstacles->box; box < obstacles->box + obstacles->count; box++)
        least = Fixed_Clamp(gap_to(box, point), INT32_MIN, least);
    return least;
}

/* not in blend { */
int32_t Obstacles_Reach(const Obstacles *obstacles, CinePoint from, CinePoint to, int32_t room) {
    int32_t reach = FIXED_ONE;
    for (const Obstacle *box = obstacles->box; box < obstacles->box + obstacles->count; box++)
        reach = Fixed_Clamp(hit(box, from, to, room), 0, reach);
    return reach;
}
/* } not in blend */
