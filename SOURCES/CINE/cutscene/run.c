#include "CINE/cutscene/run.h"

#include "CINE/core/core.h"
#include "CINE/fixed.h"
#include "CINE/mods/mods.h"

static Playhead s_spare; /* too large for a stack */

static void warn_of_angles(const Timeline *timeline, Faults *faults) {
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        if (timeline->elements[act->element].kind == ELEMENT_CAMERA &&
            (Timeline_Channels(act) & ~(uint32_t)GIVEN_POS)) {
            Faults_Warning(faults, act->line,
                           "indoors the camera only scrolls: its angles and distance are ignored");
            return;
        }
    }
}

/* An act may face an actor that the host does not have. It is then where one of the cutscene's own starts. */
static void place_absent(const Cast *cast, const CutsceneHost *host, const Timeline *timeline,
                         PlayheadStart *start) {
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (timeline->elements[i].kind == ELEMENT_ACTOR && cast->slots[i] == TIMELINE_NONE)
            start->actors[i] = host->actor_place(0);
}

bool Run_Begin(Run *run, const CutsceneHost *host, const SceneChain *chain, int32_t index,
               const CamPose *camera, CastChoice choice) {
    const Timeline *timeline = &chain->scenes[index].timeline;
    Faults faults = Mods_Faults(chain->scenes[index].path);
    PlayheadStart *start = &run->head.start;
    if (!Cast_Gather(&run->cast, host, timeline, start, choice, &faults))
        return false;
    place_absent(&run->cast, host, timeline, start);
    Roles_Begin(&run->roles, &run->cast, host, timeline, &faults);
    if (host->is_indoors())
        warn_of_angles(timeline, &faults);
    start->camera = camera ? *camera : Hosts_Game()->state().camera;
    run->host = host;
    run->chain = chain;
    run->file = &chain->scenes[index];
    run->waiting = false;
    run->cuts = 0;
    for (int32_t var = 0; var < GAME_VARS_COUNT; var++)
        run->vars_before[var] = GameVars_Get(var);
    Playhead_Start(&run->head, timeline, start);
    return true;
}

/* Returns true if it stopped at a `wait`, which it heeds from the time `waits_from` on. */
static bool fire_acts(Playhead *head, int32_t time, int32_t waits_from) {
    for (const TimelineAct *act; (act = Playhead_Step(head, time)) != NULL;) {
        if (act->verb == VERB_SET)
            GameVars_Set(act->as.set.var, act->as.set.value);
        if (act->verb == VERB_WAIT && act->time >= waits_from) {
            Playhead_Settle(head);
            return true;
        }
    }
    return false;
}

void Run_Advance(Run *run, int32_t elapsed) {
    if (!run->waiting)
        run->waiting = fire_acts(&run->head, Fixed_Clamp((int64_t)run->head.time + elapsed, 0, INT32_MAX), 0);
}

static void restore_vars(const Run *run) {
    const TimelineAct *acts = run->head.timeline->acts;
    for (const TimelineAct *act = acts; act < acts + run->head.next; act++)
        if (act->verb == VERB_SET)
            GameVars_SetUnseen(act->as.set.var, run->vars_before[act->as.set.var]);
}

void Run_Seek(Run *run, int32_t time, bool waits) {
    Playhead *head = &run->head;
    if (time < head->time) {
        restore_vars(run);
        Playhead_Start(head, head->timeline, &head->start);
    }
    run->roles.has_jumped = true;
    run->waiting = fire_acts(head, time, waits ? time : INT32_MAX);
}

bool Run_Show(Run *run) {
    const bool has_cut = run->cuts != run->head.camera.cuts;
    Cast_Place(&run->cast, run->host, &run->head);
    Roles_Show(&run->roles, &run->cast, run->host, &run->head);
    run->cuts = run->head.camera.cuts;
    return has_cut;
}

bool Run_IsOver(const Run *run) {
    return !run->waiting && run->head.time >= run->head.timeline->duration;
}

bool Run_LocksControls(const Run *run) {
    return !run->head.elements[ELEMENT_GAME].active;
}

void Run_End(Run *run) {
    Roles_End(&run->roles, &run->cast, run->host, &run->head);
    Cast_Dismiss(&run->cast, run->host, &run->head);
}

void Run_Undo(Run *run) {
    restore_vars(run);
    Roles_Undo(&run->roles, &run->cast, run->host, run->head.timeline);
    Cast_SendBack(&run->cast, run->host, &run->head);
}

void Run_ShowEnding(const Run *run) {
    s_spare = run->head;
    fire_acts(&s_spare, INT32_MAX, INT32_MAX);
    Roles_End(&run->roles, &run->cast, run->host, &s_spare);
    Cast_Dismiss(&run->cast, run->host, &s_spare);
}

void Run_SkipUnseen(const CutsceneHost *host, const Timeline *timeline) {
    Cast cast;
    Roles roles;
    Cast_Gather(&cast, host, timeline, &s_spare.start, CAST_OF_THE_CUBE, NULL);
    place_absent(&cast, host, timeline, &s_spare.start);
    Roles_Begin(&roles, &cast, host, timeline, NULL);
    Playhead_Start(&s_spare, timeline, &s_spare.start);
    fire_acts(&s_spare, INT32_MAX, INT32_MAX);
    Roles_End(&roles, &cast, host, &s_spare);
    Cast_Dismiss(&cast, host, &s_spare);
}
