/* Private to playback: one scene of a chain while it runs, in the host's present cube. */
#ifndef CINE_PLAYBACK_SCENE_H
#define CINE_PLAYBACK_SCENE_H
#include "CINE/cutscene/game_vars.h"
#include "CINE/playback_cast.h"
#include "CINE/scene_chain.h"

typedef struct {
    const SceneHost *host;
    const SceneChain *chain;
    const ChainScene *file;
    Playhead head;
    int waiting; /* for the action key */
    Cast cast;
    int32_t cuts; /* of the camera, as far as the director has been told */
    int32_t vars_before[GAME_VARS_COUNT];
} Scene;

/* Stands at time 0 with no act fired. `camera` is NULL for the game's. Returns 0 after saying why not. */
int Scene_Begin(Scene *scene, const SceneHost *host, const SceneChain *chain, int32_t index,
                const CamPose *camera, CastChoice choice);
/* Fires the acts that fall due, up to a `wait`. */
void Scene_Advance(Scene *scene, int32_t elapsed);
/* Either way in time, silently, and past every `wait` unless `waits` and one stands at that very time. */
void Scene_Seek(Scene *scene, int32_t time, int waits);
/* Gives the host's actors, the camera and the split the present state. */
void Scene_Show(Scene *scene);
int Scene_IsOver(const Scene *scene);
int Scene_LocksControls(const Scene *scene);

/* Both end it: the first leaves the world as it stands, the second as the scene found it. */
void Scene_End(Scene *scene);
void Scene_Undo(Scene *scene);

/* These leave the host as skipping would: the running scene, which itself runs on, and one that has not
 * begun. */
void Scene_ShowEnding(const Scene *scene);
void Scene_SkipUnseen(const SceneHost *host, const Timeline *timeline);

#endif
