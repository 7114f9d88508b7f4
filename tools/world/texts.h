/* What the menus and the islanders say, in code page 850. */
#ifndef WORLD_TEXTS_H
#define WORLD_TEXTS_H

enum {
    TEXT_KEEPER = 1,
    TEXT_SIGN,
    TEXT_BARD,
    TEXT_CRIER,
    TEXT_FARMER
};

typedef struct {
    int id;
    int label; /* floats over the speaker for two seconds; other texts open a box and stop the game */
    const char *text;
} WorldText;

/* Each list is in order of id, and ends with a NULL text. */
extern const WorldText dialogue_texts[], menu_texts[];

#endif
