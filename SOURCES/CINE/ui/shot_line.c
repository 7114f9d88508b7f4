#include "CINE/ui/shot_line.h"

#include "CINE/fixed.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[16];
} Seconds;

static Seconds seconds(int32_t time) {
    Seconds result;
    size_t end =
        (size_t)snprintf(result.text, sizeof result.text, "%d.%03d", (int)time / 1000, (int)time % 1000);
    while (result.text[end - 1] == '0')
        end--;
    result.text[result.text[end - 1] == '.' ? end - 1 : end] = '\0';
    return result;
}

static ShotLine make_line(FramedShot shot, int32_t time, const char *verb, const char *ending) {
    const CamPose pose = shot.pose;
    ShotLine line = {.time = time};
    char angles[80] = "", lens[16] = "";
    if (!shot.is_indoors)
        snprintf(angles, sizeof angles, " alpha=%d beta=%d gamma=%d distance=%d", (int)Angle_Wrap(pose.alpha),
                 (int)Angle_Wrap(pose.beta), (int)Angle_Wrap(pose.gamma), (int)pose.distance);
    if (shot.fov && !shot.is_indoors)
        snprintf(lens, sizeof lens, " fov=%d", (int)shot.fov);
    snprintf(line.text, sizeof line.text, "%s = camera %.6s to=%d,%d,%d%s%s%.32s", seconds(time).text, verb,
             (int)pose.at.x, (int)pose.at.y, (int)pose.at.z, angles, lens, ending);
    return line;
}

ShotLine ShotLine_Cut(FramedShot shot, int32_t time) {
    return make_line(shot, time, "modify", "");
}

ShotLine ShotLine_Glide(FramedShot shot, const Playhead *head) {
    const TimelineAct *acts = head->timeline->acts;
    int32_t rest = 0;
    for (const TimelineAct *act = acts; act < acts + head->next; act++)
        if (act->element == ELEMENT_CAMERA)
            rest = act->time + act->length < head->time ? act->time + act->length : act->time;
    if (rest == head->time)
        return ShotLine_Cut(shot, rest);
    char ending[40];
    snprintf(ending, sizeof ending, " for=%s ease=smooth", seconds(head->time - rest).text);
    return make_line(shot, rest, "move", ending);
}
