/* Neither inih nor libpng is at hand for another processor, and neither is what these builds test. So
   test_builds.c writes a C file with PAIRS, which holds what the real inih made of each line of the scenes,
   and ends it with this. */
#include "CINE/ini_pair.h"

#include <stdlib.h>
#include <string.h>

#undef CINE_TIMELINES
#include "CINE/png_picture.c"

char *IniPair_Split(char *line) {
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        if (strcmp(line, PAIRS[i][0]) == 0) {
            strcpy(line, PAIRS[i][1]);
            return strcpy(line + strlen(line) + 1, PAIRS[i][2]);
        }
    }
    abort();
}
