#include "CINE/clip.h"

#include "CINE/fixed.h"

#include <string.h>

enum {
    SIDES = 6,
    SHARE_ONE = 1 << 20 /* finer than a unit along the longest edge */
};

bool Clip_FacesEye(const ClipCorner *corners) {
    const CinePoint a = corners[0].seen, b = corners[1].seen, c = corners[2].seen;
    const int64_t bx = b.x - a.x, by = b.y - a.y, bz = b.z - a.z;
    const int64_t cx = c.x - a.x, cy = c.y - a.y, cz = c.z - a.z;
    return a.x * (by * cz - bz * cy) + a.y * (bz * cx - bx * cz) + a.z * (bx * cy - by * cx) >= 0;
}

/* Negative for a point that is beyond that side of the volume. */
static int64_t room(ClipVolume volume, int side, CinePoint seen) {
    if (side == 0)
        return (int64_t)seen.z - volume.nearest;
    if (side == 1)
        return (int64_t)volume.farthest - seen.z;
    const int64_t across = (int64_t)(side < 4 ? seen.x : seen.y) * volume.focal;
    return (int64_t)seen.z * volume.reach + (side % 2 ? across : -across);
}

static int32_t part_way(int32_t from, int32_t to, int64_t share) {
    return (int32_t)(from + Fixed_Divide(((int64_t)to - from) * share, SHARE_ONE));
}

static ClipCorner cut(ClipVolume volume, int side, ClipCorner within, ClipCorner beyond) {
    const int64_t spare = room(volume, side, within.seen);
    const int64_t share = spare * SHARE_ONE / (spare - room(volume, side, beyond.seen));
    return (ClipCorner){{part_way(within.seen.x, beyond.seen.x, share),
                         part_way(within.seen.y, beyond.seen.y, share),
                         part_way(within.seen.z, beyond.seen.z, share)},
                        part_way(within.u, beyond.u, share),
                        part_way(within.v, beyond.v, share),
                        part_way(within.light, beyond.light, share)};
}

static int cut_side(ClipVolume volume, int side, ClipCorner corners[CLIP_MAX_CORNERS], int count) {
    ClipCorner kept[CLIP_MAX_CORNERS];
    int kept_count = 0;
    /* A face that is not flat can cross a side more than twice. */
    for (int i = 0; i < count && kept_count + 2 <= CLIP_MAX_CORNERS; i++) {
        const ClipCorner here = corners[i], next = corners[(i + 1) % count];
        const bool is_within = room(volume, side, here.seen) >= 0;
        if (is_within)
            kept[kept_count++] = here;
        if (is_within != (room(volume, side, next.seen) >= 0))
            kept[kept_count++] = is_within ? cut(volume, side, here, next) : cut(volume, side, next, here);
    }
    memcpy(corners, kept, (size_t)kept_count * sizeof *kept);
    return kept_count;
}

int Clip_Polygon(ClipVolume volume, const ClipCorner *corners, int count, ClipCorner kept[CLIP_MAX_CORNERS]) {
    memcpy(kept, corners, (size_t)count * sizeof *corners);
    for (int side = 0; side < SIDES && count; side++)
        count = cut_side(volume, side, kept, count);
    return count;
}

ClipCorner Clip_Middle(ClipCorner a, ClipCorner b) {
    return (ClipCorner){{(a.seen.x + b.seen.x) / 2, (a.seen.y + b.seen.y) / 2, (a.seen.z + b.seen.z) / 2},
                        (a.u + b.u) / 2,
                        (a.v + b.v) / 2,
                        (a.light + b.light) / 2};
}
