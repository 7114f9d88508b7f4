#include "CINE/mod_path.h"

#include <sys/stat.h>

bool ModPath_IsLink(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}
