#include "CINE/ENGINE/cutscene/screen.h"

#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/canvas.h"

/* The engine draws each character for us, on a canvas as wide as a row of ink. */
static void CineScreen_CutFont(CineFont *font) {
    enum {
        SIDE = CINE_FONT_ROWS
    };
    const CineCanvas canvas = {{0, 0, SIDE, SIDE}, SIDE, SIDE, 0, 0, 1};
    const U32 count = SDL_min(*reinterpret_cast<const U32 *>(LbaFont) / 4, 256);
    Borrowed game;
    if (!CineCanvas_Enter(game, canvas, false))
        return;
    game.keep(PtrFont).keep(InterLeave).keep(InterSpace).set(ColMask, 1);
    SetFont(LbaFont, LETTERING_GAP, LETTERING_SPACE);
    game.keep(ScreenXMin).keep(ScreenYMin).keep(ScreenXMax).keep(ScreenYMax);
    font->line_height = LETTERING_LINE;
    for (U32 code = ' '; code < count; code++) {
        const U8 *ink = static_cast<const U8 *>(memset(Log, 0, static_cast<size_t>(SIDE) * SIDE));
        font->advance[code] = static_cast<uint8_t>(CarFont(0, 0, static_cast<U8>(code)));
        for (S32 i = 0; i < SIDE * SIDE; i++)
            font->ink[code][i / SIDE] |= static_cast<uint64_t>(ink[i]) << (i % SIDE);
    }
}

const CineFont *CineScreen_Font(void) {
    static CineFont font;
    if (!font.line_height)
        CineScreen_CutFont(&font);
    return &font;
}

int32_t CineScreen_Light(const U8 *palette) {
    int64_t shown = 0, whole = 0;
    for (S32 i = 0; i < 256 * 3; i++) {
        shown += palette[i];
        whole += PtrPal[i];
    }
    return shown < whole ? static_cast<int32_t>(shown * FIXED_ONE / whole) : FIXED_ONE;
}

void CineScreen_UncoverPause(CinePicture frame) {
    enum {
        WIDTH = 100,
        HEIGHT = 34
    };
    const CineRows rows;
    for (S32 y = SDL_max(rows.bottom - HEIGHT, 0); y <= rows.bottom && y < frame.h; y++)
        for (S32 x = 0; x < WIDTH; x++)
            if (rows.at(y)[x] == LBAWHITE)
                frame.pixels[y * frame.stride + x] = 0xFFFFFFFF;
}

bool CineScreen_WritePng(CinePicture frame, const char *path) {
    void *bytes = malloc(static_cast<size_t>(frame.w) * static_cast<size_t>(frame.h) * 3);
    const bool is_written = bytes &&
                            SDL_ConvertPixels(frame.w, frame.h, SDL_PIXELFORMAT_XRGB8888, frame.pixels,
                                              frame.stride * 4, SDL_PIXELFORMAT_RGB24, bytes, frame.w * 3) &&
                            stbi_write_png(path, frame.w, frame.h, 3, bytes, frame.w * 3);
    free(bytes);
    return is_written;
}

void Cine_Screenshot(const char *path) {
    const S32 w = static_cast<S32>(ModeDesiredX), h = static_cast<S32>(ModeDesiredY);
    const size_t count = static_cast<size_t>(w) * static_cast<size_t>(h);
    uint32_t *pixels = Playback_IsDrawing() ? static_cast<uint32_t *>(malloc(count * sizeof *pixels)) : NULL;
    if (!pixels)
        return;
    for (size_t i = 0; i < count; i++) {
        const U8 *colour = PtrPal + static_cast<size_t>(static_cast<const U8 *>(Log)[i]) * 3;
        pixels[i] = static_cast<uint32_t>(colour[0] << 16 | colour[1] << 8 | colour[2]);
    }
    const CinePicture frame = {pixels, w, h, w};
    Playback_Draw(frame, FIXED_ONE);
    if (!CineScreen_WritePng(frame, path))
        Log_Info("cine: %s lacks the scene's overlay", path);
    free(pixels);
}
