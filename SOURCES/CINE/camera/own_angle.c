#include "CINE/camera/own_angle.h"

#include "CINE/camera/camera_settings.h"
#include "CINE/fixed.h"

enum {
    /* The player can tilt the Auto camera between these. */
    LOWEST_TILT = 150,
    HIGHEST_TILT = 600,
    WIDEST_TILT = 40, /* in a step; the game's pitch leaps further when a tilt brings it back into range */
    CATCH_UP_MS = 560 /* as the Auto camera does */
};

bool OwnAngle_Applies(const HostState *state) {
    return Camera_Settings()->avoid && state->outdoors && state->auto_camera && !state->games_cutscene;
}

void OwnAngle_Note(OwnAngle *own, HandoffCause cause) {
    own->is_loaded = own->is_loaded || cause == HANDOFF_LOAD;
    if (cause == HANDOFF_FOLLOW)
        own->is_waiting = false;
    else if (Handoff_Has(cause, HANDOFF_IS_AIM) || Handoff_Has(cause, HANDOFF_MOVES_HERO))
        own->aim = cause;
}

static void undo_cure(OwnAngle *own, const HostState *state) {
    own->is_waiting = true;
    own->pitch = own->shown.alpha - state->camera.alpha;
    own->pan = Angle_Arc(own->game.pan, own->pan);
    own->lag = Angle_Arc(state->camera.beta + own->pan, own->shown.beta) * FIXED_ONE;
}

/* Any aim of the game's but a zone's also pitches the camera over what is in its way. */
static void take_aim(OwnAngle *own, const HostState *state) {
    const int32_t alpha = state->camera.alpha;
    const bool is_players = own->is_loaded && alpha <= HIGHEST_TILT;
    if (own->aim == HANDOFF_ZONE_IN || is_players)
        own->pitch = 0;
    else if (alpha != own->game.camera.alpha || own->is_loaded)
        own->pitch = alpha > state->usual_pitch ? state->usual_pitch - alpha : 0;
    own->pan = own->aim == HANDOFF_TURN ? own->pan : 0;
    own->lag = 0;
    own->is_waiting = false;
}

static void follow_tilt(OwnAngle *own, const HostState *state) {
    const int32_t tilt = state->camera.alpha - own->game.camera.alpha;
    const int32_t alpha = own->shown.alpha + (tilt < -WIDEST_TILT ? 0 : tilt);
    if (own->pitch)
        own->pitch = Fixed_Clamp(alpha, LOWEST_TILT, HIGHEST_TILT) - state->camera.alpha;
    own->is_tilted = true;
}

CamPose OwnAngle_Step(OwnAngle *own, const HostState *state, int32_t dt_ms) {
    own->is_tilted = false;
    if (!OwnAngle_Applies(state) || !own->game.screen_w)
        *own = (OwnAngle){.is_tilted =
                              own->aim == HANDOFF_NONE && state->camera.alpha != own->game.camera.alpha};
    else if (own->aim == HANDOFF_HIDDEN)
        undo_cure(own, state);
    else if (own->aim != HANDOFF_NONE)
        take_aim(own, state);
    else if (state->camera.alpha != own->game.camera.alpha)
        follow_tilt(own, state);
    own->aim = HANDOFF_NONE;
    own->is_loaded = false;
    own->game = *state;
    if (own->is_waiting)
        return own->shown;

    own->lag = (int32_t)((int64_t)own->lag * CATCH_UP_MS / ((int64_t)CATCH_UP_MS + dt_ms));
    const int32_t turn = own->pan + own->lag / FIXED_ONE;
    own->shown = turn ? CamPose_Carry(state->camera, state->subject, state->subject, turn) : state->camera;
    own->shown.alpha += own->pitch;
    return own->shown;
}
