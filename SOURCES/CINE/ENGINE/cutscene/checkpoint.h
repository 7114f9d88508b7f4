/* A clover puts the game back to its checkpoint, which the hero's own turn makes as he leaves safe ground. A
 * cutscene moves him without that turn. So we make the checkpoint, or he could drown with an old one, or
 * none. */
#ifndef CINE_ENGINE_CUTSCENE_CHECKPOINT_H
#define CINE_ENGINE_CUTSCENE_CHECKPOINT_H
#include "CINE/ENGINE/borrow.h"

void CineCheckpoint_Forget(void);
/* Before a cutscene first moves the hero. If he has not had a turn in this cube, he is where he came in. */
void CineCheckpoint_NoteFooting(void);
void CineCheckpoint_Make(void);
/* A cutscene has let go of the hero. The checkpoint is made before his next turn. */
void CineCheckpoint_Ask(void);
bool CineCheckpoint_IsDue(void);
void CineCheckpoint_Keep(Borrowed &game);
/* Before each turn that the game gives the hero. */
void CineCheckpoint_BeforeTurn(void);

#endif
