/* An extra player's controls, as they are shown. */
#ifndef CINE_UI_CONTROLS_H
#define CINE_UI_CONTROLS_H
#include "CINE/ui/glyph.h"
#include "CINE/ui/words.h"

#include <stdbool.h>

typedef struct {
    PadGlyph glyph;
    Phrase keys; /* where there is no glyph */
    Word does;
} ControlLine;

/* Those that count in the present way of playing. Both return false past the last. */
bool Controls_OfPad(int32_t index, ControlLine *line);
/* The index is the action's. `keys` is "" for one that has no key. */
bool Controls_OfKeys(int32_t player, int32_t index, ControlLine *line);

#endif
