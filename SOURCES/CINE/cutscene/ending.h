/* Private to playback: leaves the world and the story as the cutscenes that a chain has yet to play would. */
#ifndef CINE_ENDING_H
#define CINE_ENDING_H
#include "CINE/cutscene/course.h"

/* Whether a cutscene that can follow this one plays in another cube than the present one. */
bool Ending_MayGoElsewhere(const SceneChain *chain, int32_t index);
/* For the cutscenes from `next` on, if that is not TIMELINE_NONE. Those in the present cube are done whole.
 * Those in other cubes are noted as owed under the chain's `name`, unless that is "", and only their
 * variables are set. */
void Ending_Apply(const SceneChain *chain, Course course, int32_t next, const char *name);

/* A cutscene's path from the folder of the chain's first. */
const char *Ending_FileOf(const SceneChain *chain, int32_t index);
/* The other way round. TIMELINE_NONE if the chain has no such cutscene. */
int32_t Ending_FindFile(const SceneChain *chain, const char *file);

#endif
