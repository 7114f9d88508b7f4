#include "CINE/ui/input.h"

#include <string.h>

enum {
    REPEAT_AFTER_MS = 400,
    REPEAT_EVERY_MS = 50
};

void UiKeys_Step(UiKeys *keys, const UiInput *input) {
    /* The Enter that has just ended a console line is no press. */
    memcpy(keys->was_down, keys->now.is_in_console ? input->down : keys->now.down, sizeof keys->was_down);
    keys->mouse_was_down = keys->now.mouse.is_down;
    keys->now = *input;
    for (int key = 0; key < UI_KEYS; key++) {
        int32_t *held = &keys->held_ms[key];
        if (*held >= REPEAT_AFTER_MS)
            *held = REPEAT_AFTER_MS - REPEAT_EVERY_MS;
        *held = input->down[key] && keys->was_down[key] ? *held + input->elapsed_ms : 0;
    }
}

bool UiKeys_Pressed(const UiKeys *keys, UiKey key) {
    return keys->now.down[key] && !keys->was_down[key];
}

bool UiKeys_Repeats(const UiKeys *keys, UiKey key) {
    return UiKeys_Pressed(keys, key) || keys->held_ms[key] >= REPEAT_AFTER_MS;
}

bool UiKeys_Shift(const UiKeys *keys) {
    return keys->now.down[UI_KEY_LEFT_SHIFT] || keys->now.down[UI_KEY_RIGHT_SHIFT];
}
