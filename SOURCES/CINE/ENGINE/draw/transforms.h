/* The engine's turning and projecting of points, without the call to the C library with which it rounds each
 * number. In `double` they give the engine's own numbers, as long as the processor rounds towards zero.
 * In `float` they are quicker still, and a point may move by a pixel. */
#ifndef CINE_ENGINE_DRAW_TRANSFORMS_H
#define CINE_ENGINE_DRAW_TRANSFORMS_H
#include "CINE/ENGINE/draw/drawers.h"

CineTransforms CineTransforms_Exact(void);
CineTransforms CineTransforms_Quick(void);

#endif
