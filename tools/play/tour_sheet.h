/* The tour as one picture, for where there is no display. */
#ifndef PLAY_TOUR_SHEET_H
#define PLAY_TOUR_SHEET_H
#include <stdbool.h>

/* Runs the tour, which has been started, and writes its stills to `path`, or for NULL to a new temporary
 * folder. Prints where they are, or returns false after saying what went wrong. */
bool TourSheet_Write(const char *path);

#endif
