/* When a view may show its last landscape again. On a screen of many views most stand still, and each of
 * those keeps its landscape, as the game does for its own still camera. All are drawn afresh when the land
 * changes, as its water does four times a second. The host holds the pictures. */
#ifndef CINE_LAND_CACHE_H
#define CINE_LAND_CACHE_H
#include "CINE/view.h"

#include <stdbool.h>

enum {
    LAND_NOT_KEPT = -1,
    LAND_VARIABLES = 256
};

typedef struct { /* all that the look of the land depends on, within one cube */
    int32_t water, light[2], fog[2], horizon, filter, dither, is_quick;
    bool is_set[LAND_VARIABLES]; /* a variable of the game shows or hides decor */
} LandLook;

typedef struct { /* all zero keeps nothing */
    uint32_t frame;
    LandLook look;
    struct {
        CineView view;
        uint32_t frame; /* the last that showed it */
    } kept[VIEWS_MAX];
} LandCache;

/* The place for that view's landscape, or LAND_NOT_KEPT where there are too few views to gain by it. */
int32_t LandCache_PlaceFor(int32_t view_count, int32_t view);
/* Once a frame. A second call makes every landscape stale. */
void LandCache_Age(LandCache *cache);
void LandCache_CheckLook(LandCache *cache, const LandLook *look);
/* Whether the landscape in that place is this view's, and was shown in the frame before. If so it counts as
 * shown in this one. */
bool LandCache_Reuse(LandCache *cache, int32_t place, const CineView *view);
void LandCache_Stored(LandCache *cache, int32_t place, const CineView *view);

#endif
