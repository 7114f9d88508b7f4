/* A capture's folder may hold the user's files too, even under our names. So each capture comes with a list
 * of its files and their hashes, and only what still matches that list is ever removed. */
#ifndef CINE_CAPTURE_OWN_FILES_H
#define CINE_CAPTURE_OWN_FILES_H
#include <stdbool.h>

#define OWN_FILES_LIST "files.txt"

/* Each returns false with the cause in errno. */

/* Lists all that is in `folder` as ours. */
bool OwnFiles_WriteList(const char *folder);
bool OwnFiles_HasList(const char *folder);
/* Removes the listed files that have not changed, the listed folders that this empties, and the list. It
 * follows no link. With no list there is nothing to remove. */
bool OwnFiles_Remove(const char *folder);

#endif
