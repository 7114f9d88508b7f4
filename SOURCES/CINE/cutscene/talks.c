#include "CINE/cutscene/talks.h"

#include "CINE/cutscene/answers.h"
#include "CINE/fixed.h"

static void add_answers(Talks *talks, Run *run) {
    const Timeline *timeline = run->head.timeline;
    Talk *talk = &talks->talk;
    talks->menu = Acts_Menu(Run_Acts(run, FIRE_WATCHED), run->stop);
    talk->text = Timeline_Text(timeline, timeline->elements[run->stop->element].text);
    talk->answer_count = talks->menu.count;
    for (int32_t row = 0; row < talks->menu.count; row++)
        talk->answers[row] =
            Timeline_Text(timeline, Acts_AnswerOf(timeline, run->stop, talks->menu.answers[row])->text);
    talk->fallback = talks->menu.fallback;
    talk->given = Acts_TakeGivenRow(timeline, run->stop, &talks->menu);
    if (talk->given == TIMELINE_NONE && Answers_UsesDefaults())
        talk->given = talk->fallback;
}

void Talks_Follow(Talks *talks, Run *run) {
    const TimelineAct *act = Run_WaitsForKey(run) ? NULL : run->stop;
    if (act == talks->act) {
        talks->is_ready = act != NULL;
        return;
    }
    *talks = (Talks){.act = act};
    if (!act)
        return;
    const int32_t speaker = act->verb == VERB_ASK ? act->as.thing.actor : act->element;
    talks->talk = (Talk){.speaker = run->cast.slots[speaker],
                         .ink = run->head.timeline->elements[speaker].ink,
                         .text = Timeline_Text(run->head.timeline, act->as.thing.text),
                         .given = TIMELINE_NONE};
    if (act->verb == VERB_ASK)
        add_answers(talks, run);
}

/* A choice that was read before a seek back may have no answer to show by now, and is then a line. */
void Talks_End(Talks *talks, Run *run, int32_t row) {
    if (talks->menu.count > 0)
        Acts_Answer(Run_Acts(run, FIRE_WATCHED), run->stop,
                    talks->menu.answers[Fixed_Clamp(row, 0, talks->menu.count - 1)]);
    *talks = (Talks){.act = NULL};
    run->stop = NULL;
    Run_Advance(run, 0);
}

void Talks_PassOnAnswers(const Run *run) {
    const Timeline *timeline = run->head.timeline;
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + run->head.next; act++) {
        const int32_t answer = run->head.start.decisions[act->decision] - DECISION_FIRST_ANSWER;
        if (act->verb == VERB_ASK && act != run->stop && answer >= 0)
            Answers_Give(Timeline_Text(timeline, timeline->elements[act->element].name),
                         Acts_AnswerOf(timeline, act, answer)->value);
    }
}
