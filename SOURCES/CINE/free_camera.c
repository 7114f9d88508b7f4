#include "CINE/free_camera.h"

#include "CINE/director.h"
#include "CINE/vars.h"

typedef struct {
    int override;
    int known; /* `angle` is the player's */
    int taken; /* something else has aimed the camera since */
    PlayerAngle angle;
} FreeCamera;

static FreeCamera s_free;

void FreeCamera_Reset(void) {
    s_free = (FreeCamera){.override = FREE_CAMERA_AS_SET};
}

void FreeCamera_Override(int on) {
    s_free = (FreeCamera){.override = on};
}

int FreeCamera_IsOn(void) {
    return s_free.override == FREE_CAMERA_AS_SET ? Vars_Get()->free_camera : s_free.override;
}

int FreeCamera_Applies(const HostState *state) {
    return FreeCamera_IsOn() && state->outdoors && state->auto_camera && !state->cutscene;
}

void FreeCamera_Note(HandoffCause cause) {
    /* A cube change may centre the camera too, but has been noted before it does. */
    if (cause == HANDOFF_LOAD || (cause == HANDOFF_CENTER && !s_free.taken))
        s_free.known = 0;
    s_free.taken |= cause == HANDOFF_ZONE_IN || cause == HANDOFF_SCRIPT || cause == HANDOFF_CUBE ||
                    cause == HANDOFF_CLOVER;
}

const PlayerAngle *FreeCamera_Reclaim(const HostState *state) {
    if (!FreeCamera_Applies(state) || !s_free.known || !s_free.taken)
        return NULL;
    Director_ForgetMoves();
    return &s_free.angle;
}

void FreeCamera_Remember(const HostState *state, PlayerAngle angle) {
    if (state->cutscene && state->outdoors) /* the angle waits for its end */
        return;
    s_free.known = FreeCamera_Applies(state);
    s_free.taken = 0;
    s_free.angle = angle;
}
