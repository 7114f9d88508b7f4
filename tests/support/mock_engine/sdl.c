#include "sdl.h"

bool SDL_LockTexture(MockTexture *texture, const void *rect, void **pixels, int *pitch) {
    *pixels = texture->pixels;
    *pitch = texture->w * (int)sizeof *texture->pixels;
    return !rect;
}

void SDL_UnlockTexture(MockTexture *texture) {
    (void)texture;
}

const bool *SDL_GetKeyboardState(int *count) {
    static const bool none[512];
    if (count)
        *count = sizeof none;
    return none;
}

uint32_t SDL_GetGlobalProperties(void) {
    return 1;
}

void *SDL_GetPointerProperty(uint32_t properties, const char *name, void *fallback) {
    (void)properties;
    (void)name;
    return fallback;
}
