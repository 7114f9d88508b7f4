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

void Ink_Tile(CinePicture frame, CineRect rect, int32_t radius, uint32_t colour) {
    for (int32_t y = 0; y < rect.h; y++) {
        const int32_t rise = radius - (y < rect.h - 1 - y ? y : rect.h - 1 - y);
        const int64_t across = (int64_t)radius * radius - (int64_t)rise * (rise - 1) - 1;
        const int32_t cut = rise > 0 ? radius - (int32_t)Fixed_Sqrt((uint64_t)across) : 0;
        Ink_Fill(frame, (CineRect){rect.x + cut, rect.y + y, rect.w - 2 * cut, 1}, colour);
    }
}

/* The font's pixel at so many quarters of one of ours. */
static int32_t font_pixel(int32_t quarters, int32_t size) {
    return quarters * INK_LARGE / (4 * size);
}

static uint32_t ink_at(uint64_t row, int32_t column) {
    return column >= 0 && column < CINE_FONT_ROWS ? (uint32_t)(row >> column & 1) : 0;
}

/* Each pixel is as opaque as the share of four points in it that fall on ink. `pen` counts in the font's
 * pixels, from the left of `line`. */
static void draw_letter(CinePicture frame, const uint64_t *rows, CineRect line, int32_t pen,
                        uint32_t colour) {
    const int32_t size = line.h;
    for (int32_t y = 0; font_pixel(4 * y + 3, size) < CINE_FONT_ROWS; y++) {
        const uint64_t upper = rows[font_pixel(4 * y + 1, size)], lower = rows[font_pixel(4 * y + 3, size)];
        for (int32_t x = pen * size / INK_LARGE;; x++) {
            const int32_t left = font_pixel(4 * x + 1, size) - pen, right = font_pixel(4 * x + 3, size) - pen;
            if (left >= CINE_FONT_ROWS || !((upper | lower) >> (left < 0 ? 0 : left)))
                break;
            const uint32_t quarters =
                ink_at(upper, left) + ink_at(upper, right) + ink_at(lower, left) + ink_at(lower, right);
            if (quarters)
                Ink_Fill(frame, (CineRect){line.x + x, line.y + y, 1, 1},
                         (colour & 0xFFFFFF) | (quarters * 56 + 31) << 24);
        }
    }
}

CineRect Ink_Text(CinePicture frame, CineRect box, int32_t size, uint32_t colour, const char *text) {
    const CineFont *font = Hosts_Cutscene()->font();
    char *letters = size > 0 ? malloc(strlen(text) + 1) : NULL;
    CineRect taken = {box.x, box.y, 0, 0};
    LetteringLine line;
    if (!letters)
        return taken;
    Lettering_Convert(text, letters);
    for (const char *rest = letters; Lettering_NextLine(font, &rest, box.w * INK_LARGE / size, &line);) {
        for (int32_t i = 0, pen = 0; frame.h && i < line.count;
             pen += font->advance[(uint8_t)line.letters[i++]])
            draw_letter(frame, font->ink[(uint8_t)line.letters[i]],
                        (CineRect){box.x, box.y + taken.h, 0, size}, pen, colour);
        taken.w = Fixed_Clamp((line.width * size + INK_LARGE - 1) / INK_LARGE, taken.w, INT32_MAX);
        taken.h += size;
    }
    free(letters);
    return taken;
}

int32_t Ink_Fitted(CinePicture frame, CineRect box, int32_t across, uint32_t colour, const char *text) {
    const int32_t whole = Ink_Text((CinePicture){0}, (CineRect){0, 0, INK_WIDEST, 0}, INK_LARGE, 0, text).w;
    const int32_t size = whole * box.h > box.w * INK_LARGE ? box.w * INK_LARGE / (whole + 1) : box.h;
    const int32_t left = box.x + (box.w - whole * size / INK_LARGE) * across / 100;
    return Ink_Text(frame, (CineRect){left, box.y + (box.h - size) / 2, INK_WIDEST, 0}, size, colour, text).w;
}

int32_t Ink_Scaled(CinePicture frame, int32_t pixels) {
    const int32_t lines = frame.h < frame.w * 3 / 4 ? frame.h : frame.w * 3 / 4;
    return (pixels * lines + 479) / 480;
}

int32_t Ink_Width(const char *text) {
    return Ink_Text((CinePicture){0}, (CineRect){0, 0, INK_WIDEST, 0}, INK_SMALL, 0, text).w;
}

CineRect Ink_Note(CinePicture frame, CineRect room, int32_t across, int32_t down, int32_t size,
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
