/* The actors' bodies, their animations, and the entities that tie the two together. */
#include "island/formats.h"

#include "CINE/fixed.h"
#include "island/bodies.h"

Blob Format_Figures(void) {
    Archive archive = {0};
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        Mesh mesh;
        Figure_Mesh((Figure)figure, &mesh);
        Archive_Set(&archive, figure, Format_Body(&mesh));
    }
    return Archive_Finish(&archive);
}

static Blob Animation(Motion motion) {
    int count;
    const MotionKey *keys = Motion_Keys(motion, &count);
    Blob out = {0};
    PUT16(&out, count, LIMB_COUNT, 0, 0); /* it loops back to key 0 */
    for (const MotionKey *key = keys; key < keys + count; key++) {
        PUT16(&out, key->ms, 0, 0, key->step);
        PUT16(&out, key->turn != 0, 0, Angle_Wrap(key->turn), 0); /* type 1 in the root turns the actor */
        for (int limb = LIMB_TRUNK; limb < LIMB_COUNT; limb++)
            PUT16(&out, 0, Angle_Wrap(key->pitch[limb]), 0, 0);
    }
    return out;
}

Blob Format_Animations(void) {
    Archive archive = {0};
    for (int motion = 0; motion < MOTION_COUNT; motion++)
        Archive_Set(&archive, motion, Animation((Motion)motion));
    return Archive_Finish(&archive);
}

/* What happens as an animation plays: a count, then the events. */
static Blob Events(int entity, int action) {
    enum {
        THROW = 8
    };
    Blob out = {0};
    if (entity != ENTITY_JUGGLER || action != ACTION_THROW)
        return Blob_Filled(1, 0);
    PUT8(&out, 1, THROW, 2); /* at the second key */
    PUT16(&out, 1500);       /* from this height */
    PUT8(&out, SPRITE_BALL);
    PUT16(&out, 820, 0, 55); /* pitch, heading, speed */
    PUT8(&out, 20, 0);       /* weight; it does no harm */
    return out;
}

/* In each record the length counts from its own byte. */
static Blob Entity(int entity) {
    enum {
        BODY = 1,
        ANIMATION = 3,
        END = 255
    };
    Blob out = {0};
    PUT8(&out, BODY, 0, 4);
    PUT16(&out, (int32_t)Figure_OfEntity(entity));
    PUT8(&out, 0);
    for (int action = 0; action < ACTION_COUNT; action++) {
        const Blob events = Events(entity, action);
        PUT8(&out, ANIMATION, action, 0, 3 + Blob_Size(&events));
        PUT16(&out, (int32_t)Motion_OfAction(entity, action));
        Blob_Join(&out, events);
    }
    PUT8(&out, END);
    return out;
}

Blob Format_Entities(void) {
    Blob entities[ENTITY_COUNT];
    for (int entity = 0; entity < ENTITY_COUNT; entity++)
        entities[entity] = Entity(entity);
    return Blob_Bank(entities, ENTITY_COUNT);
}
