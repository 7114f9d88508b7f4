/* Whom the story takes for the hero at each moment of a step. The host's calls for that are in coop.h. */
#ifndef CINE_COOP_LEAD_H
#define CINE_COOP_LEAD_H
#include "CINE/core/core.h"

/* Asks the host whether a script or a vehicle has hold of the lead. */
void CoopLead_FeelGrip(void);
/* Gives the player the lead, or brings him to the lead's side if the way between them is shut. */
void CoopLead_AnswerClaim(int32_t player);
/* Whether the hero could have the lead back now. */
bool CoopLead_CanHandBack(void);

#endif
