/* The timeline is run from two different starts. What comes out alike is the file's own doing, and the rest
   depends on the game. */
#include "check/instant.h"

#include "CINE/fixed.h"
#include "CINE/playhead.h"
#include "CINE/timeline_format.h"
#include "check/instant_story.h"
#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FROM_GAME[] = "(depends on the game)";

static void print_switch(const char *name, const char *property, int32_t value) {
    printf("%s.%s = %s\n", name, property, value ? "yes" : "no");
}

static void print_number(const char *name, const char *property, int32_t value, int32_t other) {
    if (value == other)
        printf("%s.%s = %d\n", name, property, value);
    else
        printf("%s.%s = %s\n", name, property, FROM_GAME);
}

static void print_point(const char *name, const char *property, CinePoint point, CinePoint other) {
    if (point.x == other.x && point.y == other.y && point.z == other.z)
        printf("%s.%s = %d, %d, %d\n", name, property, point.x, point.y, point.z);
    else
        printf("%s.%s = %s\n", name, property, FROM_GAME);
}

static const char *name_of(const Timeline *timeline, int32_t element) {
    return element == TIMELINE_NONE ? "-" : Timeline_Text(timeline, timeline->elements[element].name);
}

static void print_camera(const Playhead *head, const Playhead *other, int32_t element) {
    const char *name = name_of(head->timeline, element);
    const CameraState *camera = Playhead_CameraOf(head, element);
    const CamPose a = camera->pose, b = Playhead_CameraOf(other, element)->pose;
    const TimelineAct *shake = camera->shake == TIMELINE_NONE ? NULL : &head->timeline->acts[camera->shake];
    if (shake && head->time < shake->time + shake->length)
        print_point(name, "shake", Playhead_Shake(head, camera), Playhead_Shake(head, camera));
    if (!head->elements[element].active)
        return;
    if (camera->to != TIMELINE_NONE)
        printf("%s.follow = %s\n", name, name_of(head->timeline, camera->to));
    else
        print_point(name, "to", a.at, b.at);
    if (camera->to != TIMELINE_NONE && camera->to_height != TIMELINE_NONE)
        printf("%s.height = %d\n", name, camera->to_height);
    print_number(name, "alpha", a.alpha, b.alpha);
    print_number(name, "beta", a.beta, b.beta);
    print_number(name, "gamma", a.gamma, b.gamma);
    print_number(name, "distance", a.distance, b.distance);
    const int tenths = (int)Fixed_Divide((int64_t)camera->fov * 3600, (int64_t)ANGLE_TURN * FIXED_ONE);
    printf("%s.fov = %d.%ddeg\n", name, tenths / 10, tenths % 10);
}

static void print_screen(const Playhead *head) {
    const Timeline *timeline = head->timeline;
    if (head->split != TIMELINE_NONE) {
        char layout[LAYOUT_TEXT_SIZE];
        int32_t followed[LAYOUT_MAX_VIEWS];
        const int32_t count = Timeline_Followed(timeline, &timeline->acts[head->split], followed);
        Layout_Format(timeline->acts[head->split].as.split.layout, layout);
        printf("screen.split = %s\n", layout);
        for (int32_t i = 0; i < count; i++)
            printf("%s%s%s", i ? ", " : "screen.follow = ", name_of(timeline, followed[i]),
                   i + 1 < count ? "" : "\n");
    }
    if (head->elements[ELEMENT_SCREEN].level)
        printf("screen.fade = %d%%\n", Fixed_Scale(100, head->elements[ELEMENT_SCREEN].level));
    if (head->change != TIMELINE_NONE)
        printf("screen.effect = %s\nscreen.closed = %d%%\n",
               TIMELINE_WIPES[timeline->acts[head->change].as.change.effect],
               Fixed_Scale(100, Playhead_Closed(head)));
}

