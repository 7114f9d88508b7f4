/* Private to playback: one cutscene of a chain while it runs, in the host's present cube. */
#ifndef CINE_RUN_H
#define CINE_RUN_H
#include "CINE/cutscene/acts.h"
#include "CINE/cutscene/roles.h"
#include "CINE/cutscene/variables.h"
#include "CINE/scene_chain.h"

typedef struct {
    const CutsceneHost *host;
    const SceneChain *chain;
    const ChainScene *file;
    Playhead head;
    const TimelineAct *stop; /* the wait, the line in the box or the choice at which it stands, or NULL */
    Cast cast;
    Roles roles;
    int32_t cuts; /* of the camera, at the last Run_Show */
    VariableValues vars_before;
} Run;

/* Stands at time 0 with no act fired. `camera` is NULL for the game's. Returns false after saying why not. */
bool Run_Begin(Run *run, const CutsceneHost *host, const SceneChain *chain, int32_t index,
               const CamPose *camera, CastChoice choice);
Acts Run_Acts(Run *run, Firing how);
/* Fires the acts that fall due, up to a stop. */
void Run_Advance(Run *run, int32_t elapsed);
/* Either way in time, silently and past every stop, but for the `stop`th of those at that very time. */
void Run_Seek(Run *run, int32_t time, int32_t stop);
/* That number for where it stands; 0 at no stop. */
int32_t Run_StopNumber(const Run *run);
/* To its end, or to a choice. Returns false for the second. */
bool Run_Skip(Run *run);
/* To its end, with the default for every choice that is open. */
void Run_Finish(Run *run);
/* Those that lie ahead, and were read before a seek back, will be read anew. Answers stay. */
void Run_ForgetConditions(Run *run);
bool Run_WaitsForKey(const Run *run);
/* The cutscene that follows once it is over, or TIMELINE_NONE. */
int32_t Run_Next(const Run *run);
/* Gives the host's actors the present state. Returns true if the camera has cut since the last call. */
bool Run_Show(Run *run);
bool Run_IsOver(const Run *run);
bool Run_LocksControls(const Run *run);

/* Both end it: the first leaves the world as it stands, the second as the cutscene found it. */
void Run_End(Run *run);
void Run_Undo(Run *run);

/* These leave the host as Run_Finish and Run_End would, and return what Run_Next then would. The first is for
 * the running run, which itself runs on, and the others for one that has not begun. The last is for one in
 * another cube, and only sets its variables ahead. */
int32_t Run_ShowEnding(const Run *run);
int32_t Run_SkipUnseen(const CutsceneHost *host, const SceneChain *chain, int32_t index);
int32_t Run_SetAhead(const SceneChain *chain, int32_t index);

#endif
