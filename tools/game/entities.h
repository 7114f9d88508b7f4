/* The game's entities: each says which bodies and animations an actor has. */
#ifndef CINE_GAME_ENTITIES_H
#define CINE_GAME_ENTITIES_H
#include "game/hqr.h"

enum {
    GAME_HERO_ENTITIES = 14 /* one for each of his behaviours, the normal one first */
};

typedef enum {
    ENTITY_BODY = 1,
    ENTITY_ANIM = 3
} EntityPart;

typedef struct {
    Blob bank;
    int32_t count;
} GameEntities;

/* From ress.hqr. Returns false after an error, and leaves none. Call GameEntities_Free either way. */
bool GameEntities_Read(GameEntities *entities, const Hqr *resources, Faults *faults);
void GameEntities_Free(GameEntities *entities);
bool GameEntities_Has(const GameEntities *entities, int32_t entity);
/* Calls `found` with the number of each of the entity's bodies, or animations. */
void GameEntities_List(const GameEntities *entities, int32_t entity, EntityPart part,
                       void (*found)(void *user, int32_t number), void *user);

#endif
