/* What a recording states of the things of ours that change the game: triggers, extra players and
 * cam_free. */
#ifndef CINE_CUTSCENE_REPLAY_H
#define CINE_CUTSCENE_REPLAY_H

void Replay_Reset(void);
/* Once a frame, before the triggers. */
void Replay_Frame(void);
/* What follows `cine setup`. Returns 0 after saying what was wrong. */
int Replay_Setup(const char *rest);
/* A recording is being made or played. */
int Replay_IsRolling(void);

#endif
