/* cam_free: keeps the player's angle on the Auto camera, whatever zones, scripts and cube changes ask for.
 * Unlike a blend this changes the game's own camera, so a recording must state it. */
#ifndef CINE_FREE_CAMERA_H
#define CINE_FREE_CAMERA_H
#include "CINE/handoff.h"
#include "CINE/host.h"

typedef struct {
    int32_t alpha, beta, gamma;
    int32_t pan; /* how far round from behind the hero the follow camera settles */
} PlayerAngle;

enum {
    FREE_CAMERA_AS_SET = -1
};

void FreeCamera_Reset(void);
/* 0 or 1 for the length of a replay, whatever cam_free is; FREE_CAMERA_AS_SET ends that. */
void FreeCamera_Override(int on);
int FreeCamera_IsOn(void);
/* It is on, and the game is outdoors on the Auto camera with no cutscene. */
int FreeCamera_Applies(const HostState *state);
void FreeCamera_Note(HandoffCause cause);

/* After zones and scripts have run, and before the follow camera does. Returns the angle to put back,
 * or NULL if nothing has taken it. */
const PlayerAngle *FreeCamera_Reclaim(const HostState *state);
/* After the follow camera has run. */
void FreeCamera_Remember(const HostState *state, PlayerAngle angle);

#endif
