/* Makes up a play from a seed and a survey. It knows the engine, and nothing of any game's data. */
#ifndef CINE_VERIFY_RANDOM_PLAY_H
#define CINE_VERIFY_RANDOM_PLAY_H
#include "verify/play.h"
#include "verify/survey.h"

enum {
    RANDOM_PLAY_MIN_TICKS = 40,
    RANDOM_PLAY_MAX_TICKS = 3000
};

typedef struct {
    int32_t seed;
    int32_t round; /* any three in a row give a cube each of the steps 7, 16 and 40 ms */
    int32_t ticks, w, h;
} PlayChoice;

/* The same arguments give the same play on every system. */
void RandomPlay_Make(Play *play, const Survey *survey, PlayChoice choice);
/* Enters a cube, and lists its zones before any of its scripts has run. */
void RandomPlay_MakeSurvey(Play *play, int32_t cube);

#endif
