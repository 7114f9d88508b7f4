/* What co-op tells the screen and the recordings of itself. Nothing here changes it. */
#include "CINE/fixed.h"
#include "CINE/players/coop.h"
#include "CINE/players/coop_state.h"

/* ---- What there is to show ---- */

bool Coop_IsActive(void) {
    return g_cine_coop.is_active;
}

int32_t Coop_Hero(void) {
    return g_cine_coop.is_active ? the_hero() : 1;
}

int32_t Coop_Lead(void) {
    return g_cine_coop.is_active ? the_lead() : 1;
}

bool Coop_HasBody(int32_t player) {
    return g_cine_coop.is_active && g_cine_team.of[player].has_body;
}

void Coop_Status(int32_t player, CoopStatus *status) {
    const Member *self = &g_cine_team.of[player];
    *status = (CoopStatus){.behaviour = -1};
    if (g_cine_coop.is_active ? !self->is_in : player != 1 || !Team_Host())
        return;
    const PlayerSense sense = g_cine_coop.is_active ? self->sense : Team_Host()->sense(1);
    status->life = Fixed_Clamp(sense.life, 0, TEAM_MOST_LIFE);
    status->max_life = TEAM_MOST_LIFE;
    status->behaviour = sense.gear.behaviour <= HERO_DISCREET ? (int32_t)sense.gear.behaviour : -1;
    status->is_down = g_cine_coop.is_active && sense.life <= 0 && player != the_lead();
    status->weapon = sense.gear.weapon;
    status->is_watching = g_cine_coop.is_active && !self->has_body;
}

int32_t Coop_SwapProgress(int32_t player) {
    int32_t most = 0;
    for (int32_t other = 1; g_cine_coop.is_active && other <= PLAYERS_MAX; other++)
        if ((other == player || player == the_hero()) && CoopState_SwapMs(other) > most)
            most = CoopState_SwapMs(other);
    return most * 100 / HANDS_SWAP_MS;
}

bool Coop_HeldBack(int32_t player) {
    return g_cine_coop.is_active && g_cine_coop.of[player].held_back_ms > 0;
}

uint32_t Coop_Arrivals(int32_t player) {
    return g_cine_team.arrivals[player];
}

Stance Coop_Stance(int32_t player) {
    return Team_Host()->stance(player);
}

/* ---- Recordings ---- */

uint32_t Coop_Mix(uint32_t digest, int32_t value) {
    return (digest ^ (uint32_t)value) * 16777619u; /* FNV-1a, a word at a time */
}

uint32_t Coop_Digest(void) {
    uint32_t digest = Coop_Mix(Coop_Mix(2166136261u, the_hero()), the_lead());
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        const Member *self = &g_cine_team.of[player];
        const int32_t values[] = {player, self->has_body, self->sense.life, self->down_ms};
        for (size_t i = 0; self->is_in && i < sizeof values / sizeof *values; i++)
            digest = Coop_Mix(digest, values[i]);
    }
    return digest;
}
