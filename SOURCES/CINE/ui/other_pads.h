/* Every pad works a page or the photo mode, and not only the hero's, which the host reads. */
#ifndef CINE_UI_OTHER_PADS_H
#define CINE_UI_OTHER_PADS_H
#include "CINE/ui/input.h"

UiInput OtherPads_AddTo(UiInput input);
/* As a pad's state has it; 0 for a key. */
uint32_t OtherPads_ButtonOf(UiKey key);
/* Whether anyone, the hero too, plays with a pad, or is likely to. */
bool OtherPads_IsAnyPlayed(void);

#endif
