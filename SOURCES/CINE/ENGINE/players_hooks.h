/* The hooks of local players. */
#ifndef CINE_PLAYERS_HOOKS_H
#define CINE_PLAYERS_HOOKS_H
#include <SYSTEM/ADELINE_TYPES.H>

struct SDL_Gamepad;

/* Once a tick, after the game's actors have moved. */
void Cine_StepPlayers(void);
/* Before the game reads its gamepad: may give it another, or none. */
void Cine_PollPads(SDL_Gamepad **hero_pad, U32 *hero_id);
/* After the keyboard was read and before the recorder sees it: takes out the other players' keys. */
void Cine_PollKeys(void);
/* Before a sound that has a place is started or panned. */
void Cine_Loudness(S32 x, S32 y, S32 z, S32 *volume, U32 *pan);

#endif
