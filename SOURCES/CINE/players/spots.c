#include "CINE/players/spots.h"

#include "CINE/fixed.h"

#include <stdlib.h>

enum {
    SPOTS_IN_RING = 12,
    ELBOW_ROOM = 500,
    MOST_RISE = 512 /* or drop, from the hero's feet */
};

static bool is_crowded(CinePoint at, const CinePoint *others, int32_t other_count) {
    for (int32_t i = 0; i < other_count; i++)
        if (CinePoint_Distance(others[i], at) < ELBOW_ROOM)
            return true;
    return false;
}

static bool is_safe(Spot spot, Stance hero) {
    return spot.ground == SPOT_FIRM && !spot.is_taken && !spot.is_walled_off &&
           abs(spot.y - hero.at.y) <= MOST_RISE;
}

/* Tries the hero's right first, then round by his back, in widening rings. The last ring is at his elbow, for
 * a ledge or a lift. */
bool Spots_FindBeside(Stance hero, Spot (*survey)(CinePoint from), const CinePoint *others,
                      int32_t other_count, Stance *found) {
    static const int32_t RINGS[SPOTS_MOST_SURVEYS / SPOTS_IN_RING] = {800, 1300, 1800, ELBOW_ROOM};
    static const int32_t TWELFTHS[SPOTS_IN_RING] = {9, 3, 6, 8, 4, 7, 5, 10, 2, 11, 1, 0};
    for (int32_t i = 0; i < SPOTS_MOST_SURVEYS; i++) {
        const int32_t distance = RINGS[i / SPOTS_IN_RING];
        const int32_t angle = hero.beta + TWELFTHS[i % SPOTS_IN_RING] * ANGLE_TURN / SPOTS_IN_RING;
        CinePoint at = {hero.at.x + Fixed_Scale(distance, Angle_Sin(angle)), hero.at.y + MOST_RISE,
                        hero.at.z + Fixed_Scale(distance, Angle_Cos(angle))};
        const Spot spot = survey(at);
        at.y = spot.y;
        if (is_safe(spot, hero) && !is_crowded(at, others, other_count)) {
            *found = (Stance){at, hero.beta};
            return true;
        }
    }
    return false;
}
