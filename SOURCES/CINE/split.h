/* Split screen, as the rest of the director sees it. */
#ifndef CINE_SPLIT_H
#define CINE_SPLIT_H
#include "CINE/handoff.h"
#include "CINE/host.h"
#include "CINE/vars.h"
#include "CINE/view.h"

void Split_Reset(void);
/* Told of each cause from HANDOFF_DIALOGUE on. */
void Split_Note(HandoffCause cause);
void Split_Advance(int32_t dt_ms);
/* views->view[0] is view 1 on the whole screen, and views->count is 0 if that is the game's own picture. */
void Split_Views(const HostState *state, int32_t dt_ms, CineViews *views);
const CineVar *Split_Var(int index);
int Split_Command(const char *rest);
int Players_Command(const char *rest);

#endif
