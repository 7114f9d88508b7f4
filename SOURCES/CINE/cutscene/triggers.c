#include "CINE/cutscene/triggers.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/action_key.h"
#include "CINE/cutscene/game_vars.h"
#include "CINE/cutscene/hero_wait.h"
#include "CINE/cutscene/story.h"
#include "CINE/cutscene/writes.h"
#include "CINE/mods/mods.h"

#include <stdlib.h>
#include <string.h>

/* Cutscenes that set each other off must leave the player time to reach the menu. */
enum {
    COOLING_TIME = 1000
};

typedef struct {
    const ModCutscene *cutscene; /* until the mod folder is read again */
    char *name;                  /* by which it is found after that */
    int32_t life;
    int32_t last_value; /* of its variable, if the trigger is only half read */
    bool is_armed;      /* its conditions have been false since it last fired */
    bool is_cooled;     /* the player has had the game since then */
    bool is_asked;      /* by its actor's script, which is held */
    bool was_tried;     /* since the hero entered the cube, and since its file was read */
    bool knows_needs;   /* in this cube */
    ChainNeeds needs;
    uint32_t epoch; /* of the situation in which the next two were found */
    bool variables_hold, is_spent;
} Trigger;

static struct {
    Trigger *list, *end; /* only the cutscenes that start themselves */
    uint32_t reading;    /* of the mod folder */
    bool is_forbidden;
    int32_t idle_time;
    HeroWatch hero;
    Situation situation;
    ActionKey action_key;
    bool is_prompting;
    int32_t prompted; /* a slot */
} s_triggers;

static void free_list(void) {
    for (Trigger *trigger = s_triggers.list; trigger && trigger != s_triggers.end; trigger++)
        free(trigger->name);
    free(s_triggers.list);
    s_triggers.list = s_triggers.end = NULL;
}

void Triggers_Reset(void) {
    free_list();
    memset(&s_triggers, 0, sizeof s_triggers);
}

void Triggers_Allow(bool allowed) {
    s_triggers.is_forbidden = !allowed;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Trigger *)a)->name, ((const Trigger *)b)->name);
}

static int32_t value_of(const TimelineTrigger *when) {
    return when->var == TIMELINE_NONE ? 0 : Story_Var(when->var);
}

/* A trigger that has fired stays so when the mod folder is read again. */
static void carry_over(Trigger *trigger, size_t old_count) {
    const Trigger *old =
        old_count ? bsearch(trigger, s_triggers.list, old_count, sizeof *old, by_name) : NULL;
    trigger->is_armed = !old || old->is_armed;
    trigger->is_asked = old && old->is_asked && old->life == trigger->life;
}

static void follow_mod_folder(void) {
    const ModFolder *mods = Mods_Get();
    if (s_triggers.reading == Mods_Readings())
        return;
    const size_t old_count = s_triggers.list ? (size_t)(s_triggers.end - s_triggers.list) : 0;
    Trigger *list = calloc((size_t)mods->cutscene_count + 1, sizeof *list), *end = list;
    if (old_count)
        qsort(s_triggers.list, old_count, sizeof *list, by_name);
    for (int32_t i = 0; list && i < mods->cutscene_count; i++) {
        const ModCutscene *cutscene = &mods->cutscenes[i];
        char *name = ModCutscene_StartsItself(cutscene) ? strdup(cutscene->story_name) : NULL;
        if (!name)
            continue;
        *end = (Trigger){cutscene, name, cutscene->when.life, value_of(&cutscene->when), .is_cooled = true};
        carry_over(end++, old_count);
    }
    if (!list)
        Message_Log("cine: out of memory, so no trigger is read");
    free_list();
    s_triggers.list = list;
    s_triggers.end = end;
    s_triggers.reading = Mods_Readings();
}

static void look_around(void) {
    follow_mod_folder();
    if (s_triggers.list != s_triggers.end)
        Situation_Read(&s_triggers.situation);
}

