/* Entities: which bodies an actor can have, and what each of its actions plays. */
#ifndef WORLD_ENTITIES_H
#define WORLD_ENTITIES_H
#include "world/figures.h"
#include "world/motions.h"
#include "world/script.h"

#include <stdbool.h>

enum {
    ENTITY_LIMIT = 64
};

typedef struct {
    MotionKey key;      /* its time of 0 ends a list */
    int16_t rise, side; /* like its step, upwards and to the left */
    int16_t shift;      /* if not 0, the trunk is raised by this, and does not turn */
    bool weightless;
} ActionKey;

typedef struct {
    int action;
    const ActionKey *keys; /* NULL keeps the motion that an islander has for this action */
    const Step *events;    /* may be NULL */
    int loop;              /* the key that follows the last */
    int limb_count;        /* LIMB_COUNT if 0; further limbs keep still */
} EntityAction;

enum {
    ENTITY_MAX_BODIES = 13
};

/* Every entity has the islanders' actions, unless a row gives it others. Several rows may name one entity. */
typedef struct {
    int entity;
    int bodies
        [ENTITY_MAX_BODIES]; /* entries of body.hqr by body number. Body 0 is the entity's figure if 0 */
    const EntityAction *actions;
    int action_count;
} WorldEntity;

/* Each list ends with the entity -1. */
extern const WorldEntity indoor_entities[], outdoor_entities[];

#endif
