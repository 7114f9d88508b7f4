/* Holds an actor's Life script at our opcode, and puts an actor whom a cutscene has moved back on his
 * track. */
#ifndef CINE_ENGINE_CUTSCENE_SCRIPTS_H
#define CINE_ENGINE_CUTSCENE_SCRIPTS_H
#include "CINE/ENGINE/engine.h"

/* Turns him to face the point that his track is steering for, if he would otherwise circle it for ever. */
void CineScripts_KeepOnTrack(S32 slot);
/* A cutscene lets him go. This is also what a save holds, which a stock engine must be able to play on. */
void CineScripts_Release(S32 slot);

#endif
