#include "CINE/ui/card.h"

#include "CINE/fixed.h"
#include "CINE/ui/ink.h"

void Card_Add(Card *card, const char *keys, const char *help) {
    if (card->count == CARD_MOST_ROWS)
        return;
    card->rows[card->count].keys = keys;
    card->rows[card->count++].help = help;
}

void Card_Draw(const Card *card, CinePicture frame) {
    int32_t keys_width = 0, help_width = 0;
    for (int32_t row = 0; row < card->count; row++) {
        keys_width = Fixed_Clamp(Ink_Width(card->rows[row].keys) + 2 * INK_GAP, keys_width, INT32_MAX);
        help_width = Fixed_Clamp(Ink_Width(card->rows[row].help), help_width, INT32_MAX);
    }
    const CineRect panel = {INK_GAP, INK_GAP, keys_width + help_width + 2 * INK_GAP,
                            card->count * INK_LINE + 2 * INK_GAP};
    Ink_Fill(frame, panel, INK_PANEL);
    for (int32_t row = 0; row < card->count; row++) {
        CineRect line = {2 * INK_GAP, 2 * INK_GAP + row * INK_LINE, INK_WIDEST, 0};
        Ink_Text(frame, line, INK_SMALL, INK_AMBER, card->rows[row].keys);
        line.x += keys_width;
        Ink_Text(frame, line, INK_SMALL, INK_WHITE, card->rows[row].help);
    }
}
