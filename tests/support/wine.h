/* Runs Windows programs under Wine, in the user's own prefix or the one that WINEPREFIX names. */
#ifndef CINE_TEST_WINE_H
#define CINE_TEST_WINE_H
#include "support/run.h"

/* The file that this variable names. Without it the program says so and exits with 77, which is "skipped". */
const char *Wine_Require(const char *variable);

/* As Run_Program, in that folder. Line ends in the output are plain newlines. */
RunResult Wine_Run(const char *folder, const char *const *argv);

/* Fails if the program imports a DLL that is no part of Windows. */
void Wine_AssertStandsAlone(const char *program);

#endif
