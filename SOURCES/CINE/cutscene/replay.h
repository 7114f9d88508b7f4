/* What a recording states of the things of ours that change the game: the timelines, the saved state and
 * cam_free. Extra players have lines of their own. */
#ifndef CINE_REPLAY_H
#define CINE_REPLAY_H
#include "CINE/scene_chain.h"

void Replay_Reset(void);
/* Before anything of a tick that may start a scene: notices that a recording or a replay has begun or
 * ended, and has a recording state what has changed. */
void Replay_Follow(void);
/* The same, once a frame. */
void Replay_Frame(void);
/* What follows `cine setup`. Returns false after saying what was wrong. */
bool Replay_Setup(const char *rest);
bool Replay_IsRecording(void);
bool Replay_IsReplaying(void);

/* A recording states the chain's hash, and a replay warns if it has another. */
void Replay_ChainStarts(const SceneChain *chain);
/* Puts the text of a saved state into the recording. */
void Replay_RecordState(const char *text);
/* The text that the replay has been given since the last call, for free(), or NULL. */
char *Replay_TakeState(void);

#endif
