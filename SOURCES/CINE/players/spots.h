/* Finds where an extra player can stand beside the hero. */
#ifndef CINE_SPOTS_H
#define CINE_SPOTS_H
#include "CINE/core/core.h"

enum {
    SPOTS_MOST_SURVEYS = 48 /* in one search */
};

/* `others` are where the other players stand. Returns false if no spot is safe. */
bool Spots_FindBeside(Stance hero, Spot (*survey)(CinePoint from), const CinePoint *others,
                      int32_t other_count, Stance *found);

#endif
