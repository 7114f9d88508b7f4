/* What a page holds, and how it looks: as the game's own menus do, at any size of screen. */
#ifndef CINE_UI_PAGE_LOOK_H
#define CINE_UI_PAGE_LOOK_H
#include "CINE/ui/glyph.h"
#include "CINE/ui/words.h"

#include <stdbool.h>

enum {
    PAGE_MOST_ROWS = 256
};

typedef struct Page Page;
typedef void (*PageMaker)(Page *page, int32_t about);

typedef struct {
    Phrase label, value;
    PadGlyph glyph;   /* before the value */
    uint32_t colour;  /* of a mark before the label; 0 for none */
    const char *help; /* under the rows, while this is the chosen one */
    int32_t about;    /* for the three below, of which at most one is set */
    PageMaker opens;
    void (*choose)(int32_t about);
    void (*step)(int32_t about, int32_t by); /* left is -1 and right 1; choosing steps right */
} PageRow;

struct Page {
    Phrase title, note;
    PageRow rows[PAGE_MOST_ROWS];
    int32_t count;
    bool insists; /* only a row closes it */
    void (*take_key)(int32_t about,
                     int32_t key); /* if set, it gets each press that does not close the page */
};

typedef struct {
    int32_t cursor;
    uint32_t ms;  /* moves the chosen row's glow */
    bool for_pad; /* or for the keyboard */
} PageMoment;

void PageLook_Draw(CinePicture frame, const Page *page, PageMoment moment);

#endif