static bool is_in_place(const TimelineTrigger *when) {
    const Situation *now = &s_triggers.situation;
    return (when->cube == TIMELINE_NONE || when->cube == now->cube) &&
           (when->zone == TIMELINE_NONE || when->zone == now->zone) && Situation_IsInArea(when, now->hero);
}

static const Trigger *brought_up_to_date(Trigger *trigger) {
    if (trigger->epoch != s_triggers.situation.epoch) {
        trigger->epoch = s_triggers.situation.epoch;
        trigger->variables_hold = Situation_VariablesHold(trigger->cutscene);
        trigger->is_spent = trigger->variables_hold && Story_IsSpent(trigger->cutscene);
    }
    return trigger;
}

static bool is_true(Trigger *trigger) {
    return is_in_place(&trigger->cutscene->when) && brought_up_to_date(trigger)->variables_hold;
}

bool Triggers_Ask(int32_t slot) {
    look_around();
    for (Trigger *trigger = s_triggers.list; trigger != s_triggers.end && !s_triggers.is_forbidden;
         trigger++) {
        if (trigger->life == slot && is_true(trigger) && !Story_IsSpent(trigger->cutscene)) {
            trigger->is_asked = true;
            return true;
        }
    }
    return false;
}

bool Triggers_IsAsked(int32_t slot) {
    for (const Trigger *trigger = s_triggers.list; trigger != s_triggers.end; trigger++)
        if (trigger->is_asked && trigger->life == slot)
            return !s_triggers.is_forbidden;
    return false;
}

void Triggers_LeaveCube(void) {
    for (Trigger *trigger = s_triggers.list; trigger != s_triggers.end; trigger++)
        trigger->is_asked = trigger->was_tried = trigger->knows_needs = false;
    s_triggers.hero = (HeroWatch){.time_to_settle = 0};
    s_triggers.is_prompting = false;
}

/* Whether the story shows by itself that the cutscene is still to come. */
static bool is_plainly_unplayed(const ModCutscene *cutscene) {
    if (cutscene->when.once)
        return !Story_IsSpent(cutscene);
    return cutscene->when.done_var != TIMELINE_NONE && GameVars_Get(cutscene->when.done_var) == 0;
}

void Triggers_BeginGame(bool is_loaded) {
    look_around();
    Writes_CutBack(0);
    for (Trigger *trigger = s_triggers.list; trigger != s_triggers.end; trigger++) {
        const Note due = {.kind = NOTE_DUE, .name = trigger->name};
        trigger->is_armed = !is_loaded || !is_true(trigger) || is_plainly_unplayed(trigger->cutscene) ||
                            SavedState_Find(Story_Notes(), due);
        trigger->is_cooled = true;
        trigger->last_value = value_of(&trigger->cutscene->when);
    }
    SavedState_RemoveAll(Story_Notes(), NOTE_DUE);
}

void Triggers_NoteDue(void) {
    look_around();
    for (Trigger *trigger = s_triggers.list; trigger != s_triggers.end; trigger++) {
        const ModCutscene *cutscene = trigger->cutscene;
        const bool is_armed = trigger->is_armed || Situation_FailedInBetween(cutscene);
        if (is_armed && trigger->life == TIMELINE_NONE && !cutscene->when.half_read &&
            cutscene->when.action <= 0 && is_true(trigger) && !Story_IsSpent(cutscene) &&
            !is_plainly_unplayed(cutscene))
            Story_Note((Note){.kind = NOTE_DUE, .name = trigger->name});
    }
}

/* Such a cutscene is always refused, which only serves to let a waiting script go on. What is left of its
 * conditions may be true from the start, so it takes an event: its variable changes, or its zone is
 * entered. */
