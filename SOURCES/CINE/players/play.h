/* Joining, leaving and pressing buttons, by hand or from a recording. */
#ifndef CINE_PLAY_H
#define CINE_PLAY_H
#include "CINE/core/core.h"

void Players_Reset(void);
/* Once for each tick of the game, after its own actors have moved. */
void Players_Step(void);
/* A replay has its own players, and a recording must state those who are in when it begins. */
void Players_ModeChanged(RecordingMode before);

/* `device` may be DEVICE_AUTO. Returns false, having said why, without room. */
bool Players_Join(int32_t player, int32_t device);
void Players_Leave(int32_t player);

/* For the files of this folder. */

/* Buttons for so many ticks, and buttons until further notice; a player presses both. */
void Players_Script(int32_t player, uint32_t buttons, int32_t ticks);
void Players_Hold(int32_t player, uint32_t buttons);

#endif
