#include "check/game_actors.h"

#include "check/number_set.h"

enum {
    USABLE_SLOTS = GAME_MAX_ACTORS - 1, /* the last is kept for the extra players */
    FIRST_BODY = 0
};

typedef void (*Report)(Faults *faults, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

typedef struct {
    const GameData *game;
    const Timeline *timeline;
    const Whereabouts *where;
    Report report_lack;
    Faults *faults;
} ActorCheck;

static const char *name_of(const ActorCheck *check, const TimelineElement *actor) {
    return Timeline_Text(check->timeline, actor->name);
}

static void add_number(void *set, int32_t number) {
    NumberSet_Add(set, number);
}

static bool check_slot(const ActorCheck *check, const TimelineElement *actor) {
    const Whereabouts *where = check->where;
    NumberSet slots = {0};
    for (int32_t i = 0; i < where->count; i++)
        for (int32_t slot = 0; slot < check->game->cubes[where->cubes[i]].actor_count; slot++)
            if (slot != GAME_PENGUIN_SLOT)
                NumberSet_Add(&slots, slot);
    if (NumberSet_Has(&slots, actor->slot))
        return true;
    const char *why =
        actor->slot == GAME_PENGUIN_SLOT ? ", which the game keeps for the clockwork penguin" : "";
    if (where->count == 1)
        check->report_lack(check->faults, actor->line, "cube %d has no living actor in slot %d%s; it has %s",
                           (int)where->cubes[0], (int)actor->slot, why, NumberSet_Text(&slots));
    else if (where->count > 1)
        check->report_lack(check->faults, actor->line,
                           "no cube that this can play in has a living actor in slot %d%s; they have %s",
                           (int)actor->slot, why, NumberSet_Text(&slots));
    return false;
}

static bool check_entity(const ActorCheck *check, const TimelineElement *actor) {
    const GameEntities *entities = &check->game->entities;
    NumberSet valid = {0};
    if (GameEntities_Has(entities, actor->number)) {
        GameEntities_List(entities, actor->number, ENTITY_BODY, add_number, &valid);
        if (!NumberSet_Has(&valid, FIRST_BODY))
            Faults_Warning(check->faults, actor->line,
                           "entity %d has no body 0, so '%s' starts unseen; it has %s", (int)actor->number,
                           name_of(check, actor), NumberSet_Text(&valid));
        return true;
    }
    for (int32_t entity = 0; entity < entities->count; entity++)
        if (GameEntities_Has(entities, entity))
            NumberSet_Add(&valid, entity);
    Faults_Error(check->faults, actor->line, "the game has no entity %d; it has %s", (int)actor->number,
                 NumberSet_Text(&valid));
    return false;
}

/* The hero's are those of his normal behaviour. A sprite has none. */
static void list_parts(const ActorCheck *check, const TimelineElement *actor, EntityPart part,
                       NumberSet *set) {
    const GameEntities *entities = &check->game->entities;
    if (actor->slot == TIMELINE_NONE) {
        GameEntities_List(entities, actor->number, part, add_number, set);
        return;
    }
    for (int32_t i = 0; i < check->where->count; i++) {
        const GameCube *cube = &check->game->cubes[check->where->cubes[i]];
        if (actor->slot < cube->actor_count && !cube->actors[actor->slot].is_sprite)
            GameEntities_List(entities, cube->actors[actor->slot].entity, part, add_number, set);
    }
}

static bool is_of_another_behaviour(const ActorCheck *check, EntityPart part, int32_t number) {
    NumberSet all = {0};
    for (int32_t entity = 0; entity < GAME_HERO_ENTITIES; entity++)
        GameEntities_List(&check->game->entities, entity, part, add_number, &all);
    return NumberSet_Has(&all, number);
}

static void check_part(const ActorCheck *check, const TimelineElement *actor, EntityPart part,
                       NumberSet *valid, int32_t number, int32_t line) {
    if (NumberSet_Has(valid, number))
        return;
    const bool is_shown = check->faults->warnings < FAULT_MAX_SHOWN;
    const bool depends =
        is_shown && actor->slot == GAME_HERO_SLOT && is_of_another_behaviour(check, part, number);
    Faults_Warning(check->faults, line, "'%s' has no %s %d%s, and will %s; it has %s", name_of(check, actor),
                   part == ENTITY_ANIM ? "animation" : "body", (int)number,
                   depends ? " in the normal behaviour" : "", part == ENTITY_ANIM ? "stand" : "keep its own",
                   is_shown ? NumberSet_Text(valid) : "");
}

static void check_acts(const ActorCheck *check, int32_t element) {
    const Timeline *timeline = check->timeline;
    const TimelineElement *actor = &timeline->elements[element];
    NumberSet anims = {0};
    list_parts(check, actor, ENTITY_ANIM, &anims);
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++)
        if (act->element == element && (act->given & GIVEN_ANIM))
            check_part(check, actor, ENTITY_ANIM, &anims, act->as.thing.anim, act->line);
}

static int32_t most_room(const ActorCheck *check) {
    int32_t most = check->where->count ? 0 : TIMELINE_MAX_ELEMENTS;
    for (int32_t i = 0; i < check->where->count; i++) {
        const int32_t room = USABLE_SLOTS - check->game->cubes[check->where->cubes[i]].actor_count;
        most = room > most ? room : most;
    }
    return most;
}

void GameActors_Check(const GameData *game, const Timeline *timeline, const Whereabouts *where,
                      SceneInChain place, Faults *faults) {
    const ActorCheck check = {game, timeline, where, place == SCENE_LATER ? Faults_Warning : Faults_Error,
                              faults};
    const Report report_no_room = place == SCENE_FIRST ? Faults_Error : Faults_Warning;
    const int32_t room = most_room(&check);
    for (int32_t i = 0, added = 0; i < timeline->element_count; i++) {
        const TimelineElement *actor = &timeline->elements[i];
        if (actor->kind != ELEMENT_ACTOR)
            continue;
        const bool is_new = actor->slot == TIMELINE_NONE;
        if (is_new && added++ == room)
            report_no_room(faults, actor->line,
                           "the game's table of actors has no room for '%s'; the scene can add %d",
                           name_of(&check, actor), (int)room);
        if (is_new ? check_entity(&check, actor) : check_slot(&check, actor))
            check_acts(&check, i);
    }
}
