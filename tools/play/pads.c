#include "play/pads.h"

#include "CINE/players/players.h"
#include "stage/stage.h"

#include <SDL.h>

enum {
    DEAD_ZONE = 8000
};

static const struct {
    SDL_GameControllerButton button;
    uint32_t for_others, for_hero;
} BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PLAYER_UP, PLAYER_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PLAYER_DOWN, PLAYER_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PLAYER_LEFT, PLAYER_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PLAYER_RIGHT, PLAYER_RIGHT},
    {SDL_CONTROLLER_BUTTON_A, PLAYER_RUN, STAGE_RUN},
    {SDL_CONTROLLER_BUTTON_B, PAD_OTHER, 0},
    {SDL_CONTROLLER_BUTTON_X, PAD_OTHER, STAGE_ACTION},
    {SDL_CONTROLLER_BUTTON_Y, PLAYER_REGROUP, STAGE_CENTER},
    {SDL_CONTROLLER_BUTTON_START, PAD_START, STAGE_SKIP},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PAD_OTHER, STAGE_ORBIT_LEFT},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PAD_OTHER, STAGE_ORBIT_RIGHT},
};

static uint32_t buttons_of(SDL_GameController *pad, bool belongs_to_hero) {
    uint32_t buttons = Gamepads_Stick(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX),
                                      SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY), DEAD_ZONE);
    for (size_t i = 0; i < SDL_arraysize(BUTTONS); i++)
        if (SDL_GameControllerGetButton(pad, BUTTONS[i].button))
            buttons |= belongs_to_hero ? BUTTONS[i].for_hero : BUTTONS[i].for_others;
    return buttons;
}

/* SDL counts its instances from 0 and the director from 1. Pads stay open until SDL_Quit. */
uint32_t Pads_Poll(bool keyboard_used) {
    static uint32_t hero_id;
    PadState states[PADS_MAX];
    int32_t count = 0;
    for (int index = 0; index < SDL_NumJoysticks() && count < PADS_MAX; index++) {
        const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(index);
        const SDL_JoystickGUID guid = SDL_JoystickGetDeviceGUID(index);
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(instance);
        if (!pad && SDL_IsGameController(index))
            pad = SDL_GameControllerOpen(index);
        if (pad)
            states[count++] = (PadState){(uint32_t)instance + 1, SDL_crc32(0, &guid, sizeof guid),
                                         .buttons = buttons_of(pad, 0)};
    }
    hero_id = Lobby_PollPads(
        &(PadPoll){states, count, hero_id, keyboard_used ? KEYBOARD_WALKS : KEYBOARD_IDLE, SDL_GetTicks()});
    return hero_id ? buttons_of(SDL_GameControllerFromInstanceID((SDL_JoystickID)hero_id - 1), 1) : 0;
}
