#include "CINE/ui/page_look.h"

#include "CINE/fixed.h"
#include "CINE/ui/ink.h"

#include <stddef.h>

#define VEIL 0x50000010u
#define SHADE 0xD8081020u
#define EDGE_LIT 0xFF70A0E8u
#define EDGE_DARK 0xFF284888u

/* In pixels of a 640 x 480 screen. */
enum {
    WIDTH = 560,
    ROW = 36,
    GAP = 5,
    PAD = 14,
    CORNER = 5,
    TITLE_TEXT = 34,
    ROW_TEXT = 26,
    NOTE_TEXT = 20,
    HELP_LINES = 2
};

static CineRect inset(CineRect rect, int32_t across, int32_t down) {
    return (CineRect){rect.x + across, rect.y + down, rect.w - 2 * across, rect.h - 2 * down};
}

static void draw_edges(CinePicture frame, CineRect box) {
    const int32_t edge = Ink_Scaled(frame, 1), corner = Ink_Scaled(frame, CORNER);
    const int32_t right = box.x + box.w - edge, bottom = box.y + box.h - edge;
    Ink_Fill(frame, (CineRect){box.x + corner, box.y, box.w - 2 * corner, edge}, EDGE_LIT);
    Ink_Fill(frame, (CineRect){box.x, box.y + corner, edge, box.h - 2 * corner}, EDGE_LIT);
    Ink_Fill(frame, (CineRect){box.x + corner, bottom, box.w - 2 * corner, edge}, EDGE_DARK);
    Ink_Fill(frame, (CineRect){right, box.y + corner, edge, box.h - 2 * corner}, EDGE_DARK);
    for (int32_t along = 0; along < corner; along++) {
        const int32_t rise = corner - along,
                      cut = corner - (int32_t)Fixed_Sqrt((uint64_t)(corner * corner - rise * (rise - 1) - 1));
        const int32_t run = along ? edge : corner - cut + edge;
        Ink_Fill(frame, (CineRect){box.x + cut, box.y + along, run, edge}, EDGE_LIT);
        Ink_Fill(frame, (CineRect){box.x + box.w - cut - run, box.y + along, run, edge}, EDGE_LIT);
        Ink_Fill(frame, (CineRect){box.x + cut, bottom - along, run, edge}, EDGE_DARK);
        Ink_Fill(frame, (CineRect){box.x + box.w - cut - run, bottom - along, run, edge}, EDGE_DARK);
    }
}

/* Two waves that cross stand in for the game's plasma. */
static void draw_glow(CinePicture frame, CineRect box, uint32_t ms) {
    const int32_t cell = Ink_Scaled(frame, 2), turn = (int32_t)(ms % ANGLE_TURN);
    for (int32_t y = 0; y + cell <= box.h; y += cell) {
        for (int32_t x = 0; x + cell <= box.w; x += cell) {
            const int32_t across = x / cell, down = y / cell;
            const int32_t wave =
                Angle_Sin(across * 60 + down * 90 + turn) + Angle_Sin(across * 37 - down * 140 - 2 * turn);
            const uint32_t alpha = (uint32_t)(64 + Fixed_Scale(30, wave));
            Ink_Fill(frame, (CineRect){box.x + x, box.y + y, cell, cell}, alpha << 24 | 0x50A0FF);
        }
    }
}

static void draw_box(CinePicture frame, CineRect box, uint32_t colour) {
    Ink_Tile(frame, box, Ink_Scaled(frame, CORNER), colour);
    draw_edges(frame, box);
}

/* Returns the width that it took, at the right of `line`. */
static int32_t draw_value(CinePicture frame, CineRect line, const PageRow *row, bool has_arrows) {
    const int32_t arrow = line.h * 3 / 4, glyph = row->glyph == GLYPH_NONE ? 0 : line.h;
    const CineRect room = {line.x + line.w / 2, line.y, line.w - line.w / 2 - arrow, line.h};
    const int32_t width = Ink_Fitted(frame, room, 100, INK_AMBER, row->value.text);
    const int32_t left = room.x + room.w - width - arrow - glyph;
    PadGlyph_Draw(frame, left, line.y, line.h, row->glyph);
    if (has_arrows) {
        Ink_Fitted(frame, (CineRect){left, line.y, arrow, line.h}, 0, INK_WHITE, "<");
        Ink_Fitted(frame, (CineRect){room.x + room.w, line.y, arrow, line.h}, 100, INK_WHITE, ">");
    }
    return line.x + line.w - left;
}

static void draw_row(CinePicture frame, CineRect box, const PageRow *row, const PageMoment *chosen) {
    const int32_t pad = Ink_Scaled(frame, PAD);
    CineRect line = inset(box, pad, (box.h - Ink_Scaled(frame, ROW_TEXT)) / 2);
    draw_box(frame, box, chosen ? 0xF0102C88U : SHADE);
    if (chosen)
        draw_glow(frame, inset(box, Ink_Scaled(frame, 2), Ink_Scaled(frame, 2)), chosen->ms);
    if (row->colour) {
        Ink_Tile(frame, (CineRect){line.x, line.y + line.h / 6, line.h * 2 / 3, line.h * 2 / 3}, line.h / 6,
                 row->colour);
        line = (CineRect){line.x + line.h, line.y, line.w - line.h, line.h};
    }
    const bool has_value = *row->value.text || row->glyph != GLYPH_NONE;
    if (has_value)
        line.w -= draw_value(frame, line, row, chosen && row->step) + pad;
    Ink_Fitted(frame, line, has_value ? 0 : 50, INK_WHITE, row->label.text);
}

