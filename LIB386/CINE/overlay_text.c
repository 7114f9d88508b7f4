/* The overlay's texts and subtitles. */
#include "CINE/overlay.h"
#include "CINE/overlay_canvas.h"
#include "CINE/pixels.h"
#include "CINE/timeline.h"

#include <string.h>

static void fill(CinePicture frame, Canvas canvas, CineRect units, uint32_t colour) {
    const int32_t left = Fixed_Clamp(canvas.left + Canvas_Scaled(canvas, units.x), 0, frame.w);
    const int32_t right = Fixed_Clamp(canvas.left + Canvas_Scaled(canvas, units.x + units.w), 0, frame.w);
    const int32_t bottom = Fixed_Clamp(canvas.top + Canvas_Scaled(canvas, units.y + units.h), 0, frame.h);
    for (int32_t y = Fixed_Clamp(canvas.top + Canvas_Scaled(canvas, units.y), 0, frame.h); y < bottom; y++)
        for (int32_t x = left; x < right; x++)
            Canvas_Row(frame, y)[x] = colour;
}

static void draw_line(CinePicture frame, Canvas canvas, const CineFont *font, LetteringLine line,
                      CinePoint at, uint32_t colour) {
    for (int32_t i = 0; i < line.count; i++) {
        const unsigned char letter = (unsigned char)line.letters[i];
        for (int32_t y = 0; y < CINE_FONT_ROWS; y++) {
            uint64_t ink = font->ink[letter][y];
            for (int32_t x = 0; ink; x++, ink >>= 1) {
                const int32_t start = x;
                for (; ink & 1; ink >>= 1)
                    x++;
                if (x > start)
                    fill(frame, canvas, (CineRect){at.x + start, at.y + y, x - start, 1}, colour);
            }
        }
        at.x += font->advance[letter];
    }
}

typedef struct { /* a text in the font's characters, and its size once wrapped */
    char letters[TIMELINE_MAX_TEXT + 1];
    int32_t width, height;
} Paragraph;

static void set_paragraph(Paragraph *paragraph, const CineFont *font, const char *utf8, int32_t width) {
    LetteringLine line;
    Lettering_Convert(strlen(utf8) < sizeof paragraph->letters ? utf8 : "", paragraph->letters);
    paragraph->width = paragraph->height = 0;
    for (const char *rest = paragraph->letters; Lettering_NextLine(font, &rest, width, &line);) {
        paragraph->width = line.width > paragraph->width ? line.width : paragraph->width;
        paragraph->height += font->line_height;
    }
}

static void draw_paragraph(CinePicture frame, Canvas canvas, const CineFont *font, const Paragraph *paragraph,
                           OverlayText style, int32_t light) {
    enum {
        SHADOW = 2
    };
    uint32_t colour = 0xFF000000 | style.colour;
    LetteringLine line;
    int32_t y = style.y;
    Pixels_Dim(&colour, 1, light);
    for (const char *rest = paragraph->letters; Lettering_NextLine(font, &rest, style.width, &line);
         y += font->line_height) {
        const int32_t x = style.x + (style.width - line.width) * style.align / 2;
        draw_line(frame, canvas, font, line, (CinePoint){x + SHADOW, y + SHADOW, 0}, 0xFF000000);
        draw_line(frame, canvas, font, line, (CinePoint){x, y, 0}, colour);
    }
}

void Overlay_Text(CinePicture frame, const CineFont *font, const char *utf8, OverlayText style,
                  int32_t light) {
    Paragraph paragraph;
    set_paragraph(&paragraph, font, utf8, style.width);
    if (style.fit && style.y >= 0 && style.y < OVERLAY_HEIGHT && style.y + paragraph.height > OVERLAY_HEIGHT)
        style.y = paragraph.height < OVERLAY_HEIGHT ? OVERLAY_HEIGHT - paragraph.height : 0;
    draw_paragraph(frame, Canvas_Of(frame), font, &paragraph, style, light);
}

void Overlay_TextAt(CinePicture frame, OverlaySpot spot, const CineFont *font, const char *utf8,
                    OverlayText style, int32_t light) {
    const Canvas canvas = Canvas_EnterSpot(&frame, spot);
    Paragraph paragraph;
    set_paragraph(&paragraph, font, utf8, style.width);
    style.x -= paragraph.width / 2 + (style.width - paragraph.width) * style.align / 2;
    style.y -= paragraph.height;
    draw_paragraph(frame, canvas, font, &paragraph, style, light);
}

