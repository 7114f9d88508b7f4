/* The background of a view outdoors. */
#ifndef CINE_ENGINE_DRAW_OUTDOORS_H
#define CINE_ENGINE_DRAW_OUTDOORS_H
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/canvas.h"

void CineOutdoors_Aim(Borrowed &borrowed, const CamPose &pose);
/* AffGrilleExt would also poll events and the clock, which must happen as often as in a stock engine. */
void CineOutdoors_DrawLandscape(void);
bool CineOutdoors_Draw(Borrowed &borrowed, CineCanvas &canvas, const CineView &view);

#endif
