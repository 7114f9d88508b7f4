#include "CINE/split/view_camera.h"

#include "CINE/clearance.h"
#include "CINE/fixed.h"

enum {
    NO_ZONE = -1,
    LEAP = 4000 /* further than anyone moves between two frames */
};

CamPose ViewCamera_AboveGround(const HostState *state, CamPose pose) {
    return state->outdoors ? Clearance_Guard(pose, Hosts_Game()->floor_at, FIXED_ONE) : pose;
}

static int32_t ground_at(int32_t x, int32_t z) {
    return Hosts_Game()->floor_at(x, z, FLOOR_GROUND_ONLY);
}

static int32_t zone_at(CinePoint feet, CamPose *shot) {
    const int32_t y = feet.y < 0 ? 0 : feet.y; /* zones stop at sea level, and someone wading is below it */
    HostZone zone;
    for (int32_t index = 0; Hosts_Game()->zone(index, &zone); index++) {
        if (zone.is_camera && zone.enabled && feet.x >= zone.min.x && feet.x < zone.max.x &&
            y >= zone.min.y && y <= zone.max.y && feet.z >= zone.min.z && feet.z < zone.max.z) {
            *shot = zone.shot;
            return index;
        }
    }
    return NO_ZONE;
}

void ViewCamera_Watch(ViewCamera *camera, int32_t view, Subject subject, Stance stance) {
    const uint32_t arrivals = subject.kind == SUBJECT_PLAYER ? Players_Arrivals(subject.number) : 0;
    if (!Subject_IsSame(camera->subject, subject) || camera->arrivals != arrivals ||
        CinePoint_Distance(camera->stance.at, stance.at) > LEAP)
        *camera =
            (ViewCamera){.subject = subject, .arrivals = arrivals, .zone = NO_ZONE, .rig.filter.view = view};
    camera->stance = stance;
}

/* An extra player's right stick, unless a zone has their camera. Returns whether it moved. */
static bool steer(ViewCamera *camera, int32_t dt_ms) {
    const PlayerLook look =
        camera->zone == NO_ZONE ? Subject_Look(camera->subject) : (PlayerLook){0, 0, false};
    if (look.recentres && !camera->recentres) {
        camera->chase = (Chase){.started = 0};
        CameraFilter_Note(&camera->rig.filter, HANDOFF_CENTER, 0);
    }
    camera->recentres = look.recentres;
    camera->rig.is_tilted = look.tilt != 0;
    Chase_Steer(&camera->chase, look.orbit, look.tilt, dt_ms);
    return look.orbit || look.tilt;
}

CamPose ViewCamera_Follow(ViewCamera *camera, HostState state, int32_t dt_ms) {
    const Stance stance = camera->stance;
    state.steering = state.outdoors && steer(camera, dt_ms);
    state.camera =
        Chase_Step(&camera->chase, stance.at, stance.beta, state.outdoors ? ground_at : NULL, dt_ms);
    const int32_t zone = state.outdoors && FreeCamera_IsOn() ? NO_ZONE : zone_at(stance.at, &state.camera);
    if (!state.outdoors)
        state.camera = (CamPose){.at = state.camera.at};
    state.subject = stance.at;
    state.auto_camera = true; /* whichever camera the hero has, this one follows */

    if (zone != camera->zone)
        CameraFilter_Note(&camera->rig.filter, zone == NO_ZONE ? HANDOFF_ZONE_OUT : HANDOFF_ZONE_IN, zone);
    if (zone == NO_ZONE)
        CameraFilter_Note(&camera->rig.filter, HANDOFF_FOLLOW, 0);
    camera->zone = zone;
    camera->rig.filter.script = (CameraScript){.active = false};
    camera->rig.avoids = true;
    return Rig_Step(&camera->rig, &state, dt_ms);
}

bool ViewCamera_FindFocus(const ViewCamera *camera, Subject subject, Stance *stance) {
    if (Subject_Find(subject, stance) || (Subject_Player(subject) && Players_Stance(1, stance)))
        return true;
    *stance = camera->stance;
    return Subject_Player(subject) && Subject_IsSame(camera->subject, subject);
}
