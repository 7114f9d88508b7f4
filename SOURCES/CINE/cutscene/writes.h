/* The values that timelines have given to variables since the triggers last looked. A skip gives many within
 * one frame, and a trigger must still learn that its condition was false in between, as it would when the
 * cutscene is watched. */
#ifndef CINE_WRITES_H
#define CINE_WRITES_H
#include "CINE/condition.h"

/* A variable is known here by its number or, if it is named, by a hash of its full name. */
void Writes_Note(int32_t var, int32_t value);
/* Whether one of the values failed the test. */
bool Writes_Failed(ConditionTest test);
int32_t Writes_Count(void);
/* Forgets all but the first `count`. */
void Writes_CutBack(int32_t count);

#endif
