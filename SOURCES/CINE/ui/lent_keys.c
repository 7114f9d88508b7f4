#include "CINE/ui/lent_keys.h"

#include "CINE/camera/camera.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"

/* What each player held at the last reading or, in a dialogue, as that began: it is no answer to it. */
static uint32_t s_held_before[PLAYERS_MAX + 1];

static uint32_t lent_by(int32_t player, bool is_in_box) {
    const bool is_reading = is_in_box || Playback_Status().waiting;
    const uint32_t held = Lobby_Buttons(player), fresh = held & ~s_held_before[player];
    s_held_before[player] = is_reading ? s_held_before[player] & held : held;
    /* In a recording no page of ours can hold the game, so Start is the game's own pause. */
    if (!is_reading)
        return Recording_Mode() == MODE_RECORDING ? fresh & PAD_START : 0;
    const uint32_t steers = is_in_box && player == Coop_Lead() ? PLAYER_UP | PLAYER_DOWN : 0;
    return (fresh & steers) | (fresh & (PLAYER_RUN | PLAYER_SEARCH) ? PLAYER_RUN : 0);
}

uint32_t LentKeys_Poll(bool has_cutscenes_box) {
    const bool is_in_box = has_cutscenes_box || Camera_IsInDialogue();
    uint32_t keys = 0;
    if (is_in_box)
        Lobby_NoteHalt();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        keys |= Party_Has(player) ? lent_by(player, is_in_box) : 0;
    return keys;
}
