/* The rest of playback, which only the files of this folder call. */
#ifndef CINE_PLAYBACK_STEPS_H
#define CINE_PLAYBACK_STEPS_H
#include "CINE/core/core.h"
#include "CINE/view.h"

void Playback_Reset(void);
/* The two halves of a frame, between which a trigger may start a chain. */
void Playback_Advance(PlaybackFrame frame);
void Playback_FinishFrame(int32_t elapsed);
/* Plays a chain from its cutscene `file` on. Returns false, with nothing changed, if it cannot. */
bool Playback_PlayRest(const char *path, const char *file);
/* Ends the chain at once, and leaves all that watching would. What it has to do in other cubes stays owed. */
void Playback_CutShort(void);
/* Leaves the world and the story so too, but plays on. The caller puts both back. */
void Playback_ShowEnding(void);
/* As last given to Playback_SeeThrough, or NULL. */
const CineViews *Playback_Views(void);
void Playback_CubeChanges(void);
/* Ends the chain with no trace, since the game is being replaced. */
void Playback_Drop(void);

#endif
