/* Private to playback: one cutscene of a chain while it runs, in the host's present cube. */
#ifndef CINE_RUN_H
#define CINE_RUN_H
#include "CINE/cutscene/game_vars.h"
#include "CINE/cutscene/roles.h"
#include "CINE/scene_chain.h"

typedef struct {
    const CutsceneHost *host;
    const SceneChain *chain;
    const ChainScene *file;
    Playhead head;
    bool waiting; /* for the action key */
    Cast cast;
    Roles roles;
    int32_t cuts; /* of the camera, at the last Run_Show */
    int32_t vars_before[GAME_VARS_COUNT];
} Run;

/* Stands at time 0 with no act fired. `camera` is NULL for the game's. Returns false after saying why not. */
bool Run_Begin(Run *run, const CutsceneHost *host, const SceneChain *chain, int32_t index,
               const CamPose *camera, CastChoice choice);
/* Fires the acts that fall due, up to a `wait`. */
void Run_Advance(Run *run, int32_t elapsed);
/* Either way in time, silently, and past every `wait` unless `waits` and one stands at that very time. */
void Run_Seek(Run *run, int32_t time, bool waits);
/* Gives the host's actors the present state. Returns true if the camera has cut since the last call. */
bool Run_Show(Run *run);
bool Run_IsOver(const Run *run);
bool Run_LocksControls(const Run *run);

/* Both end it: the first leaves the world as it stands, the second as the cutscene found it. */
void Run_End(Run *run);
void Run_Undo(Run *run);

/* These leave the host as skipping would: the running run, which itself runs on, and one that has not
 * begun. */
void Run_ShowEnding(const Run *run);
void Run_SkipUnseen(const CutsceneHost *host, const Timeline *timeline);

#endif
