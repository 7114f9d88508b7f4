#include "CINE/mods/disk_flush.h"

#include <io.h>

bool DiskFlush_File(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}
