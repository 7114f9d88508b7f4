/* Small text, panels and lines on a finished frame. Colours are 0xAARRGGBB, and everything is clipped. */
#ifndef CINE_UI_INK_H
#define CINE_UI_INK_H
#include "CINE/picture.h"

#define INK_PANEL 0xC8101624u
#define INK_FAULT_PANEL 0xE8901820u
#define INK_WHITE 0xFFFFFFFFu
#define INK_GREY 0xFFA8B4C8u
#define INK_AMBER 0xFFFFB040u
#define INK_CYAN 0xFF50E0F0u
#define INK_GREEN 0xFF78D868u

enum {
    INK_LINE = 18,    /* from one line of small text to the next */
    INK_GAP = 8,      /* around a panel, and inside it */
    INK_WIDEST = 8192 /* of a frame; as a width for text, it never wraps */
};

/* A text's size is the pixels from one of its lines to the next. */
enum {
    INK_SMALL = INK_LINE,
    INK_LARGE = 2 * INK_LINE /* the font as it is */
};

void Ink_Fill(CinePicture frame, CineRect rect, uint32_t colour);
void Ink_Line(CinePicture frame, int32_t x0, int32_t y0, int32_t x1, int32_t y1, uint32_t colour);
/* With its corners cut round. */
void Ink_Tile(CinePicture frame, CineRect rect, int32_t radius, uint32_t colour);
/* Writes UTF-8 text from the top left of `box`, wrapping at its width, and returns the part that it took.
 * A frame with no rows only measures. */
CineRect Ink_Text(CinePicture frame, CineRect box, int32_t size, uint32_t colour, const char *text);
/* Of one line of small text. */
int32_t Ink_Width(const char *text);
/* One line, as high as `box` or smaller where that would be too wide. `across` places it, in percent. Returns
 * its width. */
int32_t Ink_Fitted(CinePicture frame, CineRect box, int32_t across, uint32_t colour, const char *text);
/* So many pixels of a 640 x 480 screen, on this frame. */
int32_t Ink_Scaled(CinePicture frame, int32_t pixels);
/* Text on a panel that fits it, in the place within `room` that `across` and `down` say in percent. Returns
 * the panel. */
CineRect Ink_Note(CinePicture frame, CineRect room, int32_t across, int32_t down, int32_t size,
                  uint32_t panel, const char *text);
/* The part of a frame, as a frame. */
CinePicture Ink_Part(CinePicture frame, CineRect rect);

#endif
