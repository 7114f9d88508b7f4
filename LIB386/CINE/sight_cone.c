#include "CINE/sight_cone.h"

SightCone SightCone_Make(int32_t focal, int32_t farthest, const int32_t reach[4]) {
    SightCone cone = {.focal = focal, .farthest = farthest};
    for (int i = 0; i < 4; i++) {
        cone.reach[i] = reach[i];
        cone.slant[i] = CinePoint_Distance((CinePoint){0, 0, 0}, (CinePoint){reach[i], 0, focal}) + 1;
    }
    return cone;
}

bool SightCone_MaySee(const SightCone *cone, CinePoint centre, int32_t radius) {
    const int64_t outwards[4] = {-centre.x, centre.x, -centre.y, centre.y};
    for (int i = 0; i < 4; i++)
        if (outwards[i] * cone->focal - (int64_t)centre.z * cone->reach[i] > (int64_t)radius * cone->slant[i])
            return false;
    return centre.z - radius < cone->farthest;
}
