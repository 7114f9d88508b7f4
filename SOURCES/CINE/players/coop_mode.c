#include "CINE/players/coop_mode.h"

#include "CINE/players/coop.h"

static struct {
    bool is_chosen;
    bool is_stated; /* by the recording that is made or replayed */
} s_mode;

static void print_players(const Setting *setting) {
    static const char *const BEHAVIOURS[] = {"special", "normal", "sporty", "aggressive", "discreet"};
    static const char *const WEAPONS[WEAPON_COUNT] = {"ball", "darts", "blowpipe", "conch",
                                                      "glove", "pistol", "sabre"};
    (void)setting;
    for (int32_t player = 1; Coop_IsActive() && player <= PLAYERS_MAX; player++) {
        CoopStatus status;
        Coop_Status(player, &status);
        if (status.max_life)
            Message_Print("player %d has life %d: %s, %s%s%s%s", (int)player, (int)status.life,
                          BEHAVIOURS[status.behaviour + 1], WEAPONS[status.weapon],
                          player == Coop_Hero() ? ", hero" : "", player == Coop_Lead() ? ", leads" : "",
                          status.is_down ? ", down" : (status.is_watching ? ", watches" : ""));
    }
}

static const Setting SETTINGS[] = {
    {"coop", "Coop", "Extra players take part in the game", "0", SETTING_SWITCH, &s_mode.is_chosen,
     .on_typed = print_players},
};

const SettingTable COOP_SETTINGS = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};

bool Coop_IsOn(void) {
    return Recording_Mode() == MODE_REPLAYING ? s_mode.is_stated : s_mode.is_chosen;
}

void Coop_Choose(bool is_on) {
    s_mode.is_chosen = is_on;
}

void Coop_Replay(bool is_on) {
    s_mode.is_stated = is_on;
}

void CoopMode_Reset(void) {
    s_mode.is_stated = false;
}

bool CoopMode_Settle(void) {
    if (Recording_Mode() == MODE_RECORDING && s_mode.is_stated != s_mode.is_chosen) {
        s_mode.is_stated = s_mode.is_chosen;
        Recording_Write("cine setup coop=%d", s_mode.is_stated ? 1 : 0);
    }
    return Coop_IsOn();
}
