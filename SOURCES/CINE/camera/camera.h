/* The camera of view 1, eased across each handoff. */
#ifndef CINE_CAMERA_H
#define CINE_CAMERA_H
#include "CINE/camera/camera_settings.h"
#include "CINE/camera/free_camera.h"
#include "CINE/camera/land_cache.h"
#include "CINE/camera/rig.h"
#include "CINE/camera/room_scroll.h"
#include "CINE/camera/sightings.h"
#include "CINE/camera/surroundings.h"
#include "CINE/view.h"

void Camera_Reset(void);
void Camera_Handoff(HandoffCause cause, int32_t zone);
/* The strongest since the last drawing. */
HandoffCause Camera_PendingHandoff(void);
void Camera_Tick(int32_t elapsed_ms);
/* The game has the screen to itself for a dialogue, until the next tick. */
bool Camera_IsInDialogue(void);
/* For a drawing outside the main loop: whether the game has framed something anew, and so waits on it. */
bool Camera_WasAimedUntold(const HostState *state);

typedef struct {
    CineView view; /* of the whole screen */
    bool differs;  /* from the game's own picture */
    bool is_blending;
    /* not in blend { */
    int32_t elapsed_ms; /* the time that it has just passed */
    /* } not in blend */
} CameraFrame;

/* Once for each drawing. No time passes in one that is `held`, outside the main loop. */
CameraFrame Camera_Frame(const HostState *state, bool held);

/* not in blend { */
/* In pixels, at the last drawing. */
int32_t Camera_ShownFocal(void);
/* Before each Camera_Frame: the shot that stands in for the game's camera. */
void Camera_Author(AuthoredCamera authored);
/* The pose that a timeline must give to show the last picture. The game's own lens is wider than a shot's on
 * a high screen, and the distance then makes up for it. */
CamPose Camera_ShownAsShot(void);
/* At the last drawing, no dialogue, cutscene or timeline had framed the picture. */
bool Camera_IsInPlay(void);
/* At the last drawing, the player was changing the Auto camera's pitch. */
bool Camera_IsTilted(void);
/* At the last drawing, as Lens_Zoom. */
int32_t Camera_Zoom(void);
/* A pose, moved by a timeline's shake, or with cam_level without that and without its roll. */
CamPose Camera_Shaken(const HostState *state, CamPose pose, CinePoint shake);
/* After zones and scripts have run, and before the follow camera does. Returns the angle that cam_free puts
 * back, or NULL if nothing has taken it. The moves that took it are then forgotten. */
const PlayerAngle *Camera_ReclaimAngle(const HostState *state);
/* At the last drawing. */
CamPose Camera_Shown(void);
/* } not in blend */

#endif
