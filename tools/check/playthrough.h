/* Plays a mod from a new game, with its scenes in every order and with every answer, as far as a fixed budget
 * goes. So each state that it finds is one that a player can come to, but it may not find them all. */
#ifndef CINE_CHECK_PLAYTHROUGH_H
#define CINE_CHECK_PLAYTHROUGH_H
#include "check/plot_slots.h"

enum {
    PLAYTHROUGH_AT_TRIGGER = -1
};

typedef struct {
    int32_t scene; /* TIMELINE_NONE between chains */
    int32_t act;   /* the next, or PLAYTHROUGH_AT_TRIGGER */
    /* What came of playing on from there, up to the next choice, guess or change of scene. */
    bool is_played;
    bool ends;      /* the chain ended, or did not start */
    int32_t last;   /* the ask or change_scene at which it stopped, or TIMELINE_NONE */
    int32_t answer; /* the value that such an ask takes by default */
    int32_t first_step, step_count;
} PlaythroughState;

typedef struct {
    int32_t from, to;
    bool needs_player; /* an answer other than the default */
} PlaythroughStep;

/* Is told of each `ask` that has no answer to show, with the slots' values. */
typedef void PlaythroughNoAnswer(void *user, const PlotScene *scene, const TimelineAct *ask,
                                 const int32_t *values);

typedef struct {
    const Plot *plot;
    const PlotSlots *slots;
    PlaythroughNoAnswer *no_answer;
    void *user;

    PlaythroughState *states;
    PlaythroughStep *steps;
    int32_t state_count, step_count;
    int32_t *values; /* the slots of each state */
    int32_t *table;  /* private: 1 more than a state's place, by its hash */
    int64_t work;
} Playthrough;

/* The caller fills in the first four members, and zeroes the rest. */
void Playthrough_Run(Playthrough *playthrough);
void Playthrough_Free(Playthrough *playthrough);

#endif
