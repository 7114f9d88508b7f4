/* Answers that are given beforehand, for a route or a video that nobody is there to steer. */
#ifndef CINE_ANSWERS_H
#define CINE_ANSWERS_H
#include <stdbool.h>
#include <stdint.h>

/* For the next time that a choice of this name is asked. Several are used in their order. Returns false if
 * too many wait. */
bool Answers_Give(const char *choice, int32_t value);
/* A choice for which none is given takes its default, and does not wait for a key. */
void Answers_UseDefaults(void);
/* How many still wait for their choices. */
int32_t Answers_Waiting(void);
void Answers_Reset(void);

/* For the files of this folder. */

/* Returns false if none is given. */
bool Answers_Take(const char *choice, int32_t *value);
bool Answers_UsesDefaults(void);

#endif
