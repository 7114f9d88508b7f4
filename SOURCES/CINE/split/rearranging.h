/* Notices the changes of the players' screen that no pane can slide through, so that the host can dissolve
 * them: someone joins or leaves a fixed layout, or a dialogue, a cutscene or a ride takes the screen or gives
 * it back. A layout that the player or a timeline chooses is none of these, and shows at once. */
#ifndef CINE_REARRANGING_H
#define CINE_REARRANGING_H
#include "CINE/core/core.h"
#include "CINE/view.h"

typedef enum {
    REARRANGED_NOT,
    REARRANGED_NOW,   /* this drawing is unlike the last */
    REARRANGED_BY_CUT /* it shows another place, or a chosen layout, over which no old picture belongs */
} Rearranged;

/* The next drawing is a cut. */
void Rearranging_Cut(void);
/* Once for each drawing, with its finished views. */
void Rearranging_Watch(const HostState *state, const CineViews *views);
/* Of the last drawing. */
Rearranged Rearranging_Found(void);

#endif
