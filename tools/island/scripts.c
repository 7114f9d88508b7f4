/* Life and Track bytecode. */
#include "island/formats.h"

/* Beside plain bytes, a step's pattern may hold these. STOP ends it. */
enum {
    STOP = -1,
    A8 = -2, /* an operand, in one byte or two */
    A16 = -3,
    B8 = -4,
    B16 = -5,
    STATE16 = -6 /* starts as -1, and the engine keeps its work in progress there */
};

enum {
    END = 0, /* in a Life script this stops it for good */
    RETURN = 11,
    IF = 12,
    EQUAL = 0,
    LESS = 2,
    DIFFERENT = 5
};

/* clang-format off */
static const int16_t patterns[STEP_KIND_COUNT][6] = {
    [IF_HERO_IN]           = {4, SLOT_HERO, EQUAL, A8, STOP},
    [IF_HERO_NOT_IN]       = {4, SLOT_HERO, DIFFERENT, A8, STOP},
    [IF_HERO_WITHIN]       = {2, SLOT_HERO, LESS, A16, STOP},
    [IF_ACTION_KEY]        = {14, EQUAL, A8, STOP},
    [IF_CUBE_VAR]          = {11, A8, EQUAL, B8, STOP},
    [IF_GAME_VAR]          = {15, A8, EQUAL, B16, STOP},
    [IF_LABEL]             = {9, EQUAL, A8, STOP},
    [IF_NOT_LABEL]         = {9, DIFFERENT, A8, STOP},
    [IF_DISPLAYED]         = {44, A8, EQUAL, B8, STOP},
    [DO_SET_CUBE_VAR]      = {31, A8, B8, STOP},
    [DO_ADD_CUBE_VAR]      = {130, A8, B8, STOP},
    [DO_SET_GAME_VAR]      = {36, A8, B16, STOP},
    [DO_ADD_GAME_VAR]      = {128, A8, B16, STOP},
    [DO_START_TRACK]       = {23, 0, 0, STOP},
    [DO_ANIMATE]           = {20, A8, B16, STOP},
    [DO_HERO_CONTROL]      = {28, SLOT_HERO, A8, STOP},
    [DO_SAY]               = {25, A16, STOP},
    [DO_SOUND]             = {122, A16, STOP},
    [DO_CINEMA]            = {92, A8, STOP},
    [DO_CAMERA_FOLLOW]     = {29, A8, STOP},
    [DO_CAMERA_CENTER]     = {22, A8, STOP},
    [DO_SPRAY]             = {145, A8, 0, STOP},
    [DO_DROP_COIN]         = {51, 1, STOP}, /* 1: there will be more */
    [DO_TIMELINE]          = {240, STOP},
    [TRACK_LABEL]          = {9, A8, STOP},
    [TRACK_ANIMATE]        = {3, A16, STOP},
    [TRACK_FINISH_MOTION]  = {5, STOP},
    [TRACK_GO_TO]          = {4, A8, STOP},
    [TRACK_TURN_AT_RANDOM] = {34, A16, STATE16, STOP},
};
/* clang-format on */

static void PutStep(Blob *scene, const Step *step, Blob *saved) {
    for (const int16_t *code = patterns[step->kind]; *code != STOP; code++) {
        if (*code == STATE16) {
            PUT16(saved, 2, Blob_Size(scene)); /* size and offset */
            PUT16(scene, -1);
        } else if (*code == A16 || *code == B16) {
            PUT16(scene, *code == A16 ? step->a : step->b);
        } else if (*code == A8 || *code == B8) {
            PUT8(scene, *code == A8 ? step->a : step->b);
        } else {
            PUT8(scene, *code);
        }
    }
}

static int IsCondition(const Step *step) {
    return step->kind > STEP_END && step->kind < DO_SET_CUBE_VAR;
}

/* Writes the rule from `step` on, and returns the step after it. A condition is followed by where to go
   when it fails, counted from the script's start: that is known once the rest of the rule is written. */
static const Step *PutRule(Blob *scene, const Step *step, int32_t start) {
    if (!IsCondition(step)) {
        for (; step->kind != STEP_END && !IsCondition(step); step++)
            PutStep(scene, step, NULL);
        return step;
    }
    PUT8(scene, IF);
    PutStep(scene, step, NULL);
    const size_t jump = scene->size;
    PUT16(scene, 0);
    const Step *next = PutRule(scene, step + 1, start);
    Blob_Set16(scene, jump, Blob_Size(scene) - start);
    return next;
}

void Format_Life(Blob *scene, const Step *steps) {
    PUT16(scene, 0);
    const int32_t start = Blob_Size(scene);
    while (steps && steps->kind != STEP_END)
        steps = PutRule(scene, steps, start);
    PUT8(scene, RETURN, END);
    Blob_Set16(scene, (size_t)start - 2, Blob_Size(scene) - start);
}

void Format_Track(Blob *scene, const Step *steps, Blob *saved) {
    PUT16(scene, 0);
    const int32_t start = Blob_Size(scene);
    for (; steps && steps->kind != STEP_END; steps++)
        PutStep(scene, steps, saved);
    PUT8(scene, END);
    Blob_Set16(scene, (size_t)start - 2, Blob_Size(scene) - start);
}
