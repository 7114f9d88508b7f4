/* The answers of `capture --answer`, which steer a story that nobody is there to play. */
#ifndef CINE_GIVEN_ANSWERS_H
#define CINE_GIVEN_ANSWERS_H
#include "CINE/scene_chain.h"
#include "capture/route.h"

enum {
    GIVEN_ANSWERS_MAX = 64 /* as many as the game keeps */
};

typedef struct {
    char choice[65];
    int32_t value;
} GivenAnswer;

typedef struct {
    GivenAnswer all[GIVEN_ANSWERS_MAX];
    int count;
} GivenAnswers;

/* Adds a "CHOICE=NUMBER". Returns false for anything else, or for one too many. */
bool GivenAnswers_Parse(GivenAnswers *answers, const char *text);
/* It is a fault if no choice of that name in the chain has that answer. */
void GivenAnswers_CheckAgainst(const GivenAnswers *answers, const SceneChain *chain, Faults *faults);
/* As console lines at that tick. */
bool GivenAnswers_AddTo(const GivenAnswers *answers, Route *route, int32_t tick, Faults *faults);

#endif
