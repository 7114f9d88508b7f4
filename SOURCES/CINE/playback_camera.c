#include "CINE/playback_camera.h"

#include "CINE/chase.h"
#include "CINE/director.h"

static CinePoint chest_of(const Scene *scene, int32_t element) {
    if (element == TIMELINE_NONE)
        return (CinePoint){0, 0, 0};
    const CineHost *host = Director_Host();
    /* The hero stands in for an actor that the chain has to do without. */
    const int32_t slot = scene->cast.slots[element] == TIMELINE_NONE ? 0 : scene->cast.slots[element];
    CinePoint point = scene->host->actor_point(slot);
    point.y += host->actor_height ? host->actor_height(slot) * 3 / 5 : CHASE_CHEST;
    return point;
}

int Scene_Camera(const Scene *scene, CamPose *pose) {
    const Playhead *head = &scene->head;
    if (!head->elements[ELEMENT_CAMERA].active)
        return 0;
    const CamPose shot =
        Playhead_Camera(head, chest_of(scene, head->camera.from), chest_of(scene, head->camera.to));
    *pose = scene->host->is_indoors() ? (CamPose){.at = shot.at} : shot;
    return 1;
}
