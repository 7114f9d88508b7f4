#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    REPEATS = 15
};
static const double SAMPLE_SECONDS = 0.01;

static char **s_wanted;

void Bench_Start(int argc, char **argv) {
    s_wanted = argc > 1 ? argv + 1 : NULL;
}

int Bench_Wanted(const char *row) {
    for (char **word = s_wanted; word && *word; word++)
        if (strstr(row, *word))
            return 1;
    return !s_wanted;
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double seconds_a_call(BenchJob job, void *user, long calls) {
    const double start = cpu_seconds();
    for (long i = 0; i < calls; i++)
        job(user);
    return (cpu_seconds() - start) / (double)calls;
}

/* Also warms the caches. */
static long calls_in_a_sample(BenchJob job, void *user) {
    long calls = 1;
    while (seconds_a_call(job, user, calls) * (double)calls < SAMPLE_SECONDS)
        calls *= 2;
    return calls;
}

static int ascending(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double Bench_Median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void Bench_Row(const char *row, const char *against, double *ratios, int count, const char *note) {
    const double median = Bench_Median(ratios, count);
    printf("| %-44s | %7.3f | %7.3f to %7.3f | %-28s | %s |\n", row, median, ratios[0], ratios[count - 1],
           against, note);
    fflush(stdout);
}

void Bench_Ratio(const char *row, const char *against, BenchJob job, BenchJob baseline, void *user) {
    if (!Bench_Wanted(row))
        return;
    double ratios[REPEATS], seconds[REPEATS];
    char note[32];
    const long job_calls = calls_in_a_sample(job, user), baseline_calls = calls_in_a_sample(baseline, user);
    for (int i = 0; i < REPEATS; i++) {
        seconds[i] = seconds_a_call(job, user, job_calls);
        ratios[i] = seconds[i] / seconds_a_call(baseline, user, baseline_calls);
    }
    snprintf(note, sizeof note, "%.1f us", Bench_Median(seconds, REPEATS) * 1e6);
    Bench_Row(row, against, ratios, REPEATS, note);
}
