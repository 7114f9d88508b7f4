#include "CINE/cutscene/shot.h"

#include "CINE/chase.h"
#include "CINE/core/core.h"

static CinePoint chest_of(const Run *run, int32_t element) {
    if (element == TIMELINE_NONE)
        return (CinePoint){0, 0, 0};
    const CineHost *host = Hosts_Game();
    /* The hero stands in for an actor that the chain has to do without. */
    const int32_t slot = run->cast.slots[element] == TIMELINE_NONE ? 0 : run->cast.slots[element];
    CinePoint point = run->host->actor_point(slot);
    point.y += host->actor_height ? host->actor_height(slot) * 3 / 5 : CHASE_CHEST;
    return point;
}

CamPose Shot_Pose(const Run *run) {
    const Playhead *head = &run->head;
    const CamPose pose =
        Playhead_Camera(head, chest_of(run, head->camera.from), chest_of(run, head->camera.to));
    return run->host->is_indoors() ? (CamPose){.at = pose.at} : pose;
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
