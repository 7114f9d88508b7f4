#include "CINE/cutscene/run.h"

#include "CINE/core/core.h"
#include "CINE/fixed.h"
#include "CINE/mods/mods.h"

#include <string.h>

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

static void start_undecided(Playhead *head, const Timeline *timeline) {
    memset(head->start.decisions, DECISION_OPEN, sizeof head->start.decisions);
    Playhead_Start(head, timeline, &head->start);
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
    run->stop = NULL;
    run->cuts = 0;
    Variables_Note(&chain->mod, &run->vars_before);
    start_undecided(&run->head, timeline);
    return true;
}

Acts Run_Acts(Run *run, Firing how) {
    return (Acts){&run->head, &run->chain->mod, how};
}

void Run_Advance(Run *run, int32_t elapsed) {
    if (!run->stop)
        run->stop = Acts_Fire(Run_Acts(run, FIRE_WATCHED),
                              Fixed_Clamp((int64_t)run->head.time + elapsed, 0, INT32_MAX));
}

static void restore_vars(const Run *run) {
    Variables_PutBack(&run->chain->mod, &run->vars_before, run->head.timeline, run->head.next, true);
}

static void leave_stop(Acts acts, const TimelineAct *stop) {
    if (stop && stop->verb == VERB_ASK)
        Acts_AnswerUnasked(acts, stop);
}

void Run_Seek(Run *run, int32_t time, int32_t stop) {
    const Acts acts = Run_Acts(run, FIRE_SOUGHT);
    Playhead *head = &run->head;
    if (time < head->time) {
        restore_vars(run);
        Playhead_Start(head, head->timeline, &head->start);
    } else {
        leave_stop(acts, run->stop);
    }
    run->roles.has_jumped = true;
    while ((run->stop = Acts_FireOne(acts, time)) != NULL) {
        if (!Acts_IsStop(head, run->stop))
            continue;
        if (run->stop->time == time && --stop == 0)
            break;
        leave_stop(acts, run->stop);
    }
    Playhead_Settle(head);
}

int32_t Run_StopNumber(const Run *run) {
    int32_t number = 0;
    for (int32_t i = run->head.next - 1;
         run->stop && i >= 0 && run->head.timeline->acts[i].time == run->head.time; i--)
        number += Acts_IsStop(&run->head, &run->head.timeline->acts[i]);
    return number;
}

bool Run_Skip(Run *run) {
    if (!run->stop || run->stop->verb != VERB_ASK) {
        run->roles.has_jumped = true;
        run->stop = Acts_Fire(Run_Acts(run, FIRE_SKIPPED), INT32_MAX);
    }
    return !run->stop;
}

void Run_Finish(Run *run) {
    leave_stop(Run_Acts(run, FIRE_UNSEEN), run->stop);
    run->stop = Acts_Fire(Run_Acts(run, FIRE_UNSEEN), INT32_MAX);
}

void Run_ForgetConditions(Run *run) {
    const Timeline *timeline = run->head.timeline;
    for (const TimelineAct *act = timeline->acts + run->head.next; act < timeline->acts + timeline->act_count;
         act++)
        if ((act->condition || act->verb == VERB_ASK) &&
            run->head.start.decisions[act->decision] <= DECISION_TAKEN)
            run->head.start.decisions[act->decision] = DECISION_OPEN;
}

bool Run_WaitsForKey(const Run *run) {
    return run->stop && run->stop->verb == VERB_WAIT;
}

int32_t Run_Next(const Run *run) {
    return SceneChain_Next(run->file, run->head.change);
}

bool Run_Show(Run *run) {
    const bool has_cut = run->cuts != run->head.camera.cuts;
    Cast_Place(&run->cast, run->host, &run->head);
    Roles_Show(&run->roles, &run->cast, run->host, &run->head);
    run->cuts = run->head.camera.cuts;
    return has_cut;
}

bool Run_IsOver(const Run *run) {
    return !run->stop && run->head.time >= run->head.end && !Playhead_Due(&run->head, INT32_MAX);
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

int32_t Run_ShowEnding(const Run *run) {
    const Acts acts = {&s_spare, &run->chain->mod, FIRE_UNSEEN};
    s_spare = run->head;
    leave_stop(acts, run->stop);
    Acts_Fire(acts, INT32_MAX);
    Roles_End(&run->roles, &run->cast, run->host, &s_spare);
    Cast_Dismiss(&run->cast, run->host, &s_spare);
    return SceneChain_Next(run->file, s_spare.change);
}

int32_t Run_SkipUnseen(const CutsceneHost *host, const SceneChain *chain, int32_t index) {
    const Timeline *timeline = &chain->scenes[index].timeline;
    Cast cast;
    Roles roles;
    Cast_Gather(&cast, host, timeline, &s_spare.start, CAST_OF_THE_CUBE, NULL);
    place_absent(&cast, host, timeline, &s_spare.start);
    Roles_Begin(&roles, &cast, host, timeline, NULL);
    start_undecided(&s_spare, timeline);
    Acts_Fire((Acts){&s_spare, &chain->mod, FIRE_UNSEEN}, INT32_MAX);
    Roles_End(&roles, &cast, host, &s_spare);
    Cast_Dismiss(&cast, host, &s_spare);
    return SceneChain_Next(&chain->scenes[index], s_spare.change);
}

int32_t Run_SetAhead(const SceneChain *chain, int32_t index) {
    start_undecided(&s_spare, &chain->scenes[index].timeline);
    Acts_Fire((Acts){&s_spare, &chain->mod, FIRE_AHEAD}, INT32_MAX);
    return SceneChain_Next(&chain->scenes[index], s_spare.change);
}
