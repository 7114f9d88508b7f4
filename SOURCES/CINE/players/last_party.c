#include "CINE/players/last_party.h"

#include "CINE/players/devices.h"
#include "CINE/players/lobby.h"
#include "CINE/players/party.h"
#include "CINE/players/play.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    SEAT_OUT,
    SEAT_PAD,
    SEAT_KEYS
} Seat;

static const char *const NAMES[] = {"out", "pad", "keys"};

static Seat s_last[PLAYERS_MAX + 1];
static bool s_was_offered;

int32_t LastParty_Count(void) {
    int32_t count = 1;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        count += s_last[player] != SEAT_OUT;
    return count;
}

bool LastParty_TakeOffer(void) {
    const bool is_due = !s_was_offered && LastParty_Count() > 1 && Party_Count() == 1;
    s_was_offered = true;
    return is_due;
}

void LastParty_BringBack(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        const bool has_keys = s_last[player] == SEAT_KEYS && !PlayerDevices_Rival(player, DEVICE_KEYS);
        if (s_last[player] != SEAT_OUT && !Party_Has(player))
            (void)Players_Join(player, has_keys ? DEVICE_KEYS : DEVICE_TO_COME);
    }
}

static bool scan_seat(const char **text, Seat *seat) {
    for (*seat = SEAT_OUT; *seat <= SEAT_KEYS; (*seat)++)
        if (Scan_Word(text, NAMES[*seat]))
            return true;
    return false;
}

static bool read_party(const Setting *setting, const char *text) {
    Seat seats[PLAYERS_MAX + 1] = {SEAT_OUT};
    const bool is_none = Scan_Word(&text, "none");
    (void)setting;
    for (int32_t player = 2; !is_none && player <= PLAYERS_MAX; player++)
        if (!scan_seat(&text, &seats[player]))
            return false;
    if (!Scan_AtEnd(text))
        return false;
    memcpy(s_last, seats, sizeof seats);
    s_was_offered = false;
    return true;
}

static Seat seat_to_store(int32_t player) {
    const int32_t held = PlayerDevices_Held(player);
    if ((Party_Count() == 1 && !s_was_offered) || Recording_Mode() == MODE_REPLAYING)
        return s_last[player];
    if (held == DEVICE_KEYS)
        return SEAT_KEYS;
    return held > 0 || Lobby_AwaitsPad(player) ? SEAT_PAD : SEAT_OUT;
}

static void write_party(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    const Seat second = seat_to_store(2), third = seat_to_store(3), fourth = seat_to_store(4);
    (void)setting;
    if (second == SEAT_OUT && third == SEAT_OUT && fourth == SEAT_OUT)
        (void)snprintf(text, SETTING_TEXT_SIZE, "none");
    else
        (void)snprintf(text, SETTING_TEXT_SIZE, "%s %s %s", NAMES[second], NAMES[third], NAMES[fourth]);
}

const SettingWords LAST_PARTY_WORDS = {read_party, write_party};
