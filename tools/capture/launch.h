/* Starts an engine on a route, with the tap in it. */
#ifndef CINE_LAUNCH_H
#define CINE_LAUNCH_H
#include "capture/player.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;    /* it leads a process group of its own */
    int messages; /* the pipe from the tap */
} Launch;

bool Launch_Start(Launch *launch, const Player *player, const Route *route, Faults *faults);

#endif
