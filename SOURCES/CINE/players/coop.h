/* Co-op: the mode in which extra players take part in the game. Each has a body like the hero's, which the
 * host puts into slot 0 for its turn. This decides who is there when. */
#ifndef CINE_COOP_H
#define CINE_COOP_H
#include "CINE/core/core.h"

typedef struct {
    int32_t life, max_life; /* both are 0 for one who has no life to show */
    int32_t behaviour;      /* 0 normal, 1 sporty, 2 aggressive, 3 discreet, or -1 for any other */
    HeroWeapon weapon;
    bool is_down;     /* and will get up */
    bool is_watching; /* has no body for now, as while another drives */
} CoopStatus;

/* ---- What there is to show ---- */

/* Co-op is on, and somebody has joined. Otherwise the rest of this file leaves the game alone. */
bool Coop_IsActive(void);
/* The player whose game it is: who takes the exits, spends the clovers and is saved. */
int32_t Coop_Hero(void);
/* The player whom the story takes for the hero just now. */
int32_t Coop_Lead(void);
void Coop_Status(int32_t player, CoopStatus *status);
/* From 0 to 100, while the player and another hold the button that swaps the hero. */
int32_t Coop_SwapProgress(int32_t player);
/* The player has lately been kept from a part of the story, because another has the lead. */
bool Coop_HeldBack(int32_t player);
bool Coop_HasBody(int32_t player);

/* ---- For the host: a step of the game, in order ---- */

/* Player 1's buttons are the game's own. */
void Coop_BeginStep(uint32_t first_buttons, int32_t elapsed_ms);
uint32_t Coop_Buttons(int32_t player);
/* Wherever the game is about to look at the lead's life. A borrowed lead who has none is relieved. */
void Coop_MindFallenLead(void);
/* Everybody has moved, and no script has run yet. */
void Coop_ChooseLead(void);
/* The player who is nearest, and is not down. With `for_script`, only one whom a script may take for the
 * hero. */
int32_t Coop_Nearest(CinePoint to, bool for_script);
/* A script has had a turn with this player in slot 0. If it has taken hold of him, he leads. */
void Coop_AfterScript(int32_t player, bool has_moved_him);
/* The last actor has had its turn. */
void Coop_AfterScripts(void);
/* Who is to be in slot 0 between steps, and so have the game's camera. */
int32_t Coop_Front(void);

/* ---- For the host: at any time ---- */

/* Whether the player's death is the hero's, so that the game goes back to a checkpoint of his. */
bool Coop_DiesForHero(int32_t player);
/* Whether the lead's death is such a one, but must cost no clover. */
bool Coop_SparesClover(void);
bool Coop_TakesExits(int32_t player);
/* Whose body a save holds. */
int32_t Coop_Keeper(void);
/* The game opens a box or a question. */
void Coop_NoteDialogue(void);
/* A script ends the game, whoever leads. */
void Coop_GameOver(void);
/* Of who is what. The host mixes in the bodies. */
uint32_t Coop_Digest(void);
uint32_t Coop_Mix(uint32_t digest, int32_t value);

/* ---- For the director ---- */

void Coop_Reset(void);
/* A recording or a replay begins or ends: player 1 is the hero, and the others join him anew. */
void Coop_Restart(void);
void Coop_Handoff(HandoffCause cause);
/* After Players_Step: players come and go, get up, regroup and swap. */
void Coop_EndStep(bool is_on);

/* For the files of this folder. */

void Coop_Press(const uint32_t down[PLAYERS_MAX + 1]);
uint32_t Coop_Arrivals(int32_t player);
Stance Coop_Stance(int32_t player);

#endif
