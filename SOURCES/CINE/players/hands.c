#include "CINE/players/hands.h"

#include "CINE/fixed.h"

void Hands_Press(Hands *hands, uint32_t down) {
    hands->down = down;
    hands->muted &= down;
}

uint32_t Hands_Step(Hands *hands, int32_t elapsed_ms) {
    const uint32_t fresh = hands->down & ~hands->before;
    const bool regroups = (hands->down & PLAYER_REGROUP) != 0;
    hands->before = hands->down;
    hands->is_homesick = regroups && (hands->is_homesick || (fresh & PLAYER_REGROUP));
    hands->has_swapped = regroups && hands->has_swapped;
    hands->regroup_ms = regroups ? Fixed_Clamp(hands->regroup_ms + elapsed_ms, 0, HANDS_SWAP_MS) : 0;
    hands->held_back_ms = Fixed_Clamp(hands->held_back_ms - elapsed_ms, 0, HANDS_HELD_BACK_MS);
    return fresh;
}

uint32_t Hands_Buttons(const Hands *hands) {
    return (hands->down | hands->echo) & ~hands->muted;
}

void Hands_MuteActions(Hands *hands) {
    hands->muted = PLAYER_RUN | PLAYER_SEARCH;
    hands->echo = 0;
}

int32_t Hands_HeldTogether(const Hands *a, const Hands *b) {
    return a->has_swapped || b->has_swapped ? 0 : Fixed_Clamp(a->regroup_ms, 0, b->regroup_ms);
}
