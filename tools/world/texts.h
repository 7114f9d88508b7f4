/* What the menus and the islanders say, in code page 850. */
#ifndef WORLD_TEXTS_H
#define WORLD_TEXTS_H
#include <stdbool.h>

enum {
    TEXT_KEEPER = 1,
    TEXT_SIGN,
    TEXT_BARD,
    TEXT_CRIER,
    TEXT_FARMER
};

typedef enum {
    TEXT_IN_A_BOX,
    TEXT_FLOATING, /* over the speaker, for two seconds; the others stop the game */
    TEXT_IN_A_BIG_BOX,
    TEXT_FULL_SCREEN,
    TEXT_BY_RADIO
} TextStyle;

typedef struct {
    int id;
    TextStyle style;
    const char *text; /* @ starts a line, and @P a page */
    bool voiced;
} WorldText;

/* Each list is in order of id, and ends with a NULL text. */
extern const WorldText dialogue_texts[], menu_texts[];

#endif