static void dim_part(CinePicture frame, Canvas canvas, CineRect units, int32_t light) {
    const int32_t left = Fixed_Clamp(canvas.left + Canvas_Scaled(canvas, units.x), 0, frame.w);
    const int32_t right = Fixed_Clamp(canvas.left + Canvas_Scaled(canvas, units.x + units.w), left, frame.w);
    const int32_t bottom = Fixed_Clamp(canvas.top + Canvas_Scaled(canvas, units.y + units.h), 0, frame.h);
    for (int32_t y = Fixed_Clamp(canvas.top + Canvas_Scaled(canvas, units.y), 0, frame.h); y < bottom; y++)
        Pixels_Dim(Canvas_Row(frame, y) + left, right - left, light);
}

void Overlay_Plate(CinePicture frame, CineRect part, int32_t light) {
    dim_part(frame, Canvas_Of(frame), part, light);
}

enum {
    SUBTITLE_WIDTH = 580,
    SUBTITLE_LINES = 2
};

static void cut_to(Paragraph *paragraph, const char *start, const char *end) {
    const size_t length = (size_t)(end - start);
    memmove(paragraph->letters, start, length);
    paragraph->letters[length] = '\0';
}

/* Cuts the paragraph down to the page that holds the letter at `share` of it. */
static void keep_page(Paragraph *paragraph, const CineFont *font, int32_t share) {
    const char *page = paragraph->letters, *rest = page;
    const char *wanted = page + Fixed_Scale((int32_t)strlen(page), share);
    LetteringLine line;
    do {
        page = rest;
        paragraph->width = paragraph->height = 0;
        for (int i = 0; i < SUBTITLE_LINES && Lettering_NextLine(font, &rest, SUBTITLE_WIDTH, &line); i++) {
            paragraph->width = line.width > paragraph->width ? line.width : paragraph->width;
            paragraph->height += font->line_height;
        }
    } while (*rest && rest <= wanted);
    cut_to(paragraph, page, rest);
}

int32_t Overlay_Subtitle(CinePicture frame, const CineFont *font, const char *utf8, OverlaySubtitle style,
                         int32_t light) {
    enum {
        MARGIN = 10,
        GAP = 4,
        PLATE_LIGHT = FIXED_ONE / 5
    };
    const Canvas canvas = Canvas_Of(frame);
    Paragraph paragraph;
    set_paragraph(&paragraph, font, utf8, SUBTITLE_WIDTH);
    keep_page(&paragraph, font, style.share);
    const int32_t top = OVERLAY_HEIGHT - OVERLAY_BAR - 2 * GAP - style.lift - paragraph.height;
    const OverlayText text = {
        (OVERLAY_WIDTH - SUBTITLE_WIDTH) / 2, top, SUBTITLE_WIDTH, TEXT_CENTRE, style.colour, 0};
    dim_part(frame, canvas,
             (CineRect){(OVERLAY_WIDTH - paragraph.width) / 2 - MARGIN, top - GAP,
                        paragraph.width + 2 * MARGIN, paragraph.height + GAP},
             PLATE_LIGHT);
    draw_paragraph(frame, canvas, font, &paragraph, text, light);
    return paragraph.height + 2 * GAP;
}

int32_t Overlay_CountLines(const CineFont *font, const char *utf8, int32_t width) {
    Paragraph paragraph;
    set_paragraph(&paragraph, font, utf8, width);
    return paragraph.height / font->line_height;
}

void Overlay_Lines(CinePicture frame, const CineFont *font, const char *utf8, OverlayText style,
                   int32_t first, int32_t count) {
    Paragraph paragraph;
    LetteringLine line;
    set_paragraph(&paragraph, font, utf8, style.width);
    const char *start = paragraph.letters, *end;
    while (first-- > 0)
        Lettering_NextLine(font, &start, style.width, &line);
    for (end = start; count-- > 0;)
        Lettering_NextLine(font, &end, style.width, &line);
    cut_to(&paragraph, start, end);
    draw_paragraph(frame, Canvas_Of(frame), font, &paragraph, style, FIXED_ONE);
}
