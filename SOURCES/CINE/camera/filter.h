/* One view's camera: decides for each handoff whether to blend or cut, and says why. */
#ifndef CINE_CAMERA_FILTER_H
#define CINE_CAMERA_FILTER_H
#include "CINE/blend.h"
#include "CINE/core/core.h"

#include <stdbool.h>

/* not in blend { */
typedef struct { /* how far the lens is an authored shot's and not the game's, in 16.16 */
    int32_t shown;
    int32_t offset; /* from its target at the last handoff; it dies away as the pose's does */
    int32_t elapsed_ms, duration_ms;
    Ease ease;
} LensBlend;

typedef struct {  /* a timeline's hold on the camera; all zero is none */
    bool active;  /* it is the camera, which then moves as it likes */
    int32_t lens; /* as Playhead_Lens */
    int32_t zoom; /* as Lens_Zoom, less FIXED_ONE */
} CameraScript;
/* } not in blend */

typedef struct { /* owned by the caller; all zero cuts to its first camera */
    int view;    /* from 0, for the trace */
    CamBlend blend;
    HandoffCause pending; /* since the last step */
    int32_t pending_zone;
    bool followed;       /* the latest to aim the camera was the follow camera */
    HandoffCause holder; /* the last handoff stepped; HANDOFF_FOLLOW once the follow camera has it back */
    int32_t zone;        /* the last to take the camera */
    int32_t zone_ms;     /* since then */
    int dithers;         /* how often in a row it did so in quick succession */
    HandoffCause
        settling;        /* after a dialogue, a clover or a cube change the game takes a few frames to aim */
    int32_t settling_ms; /* and those cut with it */
    int32_t steered_ms;  /* left of the time in which the player's steering explains a jump */
    CinePoint subject;
    CamPose source;  /* the camera at the last step, as it was given to CameraFilter_Begin */
    bool has_jumped; /* since the step before */
    bool started;
    /* not in blend { */
    CameraScript script; /* the caller sets it before a step */
    LensBlend lens;
    LensBlend zoom;  /* the same for the script's zoom */
    int32_t step_ms; /* the length of the present step */
    /* } not in blend */
} CameraFilter;

/* Says why the camera is about to move. `zone` counts only for HANDOFF_ZONE_IN. */
void CameraFilter_Note(CameraFilter *filter, HandoffCause cause, int32_t zone);
/* A step has two halves. The first finds this frame's handoff, if any, from state->camera, which follows
 * state->subject. */
HandoffCause CameraFilter_Begin(CameraFilter *filter, const HostState *state, int32_t dt_ms);
/* The second returns the pose to show on the way to state->camera, which may have been moved since. */
CamPose CameraFilter_End(CameraFilter *filter, HandoffCause cause, const HostState *state, int32_t dt_ms);
/* For the view of the pose last returned. */
int32_t CameraFilter_Closeness(const CameraFilter *filter);

#endif
