/* Preloaded into a patched engine, it plugs in and plays SDL's virtual gamepads. VIRTUAL_PADS lists steps in
 * order of tick, each "TICK PAD ACT;", as in "5 1 plug; 9 1 start; 12 1 release;". Ticks stop in a dialogue,
 * so "9+40" is the 40th reading of the events in the first tick from 9 on that has so many. VIRTUAL_PADS_FROM
 * names a file or a pipe with more, a line each and with no tick, for playing in a window. "9 160 click"
 * clicks the mouse in column 160 of the bottom row, within one frame. SDL is declared here, since the tests
 * are built where SDL3 may not be installed. */
#define _GNU_SOURCE
#include "CINE/core/core.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    uint32_t size;
    uint16_t type, unused, vendor, product, axes, buttons, other_parts[6];
    uint32_t button_mask, axis_mask;
    const char *name;
    void *callbacks[11];
} PadDescription;

typedef struct {
    uint32_t type, unused[5];
    uint8_t button, is_down, more[2];
    float x, y, rest[23];
} MouseEvent;

bool SDL_PushEvent(MouseEvent *event);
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
    PADS = 8,
    TYPE_GAMEPAD = 1,
    BUTTONS = 15,
    AXES = 6,
    AXIS_LEFT_TRIGGER = 4,
    MOUSE_MOTION = 0x400,
    MOUSE_DOWN,
    MOUSE_UP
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

static void plug(Pad *pad, long make) {
    const PadDescription description = {.size = sizeof description,
                                        .type = TYPE_GAMEPAD,
                                        .vendor = 1,
                                        .product = (uint16_t)make,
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

/* Both lists are in SDL's order. Each axis has a name for either end. */
static bool press(const Pad *pad, const char *name) {
    static const char *const BUTTON_NAMES[BUTTONS] = {"south",     "east",  "west",   "north",  "back",
                                                      "guide",     "start", "lstick", "rstick", "lshoulder",
                                                      "rshoulder", "dup",   "ddown",  "dleft",  "dright"};
    static const char *const AXIS_NAMES[2 * AXES] = {"left",     "right",     "up",     "down",
                                                     "lookleft", "lookright", "lookup", "lookdown",
                                                     "",         "ltrigger",  "",       "trigger"};
    for (int button = 0; button < BUTTONS; button++)
        if (!strcmp(name, BUTTON_NAMES[button]))
            return SDL_SetJoystickVirtualButton(pad->joystick, button, true);
    for (int end = 0; end < 2 * AXES; end++)
        if (!strcmp(name, AXIS_NAMES[end]))
            return SDL_SetJoystickVirtualAxis(pad->joystick, end / 2, end % 2 ? INT16_MAX : INT16_MIN);
    return false;
}

static void click(long column) {
    for (uint32_t type = MOUSE_MOTION; type <= MOUSE_UP; type++)
        SDL_PushEvent(&(MouseEvent){.type = type,
                                    .button = type != MOUSE_MOTION,
                                    .is_down = type == MOUSE_DOWN,
                                    .x = (float)column,
                                    .y = 9999});
}

/* "plug" gives each number a make of its own, and "alike" gives them all the same. */
static void act(long number, const char *name) {
    static Pad pads[PADS];
    Pad *pad = &pads[number % PADS];
    if (!strcmp(name, "plug") || !strcmp(name, "alike")) {
        plug(pad, strcmp(name, "plug") ? PADS : number);
    } else if (!strcmp(name, "unplug")) {
        SDL_CloseJoystick(pad->joystick);
        SDL_DetachVirtualJoystick(pad->id);
    } else if (!strcmp(name, "click")) {
        click(number);
    } else if (!strcmp(name, "release")) {
        release(pad);
    } else if (!press(pad, name)) {
        abort();
    }
}

/* A line at a time, so that the game sees every press however slowly it runs. */
static void play_what_has_come(void) {
    static unsigned readings;
    static int file = -1;
    static char line[32];
    static size_t length;
    const char *path = getenv("VIRTUAL_PADS_FROM");
    if (++readings % 8)
        return;
    if (path && file < 0)
        file = open(path, O_RDONLY | O_NONBLOCK);
    while (file >= 0 && length < sizeof line && read(file, line + length, 1) == 1) {
        char *name;
        if (line[length++] != '\n')
            continue;
        line[length - 1] = '\0';
        length = 0;
        const long number = strtol(line, &name, 10);
        act(number, name + strspn(name, " "));
        return;
    }
}

static void play_until(int32_t tick) {
    static const char *steps;
    static int32_t last_tick, readings;
    readings = tick == last_tick ? readings + 1 : 0;
    last_tick = tick;
    if (!steps)
        steps = getenv("VIRTUAL_PADS");
    while (steps) {
        char *end, name[16];
        int length = 0;
        const long when = strtol(steps, &end, 10), later = *end == '+' ? strtol(end, &end, 10) : 0;
        const long number = strtol(end, &end, 10);
        if (when > tick || later > readings || sscanf(end, " %15[a-z];%n", name, &length) != 1 || !length)
            return;
        steps = end + length;
        act(number, name);
    }
}

void SDL_PumpEvents(void) {
    void (*pump)(void);
    const FrameInfo *info = SDL_GetPointerProperty(SDL_GetGlobalProperties(), FRAME_INFO_PROPERTY, NULL);
    if (info) {
        play_until(info->tick);
        play_what_has_come();
    }
    *(void **)&pump = dlsym(RTLD_NEXT, "SDL_PumpEvents");
    pump();
}
