/* Finds the folder that holds cfg/, LIB386/CINE and SOURCES/CINE: the checkout for a program in a build
 * folder, and share/lba2cine for an installed one, wherever its prefix has been moved. */
#ifndef CINE_DATA_H
#define CINE_DATA_H

/* The path of `name` (such as "cfg/hooks.ini", or "" for the folder itself), which the caller frees.
 * Returns NULL, having said why on standard error, when there is no such folder. */
char *Data_Path(const char *name);

#endif
