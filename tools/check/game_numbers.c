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

/* ---- The ways through a chain ---- */

typedef struct {
    GameData *game;
    const SceneChain *chain;
    Faults *faults;
    Whereabouts start;
    ChainSet sure; /* the scenes that play in the first cube, whatever happens */
    ChainSet checked;
} Ways;

static bool is_among(const Whereabouts *where, int32_t cube) {
    for (int32_t i = 0; i < where->count; i++)
        if (where->cubes[i] == cube)
            return true;
    return false;
}

static const TimelineElement *map_of(const ChainScene *scene) {
    return scene->timeline.map == TIMELINE_NONE ? NULL : &scene->timeline.elements[scene->timeline.map];
}

/* For the first scene, and for one with a map. */
static Whereabouts place_of(const Ways *ways, int32_t index) {
    const TimelineElement *map = map_of(&ways->chain->scenes[index]);
    if (!map)
        return ways->start;
    return (Whereabouts){GameCube_Exists(&ways->game->scenes, map->number), {map->number}};
}

static ChainSet next_scenes(const ChainScene *scene) {
    ChainSet next = 0;
    for (int32_t i = 0; i < scene->timeline.asset_count; i++)
        next |= scene->timeline.assets[i].kind == ASSET_SCENE ? CHAIN_BIT(scene->files[i]) : 0;
    return next;
}

static ChainSet find_sure_scenes(const Ways *ways) {
    const ChainScene *scene = ways->chain->scenes;
    Whereabouts where = place_of(ways, 0);
    ChainSet sure = CHAIN_BIT(0);
    while (!Timeline_HasBranch(&scene->timeline)) {
        const int32_t next = SceneChain_Next(scene, scene->timeline.change);
        if (next == TIMELINE_NONE || (sure & CHAIN_BIT(next)))
            break;
        scene = &ways->chain->scenes[next];
        if (map_of(scene) && !is_among(&where, map_of(scene)->number))
            break;
        where = map_of(scene) ? place_of(ways, next) : where;
        sure |= CHAIN_BIT(next);
    }
    return sure;
}

/* That scene, and those that can follow it before the next map. A branch in a later one may depend on the way
 * by which it was reached, so only with `takes_later_branches` is it followed. */
static ChainSet find_stay(const SceneChain *chain, int32_t first, bool takes_later_branches) {
    ChainSet stay = CHAIN_BIT(first), maps = 0;
    for (int32_t i = 0; i < chain->scene_count; i++)
        maps |= map_of(&chain->scenes[i]) ? CHAIN_BIT(i) : 0;
    for (ChainSet followed = 0; followed != stay;) {
        const int32_t i = __builtin_ctzll(stay & ~followed);
        followed |= CHAIN_BIT(i);
        if (i == first || takes_later_branches || !Timeline_HasBranch(&chain->scenes[i].timeline))
            stay |= next_scenes(&chain->scenes[i]) & ~maps;
    }
    return stay;
}

static void check_scene(Ways *ways, int32_t index, const Whereabouts *where, bool is_sure) {
    const ChainScene *scene = &ways->chain->scenes[index];
    const Timeline *timeline = &scene->timeline;
    const TimelineElement *map = map_of(scene);
    const SceneInChain sure_place = index == 0 ? SCENE_FIRST : SCENE_SURE_IN_FIRST_CUBE;
    ways->faults->file = scene->path;
    ways->checked |= CHAIN_BIT(index);
    if (map && !GameCube_Exists(&ways->game->scenes, map->number))
        Faults_Error(ways->faults, map->line, "the game has no cube %d; it has %s", (int)map->number,
                     list_cubes(ways->game, &(NumberSet){0}));
    GameActors_Check(ways->game, timeline, where, is_sure ? sure_place : SCENE_LATER, ways->faults);
    for (int32_t i = 0; i < timeline->element_count; i++)
        check_sound(ways->game, &timeline->elements[i], ways->faults);
    if (where->count == 1)
        GameShots_Check(ways->game, timeline, &ways->game->cubes[where->cubes[0]], ways->faults);
}

static bool starts_a_stay(const SceneChain *chain, int32_t index) {
    return index == 0 || map_of(&chain->scenes[index]);
}

/* A scene that is reached from several cubes must be right in each. */
static void check_stay(Ways *ways, int32_t first) {
    const ChainSet stay = find_stay(ways->chain, first, false);
    const Whereabouts where = place_of(ways, first);
    for (int32_t i = 0; i < ways->chain->scene_count; i++)
        if (stay & CHAIN_BIT(i))
            check_scene(ways, i, &where,
                        (ways->sure & CHAIN_BIT(first)) && (ways->sure & CHAIN_BIT(i)) && i >= first);
}

/* Behind a later branch it need only be right in one. */
static void check_in_any_stay(Ways *ways, int32_t index) {
    Whereabouts any = {0};
    for (int32_t first = 0; first < ways->chain->scene_count; first++) {
        if (!starts_a_stay(ways->chain, first) || !(find_stay(ways->chain, first, true) & CHAIN_BIT(index)))
            continue;
        const Whereabouts where = place_of(ways, first);
        for (int32_t i = 0; i < where.count; i++)
            if (!is_among(&any, where.cubes[i]))
                any.cubes[any.count++] = where.cubes[i];
    }
    check_scene(ways, index, &any, false);
}

bool GameNumbers_CheckChain(GameData *game, const SceneChain *chain, Faults *faults) {
    const int errors = faults->errors;
    faults->file = chain->scenes[0].path;
    Ways ways = {game, chain, faults, check_trigger(game, &chain->scenes[0].timeline.trigger, faults), 0, 0};
    ways.sure = find_sure_scenes(&ways);
    for (int32_t i = 0; i < chain->scene_count; i++)
        if (starts_a_stay(chain, i))
            check_stay(&ways, i);
    for (int32_t i = 0; i < chain->scene_count; i++)
        if (!(ways.checked & CHAIN_BIT(i)))
            check_in_any_stay(&ways, i);
    return faults->errors == errors;
}

/* ---- Rules ---- */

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
