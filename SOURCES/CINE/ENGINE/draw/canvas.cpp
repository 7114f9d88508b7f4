#include "CINE/ENGINE/draw/canvas.h"

/* Returns NULL if there is no memory. The block is kept for the next view. */
static U8 *CineCanvas_Memory(size_t size) {
    static U8 *block;
    static size_t capacity;
    if (size > capacity) {
        free(block);
        block = static_cast<U8 *>(calloc(size, 1));
        capacity = block ? size : 0;
    }
    return block;
}

bool CineCanvas_Enter(Borrowed &borrowed, const CineCanvas &canvas, bool with_depth) {
    enum {
        OVERRUN = 512
    }; /* the engine's copies and depth tests run a little past the last pixel */
    const size_t plane = (static_cast<size_t>(canvas.width) * static_cast<size_t>(canvas.height) + OVERRUN) &
                         ~static_cast<size_t>(63);
    U8 *const memory = CineCanvas_Memory(4 * plane);
    if (!memory)
        return false;
    borrowed.set(Log, memory).set(Screen, memory + plane);
    if (with_depth)
        borrowed.set(PtrZBuffer, static_cast<void *>(memory + 2 * plane));
    borrowed.set(ModeDesiredX, canvas.width).set(ModeDesiredY, canvas.height);
    borrowed.keepBytes(TabOffLine,
                       static_cast<size_t>(canvas.bounds.h + 1 < ADELINE_MAX_Y_RES ? canvas.bounds.h + 1
                                                                                   : ADELINE_MAX_Y_RES) *
                           sizeof *TabOffLine);
    for (S32 y = 0; y <= canvas.bounds.h && y < ADELINE_MAX_Y_RES; y++)
        TabOffLine[y] = static_cast<U32>(y * canvas.width);
    borrowed.keep(ScreenPitch);
    SetScreenPitch(TabOffLine);
    borrowed.keep(ClipXMin).keep(ClipYMin).keep(ClipXMax).keep(ClipYMax);
    borrowed.set(ClipWindowXMin, 0).set(ClipWindowXMax, canvas.bounds.w - 1);
    borrowed.set(ClipWindowYMin, 0).set(ClipWindowYMax, canvas.bounds.h - 1);
    UnsetClip();
    return true;
}

void CineCanvas_Show(const CineCanvas &canvas, const CineRegion &region, const CineRows &rows) {
    const U8 *from = static_cast<const U8 *>(Log);
    for (S32 y = canvas.bounds.y; y < canvas.bounds.y + canvas.bounds.h; y++, from += canvas.width) {
        int32_t x;
        const int32_t count = CineRegion_Span(&region, y, &x);
        if (count > 0 && y >= rows.top && y <= rows.bottom)
            memcpy(rows.at(y) + x, from + (x - canvas.bounds.x), static_cast<size_t>(count));
    }
}

/* not in blend { */
void CineCanvas_Shrink(CineCanvas &canvas, const CineRegion &region, S32 side) {
    canvas.side = side;
    canvas.bounds = CineRegion_Cells(&region, side);
    canvas.centre_x = (region.centre_x - canvas.bounds.x) / side;
    canvas.centre_y = (region.centre_y - canvas.bounds.y) / side;
}

void CineCanvas_ShowEnlarged(const CineCanvas &canvas, const CineRegion &region, const CineRows &rows) {
    const S32 side = canvas.side, end = SDL_min(canvas.bounds.y + canvas.bounds.h * side, rows.bottom + 1);
    for (S32 y = SDL_max(canvas.bounds.y, rows.top); y < end; y++) {
        int32_t x;
        const int32_t count = CineRegion_Span(&region, y, &x);
        const U8 *from = static_cast<const U8 *>(Log) + TabOffLine[(y - canvas.bounds.y) / side];
        U8 *to = rows.at(y) + x;
        for (S32 i = 0, cell = (x - canvas.bounds.x) / side, part = (x - canvas.bounds.x) % side; i < count;
             i++) {
            to[i] = from[cell];
            part = part + 1 < side ? part + 1 : 0;
            cell += part == 0;
        }
    }
}
/* } not in blend */
