/* When the game loses sight of the hero it swings the Auto camera behind him, pitches it over what is in the
 * way, and leaves it there. With cam_avoid the picture keeps the angle that the player had instead. The
 * game's own camera does as it always did. */
#ifndef CINE_OWN_ANGLE_H
#define CINE_OWN_ANGLE_H
#include "CINE/core/core.h"

typedef struct {      /* owned by the caller; all zero has the game's angle */
    int32_t pitch;    /* the picture's, less the game's */
    int32_t pan;      /* the same in yaw, once the camera has caught up with the hero's turning */
    int32_t lag;      /* in 16.16, what it has yet to catch up */
    HandoffCause aim; /* the last since the last step, but for the follow camera's */
    bool is_loaded;   /* and a load was among them */
    bool is_waiting;  /* the follow camera has yet to aim after the game's cure */
    bool is_tilted;   /* by the player, at the last step */
    HostState game;   /* at the last step */
    CamPose shown;
} OwnAngle;

/* Whether it keeps the angle in that state. */
bool OwnAngle_Applies(const HostState *state);
void OwnAngle_Note(OwnAngle *own, HandoffCause cause);
/* Returns the game's camera, with the player's angle. */
CamPose OwnAngle_Step(OwnAngle *own, const HostState *state, int32_t dt_ms);

#endif
