/* Draws a hidden player's outline through what hides them. Each player's body is drawn a second time, alone,
 * and held against the finished view. */
#ifndef CINE_ENGINE_OUTLINES_H
#define CINE_ENGINE_OUTLINES_H
#include "CINE/ENGINE/engine.h"

/* Round the drawing of one view's actors, on its canvas. Views count from 0. */
void CineOutlines_Begin(S32 view);
void CineOutlines_Draw(void);

#endif
