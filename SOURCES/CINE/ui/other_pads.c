#include "CINE/ui/other_pads.h"

#include "CINE/fixed.h"
#include "CINE/players/players.h"

static const struct {
    uint32_t button;
    UiKey key;
} BUTTONS[] = {
    {PAD_SOUTH, UI_PAD_SOUTH},
    {PAD_RECENTRE, UI_PAD_EAST},
    {PLAYER_RUN, UI_PAD_WEST},
    {PLAYER_REGROUP, UI_PAD_NORTH},
    {PAD_BACK, UI_PAD_BACK},
    {PAD_START, UI_PAD_START},
    {PLAYER_BEHAVIOUR, UI_PAD_LEFT_SHOULDER},
    {PLAYER_THROW, UI_PAD_RIGHT_SHOULDER},
    {PLAYER_DODGE, UI_PAD_LEFT_STICK},
    {PLAYER_DODGE, UI_PAD_RIGHT_STICK},
    {PAD_BY_TRIGGER | PLAYER_DOWN, UI_PAD_LEFT_TRIGGER},
    {PAD_BY_TRIGGER | PLAYER_UP, UI_PAD_RIGHT_TRIGGER},
    {PAD_BY_CROSS | PLAYER_UP, UI_PAD_UP},
    {PAD_BY_CROSS | PLAYER_DOWN, UI_PAD_DOWN},
    {PAD_BY_CROSS | PLAYER_LEFT, UI_PAD_LEFT},
    {PAD_BY_CROSS | PLAYER_RIGHT, UI_PAD_RIGHT},
};

uint32_t OtherPads_ButtonOf(UiKey key) {
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++)
        if (BUTTONS[i].key == key)
            return BUTTONS[i].button;
    return 0;
}

static int32_t push_of(uint32_t buttons, uint32_t less, uint32_t more) {
    return (buttons & more ? FIXED_ONE : 0) - (buttons & less ? FIXED_ONE : 0);
}

UiInput OtherPads_AddTo(UiInput input) {
    const PadState pads = Lobby_PadsForMenu();
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++)
        if ((pads.buttons & BUTTONS[i].button) == BUTTONS[i].button)
            input.down[BUTTONS[i].key] = true;
    if ((pads.buttons & PAD_DIRECTIONS) && !(pads.buttons & (PAD_BY_CROSS | PAD_BY_TRIGGER)))
        input.left_stick = (UiStick){push_of(pads.buttons, PLAYER_LEFT, PLAYER_RIGHT),
                                     push_of(pads.buttons, PLAYER_UP, PLAYER_DOWN)};
    if (pads.orbit || pads.tilt)
        input.right_stick = (UiStick){pads.orbit, pads.tilt};
    return input;
}

bool OtherPads_IsAnyPlayed(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (PlayerDevices_Held(player) > 0)
            return true;
    const HerosHands hero = PlayerDevices_HerosHands();
    return hero.plays_with_pad || (PlayerDevices_Held(1) > 0 && !hero.has_typed);
}
