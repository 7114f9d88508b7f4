/* Notices that a timeline has been saved, or anything else of its chain, or a rules file. */
#ifndef CINE_UI_FILE_WATCH_H
#define CINE_UI_FILE_WATCH_H
#include <stdbool.h>
#include <stdint.h>

typedef struct {  /* all zero watches nothing */
    char **paths; /* also of files that are missing */
    int32_t count;
    uint32_t loaded, seen; /* their stamp when last read, and when last looked at */
    int32_t unwatched_ms;
} FileWatch;

/* Call it just before each reading of the chain, which may have come to name other files. */
void FileWatch_Start(FileWatch *watch, const char *path);
void FileWatch_Stop(FileWatch *watch);
bool FileWatch_Has(const FileWatch *watch, const char *path);
/* True once changed files have stood still from one look to the next, so that none is half written. */
bool FileWatch_Step(FileWatch *watch, int32_t elapsed_ms);

#endif
