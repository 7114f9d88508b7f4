#include "CINE/ENGINE/ui/devices.h"

#include "CINE/ENGINE/players/input.h"

static S32 CineDevices_KeyAxis(U32 less, U32 more) {
    return (CheckKey(more) ? SDL_JOYSTICK_AXIS_MAX : 0) - (CheckKey(less) ? SDL_JOYSTICK_AXIS_MAX : 0);
}

/* The game knows the left stick only as four keys, which tell whether the hero's pad is pushed. How far is
 * asked of the pad that is pushed furthest. */
static int32_t CineDevices_LeftPush(SDL_GamepadAxis axis, U32 less, U32 more) {
    const S32 keys = CineDevices_KeyAxis(less, more);
    S32 furthest = 0;
    int count = 0;
    SDL_JoystickID *ids = keys ? SDL_GetGamepads(&count) : NULL;
    for (int i = 0; i < count; i++) {
        SDL_Gamepad *pad = SDL_GetGamepadFromID(ids[i]);
        const S32 push = pad ? SDL_GetGamepadAxis(pad, axis) : 0;
        furthest = (keys < 0 ? push < furthest : push > furthest) ? push : furthest;
    }
    SDL_free(ids);
    return CinePads_Push(furthest ? furthest : keys);
}

static void CineDevices_ReadPad(UiInput &input) {
    static const U32 BUTTONS[UI_KEYS - UI_KEYBOARD_KEYS] = {
        K_GAMEPAD_A, K_GAMEPAD_B, K_GAMEPAD_X, K_GAMEPAD_Y,
        K_GAMEPAD_BACK, K_GAMEPAD_START, K_GAMEPAD_LSTICK_BTN, K_GAMEPAD_RSTICK_BTN,
        K_GAMEPAD_LSHOULDER, K_GAMEPAD_RSHOULDER, K_GAMEPAD_LTRIGGER, K_GAMEPAD_RTRIGGER,
        K_GAMEPAD_DPAD_UP, K_GAMEPAD_DPAD_DOWN, K_GAMEPAD_DPAD_LEFT, K_GAMEPAD_DPAD_RIGHT};
    S16 right_x = 0, right_y = 0;
    for (S32 i = 0; i < UI_KEYS - UI_KEYBOARD_KEYS; i++)
        input.down[UI_KEYBOARD_KEYS + i] = CheckKey(BUTTONS[i]) != 0;
    JoystickGetRightStick(&right_x, &right_y);
    input.right_stick.x = CinePads_Push(right_x);
    input.right_stick.y = CinePads_Push(right_y);
    input.left_stick.x =
        CineDevices_LeftPush(SDL_GAMEPAD_AXIS_LEFTX, K_GAMEPAD_LSTICK_LEFT, K_GAMEPAD_LSTICK_RIGHT);
    input.left_stick.y =
        CineDevices_LeftPush(SDL_GAMEPAD_AXIS_LEFTY, K_GAMEPAD_LSTICK_UP, K_GAMEPAD_LSTICK_DOWN);
}

static bool SDLCALL CineDevices_WatchClick(void *was_clicked, SDL_Event *event) {
    if (event->type == SDL_EVENT_MOUSE_BUTTON_DOWN && Desk_IsInUse())
        *static_cast<bool *>(was_clicked) = true;
    return true;
}

/* The engine knows only whether a button is down now, and a tap on a touchpad is over within a frame. */
static bool CineDevices_TakeClick(void) {
    static bool is_watching, was_clicked;
    if (!is_watching)
        is_watching = SDL_AddEventWatch(CineDevices_WatchClick, &was_clicked);
    const bool is_down = was_clicked || Click != 0;
    was_clicked = false;
    return is_down;
}

UiInput CineDevices_Read(void) {
    UiInput input = UiInput();
    ManageMouse();
    const S32 wheel = ConsumeMouseWheelY();
    const bool is_mouse_down = CineDevices_TakeClick();
    input.is_in_console = Console_IsOpen() != 0;
    if (input.is_in_console)
        return input;
    for (U32 key = 1; key < UI_KEYBOARD_KEYS; key++)
        input.down[key] = CheckKey(key) != 0;
    CineDevices_ReadPad(input);
    input.mouse.x = static_cast<int32_t>(MouseX);
    input.mouse.y = static_cast<int32_t>(MouseY);
    input.mouse.moved_x = MouseXDep;
    input.mouse.moved_y = MouseYDep;
    input.mouse.wheel = wheel;
    input.mouse.is_down = is_mouse_down;
    return input;
}

void CineDevices_HideKeys(bool spares_hero) {
    Input &= spares_hero ? static_cast<U32>(I_JOY | I_ACTION) : 0;
    Key = MyKey = 0;
    memset(TabKeys, 0, sizeof TabKeys);
}

static bool SDLCALL CineDevices_WatchTab(void *was_pressed, SDL_Event *event) {
    if (event->type == SDL_EVENT_KEY_DOWN && event->key.scancode == SDL_SCANCODE_TAB && Console_IsOpen())
        *static_cast<bool *>(was_pressed) = true;
    return true;
}

/* The console is a library that the engine's tests link without us, so it can have no hook. It does show its
 * line, and takes typing. */
void CineDevices_CompleteLine(void) {
    static bool is_watching, was_pressed;
    char addition[SETTING_TEXT_SIZE];
    if (Console_IsOpen() && !is_watching)
        is_watching = SDL_AddEventWatch(CineDevices_WatchTab, &was_pressed);
    if (was_pressed && Console_IsOpen() && !Console_TestInput()[Console_TestCursor()]) {
        Completion_Of(Console_TestInput(), addition, sizeof addition);
        Console_TestType(addition);
    }
    was_pressed = false;
}
