/* The console's answers to "which number is that?". Each takes the rest of the line. */
#ifndef CINE_UI_NUMBERS_H
#define CINE_UI_NUMBERS_H
#include <stdbool.h>

bool Numbers_ListActors(const char *rest);
bool Numbers_TryAnim(const char *rest);

#endif
