/* The outer island's decor. It has every Model too, under the same number. */
#ifndef WORLD_OUTER_MODELS_H
#define WORLD_OUTER_MODELS_H
#include "world/models.h"
#include "world/samplers.h"

enum {
    MODEL_DECK = MODEL_COUNT, /* of a bridge or a pier: DECK_LENGTH along Z, with its top at DECK_TOP */
    MODEL_RAILING,            /* as long as a deck */
    MODEL_TOWER,              /* textured in perspective */
    MODEL_DOME,               /* dithered */
    MODEL_TOTEM,
    MODEL_FIRST_PILLAR, /* one for each sample */
    OUTER_MODEL_COUNT = MODEL_FIRST_PILLAR + SAMPLE_COUNT
};

enum {
    DECK_LENGTH = 5120,
    DECK_TOP = 40
};

void OuterModel_Mesh(int model, Mesh *mesh);

#endif
