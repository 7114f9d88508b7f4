#include "CINE/players/coop_state.h"

CoopState g_cine_coop;
Team g_cine_team;

int32_t CoopState_SwapMs(int32_t player) {
    const bool may =
        player != the_hero() && g_cine_team.of[player].is_in && g_cine_team.of[the_hero()].sense.life > 0;
    return may ? Hands_HeldTogether(&g_cine_coop.of[player], &g_cine_coop.of[the_hero()]) : 0;
}

void CoopState_MuteActions(int32_t player) {
    if (player > 1)
        Hands_MuteActions(&g_cine_coop.of[player]);
}
