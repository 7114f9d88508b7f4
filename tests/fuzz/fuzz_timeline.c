/* Whatever is accepted must play: to its end in steps, back again, and onto a small frame. It is read alone
 * and as a mod's, and its conditions and answers fall at random. */
#include "CINE/fixed.h"
#include "CINE/overlay.h"
#include "CINE/playhead.h"
#include "fuzz/fuzz.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void ignore(void *user, const char *message) {
    (void)user;
    if (strchr(message, '\n'))
        abort();
}

static void draw(const Playhead *head) {
    static uint32_t pixels[40 * 30];
    static CineFont font;
    const CinePicture frame = {pixels, 40, 30, 40};
    memset(font.advance, 12, sizeof font.advance);
    font.line_height = 30;
    font.ink['e'][3] = ~(uint64_t)0;
    for (int32_t i = 0; i < head->timeline->element_count; i++) {
        const TimelineElement *element = &head->timeline->elements[i];
        const ElementState *state = &head->elements[i];
        const OverlayText style = {state->pos.x,    state->pos.y, element->width, element->align, 0,
                                   !element->driven};
        if (element->kind == ELEMENT_TEXT && (element->given & GIVEN_AT))
            Overlay_TextAt(frame, (OverlaySpot){{10, 5, 30, 25}, state->at.point.x, state->at.point.y}, &font,
                           Timeline_Text(head->timeline, state->text), style, FIXED_ONE);
        else if (element->kind == ELEMENT_TEXT)
            Overlay_Text(frame, &font, Timeline_Text(head->timeline, state->text), style, FIXED_ONE);
    }
    Overlay_Wipe(frame, WIPE_STAR, Playhead_Closed(head));
}

static void check_variable(int32_t var, int32_t named) {
    if (var < 0 || var >= VAR_FIRST_NAMED + named)
        abort();
}

static void check_condition(const Condition *condition, int32_t named) {
    for (int32_t i = 0; condition && i < condition->count; i++)
        check_variable(condition->tests[i].var, named);
}

/* As the game does, just before the act fires. */
static void decide(Playhead *head, const TimelineAct *act, uint32_t *chance) {
    const Timeline *timeline = head->timeline;
    const TimelineElement *element = &timeline->elements[act->element];
    int32_t decision = DECISION_TAKEN;
    if (act->verb == VERB_ASK) {
        const int32_t row = Test_Random(chance, 0, element->choice.count - 1);
        if (element->choice.count > TIMELINE_MAX_ANSWERS ||
            !*Timeline_Text(timeline, timeline->answers[element->choice.first + row].text))
            abort();
        decision = DECISION_FIRST_ANSWER + row;
    }
    if (head->start.decisions[act->decision] != DECISION_OPEN)
        abort();
    head->start.decisions[act->decision] =
        (uint8_t)(Test_Random(chance, 0, 1) ? decision : DECISION_PASSED_OVER);
}

static void step_to(Playhead *head, int32_t time, uint32_t *chance) {
    for (const TimelineAct *act; (act = Playhead_Due(head, time)) != NULL; Playhead_Step(head, time)) {
        if (act->condition || act->verb == VERB_ASK)
            decide(head, act, chance);
    }
    Playhead_Seek(head, time);
    if (Playhead_Closed(head) < 0 || Playhead_Closed(head) > FIXED_ONE)
        abort();
}

static void play(const Timeline *timeline, uint32_t chance) {
    static Playhead stepped, jumped;
    static const PlayheadStart START;
    Playhead_Start(&stepped, timeline, &START);
    for (int step = 0, last = Test_Random(&chance, 7, 28); step <= last; step++)
        step_to(&stepped, timeline->duration / 21 * step, &chance);
    Playhead_Start(&jumped, timeline, &stepped.start);
    Playhead_Seek(&jumped, TIMELINE_MAX_TIME);
    Playhead_Seek(&jumped, stepped.time);
    if (stepped.next != jumped.next || stepped.change != jumped.change)
        abort();
    if (memcmp(stepped.elements, jumped.elements, (size_t)timeline->element_count * sizeof(ElementState)) !=
        0)
        abort();
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const TimelineAct *subtitle = Playhead_Subtitle(&stepped, i);
        if (subtitle && !*Timeline_Text(timeline, subtitle->as.thing.text))
            abort();
        if (timeline->elements[i].kind != ELEMENT_CAMERA)
            continue;
        const CameraState *camera = Playhead_CameraOf(&stepped, i);
        if (memcmp(camera, Playhead_CameraOf(&jumped, i), sizeof *camera) != 0 || Playhead_Zoom(camera) <= 0)
            abort();
        (void)Playhead_Shake(&stepped, camera);
    }
    draw(&stepped);
}

static void check_variables(const Timeline *timeline, int32_t named) {
    check_condition(&timeline->trigger.condition, named);
    for (int32_t i = 0; i < timeline->condition_count; i++)
        check_condition(&timeline->conditions[i], named);
    for (int32_t i = 0; i < timeline->act_count; i++)
        if (Timeline_Written(timeline, &timeline->acts[i]) != TIMELINE_NONE)
            check_variable(Timeline_Written(timeline, &timeline->acts[i]), named);
}

static int32_t voice_length(void *user, const char *path, bool is_translated) {
    (void)user;
    return (int32_t)strlen(path) % 5 * (is_translated ? 900 : 700);
}

static void play_in_mod(const char *text, size_t size, uint32_t chance) {
    static const char INFO[] = "[mod]\nname = m\n[variables]\na = 0\npaid = 0\n";
    static const char FRENCH[] = "[text]\nhalt = Halte !\ntoll = Alors ?\ntoll.1 = Oui\ntoll.0 = Non\\nnon\n"
                                 "[voice]\nhalt = h.ogg\ntoll = tt.ogg\n";
    Faults faults = {ignore, NULL, "fuzz", 0, 0};
    ModInfo mod;
    Translation french = {.path = "fr.ini"};
    Timeline timeline;
    if (!ModInfo_Parse(&mod, INFO, sizeof INFO - 1, &faults) ||
        !Translation_Parse(&french, FRENCH, sizeof FRENCH - 1, &faults))
        abort();
    if (Timeline_ParseIn(&timeline, text, size, &(TimelineContext){&mod, &french, voice_length, NULL},
                         &faults)) {
        check_variables(&timeline, mod.variable_count);
        play(&timeline, chance);
    }
    Timeline_Free(&timeline);
    Translation_Free(&french);
    ModInfo_Free(&mod);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Faults faults = {ignore, NULL, "fuzz", 0, 0};
    Timeline timeline;
    uint32_t chance = 1;
    for (size_t i = 0; i < size; i++)
        chance = chance * 31 + data[i];
    if (Timeline_Parse(&timeline, (const char *)data, size, &faults))
        play(&timeline, chance | 1);
    Timeline_Free(&timeline);
    play_in_mod((const char *)data, size, ~chance | 1);
    return 0;
}
