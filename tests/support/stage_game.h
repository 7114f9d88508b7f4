/* The stage as a game that can be saved. A save is a copy of its world, and the state's files are real. */
#ifndef CINE_TEST_STAGE_GAME_H
#define CINE_TEST_STAGE_GAME_H
#include "stage/game.h"
#include "stage/stage.h"

enum {
    STAGE_GAME_SAID_SIZE = 8192
};

extern char g_said[STAGE_GAME_SAID_SIZE]; /* the console's lines since the start */
extern const char *g_state_folder;        /* the first start makes one */

/* A new game with that mod folder. */
void StageGame_Start(const char *mod);
/* In ticks of 20 ms, with no key down. */
void StageGame_Pass(int32_t ms);
Game StageGame_Save(void);
/* In a program that is started anew. */
void StageGame_Load(const char *mod, const Game *saved);

#endif
