#include "CINE/trigger.h"

#include "CINE/playback_load.h"
#include "CINE/vars.h"

#include <stdio.h>
#include <string.h>

/* Scenes that set each other off must leave the player time to reach the menu. */
enum {
    COOLING_TIME = 1000
};

static struct {
    TriggerList list;
    char dir[VAR_TEXT_SIZE]; /* the cine_dir that it came from */
    int forbidden;
    int just_loaded;
    int32_t idle_time;
    int32_t held; /* 1 + the slot whose script started the playing chain */
} s_triggers;

void Trigger_Reset(void) {
    TriggerList_Free(&s_triggers.list);
    memset(&s_triggers, 0, sizeof s_triggers);
}

int Trigger_Reload(void) {
    Faults faults = Load_Faults(NULL);
    char folder[MOD_PATH_SIZE];
    TriggerList fresh;
    snprintf(folder, sizeof folder, "%s", Vars_ModDir());
    memcpy(s_triggers.dir, Vars_Get()->dir, sizeof s_triggers.dir);
    TriggerList_Read(&fresh, folder, &faults);
    for (Trigger *scene = fresh.scenes; scene && scene < fresh.scenes + fresh.count; scene++) {
        const Trigger *before = TriggerList_Find(&s_triggers.list, scene->name);
        if (!before)
            continue;
        scene->armed = before->armed;
        scene->asked = before->asked && scene->when.life == before->when.life;
    }
    TriggerList_Free(&s_triggers.list);
    s_triggers.list = fresh;
    return !faults.errors;
}

const TriggerList *Trigger_Scenes(void) {
    if (strcmp(s_triggers.dir, Vars_Get()->dir) != 0)
        Trigger_Reload();
    return &s_triggers.list;
}

void Trigger_Allow(int allowed) {
    s_triggers.forbidden = !allowed;
}

static int holds_true(const SceneHost *host, const TimelineTrigger *when) {
    return (when->cube == TIMELINE_NONE || when->cube == host->cube()) &&
           (when->zone == TIMELINE_NONE || when->zone == host->hero_zone()) &&
           (when->var == TIMELINE_NONE || when->value == host->get_var(when->var));
}

static int is_undone(const SceneHost *host, const TimelineTrigger *when) {
    return when->done_var != TIMELINE_NONE && host->get_var(when->done_var) == 0;
}

static int is_spent(const SceneHost *host, const TimelineTrigger *when) {
    return when->once && !is_undone(host, when);
}

int Trigger_Ask(const SceneHost *host, int32_t slot) {
    for (int32_t i = 0; i < s_triggers.list.count && !s_triggers.forbidden; i++) {
        Trigger *scene = &s_triggers.list.scenes[i];
        if (scene->when.life == slot && holds_true(host, &scene->when) && !is_spent(host, &scene->when))
            return scene->asked = 1;
    }
    return 0;
}

int Trigger_Holds(int32_t slot) {
    for (int32_t i = 0; i < s_triggers.list.count; i++)
        if (s_triggers.list.scenes[i].asked && s_triggers.list.scenes[i].when.life == slot)
            return !s_triggers.forbidden;
    return s_triggers.held == 1 + slot;
}

void Trigger_ChainEnded(void) {
    s_triggers.held = 0;
}

void Trigger_LeaveCube(PlaybackLeave why) {
    for (int32_t i = 0; i < s_triggers.list.count; i++) {
        Trigger *scene = &s_triggers.list.scenes[i];
        scene->asked = 0;
        if (why != LEAVE_FOR_CUBE)
            scene->armed = scene->cooled = 1;
    }
    s_triggers.held = 0;
    if (why != LEAVE_FOR_CUBE)
        s_triggers.just_loaded = why == LEAVE_FOR_LOAD;
}

static int is_due(const SceneHost *host, Trigger *scene) {
    /* A script that asks does not wait for the game's cutscene, since it may be the one that would end it. */
    if (scene->when.life != TIMELINE_NONE)
        return scene->asked;
    if (!holds_true(host, &scene->when)) {
        scene->armed = 1;
        return 0;
    }
    /* What is true in a save has had its scene, unless done_var says that it was still to come. */
    if (s_triggers.just_loaded)
        scene->armed = is_undone(host, &scene->when);
    return scene->armed && !is_spent(host, &scene->when) && !host->is_busy();
}

const Trigger *Trigger_Poll(const SceneHost *host, int32_t elapsed, int is_idle) {
    const TriggerList *list = Trigger_Scenes();
    const int may_fire = is_idle && !s_triggers.forbidden && !host->is_hero_dead();
    Trigger *due = NULL;
    if (!is_idle)
        s_triggers.idle_time = 0;
    else if (s_triggers.idle_time < COOLING_TIME)
        s_triggers.idle_time += elapsed < COOLING_TIME ? elapsed : COOLING_TIME;
    for (int32_t i = 0; i < list->count; i++) {
        Trigger *scene = &list->scenes[i];
        scene->cooled |= s_triggers.idle_time >= COOLING_TIME;
        if (TriggerList_StartsItself(scene) && is_due(host, scene) && scene->cooled && may_fire && !due)
            due = scene;
    }
    s_triggers.just_loaded = 0;
    if (due) {
        due->armed = due->cooled = due->asked = 0;
        s_triggers.idle_time = 0;
        s_triggers.held = 1 + due->when.life;
    }
    return due;
}
