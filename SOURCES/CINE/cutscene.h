/* Timelines, as the rest of the director sees them. */
#ifndef CINE_CUTSCENE_H
#define CINE_CUTSCENE_H
#include "CINE/handoff.h"
#include "CINE/pose.h"

void Cutscene_Reset(void);
/* Told of each cause from HANDOFF_DIALOGUE on. */
void Cutscene_Note(HandoffCause cause);
/* *pose is the game's camera. Returns 1, having changed it, while a scene has the camera. */
int Cutscene_Camera(CamPose *pose);
/* What follows `cine`. Returns 0 after saying what was wrong. */
int Cutscene_Command(const char *rest);
/* For a host with recordings, at the top of each tick. A line typed within a tick is replayed at the top of
   the next, so while a recording is made or played, the commands that change the game wait for this. */
void Cutscene_BeginTick(void);

#endif
