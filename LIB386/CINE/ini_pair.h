/* Private to ini_file.c: inih splits a line into its key and its value. */
#ifndef CINE_INI_PAIR_H
#define CINE_INI_PAIR_H
#include <stdbool.h>

/* For a line with no indentation, comment or control character but tabs. Writes the trimmed key and then the
 * trimmed value over it, each with its NUL. Returns the value, or NULL if the line is not "key = value",
 * which leaves the line as it was. */
char *IniPair_Split(char *line);

#endif
