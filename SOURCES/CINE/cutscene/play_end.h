/* Private to playback: how a cutscene and a chain end. */
#ifndef CINE_PLAY_END_H
#define CINE_PLAY_END_H
#include "CINE/cutscene/play_state.h"

void PlayEnd_Cutscene(void);
/* `note` tells the story how it went, unless that is NULL. */
void PlayEnd_Chain(void (*note)(StoryCutscene));
/* For a cutscene that cannot begin. The chain is refused if that is its first, and is otherwise made
 * whole. */
void PlayEnd_GiveUp(void);

#endif
