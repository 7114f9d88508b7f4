/* A Windows program for test_windows_paths.c: writes the save of a French pad player into a folder. */
#include "CINE/core/core.h"

#include <stdio.h>

int main(int argc, char **argv) {
    char path[260];
    snprintf(path, sizeof path, "%s\\D\x82sert.LBA", argv[argc - 1]);
#ifdef MEND
    SavePath_Mend(path, sizeof path);
    SavePath_Mend(path, sizeof path); /* which changes nothing more */
#endif
    return fopen(path, "wb") == NULL;
}
