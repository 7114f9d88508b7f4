/* Preloaded into a real engine, it presses F12 in tick 20. Only an event opens the console, and no route can
 * send one. SDL is declared here, since the tests are built where SDL3 may not be installed. */
#define _GNU_SOURCE
#include "CINE/core/core.h"
#include "sdl.h"

#include <dlfcn.h>
#include <stddef.h>

typedef struct {
    uint32_t type, reserved, time[2], window, keyboard, scancode, key, modifiers;
    bool down;
    char rest[91];
} KeyEvent;

enum {
    TICK = 20,
    EVENT_KEY_DOWN = 0x300,
    SCANCODE_F12 = 69
};

bool SDL_PushEvent(KeyEvent *event);
void SDL_PumpEvents(void);

void SDL_PumpEvents(void) {
    static bool pressed;
    void (*pump)(void);
    const FrameInfo *info = SDL_GetPointerProperty(SDL_GetGlobalProperties(), FRAME_INFO_PROPERTY, NULL);
    if (!pressed && info && info->tick == TICK)
        pressed = SDL_PushEvent(&(KeyEvent){.type = EVENT_KEY_DOWN, .scancode = SCANCODE_F12, .down = true});
    *(void **)&pump = dlsym(RTLD_NEXT, "SDL_PumpEvents");
    pump();
}
