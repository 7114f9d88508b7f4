#include "CINE/camera/free_camera.h"

#include "CINE/camera/camera_settings.h"

typedef struct {
    bool is_overridden, override;
    bool is_known; /* `angle` is the player's */
    bool is_taken; /* something else has aimed the camera since */
    PlayerAngle angle;
} FreeCamera;

static FreeCamera s_free;

void FreeCamera_Reset(void) {
    s_free = (FreeCamera){.is_overridden = false};
}

void FreeCamera_Override(bool is_on) {
    s_free = (FreeCamera){.is_overridden = true, .override = is_on};
}

bool FreeCamera_IsOn(void) {
    return s_free.is_overridden ? s_free.override : Camera_Settings()->free_camera;
}

bool FreeCamera_Applies(const HostState *state) {
    return FreeCamera_IsOn() && state->outdoors && state->auto_camera && !state->games_cutscene;
}

void FreeCamera_Note(HandoffCause cause) {
    /* A cube change may centre the camera too, but has been noted before it does. */
    if (cause == HANDOFF_LOAD || (cause == HANDOFF_CENTER && !s_free.is_taken))
        s_free.is_known = false;
    if (Handoff_Has(cause, HANDOFF_TAKES_ANGLE))
        s_free.is_taken = true;
}

const PlayerAngle *FreeCamera_TakenAngle(const HostState *state) {
    return FreeCamera_Applies(state) && s_free.is_known && s_free.is_taken ? &s_free.angle : NULL;
}

void FreeCamera_Remember(const HostState *state, PlayerAngle angle) {
    if (state->games_cutscene && state->outdoors) /* the angle waits for its end */
        return;
    s_free.is_known = FreeCamera_Applies(state);
    s_free.is_taken = false;
    s_free.angle = angle;
}
