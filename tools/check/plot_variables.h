/* What a mod never does with its variables. */
#ifndef CINE_CHECK_PLOT_VARIABLES_H
#define CINE_CHECK_PLOT_VARIABLES_H
#include "check/plot.h"

/* Warns of each that is never set or never read. `path` is that of mod.ini. */
void PlotVariables_CheckUse(const Plot *plot, const char *path);
/* Warns of each condition that can never hold. A variable of the game may have any value. */
void PlotVariables_CheckConditions(const Plot *plot);

#endif
