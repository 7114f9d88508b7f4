/* What coop.c, coop_lead.c and coop_status.c share. */
#ifndef CINE_COOP_STATE_H
#define CINE_COOP_STATE_H
#include "CINE/players/hands.h"
#include "CINE/players/team.h"

/* Unlike the team, all of this is forgotten when co-op ends. */
typedef struct {
    bool is_active;
    Hands of[PLAYERS_MAX + 1];
    int32_t elapsed_ms;
    bool is_game_over;
} CoopState;

extern CoopState g_cine_coop;
extern Team g_cine_team;

static inline int32_t the_lead(void) {
    return g_cine_team.lead.lead;
}

static inline int32_t the_hero(void) {
    return g_cine_team.lead.hero;
}

/* For how long the hero and this other player have both held the button that swaps them. */
int32_t CoopState_SwapMs(int32_t player);
/* The game does the same for player 1. */
void CoopState_MuteActions(int32_t player);

/* In coop_lead.c. */

/* Asks the host whether a script or a vehicle has hold of the lead. */
void CoopLead_FeelGrip(void);
/* Gives the player the lead, or brings him to the lead's side if the way between them is shut. */
void CoopLead_AnswerClaim(int32_t player);
/* Whether the hero could have the lead back now. */
bool CoopLead_CanHandBack(void);

#endif
