/* The game's labels. Those over an actor belong to each view; counters and the like belong to the screen, and
 * the game draws them over our views. */
#ifndef CINE_ENGINE_DRAW_LABELS_H
#define CINE_ENGINE_DRAW_LABELS_H
#include "CINE/ENGINE/borrow.h"

/* Until `borrowed` ends, the list holds only those of the view that is aimed. One that is not `labelled` has
 * none. */
void CineLabels_ChooseForView(Borrowed &borrowed, bool labelled);
/* Between these two the game ages the labels that our views have shown, and does not draw them. */
void CineLabels_Hide(void);
void CineLabels_Unhide(void);
/* Leaves the last text looked up as the game's drawing of its floating lines would. That is private to the
 * engine and cannot be borrowed, so call this before our views and again after them. */
void CineLabels_LookUpLines(void);

/* not in blend { */
/* Before the views of a pass are drawn. */
void CineLabels_NoteSplit(bool is_split);
/* } not in blend */

#endif
