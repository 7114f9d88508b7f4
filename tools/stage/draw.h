/* Draws the game as it stands. For the stage's own files. */
#ifndef STAGE_DRAW_H
#define STAGE_DRAW_H
#include "stage/canvas.h"

/* The frame lasts until the next call of either. */
CinePicture Draw_Views(const CineViews *views, int32_t w, int32_t h);
void Draw_Free(void);

/* The backgrounds, each in the file of its name. `z_origin` is the present cube's. */
void Draw_Outdoors(const Canvas *canvas, int32_t z_origin, uint32_t clock_ms);
void Draw_Indoors(const Canvas *canvas);

#endif
