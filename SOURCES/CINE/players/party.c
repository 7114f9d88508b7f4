#include "CINE/players/party.h"

#include <string.h>

static struct {
    bool is_in;
    uint32_t joinings;
} s_party[PLAYERS_MAX + 1];

void Party_Reset(void) {
    memset(s_party, 0, sizeof s_party);
}

void Party_Set(int32_t player, bool is_in) {
    s_party[player].is_in = is_in;
    if (is_in)
        s_party[player].joinings++;
}

bool Party_Has(int32_t player) {
    return player == 1 || s_party[player].is_in;
}

int32_t Party_Count(void) {
    int32_t count = 0;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (Party_Has(player))
            count++;
    return count;
}

int32_t Party_NextFree(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (!Party_Has(player))
            return player;
    return 0;
}

uint32_t Party_Joinings(int32_t player) {
    return s_party[player].joinings;
}
