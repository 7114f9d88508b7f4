/* The textured bodies: the hero's second costume, the buggy, the outer island's figures, and items. */
#ifndef WORLD_OUTER_BODIES_H
#define WORLD_OUTER_BODIES_H
#include "world/figures.h"

/* Entries of body.hqr, after the plain figures'. */
typedef enum {
    BODY_TUNIC = FIGURE_COUNT, /* the hero, once he has ITEM_TUNIC */
    BODY_PROTOPACK,
    BODY_DRIVEN_BUGGY,
    BODY_PARKED_BUGGY,
    BODY_HERALD,
    BODY_TOTEM,
    BODY_OUTDOOR_TOTEM, /* with the one kind of face that needs fog */
    BODY_OUTER_END
} OuterBody;

enum {
    ENTITY_BUGGY = 19,
    ENTITY_HERALD,
    ENTITY_TOTEM /* its body 1 is for outdoors only */
};

/* The engine's numbers for the hero's behaviours, which are also his entities, and for his bodies in each. */
enum {
    BEHAVIOUR_PROTOPACK = 4,
    BEHAVIOUR_JETPACK = 8,
    BEHAVIOUR_BUGGY = 12,

    HERO_IN_TUNIC = 1,
    HERO_ON_FIRE = 9,
    HERO_SHOOTING = 10 /* from the buggy */
};

/* The engine's numbers for items, which are also the game variables that say that the hero has them. */
enum {
    ITEM_HOLOMAP = 0,
    ITEM_TUNIC = 4,
    ITEM_PEARL = 5,
    ITEM_WHEEL = 7,
    ITEM_PROTOPACK = 12
};

enum {
    BUGGY_LIMB_COUNT = 16 /* the engine turns its wheels by their numbers, so an animation needs them all */
};

void OuterBody_Mesh(OuterBody body, Mesh *mesh);
/* False if the item has no body of its own. */
bool OuterBody_Item(int item, Mesh *mesh);

#endif
