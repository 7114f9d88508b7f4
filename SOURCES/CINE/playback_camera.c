#include "CINE/playback_camera.h"

static CinePoint point_of(const Scene *scene, int32_t element) {
    return element == TIMELINE_NONE ? (CinePoint){0, 0, 0}
                                    : scene->host->actor_point(scene->cast.slots[element]);
}

int Scene_Camera(const Scene *scene, CamPose *pose) {
    const Playhead *head = &scene->head;
    if (!head->elements[ELEMENT_CAMERA].active)
        return 0;
    const CamPose shot =
        Playhead_Camera(head, point_of(scene, head->camera.from), point_of(scene, head->camera.to));
    *pose = scene->host->is_indoors() ? (CamPose){.at = shot.at} : shot;
    return 1;
}
