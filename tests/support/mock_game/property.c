/* Stands before the mock SDL, which has no properties, and gives the outside logger this one. */
#include "../mock_engine/sdl.h"
#include "CINE/core/frame_info.h"

#include <string.h>

void *SDL_GetPointerProperty(uint32_t properties, const char *name, void *fallback) {
    const union {
        const FrameInfo *info;
        void *pointer;
    } property = {FrameInfo_Get()};
    return properties && !strcmp(name, FRAME_INFO_PROPERTY) ? property.pointer : fallback;
}
