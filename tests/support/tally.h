/* The figures of a sweep, and how long it is. */
#ifndef CINE_TEST_TALLY_H
#define CINE_TEST_TALLY_H
#include <stddef.h>
#include <stdint.h>

typedef struct {    /* all zero is empty */
    double *values; /* in rising order */
    size_t count;
} Tally;

void Tally_Add(Tally *tally, double value);
/* Each is 0 for an empty tally. */
double Tally_Median(const Tally *tally);
double Tally_Most(const Tally *tally);
void Tally_Free(Tally *tally);

/* The number in that variable of the environment, from 1 to 1000, or `otherwise` if it is not set. */
int32_t Tally_Number(const char *variable, int32_t otherwise);

#endif
