/* The landscapes that still views keep from frame to frame. land_cache.h says when one may be used again. */
#ifndef CINE_ENGINE_DRAW_BACKDROPS_H
#define CINE_ENGINE_DRAW_BACKDROPS_H
#include "CINE/ENGINE/engine.h"

/* Call it before each pass of the game's, and once more when the cube changes. */
void CineBackdrops_Age(void);
/* Before the views of a frame, with the step that their water is at. */
void CineBackdrops_CheckLand(S32 water);
/* Before each view. The two below do nothing for one whose landscape is not kept. */
void CineBackdrops_Choose(int32_t view_count, int32_t view);
/* Puts the landscape that the view has kept on the canvas. Returns false if it has none that is good. */
bool CineBackdrops_Restore(const CineView &view);
/* After a landscape was drawn instead. */
void CineBackdrops_Store(const CineView &view);

#endif
