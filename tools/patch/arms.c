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

bool Arms_Open(Arms *arms, bool is_else, ArmTest test, uint32_t subject) {
    if (arms->count == MAX_ARMS)
        return false;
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
    return true;
}

void Arms_Close(Arms *arms) {
    arms->open = arms->all[arms->open].parent;
}

bool Arms_Holds(const Arms *arms, int outer, int inner) {
    while (inner > outer)
        inner = arms->all[inner].parent;
    return inner == outer;
}

void Arms_Choose(const Arms *arms, int wanted, bool others_set, bool live[MAX_ARMS]) {
    enum {
        OPEN,
        TAKEN,
        PASSED
    };
    bool set[MAX_ARMS];  /* for the first arm with each subject, whether this build has that subject set */
    char fate[MAX_ARMS]; /* whether having `wanted` means that an arm is taken, or that it is passed over */
    for (int i = 0; i < MAX_ARMS; i++)
        set[i] = others_set;
    memset(fate, OPEN, (size_t)arms->count);
    for (int taken = wanted; taken; taken = arms->all[taken].parent)
        for (int i = taken; i; i = arms->all[i].earlier) {
            fate[i] = i == taken ? TAKEN : PASSED;
            set[arms->all[i].first_alike] = (i == taken) == (arms->all[i].test == TEST_SET);
        }
    live[0] = true;
    for (int i = 1; i < arms->count; i++) {
        const Arm *arm = &arms->all[i];
        bool met = arm->test == TEST_ALWAYS || set[arm->first_alike] == (arm->test == TEST_SET);
        bool too_late = fate[arm->earlier] == TAKEN;
        bool chosen = fate[i] == TAKEN || (fate[i] == OPEN && met && !too_late && !arm->dead);
        live[i] = chosen && live[arm->parent];
        fate[i] = chosen || too_late
                      ? TAKEN
                      : PASSED; /* TAKEN now tells the next arm of this #if that it is too late */
    }
}
