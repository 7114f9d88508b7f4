/* Takes the story into a save, and out of one. A checkpoint is a save too, and a clover loads it. */
#ifndef CINE_SAVES_H
#define CINE_SAVES_H
#include <stdbool.h>

/* For the host. */

/* Whether a save needs the call below. */
bool Saves_HasWork(void);
/* Leaves the world as the save is to hold it: as if the playing chain had been skipped, and with the number
 * of our state in its variables. Playback is left alone, and the host puts its world back afterwards. */
void Saves_Prepare(void);

/* For the rest of the director. */

typedef enum {
    SAVES_ARE_FINE,
    SAVE_LACKS_STATE, /* the one that was just loaded */
    STATE_UNWRITTEN   /* so the last save has an earlier one */
} SavesTrouble;

/* What has gone wrong since the last call, to be told on the screen. The log has the details. */
SavesTrouble Saves_TakeTrouble(void);

void Saves_Reset(void);
void Saves_ModeChanged(void);
/* The host is about to start a new game, or to load one. */
void Saves_ReplaceGame(bool by_load);
/* Takes up that game's story, if this is the first call since. Call it before anything that may start a
 * cutscene. */
void Saves_CatchUp(void);

#endif
