#include "CINE/ENGINE/players/input.h"

/* ---- Events ---- */

static SDL_JoystickID s_cine_heros_pad;

/* The game listens for letters in each of its lists, also among the answers to a question. */
static bool CineKeys_IsTyping(void) {
    return (AsciiMode && !LentKeys_IsInBox()) || Console_IsOpen() || Desk_IsInUse();
}

/* The game asks for a save's name only if its last event came from the keyboard, whoever's it was. Pads and
 * keys are polled, so nobody else misses these events. */
static bool SDLCALL CineInput_IsForGame(void *, SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        return event->gbutton.which == s_cine_heros_pad;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return event->gaxis.which == s_cine_heros_pad;
    case SDL_EVENT_KEY_DOWN:
        return CineKeys_IsTyping() || !PlayerDevices_IsOthersKey(event->key.scancode);
    default:
        return true;
    }
}

static void CineInput_KeepToHero(SDL_JoystickID pad) {
    static bool is_filtering;
    s_cine_heros_pad = pad;
    if (!is_filtering)
        SDL_SetEventFilter(CineInput_IsForGame, NULL);
    is_filtering = true;
}

/* ---- Gamepads ---- */

static uint32_t CinePads_Identity(SDL_Gamepad *pad) {
    const SDL_GUID guid = SDL_GetGamepadGUIDForID(SDL_GetGamepadID(pad));
    const char *serial = SDL_GetGamepadSerial(pad);
    return SDL_crc32(SDL_crc32(0, &guid, sizeof guid), serial ? serial : "", serial ? strlen(serial) : 0);
}

static uint32_t CinePads_Buttons(SDL_Gamepad *pad) {
    const uint32_t BY_CROSS = PAD_BY_CROSS, BY_TRIGGER = PAD_BY_TRIGGER;
    static const struct {
        SDL_GamepadButton button;
        uint32_t meaning;
    } BUTTONS[] = {
        {SDL_GAMEPAD_BUTTON_DPAD_UP, PLAYER_UP | BY_CROSS},
        {SDL_GAMEPAD_BUTTON_DPAD_DOWN, PLAYER_DOWN | BY_CROSS},
        {SDL_GAMEPAD_BUTTON_DPAD_LEFT, PLAYER_LEFT | BY_CROSS},
        {SDL_GAMEPAD_BUTTON_DPAD_RIGHT, PLAYER_RIGHT | BY_CROSS},
        {SDL_GAMEPAD_BUTTON_SOUTH, PAD_SOUTH},
        {SDL_GAMEPAD_BUTTON_NORTH, PLAYER_REGROUP},
        {SDL_GAMEPAD_BUTTON_START, PAD_START},
        {SDL_GAMEPAD_BUTTON_BACK, PAD_BACK},
        {SDL_GAMEPAD_BUTTON_EAST, PAD_RECENTRE},
        {SDL_GAMEPAD_BUTTON_WEST, PLAYER_RUN},
        {SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, PLAYER_BEHAVIOUR},
        {SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, PLAYER_THROW},
        {SDL_GAMEPAD_BUTTON_LEFT_STICK, PLAYER_DODGE},
        {SDL_GAMEPAD_BUTTON_RIGHT_STICK, PLAYER_DODGE},
    };
    uint32_t buttons = Gamepads_Stick(SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_LEFTX),
                                      SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_LEFTY), JoystickDeadzone);
    if (SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER) > JoystickDeadzone)
        buttons |= PLAYER_UP | BY_TRIGGER;
    if (SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER) > JoystickDeadzone)
        buttons |= PLAYER_DOWN | BY_TRIGGER;
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++)
        if (SDL_GetGamepadButton(pad, BUTTONS[i].button))
            buttons |= BUTTONS[i].meaning;
    if (SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_LEFT_STICK) &&
        SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_RIGHT_STICK))
        buttons |= PAD_CHORD;
    return buttons;
}

int32_t CinePads_Push(S32 axis) {
    const S32 past = SDL_max(SDL_abs(axis) - JoystickDeadzone, 0);
    const S32 room = SDL_max(SDL_JOYSTICK_AXIS_MAX - JoystickDeadzone, 1);
    return Fixed_Clamp(static_cast<int64_t>(axis < 0 ? -past : past) * FIXED_ONE / room, -FIXED_ONE,
                       FIXED_ONE);
}

static PadState CinePads_State(SDL_Gamepad *pad) {
    const int32_t tilt = CinePads_Push(SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_RIGHTY));
    const PadState state = {SDL_GetGamepadID(pad), CinePads_Identity(pad), CinePads_Buttons(pad),
                            CinePads_Push(SDL_GetGamepadAxis(pad, SDL_GAMEPAD_AXIS_RIGHTX)),
                            GamepadCameraInvertY ? -tilt : tilt};
    return state;
}

/* SDL counts how often a pad was opened, so ours stay open whatever the game does with its own. */
static SDL_Gamepad *s_cine_pads[PADS_MAX];

static void CinePads_Open(SDL_JoystickID id) {
    SDL_Gamepad **vacant = NULL;
    for (S32 i = PADS_MAX - 1; i >= 0; i--) {
        if (!s_cine_pads[i])
            vacant = &s_cine_pads[i];
        else if (SDL_GetGamepadID(s_cine_pads[i]) == id)
            return;
    }
    if (vacant)
        *vacant = SDL_OpenGamepad(id);
}

