/* Gives each view of the plan its camera. */
#ifndef CINE_VIEWS_H
#define CINE_VIEWS_H
#include "CINE/core/core.h"
#include "CINE/view.h"

/* Every camera cuts to its subject at the next drawing. */
void SplitViews_Cut(void);
/* Something has had the whole screen, so the views of the shared picture slide in again. */
void SplitViews_Fold(void);
/* `views` comes holding the whole screen as its first view, and is left so when there is no split. `authored`
 * has, for each view, the camera that a timeline gives it. */
void SplitViews_Make(const HostState *state, int32_t dt_ms, const AuthoredCamera authored[LAYOUT_MAX_VIEWS],
                     CineViews *views);
/* Whose picture that view was at the last drawing: bit N for player N. Views count from 0. */
uint32_t SplitViews_Players(int32_t view);
/* The rectangles of the plan's views; a Voronoi split's are as last drawn. Returns how many. */
int32_t SplitViews_Rects(const HostState *state, CineRect rects[LAYOUT_MAX_VIEWS]);

#endif
