/* cam_free: keeps the player's angle on the Auto camera, whatever zones, scripts and cube changes ask for.
 * Unlike a blend this changes the game's own camera, so a recording must state it. */
#ifndef CINE_FREE_CAMERA_H
#define CINE_FREE_CAMERA_H
#include "CINE/core/core.h"

typedef struct {
    int32_t alpha, beta, gamma;
    int32_t pan; /* how far round from behind the hero the follow camera settles */
} PlayerAngle;

void FreeCamera_Reset(void);
/* For the length of a recording or a replay, whatever cam_free is. FreeCamera_Reset ends that. */
void FreeCamera_Override(bool is_on);
bool FreeCamera_IsOn(void);
/* It is on, and the game is outdoors on the Auto camera with no cutscene. */
bool FreeCamera_Applies(const HostState *state);
void FreeCamera_Note(HandoffCause cause);

/* The player's angle if something else has aimed the camera since, or NULL. */
const PlayerAngle *FreeCamera_TakenAngle(const HostState *state);
/* After the follow camera has run. */
void FreeCamera_Remember(const HostState *state, PlayerAngle angle);

#endif
