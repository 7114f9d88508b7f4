/* The numbers by which timelines know variables, and the conditions that test them. */
#ifndef CINE_CONDITION_H
#define CINE_CONDITION_H
#include <stdbool.h>
#include <stdint.h>

enum {
    TIMELINE_GAME_VARS = 256,
    TIMELINE_CUBE_VARS = 80, /* they count on from the game's */
    /* What the hero has, where the game keeps it in no variable. */
    VAR_MONEY = TIMELINE_GAME_VARS + TIMELINE_CUBE_VARS,
    VAR_KEYS,
    VAR_LIFE,
    VAR_MAGIC,
    /* A mod's own count on from here, in the order of ModInfo.variables. */
    VAR_FIRST_NAMED
};

enum {
    VAR_LOWEST = -32768,
    VAR_HIGHEST = 32767,
    CONDITION_MAX_TESTS = 8
};

/* A set of bits: the ways in which a variable may compare with the value. */
enum {
    IF_LESS = 1,
    IF_EQUAL = 2,
    IF_MORE = 4
};

typedef struct {
    int32_t var;
    int32_t passes; /* of the IF_ bits */
    int32_t value;
} ConditionTest;

typedef struct {
    int32_t count; /* all must pass, so one with none always holds */
    int32_t line;
    ConditionTest tests[CONDITION_MAX_TESTS];
} Condition;

static inline bool Condition_Passes(ConditionTest test, int32_t value) {
    return (test.passes & (value < test.value ? IF_LESS : (value == test.value ? IF_EQUAL : IF_MORE))) != 0;
}

#endif
