/* What a recording carries for timelines: the hash and the language of each chain that starts, and the saved
 * state. */
#ifndef CINE_REPLAY_H
#define CINE_REPLAY_H
#include "CINE/scene_chain.h"

/* For the lines of a replay. */

void Replay_ExpectChain(uint32_t hash);
void Replay_ExpectLanguage(CineLanguage language);
/* Returns false if the state has grown too large. */
bool Replay_AddToState(const char *part);
/* `whose` names what was hashed. A recorded hash of 0 is none. */
void Replay_WarnOfOther(const char *whose, uint32_t recorded, uint32_t found);

/* For the files of this folder. */

void Replay_Reset(void);
/* The one to read a chain in. How long a line lasts and how many pages it has depend on it, so a recording
 * states it, and its replay keeps to it. */
CineLanguage Replay_Language(void);
/* A recording states the chain's hash, and a replay warns if it has another. */
void Replay_ChainStarts(const SceneChain *chain);
/* Puts the text of a saved state into the recording. */
void Replay_RecordState(const char *text);
/* The text that the replay has been given since the last call, for free(), or NULL. */
char *Replay_TakeState(void);

#endif
