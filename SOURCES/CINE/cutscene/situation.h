/* What triggers test of the world. It is read once a frame, however many triggers there are. */
#ifndef CINE_SITUATION_H
#define CINE_SITUATION_H
#include "CINE/mods/mods.h"

typedef struct {
    int32_t cube, zone;
    CinePoint hero;
    int32_t vars[VAR_FIRST_NAMED];
    uint32_t state_changes;
    uint32_t epoch; /* goes up when any variable may have changed, and is never 0 */
} Situation;

void Situation_Read(Situation *situation);

/* Whether the trigger's `box` and `near` hold that point. */
bool Situation_IsInArea(const TimelineTrigger *when, CinePoint feet);
/* Its `var` and `if`. */
bool Situation_VariablesHold(const ModCutscene *cutscene);
/* Whether a timeline has made those false for a moment, since the triggers last looked. */
bool Situation_FailedInBetween(const ModCutscene *cutscene);

#endif
