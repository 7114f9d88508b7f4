/* What stands between a camera and the one it looks at: the ground, and a box for each building or tree. */
#ifndef CINE_OBSTACLES_H
#define CINE_OBSTACLES_H
#include "CINE/climb.h"

enum {
    OBSTACLES_MAX = 200 /* as many pieces of decor as a cube can have */
};

typedef struct {
    CinePoint min, max;
} Obstacle;

typedef struct {
    CineFloor floor_at; /* only its ground counts here */
    int32_t count;
    Obstacle box[OBSTACLES_MAX];
} Obstacles;

/* Whether the line from `point` to `eye` passes through the ground or a box, or within `room` of one. The
 * room shrinks close to the point, so that someone who leans on a wall is not behind it. A post that is too
 * thin to hide anyone does not count, nor a box that holds the point. */
int Obstacles_Hide(const Obstacles *obstacles, CinePoint point, CinePoint eye, int32_t room);
/* How far a point is from the ground below it or the nearest box, along one axis; 0 or less inside. */
int32_t Obstacles_Gap(const Obstacles *obstacles, CinePoint point);
/* not in blend { */
/* The 16.16 part of the line from `from` to `to` that stays `room` clear of every box. */
int32_t Obstacles_Reach(const Obstacles *obstacles, CinePoint from, CinePoint to, int32_t room);
/* } not in blend */

#endif
