#include "capture/setups.h"

#include "common/blob.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINES = 20 /* of one side */
};

bool Setups_AreKnown(const Index *const sides[2]) {
    return sides[0]->notes.given.count > 0 && sides[1]->notes.given.count > 0;
}

char *Setups_OnlyIn(const Index *const sides[2], int side, const char *before) {
    Blob out = Blob_Filled(0, 0);
    FileList only = IndexNotes_OnlyIn(&sides[side]->notes, &sides[1 - side]->notes);
    for (size_t i = 0; i < only.count && i < MOST_LINES; i++)
        Blob_AddFormat(&out, "%s%s\n", before, only.names[i]);
    if (only.count > MOST_LINES)
        Blob_AddFormat(&out, "%sand %d more\n", before, (int)(only.count - MOST_LINES));
    Files_FreeList(&only);
    return (char *)out.data;
}

static void add_pair(Blob *out, const char *what, const char *a, const char *b) {
    if (a && b && strcmp(a, b) != 0)
        Blob_AddFormat(out, "note: the %s differs: %s against %s\n", what, a, b);
}

static void add_routes(Blob *out, const Index *const sides[2], const char *const names[2]) {
    const bool differ = strcmp(sides[0]->head.facts[INDEX_ROUTE], sides[1]->head.facts[INDEX_ROUTE]) != 0;
    Blob lines = Blob_Filled(0, 0);
    for (int side = 0; side < 2 && Setups_AreKnown(sides); side++) {
        char *before = Memory_Format("  only in %s: ", names[side]),
             *only = Setups_OnlyIn(sides, side, before);
        Blob_AddText(&lines, only);
        free(only);
        free(before);
    }
    if (lines.size > 0)
        Blob_AddFormat(out, "note: the route differs:\n%s", Blob_Text(lines));
    else if (differ && Setups_AreKnown(sides))
        Blob_AddText(out, "note: the route differs only in the order of its lines, or in its cfg's layout\n");
    else if (differ)
        Blob_AddText(out, "note: the route differs, but an index of lba2cine 0.1 does not say how\n");
    Blob_Free(&lines);
}

char *Setups_Describe(const Index *const sides[2], const char *const names[2]) {
    Blob out = Blob_Filled(0, 0);
    const Index *a = sides[0], *b = sides[1];
    add_pair(&out, "program", a->notes.program, b->notes.program);
    add_pair(&out, "version", a->notes.version, b->notes.version);
    for (IndexFact fact = 0; fact < INDEX_FACTS; fact++)
        if (fact != INDEX_ROUTE)
            add_pair(&out, INDEX_FACT_NAMES[fact], a->head.facts[fact], b->head.facts[fact]);
    add_routes(&out, sides, names);
    return (char *)out.data;
}
