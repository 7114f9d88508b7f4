/* Getting a file onto the disk. */
#ifndef CINE_DISK_FLUSH_H
#define CINE_DISK_FLUSH_H
#include <stdbool.h>
#include <stdio.h>

/* Returns once all that was written would outlast a power cut, or false with the cause in errno. */
bool DiskFlush_File(FILE *file);

#endif
