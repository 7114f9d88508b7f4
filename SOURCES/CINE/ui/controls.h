/* Lists of controls, and the card that shows one. */
#ifndef CINE_UI_CONTROLS_H
#define CINE_UI_CONTROLS_H
#include "CINE/ui/glyph.h"
#include "CINE/ui/words.h"

#include <stdbool.h>

enum {
    CONTROLS_MOST_LINES = 16
};

typedef struct {
    PadGlyph glyph;
    Phrase keys; /* where there is no glyph; "" for an action with no key */
    Word does;
    uint32_t job; /* on a pad, that of a button which can be changed; otherwise 0 */
} ControlLine;

typedef struct {
    ControlLine lines[CONTROLS_MOST_LINES];
    int32_t count;
} Controls;

/* An extra player's, as far as they count in the present way of playing. The keys come in the order of the
 * actions. */
Controls Controls_OfPad(int32_t player);
Controls Controls_OfKeys(int32_t player);
Controls Controls_OfPhotoMode(bool for_pad);

/* In the top right corner of `room`, and smaller where it would not fit. */
void Controls_Draw(CinePicture frame, CineRect room, const char *title, uint32_t colour,
                   const Controls *controls);

#endif