/* In the middle if it takes one line. A frame with no rows only measures. Returns its height. */
static int32_t draw_note(CinePicture frame, CineRect room, int32_t size, uint32_t colour, const char *text) {
    const CineRect taken = Ink_Text((CinePicture){0}, room, size, colour, text);
    return Ink_Text(frame, (CineRect){room.x + (room.w - taken.w) / 2, room.y, room.w, 0}, size, colour, text)
        .h;
}

/* A long one, such as a mod's fault, is set smaller. */
static void draw_help(CinePicture part, const char *text) {
    const CineRect room = {0, 0, part.w, 0};
    int32_t lines = HELP_LINES;
    if (draw_note((CinePicture){0}, room, part.h / lines, 0, text) > part.h)
        lines++;
    draw_note(part, room, part.h / lines, INK_WHITE, text);
}

static void draw_hint(CinePicture frame, CineRect line, PadGlyph glyph, const char *key, Word word) {
    const CineRect left = {line.x, line.y, line.w * 2 / 5, line.h};
    if (key)
        Ink_Fitted(frame, left, 100, INK_AMBER, key);
    else
        PadGlyph_Draw(frame, left.x + left.w - line.h, line.y, line.h, glyph);
    Ink_Fitted(frame, (CineRect){left.x + left.w + line.h / 2, line.y, line.w / 2, line.h}, 0, INK_GREY,
               Words_Get(word));
}

static void draw_hints(CinePicture frame, CineRect line, const Page *page, bool for_pad) {
    const int32_t both = (page->count > 0) + !page->insists, half = line.w / 2;
    CineRect part = {line.x + (both == 2 ? 0 : half / 2), line.y, half, line.h};
    if (page->count > 0) {
        draw_hint(frame, part, GLYPH_SOUTH, for_pad ? NULL : "Enter", WORD_CHOOSE);
        part.x += half;
    }
    if (!page->insists)
        draw_hint(frame, part, GLYPH_EAST, for_pad ? NULL : "Esc", WORD_BACK);
}

static bool has_help(const PageRow *row) {
    return row->help && *row->help;
}

static bool has_any_help(const Page *page) {
    for (int32_t row = 0; row < page->count; row++)
        if (has_help(&page->rows[row]))
            return true;
    return false;
}

static void draw_rows(CinePicture frame, CineRect list, int32_t shown, const Page *page, PageMoment moment) {
    const int32_t gap = Ink_Scaled(frame, GAP), pitch = Ink_Scaled(frame, ROW) + gap;
    const int32_t first = Fixed_Clamp(moment.cursor - shown / 2, 0, page->count - shown);
    for (int32_t row = first; row < first + shown; row++)
        draw_row(frame, (CineRect){list.x, list.y + (row - first) * pitch, list.w, pitch - gap},
                 &page->rows[row], row == moment.cursor ? &moment : NULL);
    if (shown == page->count)
        return;
    const CineRect track = {list.x + list.w + gap, list.y, gap, shown * pitch - gap};
    Ink_Fill(frame, track, SHADE);
    Ink_Fill(frame,
             (CineRect){track.x, track.y + track.h * first / page->count, gap, track.h * shown / page->count},
             EDGE_LIT);
}

void PageLook_Draw(CinePicture frame, const Page *page, PageMoment moment) {
    const int32_t gap = Ink_Scaled(frame, GAP), pad = Ink_Scaled(frame, PAD),
                  width = Ink_Scaled(frame, WIDTH);
    const int32_t small = Ink_Scaled(frame, NOTE_TEXT), large = Ink_Scaled(frame, TITLE_TEXT);
    const int32_t pitch = Ink_Scaled(frame, ROW) + gap, left = (frame.w - width) / 2;
    CineRect text = {left + pad, 0, width - 2 * pad, 0};
    const int32_t head = large + draw_note((CinePicture){0}, text, small, 0, page->note.text) + 3 * gap;
    const int32_t help = has_any_help(page) ? HELP_LINES * small + gap : 0, foot = help + small + 2 * gap;
    const int32_t shown = Fixed_Clamp((frame.h - head - foot - 3 * gap) / pitch, 0, page->count);
    const int32_t top = (frame.h - head - gap - shown * pitch - foot) / 2,
                  foot_y = top + head + gap + shown * pitch;

    Ink_Fill(frame, (CineRect){0, 0, frame.w, frame.h}, VEIL);
    draw_box(frame, (CineRect){left, top, width, head}, SHADE);
    Ink_Fitted(frame, (CineRect){text.x, top + gap, text.w, large}, 50, INK_AMBER, page->title.text);
    text.y = top + gap + large;
    draw_note(frame, text, small, INK_WHITE, page->note.text);
    draw_rows(frame, (CineRect){left, top + head + gap, width, 0}, shown, page, moment);
    const int32_t used = page->count && has_help(&page->rows[moment.cursor]) ? help : 0;
    if (!page->count && page->insists)
        return;
    draw_box(frame, (CineRect){left, foot_y, width, foot - help + used}, SHADE);
    if (used)
        draw_help(Ink_Part(frame, (CineRect){text.x, foot_y + gap, text.w, help - gap}),
                  page->rows[moment.cursor].help);
    draw_hints(frame, (CineRect){text.x, foot_y + gap + used, text.w, small}, page, moment.for_pad);
}
