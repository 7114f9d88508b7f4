/* What a capture takes from the engine's log, which is read a line at a time since it grows with the
 * route. */
#ifndef CINE_ENGINE_LOG_H
#define CINE_ENGINE_LOG_H
#include "capture/index.h"

/* Fills in the replay's verdict. Returns false if there is none: the replay stalled, or was cut short. */
bool EngineLog_Verdict(const char *path, IndexEnd *end);
/* The engine's name and version, from the banner among its first lines. For free(); NULL if there is none. */
char *EngineLog_Version(const char *path);
/* Passes the last lines to faults->report. */
void EngineLog_Tail(const char *path, Faults *faults);

#endif
