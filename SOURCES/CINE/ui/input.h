/* The keyboard, the mouse and a pad, as the menu and the author's tools read them. */
#ifndef CINE_UI_INPUT_H
#define CINE_UI_INPUT_H
#include <stdbool.h>
#include <stdint.h>

/* A key is its USB number, which is also SDL's scancode. A pad's buttons come after the keys. */
typedef enum {
    UI_KEY_NONE = 0,
    UI_KEY_A = 4,
    UI_KEY_C = 6,
    UI_KEY_D = 7,
    UI_KEY_E = 8,
    UI_KEY_F = 9,
    UI_KEY_H = 11,
    UI_KEY_I = 12,
    UI_KEY_J = 13,
    UI_KEY_L = 15,
    UI_KEY_N = 17,
    UI_KEY_O = 18,
    UI_KEY_P = 19,
    UI_KEY_Q = 20,
    UI_KEY_R = 21,
    UI_KEY_S = 22,
    UI_KEY_U = 24,
    UI_KEY_W = 26,
    UI_KEY_X = 27,
    UI_KEY_Y = 28,
    UI_KEY_Z = 29,
    UI_KEY_0 = 39,
    UI_KEY_ENTER = 40,
    UI_KEY_ESC = 41,
    UI_KEY_SPACE = 44,
    UI_KEY_LEFT_BRACKET = 47,
    UI_KEY_RIGHT_BRACKET = 48,
    UI_KEY_F1 = 58,
    UI_KEY_F2 = 59,
    UI_KEY_F4 = 61,
    UI_KEY_F5 = 62,
    UI_KEY_F11 = 68,
    UI_KEY_HOME = 74,
    UI_KEY_PAGE_DOWN = 78,
    UI_KEY_RIGHT = 79,
    UI_KEY_LEFT = 80,
    UI_KEY_DOWN = 81,
    UI_KEY_UP = 82,
    UI_KEY_LEFT_CTRL = 224,
    UI_KEY_LEFT_SHIFT = 225,
    UI_KEY_RIGHT_CTRL = 228,
    UI_KEY_RIGHT_SHIFT = 229,

    UI_KEYBOARD_KEYS = 256,
    UI_PAD_SOUTH = UI_KEYBOARD_KEYS,
    UI_PAD_EAST,
    UI_PAD_WEST,
    UI_PAD_NORTH,
    UI_PAD_BACK,
    UI_PAD_START,
    UI_PAD_LEFT_STICK,
    UI_PAD_RIGHT_STICK,
    UI_PAD_LEFT_SHOULDER,
    UI_PAD_RIGHT_SHOULDER,
    UI_PAD_LEFT_TRIGGER,
    UI_PAD_RIGHT_TRIGGER,
    UI_PAD_UP,
    UI_PAD_DOWN,
    UI_PAD_LEFT,
    UI_PAD_RIGHT,
    UI_KEYS
} UiKey;

typedef struct {
    int32_t x, y; /* right and down, in 16.16; 0 within the dead zone */
} UiStick;

typedef struct {
    int32_t elapsed_ms; /* of real time, which runs on while the game is held */
    bool is_in_console; /* which has all the keys, so that none is down here */
    bool down[UI_KEYS];
    UiStick left_stick, right_stick;
    struct {
        int32_t x, y;
        int32_t moved_x, moved_y, wheel;
        bool is_down;
    } mouse;
} UiInput;

typedef struct { /* all zero to begin with */
    UiInput now;
    int32_t held_ms[UI_KEYS];
    bool was_down[UI_KEYS];
    bool mouse_was_down;
} UiKeys;

void UiKeys_Step(UiKeys *keys, const UiInput *input);
/* In this frame. */
bool UiKeys_Pressed(const UiKeys *keys, UiKey key);
/* The same, and again at a steady rate while it is held. */
bool UiKeys_Repeats(const UiKeys *keys, UiKey key);
bool UiKeys_Shift(const UiKeys *keys);

#endif
