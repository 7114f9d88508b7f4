/* What a save holds for mods beyond the game's own data: a set of notes, and their form as text. */
#ifndef CINE_SAVED_STATE_H
#define CINE_SAVED_STATE_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NOTE_NUMBERS = 5,
    SAVED_STATE_MAX_BYTES = 8 << 20
};

/* Each kind is shown with what its name and its numbers mean. */
typedef enum {
    NOTE_PLAYED,   /* cutscene; done_var or -1, hash of its text. It has played to its end */
    NOTE_UNPLAYED, /* cutscene; done_var. It has not, although we set that variable so that scripts go on */
    NOTE_OWED,     /* cutscene; cube, zone, var, value, life. It was refused when its trigger fired there */
    NOTE_DUE,      /* cutscene. Its trigger had not fired yet, although its conditions were true */
    NOTE_CHAIN,    /* cutscene. The chain that it starts has still to go on in another cube */
    NOTE_REST,     /* file. From this cutscene of that chain */
    NOTE_AHEAD,    /* var, before, after. The rest of the chain sets it, and the save holds that already */
    NOTE_SCRIPT,   /* slot, offset, start, asks. A Life script is held at our opcode */
    NOTE_ASTRAY,   /* slot. A cutscene moved the actor, who has reached no point of his track since */
    NOTE_CUBE,     /* cube. The save was made in it */
    NOTE_VARIABLE, /* mod.variable; value. One that has never been set has no note */
    NOTE_BEFORE,   /* mod.variable; value. The rest of the chain sets it, and this is what it held before */
    NOTE_KINDS
} NoteKind;

/* A note is known by its kind and its name or, if that is "", by its kind and its first number. */
typedef struct {
    NoteKind kind;
    const char *name; /* letter case makes no difference */
    int32_t numbers[NOTE_NUMBERS];
} Note;

typedef struct { /* all zero is empty */
    Note *notes; /* in order of kind, name and first number */
    int32_t count;
} SavedState;

void SavedState_Free(SavedState *state);
/* Copies the note in, in place of the one that is known by the same. Returns false if memory runs out. */
bool SavedState_Put(SavedState *state, Note note);
/* These two use only what the note is known by. Found notes last until the state next changes. */
const Note *SavedState_Find(const SavedState *state, Note note);
void SavedState_Remove(SavedState *state, Note note);
/* The notes of one kind stand together. Returns the first of them, or NULL. */
const Note *SavedState_First(const SavedState *state, NoteKind kind);
const Note *SavedState_Next(const SavedState *state, const Note *note);
void SavedState_RemoveAll(SavedState *state, NoteKind kind);
/* Goes up whenever any state changes. */
uint32_t SavedState_Changes(void);

/* Lines of printable ASCII with none of , | ; and ", for free(). Equal states give equal texts. NULL if
 * memory runs out. */
char *SavedState_Format(const SavedState *state);
/* Replaces the state. Returns false, leaving it empty, for a text that is not whole or not ours. */
bool SavedState_Parse(SavedState *state, const char *text);

#endif
