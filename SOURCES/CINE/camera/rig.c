#include "CINE/camera/rig.h"

#include "CINE/camera/camera_settings.h" /* not in blend */
#include "CINE/camera/surroundings.h"    /* not in blend */
#include "CINE/chase.h"
#include "CINE/fixed.h" /* not in blend */

/* not in blend { */
enum {
    PAN_MS = 250 /* the least in which a pan crosses its view, as when the subject has leapt */
};

static AvoidScene scene_of(const Rig *rig, const HostState *state, CamPose pose, bool is_needed) {
    AvoidScene scene = {.pose = pose,
                        .count = 1,
                        .points = {Surroundings_Shoulders(state->subject)},
                        .is_tilted = rig->is_tilted};
    if (is_needed && rig->avoids && state->outdoors)
        scene.obstacles = Surroundings_Get();
    return scene;
}

/* The game's cutscenes and the frames after a cut have a cause each, although the camera goes on as it
 * was. */
static bool is_new_shot(const CameraFilter *filter, HandoffCause cause) {
    if (!filter->started || cause == HANDOFF_ZONE_OUT)
        return true;
    return cause != HANDOFF_NONE &&
           (filter->has_jumped || (filter->pending != HANDOFF_NONE && filter->pending != HANDOFF_FOLLOW));
}

static CamPose avoid_at_source(Rig *rig, HandoffCause cause, const HostState *state, int32_t dt_ms) {
    AvoidScene scene = scene_of(rig, state, state->camera, true);
    scene.follows = rig->filter.followed;
    scene.foresight_ms = AVOID_FORESIGHT_MS;
    if (Camera_Settings()->level)
        scene.pose.gamma = 0;
    const bool is_cut = Handoff_Has(cause, HANDOFF_CUTS);
    if (is_cut && (!scene.obstacles || is_new_shot(&rig->filter, cause))) {
        rig->in_blend = (Avoid){.count = 0};
        rig->is_framed = false;
    }
    return is_new_shot(&rig->filter, cause) || (is_cut && !scene.obstacles)
               ? Avoid_Cut(&rig->at_source, &scene, dt_ms)
               : Avoid_Step(&rig->at_source, &scene, dt_ms);
}

/* A blend has chosen its way, so this is only for what it did not foresee. */
static CamPose avoid_in_blend(Rig *rig, const HostState *state, CamPose pose, int32_t dt_ms) {
    const AvoidScene scene = scene_of(rig, state, pose, CamBlend_IsRunning(&rig->filter.blend));
    return Avoid_Step(&rig->in_blend, &scene, dt_ms);
}

static int32_t panned(int32_t from, int32_t to, int32_t size, int32_t dt_ms) {
    const int32_t most = Fixed_Clamp(((int64_t)size * dt_ms + PAN_MS - 1) / PAN_MS, 0, size);
    return Fixed_Clamp(to, from - most, from + most);
}

void Rig_KeepInFrame(Rig *rig, const HostState *state, CineView *view, CinePoint feet, int32_t dt_ms) {
    const CineRect rect = view->region.rect;
    const bool is_whole = rect.w == state->screen_w && rect.h == state->screen_h;
    const int32_t percent = is_whole ? 135 : 100;
    CineRegion pan = {.rect = {0, 0, rect.w * percent / 100, rect.h * percent / 100}};
    Chase_KeepInView(&pan, CineView_Lens(view, state->outdoors), view->pose,
                     (CinePoint){feet.x, feet.y + CHASE_CHEST, feet.z});
    rig->pan_x = rig->is_framed ? panned(rig->pan_x, pan.centre_x, rect.w, dt_ms) : pan.centre_x;
    rig->pan_y = rig->is_framed ? panned(rig->pan_y, pan.centre_y, rect.h, dt_ms) : pan.centre_y;
    rig->is_framed = is_whole; /* the camera of a part cuts when its subject leaps */
    view->region.centre_x += rig->pan_x;
    view->region.centre_y += rig->pan_y;
}
/* } not in blend */

CamPose Rig_Step(Rig *rig, const HostState *state, int32_t dt_ms) {
    const HandoffCause cause = CameraFilter_Begin(&rig->filter, state, dt_ms);
    /* not in blend { */
    HostState avoided = *state;
    avoided.camera = avoid_at_source(rig, cause, state, dt_ms);
    state = &avoided;
    /* } not in blend */
    CamPose pose = CameraFilter_End(&rig->filter, cause, state, dt_ms);
    pose = avoid_in_blend(rig, state, pose, dt_ms); /* not in blend */
    return pose;
}
