/* Private to playback: reads a chain, and holds every number in it against what the host has. */
#ifndef CINE_LOAD_H
#define CINE_LOAD_H
#include "CINE/core/core.h"
#include "CINE/scene_chain.h"

/* NULL after saying why not. *done_var is the file's either way, as far as it could be read. */
SceneChain *Load_Chain(const CutsceneHost *host, const char *path, int32_t *done_var);
void Load_Free(SceneChain *chain);

/* The cube that a cutscene plays in, if the host is in `cube` before it. */
int32_t Load_CubeOf(const Timeline *timeline, int32_t cube);
/* Whether the chain can run from this cutscene on, as far as can be told from the present cube. */
bool Load_FitsGame(const CutsceneHost *host, const SceneChain *chain, int32_t first, bool needs_actors);

#endif
