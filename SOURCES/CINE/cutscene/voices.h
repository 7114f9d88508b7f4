/* Private to playback: keeps the host's voices in step with a cutscene. Sound has a clock of its own, which
   runs on while the cutscene waits for a key. */
#ifndef CINE_VOICES_H
#define CINE_VOICES_H
#include "CINE/core/core.h"
#include "CINE/scene_chain.h"

/* The chain must last until Voices_EndChain. */
void Voices_BeginCutscene(const CutsceneHost *host, const SceneChain *chain, const ChainScene *cutscene);
/* Once a frame while the cutscene runs, with the time since the last. `talk` is the line in the box or the
   choice that is being shown, or NULL. */
void Voices_Follow(const Playhead *head, const TimelineAct *talk, int32_t elapsed);
/* Stops them all; the next Voices_Follow goes on from where they were. */
void Voices_Hold(void);
/* The playhead jumps. */
void Voices_Seek(void);
/* It jumps ahead, and the music that plays runs on. */
void Voices_Skip(void);
/* The cutscene was watched or skipped to its end, with so many acts fired. `next` is the one that follows, or
   NULL. If the music that this one leaves playing is the first that `next` plays, it runs on, and the rest
   stops. */
void Voices_EndCutscene(int32_t act_count, const ChainScene *next);
/* Stops everything, and lets go of the chain. */
void Voices_EndChain(void);

#endif
