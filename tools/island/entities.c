/* The actors' bodies, their animations, and the entities that tie the two together. */
#include "island/formats.h"

#include "CINE/fixed.h"
#include "island/bodies.h"
#include "world/entities.h"
#include "world/rooms.h"

/* The kinds of an entity's records. */
enum {
    BODY = 1,
    ANIMATION = 3,
    END = 255
};

/* Bits in the root of a key, and the kind of a limb's. */
enum {
    TURNS_THE_ACTOR = 1,
    WEIGHTLESS = 2,
    SHIFTS = 1
};

Blob Format_Figures(void) {
    Archive archive = {0};
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        Mesh mesh;
        Figure_Mesh((Figure)figure, &mesh);
        Archive_Set(&archive, figure, Format_Body(&mesh));
    }
    for (Prop prop = PROP_FIRST; prop < PROP_END; prop++) {
        Mesh mesh;
        Prop_Mesh(prop, &mesh);
        Archive_Set(&archive, (int)prop, Format_Body(&mesh));
    }
    Format_OutdoorBodies(&archive);
    return Archive_Finish(&archive);
}

/* The row at `index` of both lists together, or NULL past their end. */
static const WorldEntity *Row(int index) {
    const WorldEntity *const lists[] = {indoor_entities, outdoor_entities};
    for (int list = 0; list < WORLD_COUNT(lists); list++)
        for (const WorldEntity *row = lists[list]; row->entity >= 0; row++)
            if (index-- == 0)
                return row;
    return NULL;
}

static void PutKey(Blob *out, const ActionKey *from, int limb_count) {
    const MotionKey *key = &from->key;
    PUT16(out, key->ms, from->side, from->rise, key->step);
    PUT16(out, (key->turn ? TURNS_THE_ACTOR : 0) | (from->weightless ? WEIGHTLESS : 0), 0,
          Angle_Wrap(key->turn), 0);
    for (int limb = LIMB_TRUNK; limb < limb_count; limb++) {
        if (limb == LIMB_TRUNK && from->shift)
            PUT16(out, SHIFTS, 0, from->shift, 0);
        else
            PUT16(out, 0, limb < LIMB_COUNT ? Angle_Wrap(key->pitch[limb]) : 0, 0, 0);
    }
}

static Blob MotionFile(Motion motion) {
    int count;
    const MotionKey *keys = Motion_Keys(motion, &count);
    Blob out = {0};
    PUT16(&out, count, LIMB_COUNT, 0, 0);
    for (int i = 0; i < count; i++)
        PutKey(&out, &(ActionKey){.key = keys[i]}, LIMB_COUNT);
    return out;
}

static Blob ActionFile(const EntityAction *action) {
    Blob out = {0};
    int count = 0;
    while (action->keys[count].key.ms)
        count++;
    const int limb_count = action->limb_count ? action->limb_count : LIMB_COUNT;
    PUT16(&out, count, limb_count, action->loop, 0);
    for (int i = 0; i < count; i++)
        PutKey(&out, &action->keys[i], limb_count);
    return out;
}

/* The motions come first, then an entry for each action of each row. */
Blob Format_Animations(void) {
    Archive archive = {0};
    int entry = 0;
    for (; entry < MOTION_COUNT; entry++)
        Archive_Set(&archive, entry, MotionFile((Motion)entry));
    const WorldEntity *row;
    for (int index = 0; (row = Row(index)) != NULL; index++)
        for (int i = 0; i < row->action_count; i++, entry++)
            if (row->actions[i].keys)
                Archive_Set(&archive, entry, ActionFile(&row->actions[i]));
    return Archive_Finish(&archive);
}

/* In each record the length counts from its own byte. */
static void PutBody(Blob *out, int number, int entry) {
    PUT8(out, BODY, number, 4);
    PUT16(out, entry);
    PUT8(out, 0);
}

static void PutAction(Blob *out, int action, int entry, const Step *steps) {
    const Blob events = Format_Events(steps);
    PUT8(out, ANIMATION, action, 0, 3 + Blob_Size(&events));
    PUT16(out, entry);
    Blob_Join(out, events);
}

static void PutRow(Blob *out, const WorldEntity *row, int entry) {
    for (int number = 0; number < ENTITY_MAX_BODIES; number++)
        if (row->bodies[number])
            PutBody(out, number, row->bodies[number]);
    for (int i = 0; i < row->action_count; i++) {
        const EntityAction *action = &row->actions[i];
        PutAction(out, action->action,
                  action->keys ? entry + i : (int)Motion_OfAction(row->entity, action->action),
                  action->events);
    }
}

/* The engine takes the first record that fits, so the rows come before what every entity has. */
static Blob Entity(int entity) {
    Blob out = {0};
    const WorldEntity *row;
    int entry = MOTION_COUNT;
    bool exists = entity < ENTITY_COUNT;
    for (int index = 0; (row = Row(index)) != NULL; entry += row->action_count, index++)
        if (row->entity == entity) {
            PutRow(&out, row, entry);
            exists = true;
        }
    if (exists) {
        PutBody(&out, 0, entity < ENTITY_COUNT ? (int)Figure_OfEntity(entity) : FIGURE_HERO);
        for (int action = 0; action < ACTION_COUNT; action++)
            PutAction(&out, action, (int)Motion_OfAction(entity, action), NULL);
    }
    PUT8(&out, END);
    return out;
}

Blob Format_Entities(void) {
    Blob entities[ENTITY_LIMIT];
    int count = ENTITY_COUNT;
    for (int index = 0; Row(index); index++)
        count = Row(index)->entity < count ? count : Row(index)->entity + 1;
    for (int entity = 0; entity < count; entity++)
        entities[entity] = Entity(entity);
    return Blob_Bank(entities, count);
}
