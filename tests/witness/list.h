/* What of the engine may differ after a turn of ours, and why. docs/witness.md says how to keep it. */
#ifndef CINE_WITNESS_LIST_H
#define CINE_WITNESS_LIST_H
#include <stdbool.h>
#include <stddef.h>

/* A bit each, in the order of TURN_NAMES. */
enum {
    VIEWS = 1 << 0,   /* our views of one frame */
    FILL = 1 << 1,    /* the rest of a skipped fill */
    SUBJECT = 1 << 2, /* finding an actor around whom a skipped pass must fill */
    BRICKS = 1 << 3,  /* listing the bricks for the game's camera again */
    PLAYERS = 1 << 4, /* the extra players' step */
    HEARING = 1 << 5, /* how loud a sound is for them */
    OVERLAY = 1 << 6, /* a cutscene's bars, images and text */
    SAVE = 1 << 7,    /* a save in mid-cutscene, with the game's own writing of it */
    TURN_KINDS = 8
};

/* As the bridge names each Borrowed. */
extern const char *const TURN_NAMES[TURN_KINDS];

typedef enum {
    SCRATCH, /* the game always writes it before it reads it, so it may be filled with rubbish */
    CACHE,   /* the engine's own bookkeeping of what it has loaded or worked out, which stays true */
    RESULT   /* the turn is there to change it */
} Excuse;

typedef struct {
    Excuse excuse;
    unsigned turns;
    const char *names; /* with spaces between. One that ends in * stands for all that begin so */
    const char *reason;
} ListEntry;

extern const ListEntry LIST[];
extern const size_t LIST_COUNT;

/* Its bit, or 0. */
unsigned List_TurnNamed(const char *name);
bool List_IsAmong(const char *name, const char *names);
/* The turns after which it may differ, for that excuse and for any. */
unsigned List_Turns(const char *name, Excuse excuse);
unsigned List_Excused(const char *name);

#endif
