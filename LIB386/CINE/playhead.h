/* A timeline's state at one instant: a pure function of the file, the start and the time, by whatever
   steps the time was reached. Nothing here allocates, and a step costs what the acts running in it cost. */
#ifndef CINE_PLAYHEAD_H
#define CINE_PLAYHEAD_H
#include "CINE/playhead_state.h"

/* Stands at time 0 with no act fired. `start` may be the playhead's own, which rewinds it. */
void Playhead_Start(Playhead *head, const Timeline *timeline, const PlayheadStart *start);
/* Fires and returns the next act due by `time`. With none left it moves to `time`, at most to the
   end and never back, and returns NULL. */
const TimelineAct *Playhead_Step(Playhead *head, int32_t time);
/* The act that Playhead_Step would fire, or NULL. */
const TimelineAct *Playhead_Due(const Playhead *head, int32_t time);
/* False for an act that has a condition and was passed over. Playhead_Step returns those too. */
bool Playhead_Takes(const Playhead *head, const TimelineAct *act);
/* Brings the running moves up to the last act fired, for a caller that stops stepping there. */
void Playhead_Settle(Playhead *head);
/* Forwards or backwards, firing every act up to and at `time`. */
void Playhead_Seek(Playhead *head, int32_t time);

/* The camera, given the points at which it looks at the actors camera.from and camera.to. */
CamPose Playhead_Camera(const Playhead *head, CinePoint from, CinePoint to);
/* The state of any element that is a camera. The three functions below take it. */
const CameraState *Playhead_CameraOf(const Playhead *head, int32_t element);
/* As Playhead_Camera. */
CamPose Playhead_Pose(const CameraState *camera, CinePoint from, CinePoint to);
/* As Lens_Zoom. */
int32_t Playhead_Zoom(const CameraState *camera);
/* How far the camera is shaken out of its place. A shake does not take the camera from the game. */
CinePoint Playhead_Shake(const Playhead *head, const CameraState *camera);
/* How far the lens has turned from the game's into an authored shot's, in 16.16. */
int32_t Playhead_Lens(const Playhead *head);
/* The `say` that an actor or the game is showing as a subtitle, or NULL. */
const TimelineAct *Playhead_Subtitle(const Playhead *head, int32_t element);
/* How far change_scene has closed, in 16.16. */
int32_t Playhead_Closed(const Playhead *head);

#endif
