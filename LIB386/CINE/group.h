/* Makes one person's camera hold several: it leans towards their middle, and stands back as far as it must.
 * Both ease, so people may come and go at any time. */
#ifndef CINE_GROUP_H
#define CINE_GROUP_H
#include "CINE/pose.h"

enum {
    GROUP_MAX = 4
};

typedef struct {
    int32_t focal;         /* as Lens_Project takes it */
    int32_t width, height; /* of the view */
    int32_t count;
    CinePoint chests[GROUP_MAX]; /* the first is the one whose camera it is */
    /* The pitch that will be added afterwards, and spreads them up and down the picture. */
    int32_t rise;
} GroupScene;

typedef struct {
    int32_t rough, smooth; /* after one stage of easing, and after two; both finer than the value */
} GroupValue;

typedef struct { /* owned by the caller; all zero leaves a pose as it is */
    GroupValue lean_x, lean_y, lean_z;
    GroupValue centring; /* in thousandths: how far it looks at the group, and not where its source does */
    GroupValue back;     /* the added distance */
} Group;

/* In 16.16: at 1 the view holds all that it can. Outdoors it does not depend on where the camera stands. */
int32_t Group_Strain(const GroupScene *scene);
/* `least_centring`, in 16.16, is for a view that is smaller than the one for which `pose` was framed. */
CamPose Group_Step(Group *group, const GroupScene *scene, CamPose pose, int32_t least_centring,
                   int32_t dt_ms);
/* The point that it is looking after, given the first one's. */
CinePoint Group_Middle(const Group *group, CinePoint chest);

#endif
