/* Plays a route's script: which console lines are due, and which keys are down, at each keyboard poll. Polls
 * go on in a dialogue, a menu or the pause, where ticks stop. The feed, the tap and the stage share it. */
#ifndef CINE_FRAME_SCHEDULE_H
#define CINE_FRAME_SCHEDULE_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum {
    SCRIPT_LINE_SIZE = 256
};
enum {
    SCRIPT_SCANCODES = 512
};

typedef struct {
    int32_t tick;
    int32_t delay;               /* polls after the tick's first */
    int32_t scancode, polls;     /* a key and how long it is held, or 0 for a console line */
    int32_t source_line;         /* in the route's file; 0 from the command line */
    char line[SCRIPT_LINE_SIZE]; /* one command */
    int64_t due;                 /* the poll at which it is due, which the schedule sets */
} ScriptStep;

typedef struct {
    ScriptStep *steps; /* in order of tick; not owned */
    size_t count;
    size_t done, begun; /* steps before `done` are over; the ticks of those before `begun` have come */
    int64_t poll;
} Schedule;

/* A step in a file, from which Schedule_Read takes `count` in a row. It allocates them for good. */
bool Schedule_WriteStep(const ScriptStep *step, FILE *file);
bool Schedule_Read(Schedule *schedule, size_t count, FILE *file);

void Schedule_Poll(Schedule *schedule, int32_t tick);
/* The next line due, or NULL. Running it may poll again. */
const char *Schedule_NextLine(Schedule *schedule);
void Schedule_Keys(const Schedule *schedule, bool down[SCRIPT_SCANCODES]);

#endif
