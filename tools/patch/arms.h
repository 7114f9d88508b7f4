/* The arms of a file's #if, #elif and #else lines. Their braces often balance only within one build, so a
 * file is parsed as one build would see it. */
#ifndef CINE_PATCH_ARMS_H
#define CINE_PATCH_ARMS_H
#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_ARMS = 4096
};

typedef enum {
    TEST_NEVER,
    TEST_ALWAYS,
    TEST_SET,
    TEST_UNSET
} ArmTest;

typedef struct {
    int parent;  /* the arm that holds this one; arm 0 is the file itself */
    int earlier; /* the arm before this one in the same #if, or 0 */
    ArmTest test;
    uint32_t subject; /* a hash of the macro or expression tested */
    int first_alike;  /* the first arm with that subject */
    bool dead;        /* in no build, as under #if 0 */
    bool settled;     /* this arm or an earlier one is always taken */
} Arm;

typedef struct {
    Arm *all;
    int count;
    int open; /* the arm being read */
} Arms;

void Arms_Start(Arms *arms);
void Arms_Free(Arms *arms);
/* An #if, or with `is_else` an #elif or #else. Returns false past MAX_ARMS. */
bool Arms_Open(Arms *arms, bool is_else, ArmTest test, uint32_t subject);
void Arms_Close(Arms *arms);

/* Whether `inner` is `outer` or lies within it. */
bool Arms_Holds(const Arms *arms, int outer, int inner);
/* Marks in `live` the arms of a build that has `wanted`, with every other subject set or else unset. */
void Arms_Choose(const Arms *arms, int wanted, bool others_set, bool live[MAX_ARMS]);

#endif
