#include "check/game_numbers.h"

#include "check/game_actors.h"
#include "check/game_shots.h"
#include "check/number_set.h"

static const char *list_cubes(const GameData *game, NumberSet *set) {
    for (int32_t cube = 0; cube < GAME_MAX_CUBES; cube++)
        if (GameCube_Exists(&game->scenes, cube))
            NumberSet_Add(set, cube);
    return NumberSet_Text(set);
}

/* Unlike a [map], a trigger or a rule may name the open sea. */
static bool can_be_in(const GameData *game, int32_t cube) {
    return cube >= 0 && cube < GAME_MAX_CUBES && game->cubes[cube].actor_count > 0;
}

static bool has_scenario_zone(const GameCube *cube, int32_t number) {
    for (const GameZone *zone = cube->zones; zone < cube->zones + cube->zone_count; zone++)
        if (zone->type == GAME_ZONE_SCENARIO && zone->number == number)
            return true;
    return false;
}

static void warn_of_zone(const GameData *game, const TimelineTrigger *trigger, const Whereabouts *where,
                         Faults *faults) {
    NumberSet valid = {0};
    for (int32_t i = 0; i < where->count; i++) {
        const GameCube *cube = &game->cubes[where->cubes[i]];
        for (const GameZone *zone = cube->zones; zone < cube->zones + cube->zone_count; zone++)
            if (zone->type == GAME_ZONE_SCENARIO)
                NumberSet_Add(&valid, zone->number);
    }
    if (trigger->cube == TIMELINE_NONE)
        Faults_Warning(faults, trigger->line,
                       "this trigger never fires: no cube has a scenario zone %d; they have %s",
                       (int)trigger->zone, NumberSet_Text(&valid));
    else
        Faults_Warning(faults, trigger->line,
                       "this trigger never fires: cube %d has no scenario zone %d; it has %s",
                       (int)trigger->cube, (int)trigger->zone, NumberSet_Text(&valid));
}

static void narrow_to_zone(const GameData *game, const TimelineTrigger *trigger, Whereabouts *where,
                           Faults *faults) {
    Whereabouts with_zone = {0};
    for (int32_t i = 0; i < where->count; i++)
        if (has_scenario_zone(&game->cubes[where->cubes[i]], trigger->zone))
            with_zone.cubes[with_zone.count++] = where->cubes[i];
    if (with_zone.count > 0)
        *where = with_zone;
    else
        warn_of_zone(game, trigger, where, faults);
}

static void check_life(const GameData *game, const TimelineTrigger *trigger, const Whereabouts *where,
                       Faults *faults) {
    int32_t most = 0;
    for (int32_t i = 0; i < where->count; i++)
        if (game->cubes[where->cubes[i]].actor_count > most)
            most = game->cubes[where->cubes[i]].actor_count;
    if (trigger->life >= most)
        Faults_Warning(faults, trigger->line,
                       "this trigger never fires: there is no Life script in slot %d; the slots are 0 to %d",
                       (int)trigger->life, (int)most - 1);
}

/* Returns where the chain can start. */
static Whereabouts check_trigger(const GameData *game, const TimelineTrigger *trigger, Faults *faults) {
    Whereabouts where = {0};
    for (int32_t cube = 0; cube < GAME_MAX_CUBES; cube++)
        if (can_be_in(game, cube) && (trigger->cube == TIMELINE_NONE || trigger->cube == cube))
            where.cubes[where.count++] = cube;
    if (where.count == 0 && trigger->cube != TIMELINE_NONE)
        Faults_Warning(faults, trigger->line, "this trigger never fires: the game has no cube %d; it has %s",
                       (int)trigger->cube, list_cubes(game, &(NumberSet){0}));
    if (where.count > 0 && trigger->zone != TIMELINE_NONE)
        narrow_to_zone(game, trigger, &where, faults);
    if (where.count > 0 && trigger->life != TIMELINE_NONE)
        check_life(game, trigger, &where, faults);
    return where;
}

