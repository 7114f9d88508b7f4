#include "CINE/cutscene/shot.h"

#include "CINE/chase.h"
#include "CINE/core/core.h"
#include "CINE/fixed.h"

enum {
    COMMON_HEIGHT = CHASE_CHEST * 5 / 3,
    OVER_THE_HEAD = 200 /* an actor's height may leave out its hat */
};

static int32_t height_of(int32_t slot) {
    return Hosts_Game()->actor_height ? Hosts_Game()->actor_height(slot) : COMMON_HEIGHT;
}

static CinePoint point_on(const Run *run, int32_t element, int32_t height) {
    if (element == TIMELINE_NONE)
        return (CinePoint){0, 0, 0};
    /* The hero stands in for an actor that the chain has to do without. */
    const int32_t slot = run->cast.slots[element] == TIMELINE_NONE ? 0 : run->cast.slots[element];
    CinePoint point = run->host->actor_point(slot);
    point.y += height == TIMELINE_NONE ? height_of(slot) * 3 / 5 : height;
    return point;
}

AuthoredCamera Shot_Camera(const Run *run, int32_t element) {
    const Playhead *head = &run->head;
    const CameraState *camera = Playhead_CameraOf(head, element);
    const CinePoint shake = Playhead_Shake(head, camera);
    if (!head->elements[element].active)
        return (AuthoredCamera){.shake = shake};
    const CamPose pose = Playhead_Pose(camera, point_on(run, camera->from, camera->from_height),
                                       point_on(run, camera->to, camera->to_height));
    const int32_t lens = element == ELEMENT_CAMERA ? Playhead_Lens(head) : FIXED_ONE;
    if (run->host->is_indoors())
        return (AuthoredCamera){true, {.at = pose.at}, lens, FIXED_ONE, shake};
    return (AuthoredCamera){true, pose, lens, Playhead_Zoom(camera), shake};
}

void Shot_ViewCameras(const Run *run, AuthoredCamera cameras[LAYOUT_MAX_VIEWS]) {
    const Timeline *timeline = run->head.timeline;
    int32_t followed[LAYOUT_MAX_VIEWS];
    const int32_t count = run->head.split == TIMELINE_NONE
                              ? 0
                              : Timeline_Followed(timeline, &timeline->acts[run->head.split], followed);
    for (int32_t view = 0; view < count; view++)
        if (followed[view] != TIMELINE_NONE && timeline->elements[followed[view]].kind == ELEMENT_CAMERA)
            cameras[view] = Shot_Camera(run, followed[view]);
}

CinePoint Shot_OverHead(int32_t slot) {
    CinePoint point = Hosts_Cutscene()->actor_point(slot);
    point.y += height_of(slot) + OVER_THE_HEAD;
    return point;
}

bool Shot_Anchor(const Run *run, TimelineAnchor anchor, CinePoint *point) {
    *point = anchor.point;
    if (anchor.actor == TIMELINE_NONE)
        return true;
    const int32_t slot = run->cast.slots[anchor.actor];
    if (slot == TIMELINE_NONE || !run->head.elements[anchor.actor].active)
        return false;
    /* One that the scene only watches may have been killed by the game. */
    if (run->head.timeline->elements[anchor.actor].slot != TIMELINE_NONE && !run->host->has_actor(slot))
        return false;
    *point = Shot_OverHead(slot);
    return true;
}

Shot Shot_Of(const Run *run) {
    const Playhead *head = &run->head;
    Shot shot = {.has_camera = head->elements[ELEMENT_CAMERA].active != 0, .layout.kind = LAYOUT_OFF};
    if (head->split != TIMELINE_NONE) {
        shot.layout = head->timeline->acts[head->split].as.split.layout;
        shot.actor_count = Timeline_Followed(head->timeline, &head->timeline->acts[head->split], shot.actors);
    }
    for (int32_t i = 0; i < shot.actor_count; i++)
        shot.actors[i] = shot.actors[i] == TIMELINE_NONE ? TIMELINE_NONE : run->cast.slots[shot.actors[i]];
    /* With the hero's controls off, the extra players' are too, so their views go. */
    shot.has_screen = shot.layout.kind != LAYOUT_OFF || Run_LocksControls(run);
    return shot;
}
