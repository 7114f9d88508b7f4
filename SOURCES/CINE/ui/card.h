/* A list of keys and what they do, in the top left corner. */
#ifndef CINE_UI_CARD_H
#define CINE_UI_CARD_H
#include "CINE/picture.h"

enum {
    CARD_MOST_ROWS = 24
};

typedef struct { /* all zero to begin with */
    struct {
        const char *keys, *help;
    } rows[CARD_MOST_ROWS];
    int32_t count;
} Card;

void Card_Add(Card *card, const char *keys, const char *help);
void Card_Draw(const Card *card, CinePicture frame);

#endif
