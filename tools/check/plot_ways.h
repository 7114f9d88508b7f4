/* Where a player of a mod can be left stranded. */
#ifndef CINE_CHECK_PLOT_WAYS_H
#define CINE_CHECK_PLOT_WAYS_H
#include "check/plot.h"

/* Warns of each choice that can have no answer to show, each loop with no way out, and each loop out of which
 * the defaults never lead. */
void PlotWays_Check(const Plot *plot);

#endif