static int32_t CinePads_Read(PadState states[PADS_MAX]) {
    int plugged = 0, count = 0;
    SDL_JoystickID *ids = SDL_GetGamepads(&plugged);
    for (S32 i = 0; i < plugged; i++)
        CinePads_Open(ids[i]);
    SDL_free(ids);
    for (SDL_Gamepad **pad = s_cine_pads; pad < s_cine_pads + PADS_MAX; pad++) {
        if (*pad && SDL_GamepadConnected(*pad)) {
            states[count++] = CinePads_State(*pad);
        } else if (*pad) {
            SDL_CloseGamepad(*pad);
            *pad = NULL;
        }
    }
    return count;
}

static KeyboardUse CineKeys_Use(void) {
    for (S32 slot = 0; slot < PLAYER_DIRECTIONS; slot++)
        if (CheckKey(DefKeys[slot].Key1) || CheckKey(DefKeys[slot].Key2))
            return KEYBOARD_WALKS;
    return LastInputWasKeyboard || Key ? KEYBOARD_USED : KEYBOARD_IDLE;
}

void Cine_PollPads(SDL_Gamepad **hero_pad, U32 *hero_id) {
    PadState states[PADS_MAX];
    const PadPoll poll = {states, CinePads_Read(states), *hero_id, CineKeys_Use(), Timer_ClockSource()};
    const U32 wanted = Lobby_PollPads(&poll);
    CineInput_KeepToHero(wanted);
    if (wanted == *hero_id)
        return;
    if (*hero_pad)
        SDL_CloseGamepad(*hero_pad);
    *hero_pad = wanted ? SDL_OpenGamepad(wanted) : NULL;
    *hero_id = *hero_pad ? wanted : 0;
}

/* ---- Keys ---- */

int32_t CineKeys_Named(const char *name) {
    return SDL_GetScancodeFromName(name);
}

const char *CineKeys_Name(int32_t key) {
    const char *name = SDL_GetScancodeName((SDL_Scancode)key);
    return *name ? name : "a key with no name";
}

const char *CineKeys_Label(int32_t key) {
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key, SDL_KMOD_NONE, true));
    return *label ? label : CineKeys_Name(key);
}

/* The keys that the game reads directly, outside its table of bindings, and our menu's. */
static bool CineKeys_IsFixed(int32_t key) {
    return key == K_ESC || key == K_F9 || key == K_F11 || key == K_LBRACKET || key == K_RBRACKET ||
           key == K_NUMPAD_DIV || key == K_NUMPAD_MUL || key == Console_GetToggleScancode();
}

bool CineKeys_IsGames(int32_t key) {
    return CineKeys_IsFixed(key) || Bindings_SlotForKey((U32)key) >= 0;
}

bool CineKeys_Take(int32_t key) {
    const bool down = CheckKey((U32)key) != 0;
    TabKeys[key] = 0;
    if (Key == key) {
        Key = 0;
        for (S32 other = PLAYER_LAST_KEY; other > 0; other--)
            Key = CheckKey((U32)other) ? other : Key;
    }
    return down;
}

bool CineKeys_BindHero(uint32_t direction, int32_t key) {
    const S32 slot = SDL_MostSignificantBitIndex32(direction), owner = Bindings_SlotForKey((U32)key);
    if (CineKeys_IsFixed(key) || (owner >= 0 && owner != slot))
        return false;
    DefKeys[slot].Key1 = (U32)key;
    InitInput();
    return true;
}

/* A finger that slips off the second keys must open none of the game's screens. Each has another key. */
static void CineKeys_MuteHotLetters(void) {
    static const U32 SCREENS[] = {I_HOLOMAP, I_SAVE, I_LOAD, I_OPTIONS};
    for (size_t i = 0; i < SDL_arraysize(SCREENS); i++) {
        const T_DEF_KEY &keys = DefKeys[SDL_MostSignificantBitIndex32(SCREENS[i])];
        const U32 letter = SDL_min(keys.Key1, keys.Key2);
        if (letter >= SDL_SCANCODE_A && letter <= SDL_SCANCODE_Z)
            CineKeys_Take(static_cast<int32_t>(letter));
    }
}

/* The engine keeps each of the first keys in a byte, and the rest in a bit of the bytes after them. */
void CineKeys_Press(U32 key) {
    enum {
        BYTE_KEYS = 256,
        DOWN = 0x80
    };
    if (key < BYTE_KEYS)
        TabKeys[key] |= DOWN;
    else
        TabKeys[BYTE_KEYS + (key - BYTE_KEYS) / 8] |= static_cast<U8>(1 << key % 8);
    if (!Key)
        Key = static_cast<S32>(key);
}

static void CineKeys_PressForHero(uint32_t lent) {
    const U32 inputs = (lent & (I_JOY | I_ACTION_M)) | (lent & PAD_START ? I_PAUSE : 0);
    for (S32 slot = 0; inputs >> slot; slot++) {
        U32 key;
        if ((inputs >> slot & 1) && Bindings_KeysForSlot(slot, &key, 1))
            CineKeys_Press(key);
    }
}

void Cine_PollKeys(void) {
    const bool is_typing = CineKeys_IsTyping();
    PlayerDevices_PollKeys(is_typing);
    if (!is_typing && PlayerDevices_AreKeysShared())
        CineKeys_MuteHotLetters();
    const uint32_t lent = LentKeys_Poll(AsciiMode != 0);
    if (!is_typing)
        CineKeys_PressForHero(lent);
}
