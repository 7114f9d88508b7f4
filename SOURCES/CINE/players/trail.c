#include "CINE/players/trail.h"

#include "CINE/fixed.h"

#include <stdlib.h>
#include <string.h>

static bool is_near(CinePoint a, CinePoint b) {
    return abs(a.x - b.x) < TRAIL_SPACING && abs(a.y - b.y) < TRAIL_SPACING && abs(a.z - b.z) < TRAIL_SPACING;
}

void Trail_Add(Trail *trail, CinePoint feet, LookAt look_at) {
    if (trail->count && is_near(trail->crumbs[trail->count - 1].at, feet))
        return;
    for (int32_t i = 0; i < trail->count; i++) {
        if (is_near(trail->crumbs[i].at, feet)) {
            trail->count = i + 1;
            return;
        }
    }
    if (trail->count == TRAIL_CRUMBS)
        memmove(trail->crumbs, trail->crumbs + 1, (size_t)--trail->count * sizeof *trail->crumbs);
    trail->crumbs[trail->count++] = (Crumb){feet, look_at(feet).has_floor};
}

/* The first crumb from which the trail is open to its end. */
static int32_t open_from(const Trail *trail, LookAt look_at) {
    int32_t first = trail->count;
    for (; first > 0; first--) {
        const Crumb *crumb = &trail->crumbs[first - 1];
        const PlaceSense place = look_at(crumb->at);
        if (place.is_shut || (crumb->had_floor && !place.has_floor))
            break;
    }
    return first;
}

bool Trail_IsOpen(const Trail *a, const Trail *b, LookAt look_at) {
    const int32_t a_first = open_from(a, look_at), b_first = open_from(b, look_at);
    if (!a_first && !b_first)
        return true;
    for (int32_t i = a->count - 1; i >= a_first; i--)
        for (int32_t j = b->count - 1; j >= b_first; j--)
            if (is_near(a->crumbs[i].at, b->crumbs[j].at))
                return true;
    return false;
}

bool Trail_IsClear(CinePoint from, CinePoint to, LookAt look_at) {
    const int32_t steps = CinePoint_Distance(from, to) / TRAIL_SPACING + 1, zone = look_at(from).zone;
    for (int32_t step = 1; step <= steps; step++) {
        const PlaceSense place = look_at(CinePoint_Mix(from, to, step * FIXED_ONE / steps));
        if (place.zone != zone || place.is_exit || place.is_shut)
            return false;
    }
    return true;
}
