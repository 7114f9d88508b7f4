#include "CINE/ui/lent_keys.h"

#include "CINE/camera/camera.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"

/* What each player held at the last reading or, in a dialogue, as that began: it is no answer to it. */
static uint32_t s_held_before[PLAYERS_MAX + 1];

bool LentKeys_IsInBox(void) {
    return Playback_IsTalkOpen() || Camera_IsInDialogue();
}

/* Anyone may turn a page, but a choice is the lead's. */
static uint32_t lent_by(int32_t player, bool has_list) {
    const bool is_reading = LentKeys_IsInBox() || Playback_Status().waiting;
    const uint32_t held = Lobby_Buttons(player), fresh = held & ~s_held_before[player];
    const uint32_t acts = fresh & (PLAYER_RUN | PLAYER_SEARCH) ? PLAYER_RUN : 0;
    s_held_before[player] = is_reading ? s_held_before[player] & held : held;
    /* In a recording no page of ours can hold the game, so Start is the game's own pause. */
    if (!is_reading)
        return Recording_Mode() == MODE_RECORDING ? fresh & PAD_START : 0;
    if (!has_list)
        return acts;
    return player == Coop_Lead() ? acts | (fresh & (PLAYER_UP | PLAYER_DOWN)) : 0;
}

uint32_t LentKeys_Poll(bool has_list) {
    uint32_t keys = 0;
    if (LentKeys_IsInBox())
        Lobby_NoteHalt();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        keys |= Party_Has(player) ? lent_by(player, has_list) : 0;
    return keys;
}
