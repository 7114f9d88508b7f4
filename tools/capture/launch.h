/* Starts an engine on a route, with a logger in it. */
#ifndef CINE_LAUNCH_H
#define CINE_LAUNCH_H
#include "capture/player.h"
#include "capture/process.h"

typedef struct {
    Process *process;
    Logger logger; /* never LOGGER_ANY */
    char *setup;   /* the file that tells the logger what to do */
} Launch;

/* Returns false after a fault, and then needs no ending. */
bool Launch_Start(Launch *launch, const Player *player, const Route *route, Faults *faults);
/* As Process_End. */
ProcessEnd Launch_End(Launch *launch);

#endif
