#include "CINE/mods/disk_flush.h"

#include <unistd.h>

bool DiskFlush_File(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}
