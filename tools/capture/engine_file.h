/* What an engine's program tells of itself before it runs. */
#ifndef CINE_ENGINE_FILE_H
#define CINE_ENGINE_FILE_H
#include "capture/player.h"

typedef struct {
    char *path; /* for free(); as it was named if it was not found */
    bool is_read, is_for_windows, has_feed;
    char patch[64]; /* what its `cine version` says, or empty */
} EngineFile;

/* A bare name is sought as a shell would seek it. */
EngineFile EngineFile_Examine(const char *engine);
/* Settles LOGGER_ANY. */
Logger EngineFile_Logger(const EngineFile *file, Logger wanted);
/* Why this engine's frames cannot be had here, to be printed after its path and a colon; NULL if they can, as
 * far as its file tells. */
const char *EngineFile_WhyNot(const EngineFile *file, Logger wanted);

#endif
