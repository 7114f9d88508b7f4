/* What a press on a pad means beyond moving a player: joining, leaving, pausing, or taking the place of a pad
 * that was unplugged. */
#ifndef CINE_LOBBY_H
#define CINE_LOBBY_H
#include "CINE/players/gamepads.h"

enum {
    LOBBY_LEAVE_MS = 1500 /* for which Back is held */
};

/* For the host, each time that the game reads its input, in menus too. Returns the id of the pad that the
 * game is to read from now on, or 0. */
uint32_t Lobby_PollPads(const PadPoll *poll);

/* For what is said on the screen. */

/* The game stands still, so no press joins anyone, and none counts in play until it has been let go. */
void Lobby_NoteHalt(void);
/* An unused pad was touched a moment ago, and its Start would be answered. */
bool Lobby_IsInviting(void);
/* The first player whose pad is unplugged or yet to be picked up, or 0. */
int32_t Lobby_Missing(void);
/* The player then has no device, and waits for none. The hero still has the game's keys. */
void Lobby_Dismiss(int32_t player);
/* Gives a player the keys or a pad for good. Whoever had that pad gets what this player held. */
void Lobby_Exchange(int32_t player, int32_t device);
/* Goes up each time that a press gives a pad to a player who is in already. */
uint32_t Lobby_Greetings(int32_t player);
/* In percent. */
int32_t Lobby_LeaveProgress(int32_t player);
/* Who has pressed the chord, or Start on an extra player's pad, since the last call; 0 for nobody. */
int32_t Lobby_TakeMenuWish(void);
/* What the player holds down, but for a press that has just given them their pad. */
uint32_t Lobby_Buttons(int32_t player);
/* All pads but the hero's as one, for a menu of ours. Start on an unused one is meant to join, so it is left
 * out. */
PadState Lobby_PadsForMenu(void);

/* For the files of this folder. */

void Lobby_Reset(void);
/* `device` is DEVICE_AUTO for whichever suits. */
void Lobby_Admit(int32_t player, int32_t device);
bool Lobby_AwaitsPad(int32_t player);
/* An unused pad on which Start was pressed during play, or 0. Called every tick, until it gives 0. */
int32_t Lobby_TakeStart(void);
/* Who gets that pad; 0 if there is no room. */
int32_t Lobby_PlayerFor(int32_t pad);
/* For a player who is in already. */
void Lobby_Greet(int32_t player, int32_t pad);
/* The PLAYER_ bits that count in play. */
uint32_t Lobby_Actions(int32_t player);

#endif
