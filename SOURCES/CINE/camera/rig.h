/* What every view's camera goes through, whatever its source: it avoids what would hide its subject, blends
 * across handoffs, avoids again on the way, and keeps the subject in its frame. */
#ifndef CINE_RIG_H
#define CINE_RIG_H
#include "CINE/avoid.h"
#include "CINE/camera/filter.h"
#include "CINE/view.h"

typedef struct { /* owned by the caller; all zero cuts to its first camera */
    CameraFilter filter;
    /* not in blend { */
    /* The caller sets these before a step. */
    bool is_tilted; /* the player is changing the source's pitch */
    bool avoids;    /* it is to keep the subject in sight */

    Avoid at_source, in_blend;
    bool is_framed; /* since the last cut */
    int32_t pan_x, pan_y;
    /* } not in blend */
} Rig;

/* Returns the pose to show for state->camera, which follows state->subject. */
CamPose Rig_Step(Rig *rig, const HostState *state, int32_t dt_ms);
/* not in blend { */
/* Pans the picture so that someone who stands at `feet` stays clear of its edges. A view of the whole screen
 * lets them go nearer, since the game has framed it. */
void Rig_KeepInFrame(Rig *rig, const HostState *state, CineView *view, CinePoint feet, int32_t dt_ms);
/* } not in blend */

#endif