static bool is_half_read_due(Trigger *trigger) {
    const TimelineTrigger *when = &trigger->cutscene->when;
    if (!is_true(trigger)) {
        trigger->last_value = value_of(when);
        trigger->is_armed = true;
        return false;
    }
    if (when->var != TIMELINE_NONE && !when->has_value && value_of(when) == 0)
        trigger->last_value = 0; /* a script has cleared its signal */
    if (when->var != TIMELINE_NONE)
        return value_of(when) != trigger->last_value;
    return when->zone != TIMELINE_NONE && trigger->is_armed;
}

static bool are_conditions_due(Trigger *trigger) {
    const TimelineTrigger *when = &trigger->cutscene->when;
    if (trigger->life != TIMELINE_NONE)
        return false;
    if (when->half_read)
        return is_half_read_due(trigger);
    if (when->action > 0)
        return false;
    const bool is_true_now = is_true(trigger);
    if (!is_true_now || Situation_FailedInBetween(trigger->cutscene))
        trigger->is_armed = true;
    return is_true_now && trigger->is_armed;
}

/* ---- Waiting for the hero ---- */

/* A cutscene whose moment came while he was not free is owed like one that was refused, but in no one
 * zone. */
enum {
    IN_PASSING = -2
};

static Note note_of_passing(const ModCutscene *cutscene) {
    const TimelineTrigger *when = &cutscene->when;
    const bool is_of_the_cube = when->cube != TIMELINE_NONE || when->zone != TIMELINE_NONE ||
                                when->life != TIMELINE_NONE || when->var >= TIMELINE_GAME_VARS;
    const int32_t cube = is_of_the_cube ? Hosts_Cutscene()->cube() : TIMELINE_NONE;
    return (Note){NOTE_OWED, cutscene->story_name, {cube, IN_PASSING, when->var, when->value, when->life}};
}

static bool was_passed_here(const ModCutscene *cutscene) {
    const Note wanted = note_of_passing(cutscene), *note = SavedState_Find(Story_Notes(), wanted);
    return note && memcmp(note->numbers, wanted.numbers, sizeof wanted.numbers) == 0;
}

/* A recording without a saved state is from a release in which no trigger waited. */
static bool waits_for_hero(Trigger *trigger) {
    if (!Story_KeepsNotes() || HeroWatch_Allows(&s_triggers.hero, &trigger->cutscene->when))
        return false;
    if (!trigger->knows_needs)
        trigger->needs = ChainNeeds_Of(trigger->cutscene);
    trigger->knows_needs = true;
    if (trigger->needs.takes_hero && trigger->needs.is_in_the_plot && !was_passed_here(trigger->cutscene))
        Story_Note(note_of_passing(trigger->cutscene));
    return trigger->needs.takes_hero;
}

/* ---- The action key ---- */

void Triggers_NoteDialogue(void) {
    s_triggers.action_key.saw_dialogue = true;
}

int32_t Triggers_Prompted(void) {
    return s_triggers.is_prompting ? s_triggers.prompted : TIMELINE_NONE;
}

static bool is_offered(Trigger *trigger) {
    const TimelineTrigger *when = &trigger->cutscene->when;
    return when->action > 0 && !when->half_read && trigger->is_cooled && is_true(trigger) &&
           !trigger->is_spent;
}

/* One that names no actor yields to every one that does. */
static int32_t distance_of(const Trigger *trigger) {
    const int32_t slot = trigger->cutscene->when.near_to.slot;
    return slot == TIMELINE_NONE
               ? INT32_MAX
               : CinePoint_Distance(Hosts_Cutscene()->actor_point(slot), s_triggers.situation.hero);
}

/* Returns `offered` if the player has asked for it. */
static Trigger *offer(Trigger *offered, int32_t elapsed) {
    s_triggers.is_prompting =
        offered && s_triggers.hero.state.business == HERO_FREE && !Hosts_Cutscene()->is_busy();
    if (offered)
        s_triggers.prompted = distance_of(offered) == INT32_MAX ? 0 : offered->cutscene->when.near_to.slot;
    const bool is_asked =
        ActionKey_Step(&s_triggers.action_key, &s_triggers.situation, s_triggers.is_prompting, elapsed);
    return is_asked ? offered : NULL;
}

