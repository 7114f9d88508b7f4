/* The landscapes that still views keep from frame to frame. land_cache.h says when one may be used again. */
#ifndef CINE_ENGINE_DRAW_BACKDROPS_H
#define CINE_ENGINE_DRAW_BACKDROPS_H
#include "CINE/ENGINE/engine.h"

/* Call it before each pass of the game's, and once more when the cube changes. */
void CineBackdrops_Age(void);
/* Before the views of a frame, with the step that their water is at. */
void CineBackdrops_CheckLand(S32 water);
/* Puts the landscape that view `index` has kept on the canvas. Returns false if it has none that is good. */
bool CineBackdrops_Restore(int32_t index, const CineView &view);
void CineBackdrops_Store(int32_t index, const CineView &view);

#endif
