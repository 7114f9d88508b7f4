/* Tab in the console, on the name of a cutscene. */
#ifndef CINE_UI_COMPLETION_H
#define CINE_UI_COMPLETION_H
#include <stddef.h>

/* Writes what can be added to the line, which may be nothing. Where several names fit, it prints them. */
void Completion_Of(const char *line, char *addition, size_t size);

#endif
