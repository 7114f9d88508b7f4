/* What one folder holds for the game: timelines, rules and further folders. */
#ifndef CINE_MOD_LISTING_H
#define CINE_MOD_LISTING_H
#include "CINE/faults.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MOD_LISTING_MAX_ENTRIES = 20000 /* of all kinds, in one folder */
};

typedef enum {
    LISTED_TIMELINE,
    LISTED_RULES,
    LISTED_MOD_INFO,
    LISTED_FOLDER,
    LISTED_MISNAMED, /* hello.ini.txt */
    LISTED_ARCHIVE,
    LISTED_KINDS
} ListedKind;

typedef struct {
    char *path;
    const char *name; /* the end of `path` */
    ListedKind kind;
    uint64_t size;
} ListedFile;

typedef struct {
    ListedFile *files; /* in the order of their names' bytes */
    int32_t count;
    int32_t count_of[LISTED_KINDS];
    int32_t entries; /* all that were looked at, pictures and sounds too */
} ModListing;

/* Leaves out what Windows, macOS and editors add to a folder. A folder that is not there is empty. One that
   cannot be listed whole is empty too, after an error. */
void ModListing_Read(ModListing *listing, const char *folder, Faults *faults);
void ModListing_Free(ModListing *listing);

#endif
