/* Local players 2 to 4: who is in, where they stand, and what a recording needs of them. */
#ifndef CINE_PLAYERS_H
#define CINE_PLAYERS_H
#include "CINE/host_players.h"

/* For the host. */

/* The host must outlive every later call. Without one, nobody can join and no view can follow an actor. */
void Players_Start(const PlayerHost *host);
/* Once for each tick of the game, after its own actors have moved. */
void Players_Step(void);
/* Whether to draw this extra player, and in which colour, as 0xRRGGBB. */
int Players_IsShown(int32_t player);
uint32_t Players_Colour(int32_t player);
/* If an extra player is nearer to a sound than the hero, moves it to lie as near to the hero and returns
 * 1. */
int Players_Overhear(CinePoint *sound);

/* For the rest of the director. */

void Players_Reset(void);
const PlayerHost *Players_Host(void);
int Players_HasJoined(int32_t player); /* the hero always has */
int32_t Players_Count(void);
int Players_AnyShown(void);
/* Of any player, the hero too. Returns 0 for one who is not to be seen. */
int Players_Stance(int32_t player, Stance *stance);
/* Goes up each time that the player is put beside the hero, which a camera must cut to. */
uint32_t Players_Arrivals(int32_t player);
/* After a cube change, a load or a clover: everyone is to be put beside the hero again. */
void Players_Regroup(void);

/* `pad` is the one on which the player pressed Start, or 0. Returns 0, having said why, without room. */
int Players_Join(int32_t player, int32_t pad);
void Players_Leave(int32_t player);
/* The lowest number that is free, or 0. */
int32_t Players_NextFree(void);
/* Buttons for so many ticks, and buttons until further notice; a player presses both. */
void Players_Script(int32_t player, uint32_t buttons, int32_t ticks);
void Players_Hold(int32_t player, uint32_t buttons);
/* A replay has its own players. Call this before acting on a command, which may be the replay's first. */
void Players_NoticeReplay(void);

#endif
