#include "CINE/camera/land_cache.h"

#include <string.h>

enum {
    MANY_VIEWS = 5
};

int32_t LandCache_PlaceFor(int32_t view_count, int32_t view) {
    return view_count < MANY_VIEWS ? LAND_NOT_KEPT : view;
}

void LandCache_Age(LandCache *cache) {
    cache->frame++;
}

void LandCache_CheckLook(LandCache *cache, const LandLook *look) {
    if (memcmp(look, &cache->look, sizeof *look) != 0)
        LandCache_Age(cache);
    cache->look = *look;
}

bool LandCache_Reuse(LandCache *cache, int32_t place, const CineView *view) {
    if (cache->kept[place].frame + 1 != cache->frame || !CineView_Equal(&cache->kept[place].view, view))
        return false;
    cache->kept[place].frame = cache->frame;
    return true;
}

void LandCache_Stored(LandCache *cache, int32_t place, const CineView *view) {
    cache->kept[place].view = *view;
    cache->kept[place].frame = cache->frame;
}
