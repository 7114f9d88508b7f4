#include "CINE/core/save_path.h"

/* A path is bytes here, with or without our patch. */
void SavePath_Mend(char *path, size_t size) { // NOLINT(readability-non-const-parameter)
    (void)path;
    (void)size;
}
