#include "play/png_file.h"

#include "common/files.h"
#include "common/memory.h"

#include <SDL_image.h>

enum {
    PIXEL_BYTES = 4,
    HEADER_ROOM = 1 << 16
};

/* It is made in memory, so that a failed write leaves an older file whole. */
int PngFile_Write(const char *path, CinePicture frame) {
    const int room = frame.w * frame.h * (PIXEL_BYTES + 1) + HEADER_ROOM;
    void *bytes = Memory_Resize(NULL, (size_t)room, 1);
    SDL_RWops *out = SDL_RWFromMem(bytes, room);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        frame.pixels, frame.w, frame.h, 0, frame.stride * PIXEL_BYTES, SDL_PIXELFORMAT_RGB888);
    int ok = out && surface && IMG_SavePNG_RW(surface, out, 0) == 0;
    if (!ok)
        fprintf(stderr, "%s: %s\n", path, SDL_GetError());
    ok = ok && (Files_Write(path, bytes, (size_t)SDL_RWtell(out)) || Files_Complain(path));
    SDL_FreeSurface(surface);
    SDL_FreeRW(out);
    free(bytes);
    return ok;
}
