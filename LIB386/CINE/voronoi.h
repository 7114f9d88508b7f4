/* Two players on one screen: one view while they are close, and two, divided along the perpendicular
 * bisector of the players' places on the screen, as they part.
 *
 * The cameras are a continuous function of the players' positions, and equal where the screen
 * divides, so there is no jump to hide. What state there is only keeps the divider steady. */
#ifndef CINE_VORONOI_H
#define CINE_VORONOI_H
#include "CINE/pose.h"
#include "CINE/region.h"

typedef struct {
    CineRect screen;
    int32_t focal;        /* for the whole screen, as Lens_Project takes it */
    int32_t margin;       /* the divider's full width, in pixels */
    CamPose camera;       /* gives both views their angles and distance */
    CinePoint players[2]; /* the points to keep in view */
} VoronoiScene;

typedef struct {
    int32_t count; /* 1 or 2 */
    CamPose poses[2];
    CineRegion regions[2];
    int32_t apart; /* 16.16: 0 while the two cameras are one, and 1 once each looks straight at its player */
} VoronoiViews;

typedef struct { /* owned by the caller; all zero starts afresh, as after a cut */
    int32_t divided;
    int32_t gap; /* the divider's width now */
    int32_t toward_x,
        toward_y; /* the way from the first player to the second on screen, a 16.16 unit vector */
} Voronoi;

VoronoiViews Voronoi_Step(Voronoi *voronoi, const VoronoiScene *scene, int32_t dt_ms);

#endif
