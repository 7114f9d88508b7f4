/* The engine projects every corner of the ground of nine cubes, and tests each triangle in extended
 * precision. This draws the same triangles in the same order, and passes over the blocks of ground that are
 * out of sight. The game's own pass, while our views cover it, passes over whole cubes only. */
#ifndef CINE_ENGINE_DRAW_FAR_GROUND_H
#define CINE_ENGINE_DRAW_FAR_GROUND_H
#include "CINE/ENGINE/borrow.h"

/* For a view's landscape, in which the near ground is ours too, and no moving water is listed. */
void CineFar_TakeOver(Borrowed &borrowed);

#endif
