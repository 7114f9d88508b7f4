/* The bodies of the stage's figures, and the lengths of their motions. */
#include "stage/game.h"

#include "stage/scenery.h"
#include "world/entities.h"
#include "world/outer_bodies.h"

int32_t StageRoles_AnimLength(int32_t slot, int32_t anim, int32_t plays) {
    int count;
    int32_t length = 0;
    if (anim >= ACTION_COUNT)
        return 0;
    const MotionKey *keys = Motion_Keys(Motion_OfAction(g_game.actors[slot].entity, anim), &count);
    for (int i = 0; i < count; i++)
        length += keys[i].ms;
    return length * plays;
}

/* Its entry in the island's body.hqr, or 0 where the entity has only its figure. */
static int costume_of(int entity, int32_t body) {
    for (const WorldEntity *row = outdoor_entities; row->entity >= 0 && body < ENTITY_MAX_BODIES; row++)
        if (row->entity == entity && row->bodies[body])
            return row->bodies[body];
    return 0;
}

bool StageRoles_HasBody(int32_t slot, int32_t body) {
    return body == 0 || costume_of(g_game.actors[slot].entity, body);
}

int32_t StageRoles_Body(int32_t slot) {
    return g_game.actors[slot].body;
}

/* As in the game, the hero puts on his tunic only once he has it. */
void StageRoles_Dress(int32_t slot, int32_t body) {
    const bool lacks_it = slot == SLOT_HERO && body == HERO_IN_TUNIC && !g_game.vars[ITEM_TUNIC];
    g_game.actors[slot].body = lacks_it ? 0 : body;
}

const Mesh *StageRoles_Mesh(const Actor *actor) {
    static Mesh costumes[BODY_OUTER_END - BODY_TUNIC];
    const int entry =
        actor->body ? costume_of(actor->entity, actor->body) : (int)Figure_OfEntity(actor->entity);
    if (entry < FIGURE_COUNT)
        return &Scenery_Get()->figures[entry];
    Mesh *mesh = &costumes[entry - BODY_TUNIC];
    if (!mesh->point_count)
        OuterBody_Mesh((OuterBody)entry, mesh);
    return mesh;
}
