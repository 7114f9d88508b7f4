/* `cine setup`: what a recording states of the things of ours that change the game, which are the timelines,
 * their saved state, cam_free and co-op. Extra players have lines of their own. */
#ifndef CINE_REPLAY_SETUP_H
#define CINE_REPLAY_SETUP_H
#include <stdbool.h>

/* A recording and its replay both start with everything off, as a stock engine has it. */
void ReplaySetup_ModeChanged(void);
/* Before anything of a tick that may start a cutscene: has a recording state what has changed. */
void ReplaySetup_State(void);
/* The same, once a frame. */
void ReplaySetup_Frame(void);
/* What follows `cine setup`. Returns false after saying what was wrong. */
bool ReplaySetup_Read(const char *rest);

#endif
