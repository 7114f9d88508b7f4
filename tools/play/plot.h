/* A live plot of the controller's camera against the one shown. */
#ifndef PLAY_PLOT_H
#define PLAY_PLOT_H
#include "CINE/picture.h"

/* After each tick. */
void Plot_Sample(void);
/* In the top right corner. */
void Plot_Draw(CinePicture frame);

#endif
