#include "CINE/ui/glyph.h"

#include "CINE/ui/ink.h"

void PadGlyph_Draw(CinePicture frame, int32_t x, int32_t y, int32_t side, PadGlyph glyph) {
    static const int32_t ACROSS[] = {0, 1, 0, 2, 1}, DOWN[] = {0, 0, 1, 1, 2};
    const int32_t step = side * 3 / 10, dot = side - 2 * step - side / 16;
    for (int place = GLYPH_NORTH; glyph != GLYPH_NONE && place <= GLYPH_SOUTH; place++)
        Ink_Tile(frame, (CineRect){x + ACROSS[place] * step, y + DOWN[place] * step, dot, dot}, dot / 2,
                 place == (int)glyph ? INK_AMBER : 0xA0A8B4C8U);
}
