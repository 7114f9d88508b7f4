/* The places of a cube, as the stock engine itself lists them on entering it. */
#ifndef CINE_VERIFY_SURVEY_H
#define CINE_VERIFY_SURVEY_H
#include "CINE/pose.h"

#include <stdbool.h>

enum {
    SURVEY_MAX_ZONES = 256,
    SURVEY_MAX_ACTORS = 100,
    SURVEY_CUBE_SIZE = 32768
};

typedef enum {
    SURVEY_ZONE_OTHER,
    SURVEY_ZONE_EXIT,
    SURVEY_ZONE_CAMERA,
    SURVEY_ZONE_SIGN
} SurveyZoneKind;

typedef struct {
    SurveyZoneKind kind;
    CinePoint low, high; /* no part of `high` is under that of `low` */
} SurveyZone;

typedef struct {
    int32_t slot;
    CinePoint at;
} SurveyActor;

/* Every coordinate lies within the cube. */
typedef struct {
    int32_t cube;
    bool is_made;
    CinePoint start;
    SurveyZone zones[SURVEY_MAX_ZONES];
    SurveyActor actors[SURVEY_MAX_ACTORS]; /* those in sight, without the hero */
    int32_t zone_count, actor_count;
} Survey;

/* Takes the answer to `zonelist` from the engine's log, and the rest from its state. Returns false if that
 * is not the state of this cube. */
bool Survey_Parse(Survey *survey, int32_t cube, const char *log, const char *state);

#endif
