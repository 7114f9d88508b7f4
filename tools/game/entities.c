#include "game/entities.h"

#include "game/cursor.h"

enum {
    BANK_ENTRY = 44,
    OFFSET_BYTES = 4,
    END_OF_ENTITY = 255,
    MAX_ENTITIES = 32768
};

static uint32_t offset_of(const GameEntities *entities, int32_t entity) {
    Cursor table = Cursor_At(entities->bank.data, entities->bank.size, (size_t)entity * OFFSET_BYTES);
    return Cursor_U32(&table);
}

bool GameEntities_Read(GameEntities *entities, const Hqr *resources, Faults *faults) {
    *entities = (GameEntities){Hqr_Unpack(resources, BANK_ENTRY, faults), 0};
    if (!entities->bank.data)
        return false;
    const uint32_t table = offset_of(entities, 0);
    if (table < OFFSET_BYTES || table > entities->bank.size || table / OFFSET_BYTES > MAX_ENTITIES)
        return Hqr_Damaged(resources, BANK_ENTRY, "does not start with a table of entities", faults);
    entities->count = (int32_t)(table / OFFSET_BYTES);
    return true;
}

void GameEntities_Free(GameEntities *entities) {
    Blob_Free(&entities->bank);
    entities->count = 0;
}

bool GameEntities_Has(const GameEntities *entities, int32_t entity) {
    return entity >= 0 && entity < entities->count && offset_of(entities, entity) < entities->bank.size;
}

/* A record is its kind, a number, and then a length that counts itself. So whatever follows, such as a body's
 * box or an animation's sounds, is passed over. */
void GameEntities_List(const GameEntities *entities, int32_t entity, EntityPart part,
                       void (*found)(void *user, int32_t number), void *user) {
    if (!GameEntities_Has(entities, entity))
        return;
    Cursor list = Cursor_At(entities->bank.data, entities->bank.size, offset_of(entities, entity));
    for (uint8_t kind; (kind = Cursor_U8(&list)) != END_OF_ENTITY;) {
        const int32_t number = kind == ENTITY_ANIM ? Cursor_U16(&list) : Cursor_U8(&list);
        const uint8_t length = Cursor_U8(&list);
        if (length == 0 || !Cursor_Take(&list, length - 1u))
            return;
        if (kind == part)
            found(user, number);
    }
}
