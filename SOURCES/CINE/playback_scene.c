#include "CINE/playback_scene.h"

#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/mods/mods.h"
#include "CINE/split.h"

static Playhead s_spare; /* too large for a stack */

static void warn_of_angles(const Timeline *timeline, Faults *faults) {
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        if (act->element == ELEMENT_CAMERA && (act->given & GIVEN_CHANNELS & ~(uint32_t)GIVEN_POS)) {
            Faults_Warning(faults, act->line,
                           "indoors the camera only scrolls: its angles and distance are ignored");
            return;
        }
    }
}

int Scene_Begin(Scene *scene, const SceneHost *host, const SceneChain *chain, int32_t index,
                const CamPose *camera, CastChoice choice) {
    const Timeline *timeline = &chain->scenes[index].timeline;
    Faults faults = Mods_Faults(chain->scenes[index].path);
    PlayheadStart *start = &scene->head.start;
    if (!Cast_Gather(&scene->cast, host, timeline, start, choice, &faults))
        return 0;
    if (host->is_indoors())
        warn_of_angles(timeline, &faults);
    start->camera = camera ? *camera : Director_Host()->state().camera;
    scene->host = host;
    scene->chain = chain;
    scene->file = &chain->scenes[index];
    scene->waiting = scene->cuts = 0;
    for (int32_t var = 0; var < GAME_VARS_COUNT; var++)
        scene->vars_before[var] = GameVars_Get(var);
    Playhead_Start(&scene->head, timeline, start);
    return 1;
}

/* Returns 1 if it stopped at a `wait`, which it heeds from the time `waits_from` on. */
static int run(Playhead *head, int32_t time, int32_t waits_from) {
    for (const TimelineAct *act; (act = Playhead_Step(head, time)) != NULL;) {
        if (act->verb == VERB_SET)
            GameVars_Set(act->as.set.var, act->as.set.value);
        if (act->verb == VERB_WAIT && act->time >= waits_from) {
            Playhead_Settle(head);
            return 1;
        }
    }
    return 0;
}

void Scene_Advance(Scene *scene, int32_t elapsed) {
    if (!scene->waiting)
        scene->waiting = run(&scene->head, Fixed_Clamp((int64_t)scene->head.time + elapsed, 0, INT32_MAX), 0);
}

static void restore_vars(const Scene *scene) {
    const TimelineAct *acts = scene->head.timeline->acts;
    for (const TimelineAct *act = acts; act < acts + scene->head.next; act++)
        if (act->verb == VERB_SET)
            GameVars_SetUnseen(act->as.set.var, scene->vars_before[act->as.set.var]);
}

void Scene_Seek(Scene *scene, int32_t time, int waits) {
    Playhead *head = &scene->head;
    if (time < head->time) {
        restore_vars(scene);
        Playhead_Start(head, head->timeline, &head->start);
    }
    scene->waiting = run(head, time, waits ? time : INT32_MAX);
}

static void show_split(const Scene *scene) {
    const Playhead *head = &scene->head;
    Layout layout = {LAYOUT_OFF, 0, 0, 0};
    int32_t actors[LAYOUT_MAX_VIEWS] = {0}, count = 0;
    if (head->split != TIMELINE_NONE) {
        layout = head->timeline->acts[head->split].as.split.layout;
        count = Timeline_Followed(head->timeline, &head->timeline->acts[head->split], actors);
    }
    for (int32_t i = 0; i < count; i++)
        actors[i] = actors[i] == TIMELINE_NONE ? TIMELINE_NONE : scene->cast.slots[actors[i]];
    /* Borrowing the whole screen also takes the extra players out, whose controls are off like the hero's. */
    if (layout.kind != LAYOUT_OFF || Scene_LocksControls(scene))
        Split_Borrow(layout, actors, count);
    else
        Split_Return();
}

void Scene_Show(Scene *scene) {
    Cast_Place(&scene->cast, scene->host, &scene->head);
    show_split(scene);
    if (scene->cuts != scene->head.camera.cuts)
        Director_Handoff(HANDOFF_TIMELINE_CUT, 0);
    scene->cuts = scene->head.camera.cuts;
}

int Scene_IsOver(const Scene *scene) {
    return !scene->waiting && scene->head.time >= scene->head.timeline->duration;
}

int Scene_LocksControls(const Scene *scene) {
    return !scene->head.elements[ELEMENT_GAME].active;
}

void Scene_End(Scene *scene) {
    Cast_Dismiss(&scene->cast, scene->host, &scene->head);
    Split_Return();
}

void Scene_Undo(Scene *scene) {
    restore_vars(scene);
    Cast_SendBack(&scene->cast, scene->host, &scene->head);
    Split_Return();
}

void Scene_ShowEnding(const Scene *scene) {
    s_spare = scene->head;
    run(&s_spare, INT32_MAX, INT32_MAX);
    Cast_Dismiss(&scene->cast, scene->host, &s_spare);
}

void Scene_SkipUnseen(const SceneHost *host, const Timeline *timeline) {
    Cast cast;
    Cast_Gather(&cast, host, timeline, &s_spare.start, CAST_OF_THE_CUBE, NULL);
    Playhead_Start(&s_spare, timeline, &s_spare.start);
    run(&s_spare, INT32_MAX, INT32_MAX);
    Cast_Dismiss(&cast, host, &s_spare);
}
