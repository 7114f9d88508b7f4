/* What stands on the island. A model's origin is on the ground, and its front faces +Z. */
#ifndef WORLD_MODELS_H
#define WORLD_MODELS_H
#include "world/mesh.h"

typedef enum {
    MODEL_PINE,
    MODEL_OAK,
    MODEL_MAPLE,
    MODEL_BUSH,
    MODEL_BOULDER,
    MODEL_LANTERN,
    MODEL_SIGN,
    MODEL_FENCE,
    MODEL_WALL,
    MODEL_HUT,
    MODEL_COTTAGE,
    MODEL_BARN,
    MODEL_KEEP,
    MODEL_WINDMILL,
    MODEL_LIGHTHOUSE,
    MODEL_GATE_POST,
    MODEL_GATE_ROOF,
    MODEL_FOUNTAIN,
    MODEL_STALL,
    MODEL_BOAT,
    MODEL_GEM, /* stands in for every inventory item */
    MODEL_COUNT
} Model;

void Model_Mesh(Model model, Mesh *mesh);
/* How far its shade spreads on the ground; 0 for none. */
int32_t Model_ShadowRadius(Model model);

#endif
