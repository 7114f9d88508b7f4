/* Co-op: the mode in which extra players take part in the game. */
#ifndef CINE_COOP_H
#define CINE_COOP_H
#include "CINE/core/core.h"

typedef struct {
    int32_t life, max_life; /* both are 0 for one who has no life to show */
    int32_t behaviour;      /* 0 normal, 1 sporty, 2 aggressive, 3 discreet, or -1 for any other */
    bool is_down;           /* and will get up */
    bool is_watching;       /* has no body for now, as while another drives */
} CoopStatus;

extern const SettingTable COOP_SETTINGS;

/* In a replay, as the recording states it. */
bool Coop_IsOn(void);
/* Sets `coop`. */
void Coop_Choose(bool is_on);

/* The player whose game it is: who takes the exits, spends the clovers and is saved. */
int32_t Coop_Hero(void);
/* The player whom the story takes for the hero just now. */
int32_t Coop_Lead(void);
void Coop_Status(int32_t player, CoopStatus *status);
/* From 0 to 100, while the player and another hold the button that swaps the hero. */
int32_t Coop_SwapProgress(int32_t player);
/* The player has lately been kept from a part of the story, because another has the lead. */
bool Coop_HeldBack(int32_t player);

#endif
