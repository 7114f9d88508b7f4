/* The report's plots of picture change and camera over time, as inline SVG. */
#ifndef CINE_PLOT_H
#define CINE_PLOT_H
#include "compare/compare.h"

void Plot_WriteAll(FILE *out, const Comparison *comparison);

#endif
