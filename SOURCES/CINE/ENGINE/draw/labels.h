/* The game's labels. Those over an actor belong to each view; counters and the like belong to the screen, and
 * the game draws them over our views. */
#ifndef CINE_ENGINE_DRAW_LABELS_H
#define CINE_ENGINE_DRAW_LABELS_H
#include "CINE/ENGINE/borrow.h"

/* Until `borrowed` ends, the list holds only those of the view that is aimed. One that is not `labelled` has
 * none. */
void CineLabels_ChooseForView(Borrowed &borrowed, bool labelled, bool is_split);
/* Between these two the game ages the labels that our views have shown, and does not draw them. */
void CineLabels_Hide(bool is_split);
void CineLabels_Unhide(void);
/* Leaves the last text looked up, and the side of the next bubble, as the game's drawing of its floating
 * lines would. The look-up's cache is private to the engine, so it cannot be borrowed. */
void CineLabels_ReadLines(void);

#endif
