/* The few calls of SDL3 that the mock engine and the tap make. */
#ifndef CINE_MOCK_SDL_H
#define CINE_MOCK_SDL_H
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t format;
    int w, h;
    uint32_t *pixels;
} MockTexture;

bool SDL_LockTexture(MockTexture *texture, const void *rect, void **pixels, int *pitch);
void SDL_UnlockTexture(MockTexture *texture);
const bool *SDL_GetKeyboardState(int *count);
uint32_t SDL_GetGlobalProperties(void);
void *SDL_GetPointerProperty(uint32_t properties, const char *name, void *fallback);

#endif
