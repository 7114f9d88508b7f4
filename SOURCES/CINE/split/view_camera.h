/* The camera of a view that follows someone by itself, through camera zones too. */
#ifndef CINE_VIEW_CAMERA_H
#define CINE_VIEW_CAMERA_H
#include "CINE/camera/camera.h"
#include "CINE/chase.h"
#include "CINE/split/subject.h"

typedef struct { /* all zero cuts to the next subject */
    Subject subject;
    uint32_t arrivals;
    Stance stance;
    bool recentres; /* the player holds that button */
    int32_t zone;
    Chase chase;
    Rig rig;
} ViewCamera;

/* Where to look for that subject. A player with no place in the cube will come back beside the hero. While he
 * is not to be seen either, the view stays where it is. */
bool ViewCamera_FindFocus(const ViewCamera *camera, Subject subject, Stance *stance);
/* Before each step. It cuts to another subject, and to one who has leapt. `view` is for the trace. */
void ViewCamera_Watch(ViewCamera *camera, int32_t view, Subject subject, Stance stance);
CamPose ViewCamera_Follow(ViewCamera *camera, HostState state, int32_t dt_ms);
CamPose ViewCamera_AboveGround(const HostState *state, CamPose pose);

#endif
