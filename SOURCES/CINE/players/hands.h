/* One player's buttons in co-op, and how long he has held them. */
#ifndef CINE_HANDS_H
#define CINE_HANDS_H
#include "CINE/core/core.h"

enum {
    HANDS_SWAP_MS = 1500,
    HANDS_HELD_BACK_MS = 1000
};

typedef struct {
    uint32_t down, before;
    uint32_t muted;     /* until they are let go */
    uint32_t echo;      /* for one step: the press with which he took the lead */
    int32_t regroup_ms; /* for which that button has been down */
    bool is_homesick;   /* he holds it, and has not been put beside the lead for it yet */
    bool has_swapped;   /* with this press of it */
    int32_t held_back_ms;
} Hands;

void Hands_Press(Hands *hands, uint32_t down);
/* Once a step. Returns the buttons that have just gone down. */
uint32_t Hands_Step(Hands *hands, int32_t elapsed_ms);
/* What the game is to see. */
uint32_t Hands_Buttons(const Hands *hands);
/* So that the press which ends one thing does not start it again. */
void Hands_MuteActions(Hands *hands);
/* For how long both have held `regroup`, up to HANDS_SWAP_MS. */
int32_t Hands_HeldTogether(const Hands *a, const Hands *b);

#endif