static void print_overlay(const Timeline *timeline, const TimelineElement *element,
                          const ElementState *state) {
    const char *name = Timeline_Text(timeline, element->name);
    printf("%s.pos = %d, %d\n%s.layer = %d\n", name, state->pos.x, state->pos.y, name, element->layer);
    if ((element->given & GIVEN_AT) && state->at.actor != TIMELINE_NONE)
        printf("%s.at = %s\n", name, name_of(timeline, state->at.actor));
    else if (element->given & GIVEN_AT)
        print_point(name, "at", state->at.point, state->at.point);
    if (state->rect.w)
        printf("%s.rect = %d, %d, %d, %d\n", name, state->rect.x, state->rect.y, state->rect.w,
               state->rect.h);
    if (element->kind != ELEMENT_TEXT)
        return;
    printf("%s.text = ", name);
    InstantStory_PrintText(Timeline_Text(timeline, state->text));
    putchar('\n');
}

static void print_element(const Playhead *head, const Playhead *other, const InstantStory *story,
                          int32_t index) {
    const Timeline *timeline = head->timeline;
    const TimelineElement *element = &timeline->elements[index];
    const ElementState *state = &head->elements[index];
    const char *name = name_of(timeline, index);
    if (element->kind == ELEMENT_CHOICE)
        return;
    if (element->kind == ELEMENT_GAME)
        InstantStory_PrintGame(story);
    else
        print_switch(name, "active", state->active);
    InstantStory_PrintSubtitles(story, index, head->time);
    if (element->kind == ELEMENT_CAMERA) {
        print_camera(head, other, index);
    } else if (element->kind == ELEMENT_SCREEN) {
        print_screen(head);
    } else if (element->kind == ELEMENT_MAP) {
        printf("%s.cube = %d\n", name, element->number);
    } else if (element->kind == ELEMENT_ACTOR) {
        print_point(name, "pos", state->pos, other->elements[index].pos);
        print_number(name, "beta", state->beta, other->elements[index].beta);
        print_number(name, "anim", state->anim, state->anim);
        if (state->since != TIMELINE_NONE && (timeline->acts[state->since].given & GIVEN_LOOPS))
            printf("%s.loops = %d\n", name, timeline->acts[state->since].as.thing.loops);
        if (state->body != TIMELINE_NONE)
            printf("%s.body = %d\n", name, state->body);
        print_switch(name, "killed", state->killed);
    } else if (element->kind == ELEMENT_IMAGE || element->kind == ELEMENT_TEXT) {
        print_overlay(timeline, element, state);
    } else if (element->kind != ELEMENT_GAME) {
        print_switch(name, element->kind == ELEMENT_MUSIC ? "playing" : "started",
                     state->since != TIMELINE_NONE);
        if (state->since != TIMELINE_NONE && state->level)
            printf("%s.volume = %d\n", name, Fixed_Scale(element->volume, FIXED_ONE - state->level));
    }
    if (element->kind > ELEMENT_GAME && state->asset != TIMELINE_NONE)
        printf("%s.path = %s\n", name, Timeline_Text(timeline, timeline->assets[state->asset].path));
}

static Playhead *run_from(const InstantStory *story, CinePoint point, int32_t angle, int32_t time) {
    Playhead *head = Memory_Resize(NULL, 1, sizeof *head);
    PlayheadStart start = {.camera = {point, angle, angle, angle, point.x}};
    for (int i = 0; i < TIMELINE_MAX_ELEMENTS; i++) /* apart, since one may face another */
        start.actors[i] =
            (ActorPlace){{point.x + i * angle % 1499, point.y, point.z + i * i * point.x % 1709}, angle};
    memcpy(start.decisions, story->decisions, sizeof start.decisions);
    Playhead_Start(head, story->timeline, &start);
    Playhead_Seek(head, time);
    return head;
}

void Instant_Print(const Timeline *timeline, const ModInfo *mod, int32_t time) {
    InstantStory *story = InstantStory_Make(timeline, mod, time);
    Playhead *head = run_from(story, (CinePoint){1001, 0, 2003}, 301, time);
    Playhead *other = run_from(story, (CinePoint){31013, 3000, 29017}, 2011, time);
    printf("time = %d.%03d\nlength = %d.%03d\n", head->time / 1000, head->time % 1000, head->end / 1000,
           head->end % 1000);
    InstantStory_PrintBranches(story);
    for (int32_t i = 0; i < timeline->element_count; i++)
        print_element(head, other, story, i);
    free(head);
    free(other);
    free(story);
}
