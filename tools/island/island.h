/* The test island, for other subcommands and for tests. */
#ifndef ISLAND_ISLAND_H
#define ISLAND_ISLAND_H

/* As `lba2cine island`, but silent on success. Returns 0, having said why on standard error, on failure. */
int Island_Write(const char *folder, int rain);

#endif
