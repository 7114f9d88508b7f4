#include "CINE/players/coop.h"

static bool s_is_chosen;

static const Setting SETTINGS[] = {
    {"coop", "Coop", "Extra players take part in the game", "0", SETTING_SWITCH, .value = &s_is_chosen},
};

const SettingTable COOP_SETTINGS = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};

bool Coop_IsOn(void) {
    return s_is_chosen;
}

void Coop_Choose(bool is_on) {
    s_is_chosen = is_on;
}

int32_t Coop_Hero(void) {
    return 1;
}

int32_t Coop_Lead(void) {
    return 1;
}

void Coop_Status(int32_t player, CoopStatus *status) {
    (void)player;
    *status = (CoopStatus){.behaviour = -1};
}

int32_t Coop_SwapProgress(int32_t player) {
    (void)player;
    return 0;
}

bool Coop_HeldBack(int32_t player) {
    (void)player;
    return false;
}
