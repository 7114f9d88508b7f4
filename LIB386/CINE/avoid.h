/* Keeps people in a camera's sight. It looks ahead, rises or moves in before something comes between, and
 * eases back afterwards. Both moves pivot on the people, so they stay where they are in the picture, and the
 * yaw is never touched. */
#ifndef CINE_AVOID_H
#define CINE_AVOID_H
#include "CINE/obstacles.h"

enum {
    AVOID_MAX_POINTS = 4,
    AVOID_FORESIGHT_MS = 780 /* in which it can rise over a house */
};

typedef struct {
    const Obstacles *obstacles; /* NULL while there is nothing to avoid */
    CamPose pose;               /* as its source would have it */
    int32_t count;
    CinePoint points[AVOID_MAX_POINTS]; /* at least one. It pivots on their middle */
    int follows;                        /* the source will move as they do */
    int is_tilted;                      /* the player is changing its pitch, and must not be worked against */
    int32_t foresight_ms;
    const CinePoint *pivot; /* in place of their middle, which leaps when one comes or goes; may be NULL */
} AvoidScene;

typedef struct {
    int32_t goal;
    int32_t value, speed; /* finer than the goal; the speed is for a second */
} AvoidAxis;

typedef struct {     /* owned by the caller; all zero leaves a pose as it is */
    AvoidAxis rise;  /* in pitch */
    AvoidAxis pull;  /* in thousandths of the way to the pivot */
    int32_t calm_ms; /* since it last needed all that it has */
    int32_t yield_ms;

    int32_t count; /* of the points at the last step */
    CinePoint points[AVOID_MAX_POINTS], walks[AVOID_MAX_POINTS];
    int32_t beta, turn; /* the walks and the turn are for a second */
} Avoid;

/* Call one of these for each frame. Both return the pose to show. */
CamPose Avoid_Step(Avoid *avoid, const AvoidScene *scene, int32_t dt_ms);
/* For a source that has jumped: goes at once to where it would settle. */
CamPose Avoid_Cut(Avoid *avoid, const AvoidScene *scene, int32_t dt_ms);
/* The pitch that it has added, or is on its way to add. */
int32_t Avoid_Rise(const Avoid *avoid);

#endif
