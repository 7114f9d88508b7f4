/* Private to playback: leaves the world and the story as the cutscenes that a chain has yet to play would. */
#ifndef CINE_ENDING_H
#define CINE_ENDING_H
#include "CINE/scene_chain.h"

/* The first cutscene from `next` on that plays in another cube than the present one, or the count of
 * cutscenes. */
int32_t Ending_FirstElsewhere(const SceneChain *chain, int32_t next);
/* For the cutscenes from `next` on. Those in the present cube are done whole. Those in other cubes are noted
 * as owed under the chain's `name`, unless that is "", and only their game variables are set. */
void Ending_Apply(const SceneChain *chain, int32_t next, const char *name);

/* A cutscene's path from the folder of the chain's first. */
const char *Ending_FileOf(const SceneChain *chain, int32_t index);

#endif
