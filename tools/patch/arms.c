#include "patch/arms.h"

#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

void Arms_Start(Arms *arms) {
    *arms = (Arms){Memory_Grow(NULL, 0, sizeof(Arm)), 1, 0};
    arms->all[0] = (Arm){.test = TEST_ALWAYS};
}

void Arms_Free(Arms *arms) {
    free(arms->all);
}

int Arms_Open(Arms *arms, int is_else, ArmTest test, uint32_t subject) {
    if (arms->count == MAX_ARMS)
        return 0;
    Arm arm = {.parent = arms->open, .test = test, .subject = subject};
    if (is_else) {
        arm.earlier = arms->open;
        arm.parent = arms->all[arms->open].parent;
    }
    while (arm.first_alike < arms->count && arms->all[arm.first_alike].subject != subject)
        arm.first_alike++;
    arm.dead = test == TEST_NEVER || arms->all[arm.parent].dead || arms->all[arm.earlier].settled;
    arm.settled = test == TEST_ALWAYS || arms->all[arm.earlier].settled;
    arms->all = Memory_Grow(arms->all, (size_t)arms->count, sizeof arm);
    arms->open = arms->count++;
    arms->all[arms->open] = arm;
    return 1;
}

void Arms_Close(Arms *arms) {
    arms->open = arms->all[arms->open].parent;
}

int Arms_Holds(const Arms *arms, int outer, int inner) {
    while (inner > outer)
        inner = arms->all[inner].parent;
    return inner == outer;
}

void Arms_Choose(const Arms *arms, int wanted, int others_set, char live[MAX_ARMS]) {
    enum {
        OPEN,
        TAKEN,
        PASSED
    };
    char set[MAX_ARMS];
    char fate[MAX_ARMS];
    memset(set, others_set, (size_t)arms->count);
    memset(fate, OPEN, (size_t)arms->count);
    for (int taken = wanted; taken; taken = arms->all[taken].parent)
        for (int i = taken; i; i = arms->all[i].earlier) {
            fate[i] = i == taken ? TAKEN : PASSED;
            set[arms->all[i].first_alike] = (char)((i == taken) == (arms->all[i].test == TEST_SET));
        }
    live[0] = 1;
    for (int i = 1; i < arms->count; i++) {
        const Arm *arm = &arms->all[i];
        int met = arm->test == TEST_ALWAYS || set[arm->first_alike] == (arm->test == TEST_SET);
        int too_late = fate[arm->earlier] == TAKEN;
        int chosen = fate[i] == TAKEN || (fate[i] == OPEN && met && !too_late && !arm->dead);
        live[i] = (char)(chosen && live[arm->parent]);
        fate[i] = chosen || too_late ? TAKEN : PASSED; /* from here on: is the #if decided? */
    }
}