/* Returns true if the scene surely takes the hero to another cube. */
static bool enter_map(const GameData *game, const TimelineElement *map, Whereabouts *where, Faults *faults) {
    bool may_be_there = false;
    for (int32_t i = 0; i < where->count; i++)
        may_be_there = may_be_there || where->cubes[i] == map->number;
    *where = (Whereabouts){0};
    if (GameCube_Exists(&game->scenes, map->number))
        where->cubes[where->count++] = map->number;
    else
        Faults_Error(faults, map->line, "the game has no cube %d; it has %s", (int)map->number,
                     list_cubes(game, &(NumberSet){0}));
    return !may_be_there;
}

static void check_sound(const GameData *game, const TimelineElement *sound, Faults *faults) {
    if (sound->kind == ELEMENT_MUSIC && sound->number >= GAME_TRACKS)
        Faults_Error(faults, sound->line, "the game has no track %d; it has 0 to %d", (int)sound->number,
                     GAME_TRACKS - 1);
    if (sound->kind != ELEMENT_SOUND || sound->number == TIMELINE_NONE ||
        Hqr_Has(&game->samples, sound->number))
        return;
    NumberSet valid = {0};
    for (int32_t sample = 0; sample < game->samples.count; sample++)
        if (Hqr_Has(&game->samples, sample))
            NumberSet_Add(&valid, sample);
    Faults_Error(faults, sound->line, "the game has no sample %d; it has %s", (int)sound->number,
                 NumberSet_Text(&valid));
}

bool GameNumbers_CheckChain(GameData *game, const SceneChain *chain, Faults *faults) {
    const int errors = faults->errors;
    faults->file = chain->scenes[0].path;
    Whereabouts where = check_trigger(game, &chain->scenes[0].timeline.trigger, faults);
    SceneInChain place = SCENE_FIRST;
    for (const ChainScene *scene = chain->scenes; scene < chain->scenes + chain->scene_count; scene++) {
        const Timeline *timeline = &scene->timeline;
        faults->file = scene->path;
        const bool travels = timeline->map != TIMELINE_NONE &&
                             enter_map(game, &timeline->elements[timeline->map], &where, faults);
        if (scene != chain->scenes && place != SCENE_AFTER_TRAVEL)
            place = travels ? SCENE_AFTER_TRAVEL : SCENE_IN_FIRST_CUBE;
        GameActors_Check(game, timeline, &where, place, faults);
        for (int32_t i = 0; i < timeline->element_count; i++)
            check_sound(game, &timeline->elements[i], faults);
        if (where.count == 1)
            GameShots_Check(game, timeline, &game->cubes[where.cubes[0]], faults);
    }
    return faults->errors == errors;
}

static void check_camera_zone(const GameCube *cube, const BlendRule *rule, Faults *faults) {
    NumberSet valid = {0};
    for (int32_t index = 0; index < cube->zone_count; index++)
        if (cube->zones[index].type == GAME_ZONE_CAMERA)
            NumberSet_Add(&valid, index);
    if (!NumberSet_Has(&valid, rule->zone))
        Faults_Warning(faults, rule->line,
                       "this rule never applies: cube %d has no camera zone %d; it has %s", (int)rule->cube,
                       (int)rule->zone, NumberSet_Text(&valid));
}

void GameNumbers_CheckRules(const GameData *game, const BlendRules *rules, Faults *faults) {
    for (const BlendRule *rule = rules->rule; rule < rules->rule + rules->count; rule++) {
        if (!can_be_in(game, rule->cube))
            Faults_Warning(faults, rule->line, "this rule never applies: the game has no cube %d; it has %s",
                           (int)rule->cube, list_cubes(game, &(NumberSet){0}));
        else if (rule->zone != RULE_WHOLE_CUBE)
            check_camera_zone(&game->cubes[rule->cube], rule, faults);
    }
}