/* ---- Firing ---- */

int32_t Triggers_AreaAt(CinePoint feet) {
    for (Trigger *trigger = s_triggers.list;
         trigger != s_triggers.end && s_triggers.reading == Mods_Readings(); trigger++) {
        const TimelineTrigger *when = &trigger->cutscene->when;
        if (when->cube == Hosts_Cutscene()->cube() && when->action <= 0 && !s_triggers.is_forbidden &&
            (when->box.is_given > 0 || when->near_to.slot != TIMELINE_NONE) &&
            Situation_IsInArea(when, feet) && brought_up_to_date(trigger)->variables_hold &&
            !trigger->is_spent)
            return (int32_t)(trigger - s_triggers.list);
    }
    return -1;
}

static bool is_owed_here(const Trigger *trigger) {
    const ModCutscene *cutscene = trigger->cutscene;
    return was_passed_here(cutscene) ||
           (!trigger->was_tried && !cutscene->faulty && Story_IsOwedHere(cutscene) &&
            Situation_IsInArea(&cutscene->when, s_triggers.situation.hero) &&
            (cutscene->when.condition.count <= 0 || Situation_VariablesHold(cutscene)));
}

static bool is_due(Trigger *trigger, bool is_any_owed) {
    /* A script that asks does not wait for the game's cutscene, since it may be the one that would end it. */
    if (trigger->is_asked)
        return true;
    const bool is_wanted = (are_conditions_due(trigger) && !trigger->is_spent) ||
                           (is_any_owed && is_owed_here(trigger) && !Story_IsSpent(trigger->cutscene));
    return is_wanted && !Hosts_Cutscene()->is_busy();
}

/* NULL if none is. */
static Trigger *find_due(int32_t elapsed, bool may_fire) {
    const bool is_any_owed = SavedState_First(Story_Notes(), NOTE_OWED) != NULL;
    const bool has_cooled = s_triggers.idle_time >= COOLING_TIME;
    Trigger *due = NULL, *offered = NULL;
    for (Trigger *trigger = s_triggers.list; trigger != s_triggers.end; trigger++) {
        trigger->is_cooled = trigger->is_cooled || has_cooled;
        if (is_due(trigger, is_any_owed) && trigger->is_cooled && may_fire && !due &&
            !waits_for_hero(trigger))
            due = trigger;
        if (may_fire && is_offered(trigger) && (!offered || distance_of(trigger) < distance_of(offered)))
            offered = trigger;
    }
    offered = offer(due ? NULL : offered, elapsed);
    return due ? due : offered;
}

const ModCutscene *Triggers_Poll(int32_t elapsed, bool is_idle) {
    const bool may_fire = is_idle && !s_triggers.is_forbidden && !Hosts_Cutscene()->is_hero_dead();
    look_around();
    HeroWatch_Step(&s_triggers.hero, Hosts_Cutscene()->hero_state(), Hosts_Cutscene()->actor_point(0),
                   elapsed);
    if (!is_idle)
        s_triggers.idle_time = 0;
    else if (s_triggers.idle_time < COOLING_TIME)
        s_triggers.idle_time += elapsed < COOLING_TIME ? elapsed : COOLING_TIME;
    Trigger *due = find_due(elapsed, may_fire);
    Writes_CutBack(0);
    if (!due)
        return NULL;
    if (was_passed_here(due->cutscene))
        Story_Cancel(due->name);
    due->is_armed = due->is_cooled = due->is_asked = s_triggers.is_prompting = false;
    due->was_tried = true;
    due->last_value = value_of(&due->cutscene->when);
    s_triggers.idle_time = 0;
    return due->cutscene;
}
