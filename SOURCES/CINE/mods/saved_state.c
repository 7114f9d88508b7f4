#include "CINE/mods/saved_state.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static uint32_t s_changes;

uint32_t SavedState_Changes(void) {
    return s_changes;
}

static int compare(const Note *a, const Note *b) {
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (*a->name || *b->name || a->numbers[0] == b->numbers[0])
        return strcasecmp(a->name, b->name);
    return a->numbers[0] < b->numbers[0] ? -1 : 1;
}

/* Where the note stands, or would stand. */
static int32_t place_of(const SavedState *state, const Note *note) {
    int32_t low = 0, high = state->count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (compare(&state->notes[middle], note) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void free_name(const Note *note) {
    char *name; /* every name in a state is from strdup, and is const only for those who read it */
    memcpy(&name, &note->name, sizeof name);
    free(name);
}

void SavedState_Free(SavedState *state) {
    for (int32_t i = 0; i < state->count; i++)
        free_name(&state->notes[i]);
    free(state->notes);
    s_changes++;
    *state = (SavedState){NULL, 0};
}

const Note *SavedState_Find(const SavedState *state, Note note) {
    const int32_t at = place_of(state, &note);
    return at < state->count && compare(&state->notes[at], &note) == 0 ? &state->notes[at] : NULL;
}

void SavedState_Remove(SavedState *state, Note note) {
    const Note *found = SavedState_Find(state, note);
    if (!found)
        return;
    const ptrdiff_t at = found - state->notes;
    free_name(found);
    state->count--;
    s_changes++;
    memmove(state->notes + at, found + 1, (size_t)(state->count - at) * sizeof *found);
}

bool SavedState_Put(SavedState *state, Note note) {
    char *name = strdup(note.name);
    Note *notes = name ? realloc(state->notes, ((size_t)state->count + 1) * sizeof *notes) : NULL;
    if (!notes) {
        free(name);
        return false;
    }
    state->notes = notes;
    note.name = name;
    SavedState_Remove(state, note);
    const int32_t at = place_of(state, &note);
    memmove(notes + at + 1, notes + at, (size_t)(state->count - at) * sizeof *notes);
    notes[at] = note;
    state->count++;
    s_changes++;
    return true;
}

static const Note *if_of_kind(const SavedState *state, ptrdiff_t at, NoteKind kind) {
    return at < state->count && state->notes[at].kind == kind ? &state->notes[at] : NULL;
}

const Note *SavedState_First(const SavedState *state, NoteKind kind) {
    return if_of_kind(state, place_of(state, &(Note){kind, "", {INT32_MIN}}), kind);
}

const Note *SavedState_Next(const SavedState *state, const Note *note) {
    return if_of_kind(state, note - state->notes + 1, note->kind);
}

void SavedState_RemoveAll(SavedState *state, NoteKind kind) {
    for (const Note *note; (note = SavedState_First(state, kind)) != NULL;)
        SavedState_Remove(state, *note);
}
