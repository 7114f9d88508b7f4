/* Holds a mod's texts and its translations against each other, by their ids. */
#ifndef CINE_CHECK_PLOT_TEXTS_H
#define CINE_CHECK_PLOT_TEXTS_H
#include "check/languages.h"
#include "check/plot.h"

void PlotTexts_Check(const Plot *plot, const Languages *languages);

#endif
