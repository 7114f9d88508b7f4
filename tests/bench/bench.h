/* Timing and table rows for every benchmark. A figure is a ratio to a baseline measured beside it, in CPU
 * time, so that it holds on a busy machine. */
#ifndef CINE_BENCH_H
#define CINE_BENCH_H

typedef void (*BenchJob)(void *user);

/* Call it first in main. The arguments, if any, choose the rows whose names contain one of them. */
void Bench_Start(int argc, char **argv);
int Bench_Wanted(const char *row);

/* Times the two jobs by turns, and prints the row if it is wanted. `against` names the baseline. */
void Bench_Ratio(const char *row, const char *against, BenchJob job, BenchJob baseline, void *user);
/* Prints a row from ratios measured otherwise: their median, least and greatest. Sorts them. */
void Bench_Row(const char *row, const char *against, double *ratios, int count, const char *note);
double Bench_Median(double *values, int count);

#endif
