/* The folder that `capture -o` names. A run writes into a draft inside it, so an earlier capture stays whole
 * until a new one is. Nothing is deleted unless it is known to be ours. */
#ifndef CINE_CAPTURE_FOLDER_H
#define CINE_CAPTURE_FOLDER_H
#include "CINE/faults.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Where a run that failed leaves its log and frames, until the next run. */
#define CAPTURE_FAILED_FOLDER "failed"
/* The index has this name until it is whole. */
#define CAPTURE_PARTIAL_INDEX "index.partial"

typedef struct {
    const char *path;
    char *draft;   /* an empty folder for the run to write in */
    intptr_t lock; /* keeps a second run out */
    Faults *faults;
    FILE *notes; /* told of files that were moved aside; may be NULL */
} CaptureFolder;

/* Whether a new capture in the folder at `path` would remove or move this file. */
bool CaptureFolder_WouldDisplace(const char *path, const char *file);
/* Returns false after a fault, and then needs no closing. */
bool CaptureFolder_Open(CaptureFolder *folder, const char *path, FILE *notes, Faults *faults);
/* Makes the draft the capture if the run `succeeded`, and otherwise CAPTURE_FAILED_FOLDER. Returns false
 * after a fault. */
bool CaptureFolder_Close(CaptureFolder *folder, bool succeeded);

#endif
