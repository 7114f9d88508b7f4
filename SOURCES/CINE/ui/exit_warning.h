/* Tells when the hero is about to leave the cube, which takes everyone along. */
#ifndef CINE_UI_EXIT_WARNING_H
#define CINE_UI_EXIT_WARNING_H
#include <stdbool.h>
#include <stdint.h>

void ExitWarning_Reset(void);
/* Once a frame. */
void ExitWarning_Step(void);
/* The hero is heading for an exit close by, and this player is too far from him to see that. */
bool ExitWarning_IsFor(int32_t player);

#endif
