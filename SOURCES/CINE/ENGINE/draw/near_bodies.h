/* Actors and decor close to the eye. The engine drops each face that has a corner inside its near plane, and
 * a whole building once its origin is there, so a wall beside the camera would be a hole.
 *
 * When a body is that close, we tell the engine that all its points fall on one pixel. It then takes every
 * face for visible, and sorts, lights and textures them as ever. We cut each on its way to the filler. */
#ifndef CINE_ENGINE_DRAW_NEAR_BODIES_H
#define CINE_ENGINE_DRAW_NEAR_BODIES_H
#include "CINE/ENGINE/borrow.h"

/* Within a landscape, the only point that the engine asks about inside its near plane is a decor's origin. */
S32 CineCut_ProjectOrigin(S32 x, S32 y, S32 z);
/* Call once the view's projection is chosen. With no closeness, a view has the game's own faults. */
void CineCut_Enter(Borrowed &borrowed, const CineView &view, S32 game_near);

#endif
