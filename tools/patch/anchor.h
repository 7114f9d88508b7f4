/* Seeks hooks' anchors in a source file. */
#ifndef CINE_PATCH_ANCHOR_H
#define CINE_PATCH_ANCHOR_H
#include "patch/spot.h"

typedef struct {
    Spot *all; /* by line, and at one line in the order of the hooks */
    int count;
} Spots;

/* Adds the hook's spots, or reports why it has none. */
void Anchor_Seek(Spots *spots, const Source *source, const Hook *hook, Faults *faults);

#endif
