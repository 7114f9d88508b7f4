/* Preloaded into a patched engine, it plugs in and plays SDL's virtual gamepads. VIRTUAL_PADS lists steps in
 * order of tick, each "TICK PAD ACT;", as in "5 1 plug; 9 1 start; 12 1 release;". SDL is declared here,
 * since the tests are built where SDL3 may not be installed. */
#define _GNU_SOURCE
#include "CINE/core/core.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t size;
    uint16_t type, unused, vendor, product, axes, buttons, other_parts[6];
    uint32_t button_mask, axis_mask;
    const char *name;
    void *callbacks[11];
} PadDescription;

uint32_t SDL_AttachVirtualJoystick(const PadDescription *description);
bool SDL_DetachVirtualJoystick(uint32_t id);
void *SDL_OpenJoystick(uint32_t id);
void SDL_CloseJoystick(void *joystick);
bool SDL_SetJoystickVirtualButton(void *joystick, int button, bool down);
bool SDL_SetJoystickVirtualAxis(void *joystick, int axis, int16_t value);
bool SDL_SetHint(const char *name, const char *value);
uint32_t SDL_GetGlobalProperties(void);
void *SDL_GetPointerProperty(uint32_t properties, const char *name, void *otherwise);
void SDL_PumpEvents(void);

enum {
    PADS = 4,
    TYPE_GAMEPAD = 1,
    BUTTONS = 15,
    BUTTON_SOUTH = 0,
    BUTTON_START = 6,
    AXES = 6,
    AXIS_LEFT_X = 0,
    AXIS_LEFT_Y = 1,
    AXIS_LEFT_TRIGGER = 4,
    AXIS_RIGHT_TRIGGER = 5
};

typedef struct {
    uint32_t id;
    void *joystick;
} Pad;

static void release(const Pad *pad) {
    for (int button = 0; button < BUTTONS; button++)
        SDL_SetJoystickVirtualButton(pad->joystick, button, false);
    for (int axis = 0; axis < AXES; axis++)
        SDL_SetJoystickVirtualAxis(pad->joystick, axis, axis >= AXIS_LEFT_TRIGGER ? INT16_MIN : 0);
}

static void plug(Pad *pad, long number) {
    const PadDescription description = {.size = sizeof description,
                                        .type = TYPE_GAMEPAD,
                                        .vendor = 1,
                                        .product = (uint16_t)number,
                                        .axes = AXES,
                                        .buttons = BUTTONS,
                                        .name = "Test pad"};
    SDL_SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    pad->id = SDL_AttachVirtualJoystick(&description);
    pad->joystick = SDL_OpenJoystick(pad->id);
    if (!pad->joystick)
        abort();
    release(pad);
}

static void act(long number, const char *name) {
    static Pad pads[PADS];
    Pad *pad = &pads[number % PADS];
    if (!strcmp(name, "plug")) {
        plug(pad, number);
    } else if (!strcmp(name, "unplug")) {
        SDL_CloseJoystick(pad->joystick);
        SDL_DetachVirtualJoystick(pad->id);
    } else if (!strcmp(name, "release")) {
        release(pad);
    } else if (!strcmp(name, "start") || !strcmp(name, "south")) {
        SDL_SetJoystickVirtualButton(pad->joystick, strcmp(name, "start") ? BUTTON_SOUTH : BUTTON_START,
                                     true);
    } else if (!strcmp(name, "trigger")) {
        SDL_SetJoystickVirtualAxis(pad->joystick, AXIS_RIGHT_TRIGGER, INT16_MAX);
    } else if (!strcmp(name, "up") || !strcmp(name, "left")) {
        SDL_SetJoystickVirtualAxis(pad->joystick, strcmp(name, "up") ? AXIS_LEFT_X : AXIS_LEFT_Y, INT16_MIN);
    } else {
        abort();
    }
}

static void play_until(int32_t tick) {
    static const char *steps;
    if (!steps)
        steps = getenv("VIRTUAL_PADS");
    while (steps) {
        char *end, name[16];
        int length = 0;
        const long when = strtol(steps, &end, 10), number = strtol(end, &end, 10);
        if (when > tick || sscanf(end, " %15[a-z];%n", name, &length) != 1 || !length)
            return;
        steps = end + length;
        act(number, name);
    }
}

void SDL_PumpEvents(void) {
    void (*pump)(void);
    const FrameInfo *info = SDL_GetPointerProperty(SDL_GetGlobalProperties(), FRAME_INFO_PROPERTY, NULL);
    if (info)
        play_until(info->tick);
    *(void **)&pump = dlsym(RTLD_NEXT, "SDL_PumpEvents");
    pump();
}
