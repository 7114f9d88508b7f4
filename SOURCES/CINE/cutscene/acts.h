/* Private to playback: moves a playhead on, reads the conditions on its way, and does what the acts do to
 * variables. A condition is read once, and an answer given once; both are then kept in the playhead. */
#ifndef CINE_ACTS_H
#define CINE_ACTS_H
#include "CINE/playhead.h"

typedef enum {
    FIRE_WATCHED, /* stops at a wait, a line in the box and a choice */
    FIRE_SKIPPED, /* stops at a choice alone */
    FIRE_SOUGHT,  /* stops nowhere. An open choice takes the answer given beforehand, or its default */
    FIRE_UNSEEN,  /* the same, but always the default */
    FIRE_AHEAD    /* the same, for a cutscene in another cube that is still owed */
} Firing;

typedef struct {
    Playhead *head;
    const ModInfo *mod;
    Firing how;
} Acts;

typedef struct { /* the answers that a choice shows at this moment */
    int32_t count;
    int32_t answers[TIMELINE_MAX_ANSWERS]; /* each by its place among the choice's */
    int32_t fallback;                      /* the row of the default, or of the first if that is hidden */
} Menu;

/* Fires what is due by `time`. Returns the act at which it stopped, which has fired, or NULL. */
const TimelineAct *Acts_Fire(Acts acts, int32_t time);
/* Fires one act, if one is due. */
const TimelineAct *Acts_FireOne(Acts acts, int32_t time);
/* Whether watching stops at this act, which has fired. */
bool Acts_IsStop(const Playhead *head, const TimelineAct *act);

const TimelineAnswer *Acts_AnswerOf(const Timeline *timeline, const TimelineAct *ask, int32_t answer);
Menu Acts_Menu(Acts acts, const TimelineAct *ask);
/* The row of the answer that was given beforehand, which is used up, or TIMELINE_NONE. */
int32_t Acts_TakeGivenRow(const Timeline *timeline, const TimelineAct *ask, const Menu *menu);
/* For an `ask` at which the playhead has stopped. What was decided after it is open again. */
void Acts_Answer(Acts acts, const TimelineAct *ask, int32_t answer);
/* The same, with the answer that the way of firing takes. */
void Acts_AnswerUnasked(Acts acts, const TimelineAct *ask);

#endif
