#include "CINE/ui/lent_keys.h"

#include "CINE/camera/camera.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"

/* What each player held at the last reading or, in a dialogue, as that began: it is no answer to it. */
static uint32_t s_held_before[PLAYERS_MAX + 1];

static uint32_t lent_by(int32_t player, bool is_reading) {
    const uint32_t held = Lobby_Buttons(player);
    const uint32_t fresh = held & ~s_held_before[player];
    s_held_before[player] = is_reading ? s_held_before[player] & held : held;
    /* In a recording no page of ours can hold the game, so Start is the game's own pause. */
    if (!is_reading)
        return Recording_Mode() == MODE_RECORDING ? fresh & PAD_START : 0;
    const uint32_t steers = Camera_IsInDialogue() && player == Coop_Lead() ? PLAYER_UP | PLAYER_DOWN : 0;
    return (fresh & steers) | (fresh & (PLAYER_RUN | PLAYER_SEARCH) ? PLAYER_RUN : 0);
}

uint32_t LentKeys_Poll(void) {
    uint32_t keys = 0;
    if (Party_Count() == 1)
        return 0;
    if (Camera_IsInDialogue())
        Lobby_NoteHalt();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        keys |= lent_by(player, Camera_IsInDialogue() || Playback_Status().waiting);
    return keys;
}
