/* What each scene of a chain leaves to the next: the cube, and who is dead in it. */
#include "CINE/playhead.h"
#include "CINE/scene_chain.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 100
};

typedef struct {
    const ChainScene *scene; /* NULL while the actor lives */
    int32_t line;
} Death;

typedef struct {
    int32_t cube; /* TIMELINE_NONE while it is not known */
    Death deaths[SLOTS];
} Stay;

/* The game brings a cube's actors back to life when it enters the cube. */
static void enter_map(Stay *stay, const Timeline *timeline, Faults *faults) {
    if (timeline->map == TIMELINE_NONE)
        return;
    const TimelineElement *map = &timeline->elements[timeline->map];
    if (map->preload && stay->cube != TIMELINE_NONE && stay->cube != map->number)
        Faults_Error(faults, map->line, "with preload = yes this plays only in cube %d, not in cube %d",
                     (int)map->number, (int)stay->cube);
    const bool stays = stay->cube == map->number || (stay->cube == TIMELINE_NONE && map->preload);
    if (!stays)
        memset(stay->deaths, 0, sizeof stay->deaths);
    stay->cube = map->number;
}

static void check_actors(const Stay *stay, const Timeline *timeline, Faults *faults) {
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const TimelineElement *actor = &timeline->elements[i];
        const Death *death = actor->slot == TIMELINE_NONE ? NULL : &stay->deaths[actor->slot];
        if (death && death->scene)
            Faults_Error(faults, actor->line,
                         "slot %d is dead by now: line %d of %.200s kills it, and the chain stays in that "
                         "cube; use disable there to hide it",
                         (int)actor->slot, (int)death->line,
                         death->scene->path + ModPath_FolderLength(death->scene->path));
    }
}

/* For a scene that ends by that act. */
static void note_deaths(Stay *stay, const ChainScene *scene, const TimelineAct *change, Playhead *head) {
    const Timeline *timeline = &scene->timeline;
    int32_t kill_lines[TIMELINE_MAX_ELEMENTS] = {0};
    memset(head->start.decisions, DECISION_OPEN, sizeof head->start.decisions);
    if (change->condition)
        head->start.decisions[change->decision] = DECISION_TAKEN;
    Playhead_Start(head, timeline, &head->start);
    for (const TimelineAct *act; (act = Playhead_Step(head, INT32_MAX)) != NULL;)
        if (act->given & GIVEN_KILL)
            kill_lines[act->element] = act->line;
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (timeline->elements[i].slot != TIMELINE_NONE && head->elements[i].killed)
            stay->deaths[timeline->elements[i].slot] = (Death){scene, kill_lines[i]};
}

typedef struct {
    Playhead head;
    Stay stays[CHAIN_MAX_SCENES]; /* as each scene finds it */
    int32_t waiting[CHAIN_MAX_SCENES], count;
    ChainSet found;
} Walk;

static void add_next_scenes(Walk *walk, const ChainScene *scene, const Stay *stay) {
    for (int32_t i = 0; i < scene->timeline.act_count; i++) {
        const TimelineAct *act = &scene->timeline.acts[i];
        const int32_t next = act->verb == VERB_CHANGE_SCENE ? SceneChain_Next(scene, i) : TIMELINE_NONE;
        if (next == TIMELINE_NONE || (walk->found & CHAIN_BIT(next)))
            continue;
        walk->found |= CHAIN_BIT(next);
        walk->waiting[walk->count++] = next;
        walk->stays[next] = *stay;
        note_deaths(&walk->stays[next], scene, act, &walk->head);
    }
}

bool SceneChain_CheckFrom(const SceneChain *chain, int32_t first, int32_t cube, Faults *faults) {
    const int errors = faults->errors;
    Walk *walk = calloc(1, sizeof *walk);
    if (!walk) {
        Faults_Error(faults, 0, "out of memory");
        return false;
    }
    walk->stays[first].cube = cube;
    walk->waiting[walk->count++] = first;
    walk->found = CHAIN_BIT(first);
    for (int32_t i = 0; i < walk->count; i++) {
        const ChainScene *scene = &chain->scenes[walk->waiting[i]];
        Stay *stay = &walk->stays[walk->waiting[i]];
        faults->file = scene->path;
        enter_map(stay, &scene->timeline, faults);
        check_actors(stay, &scene->timeline, faults);
        add_next_scenes(walk, scene, stay);
    }
    free(walk);
    return faults->errors == errors;
}
