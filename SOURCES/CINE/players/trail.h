/* The way that a player has come. Two trails that start together are a way from the one player to the other,
 * and the lead passes between them only while one hero could still walk it. */
#ifndef CINE_TRAIL_H
#define CINE_TRAIL_H
#include "CINE/core/core.h"

enum {
    TRAIL_CRUMBS = 256,
    TRAIL_SPACING = 280 /* with a step on top, still less than the thickness of a wall */
};

typedef struct {
    CinePoint at;
    bool had_floor;
} Crumb;

typedef struct { /* all zero is empty */
    Crumb crumbs[TRAIL_CRUMBS];
    int32_t count;
} Trail;

typedef PlaceSense (*LookAt)(CinePoint feet);

/* Coming back to an earlier point forgets the loop. A full trail forgets its start. */
void Trail_Add(Trail *trail, CinePoint feet, LookAt look_at);
/* False if, since the two trails last met, either leads through what is now shut, or over a floor that has
 * gone. */
bool Trail_IsOpen(const Trail *a, const Trail *b, LookAt look_at);
/* Whether the straight line keeps to one zone, and meets no exit and nothing shut. */
bool Trail_IsClear(CinePoint from, CinePoint to, LookAt look_at);

#endif
