#include "CINE/ui/ink.h"

#include "CINE/core/core.h"
#include "CINE/fixed.h"
#include "CINE/pixels.h"

#include <stdlib.h>
#include <string.h>

CinePicture Ink_Part(CinePicture frame, CineRect rect) {
    const int32_t left = Fixed_Clamp(rect.x, 0, frame.w), top = Fixed_Clamp(rect.y, 0, frame.h);
    const int32_t w = Fixed_Clamp((int64_t)rect.x + rect.w, left, frame.w) - left,
                  h = Fixed_Clamp((int64_t)rect.y + rect.h, top, frame.h) - top;
    return w && h ? (CinePicture){frame.pixels + (ptrdiff_t)top * frame.stride + left, w, h, frame.stride}
                  : (CinePicture){0};
}

void Ink_Fill(CinePicture frame, CineRect rect, uint32_t colour) {
    const CinePicture part =
        Ink_Part(frame, (CineRect){rect.x, rect.y, Fixed_Clamp(rect.w, 0, INK_WIDEST), rect.h});
    uint32_t row[INK_WIDEST];
    for (int32_t x = 0; x < part.w; x++)
        row[x] = colour;
    for (int32_t y = 0; y < part.h; y++)
        Pixels_Over(part.pixels + (ptrdiff_t)y * part.stride, row, part.w);
}

void Ink_Line(CinePicture frame, int32_t x0, int32_t y0, int32_t x1, int32_t y1, uint32_t colour) {
    const int32_t steps = 1 + (abs(x1 - x0) > abs(y1 - y0) ? abs(x1 - x0) : abs(y1 - y0));
    for (int32_t step = 0; steps <= 2 * INK_WIDEST && step <= steps; step++)
        Ink_Fill(frame, (CineRect){x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps, 2, 2},
                 colour);
}

/* Each pixel is as opaque as the share of the font's own that it covers. `x` counts in the font's. */
static void draw_letter(CinePicture frame, const uint64_t *rows, int32_t x, int32_t y, int32_t size,
                        uint32_t colour) {
    for (int32_t row = 0; row + size <= CINE_FONT_ROWS; row += size) {
        const uint64_t upper = rows[row] << x % size, lower = rows[row + size - 1] << x % size;
        for (int32_t column = 0; column < CINE_FONT_ROWS && (upper | lower) >> column; column += size) {
            const int32_t last = column + size - 1;
            const uint32_t quarters = (uint32_t)((upper >> column & 1) + (upper >> last & 1) +
                                                 (lower >> column & 1) + (lower >> last & 1));
            if (quarters)
                Ink_Fill(frame, (CineRect){x / size + column / size, y + row / size, 1, 1},
                         (colour & 0xFFFFFF) | (quarters * 56 + 31) << 24);
        }
    }
}

CineRect Ink_Text(CinePicture frame, CineRect box, InkSize size, uint32_t colour, const char *text) {
    const CineFont *font = Hosts_Cutscene()->font();
    const int32_t shrink = (int32_t)size;
    char *letters = malloc(strlen(text) + 1);
    CineRect taken = {box.x, box.y, 0, 0};
    LetteringLine line;
    if (!letters)
        return taken;
    Lettering_Convert(text, letters);
    for (const char *rest = letters; Lettering_NextLine(font, &rest, box.w * shrink, &line);) {
        for (int32_t i = 0, x = box.x * shrink; frame.h && x >= 0 && i < line.count;
             x += font->advance[(uint8_t)line.letters[i++]])
            draw_letter(frame, font->ink[(uint8_t)line.letters[i]], x, box.y + taken.h, shrink, colour);
        taken.w = Fixed_Clamp((line.width + shrink - 1) / shrink, taken.w, INT32_MAX);
        taken.h += INK_LINE * INK_SMALL / shrink;
    }
    free(letters);
    return taken;
}

int32_t Ink_Width(const char *text) {
    return Ink_Text((CinePicture){0}, (CineRect){0, 0, INK_WIDEST, 0}, INK_SMALL, 0, text).w;
}

CineRect Ink_Note(CinePicture frame, CineRect room, int32_t across, int32_t down, InkSize size,
                  uint32_t panel, const char *text) {
    const int32_t width = room.w - 2 * INK_GAP;
    CineRect note = Ink_Text((CinePicture){0}, (CineRect){0, 0, width, 0}, size, 0, text);
    note.w += 2 * INK_GAP;
    note.h += INK_GAP;
    note.x = room.x + (room.w - note.w) * across / 100;
    note.y = room.y + (room.h - note.h) * down / 100;
    Ink_Fill(frame, note, panel);
    Ink_Text(frame, (CineRect){note.x + INK_GAP, note.y + INK_GAP / 2, width, 0}, size, INK_WHITE, text);
    return note;
}
