/* A running engine and the pipe that it writes to, or ffmpeg. Neither outlives us, however we end. */
#ifndef CINE_PROCESS_H
#define CINE_PROCESS_H
#include "common/files.h"

enum {
    PROCESS_ENDED = 0,
    PROCESS_SILENT = -1,
    PROCESS_CANNOT_START = 127 /* an exit status; the log says why */
};

typedef struct Process Process;

typedef struct {
    FileList words;     /* the program, and its arguments */
    FileList variables; /* names and values in turn, to add to our environment */
    const char *log;    /* takes both kinds of output */
    bool with_tap;      /* only where PROCESS_HAS_TAP */
    bool with_input;    /* its standard input is ours to write to */
} ProcessCommand;

typedef struct {
    int status;
    char crash[64]; /* empty, unless it crashed or was killed */
} ProcessEnd;

/* Whether this system can preload the tap, and whether it needs Wine for a Windows program. */
extern const bool PROCESS_HAS_TAP, PROCESS_NEEDS_WINE;

/* Makes the pipe. This and Process_Start leave the cause of a failure in errno. */
Process *Process_New(void);
/* The name by which the engine opens the pipe. */
const char *Process_Stream(const Process *process);
bool Process_Start(Process *process, const ProcessCommand *command);
/* Returns a count of bytes; PROCESS_ENDED once the engine has gone and the pipe is empty; or, within a tenth
 * of a second, PROCESS_SILENT. After that, `bytes` must last until the next call, which must name them
 * again, or until Process_End. */
long Process_Read(Process *process, void *bytes, size_t size);
/* These two are for a process with input. The first returns false once it has gone. */
bool Process_Write(Process *process, const void *bytes, size_t size);
/* Ends its input, and waits for it to exit. */
void Process_Wait(Process *process);
/* Kills the engine if it still runs, and frees the process, started or not. */
ProcessEnd Process_End(Process *process);

#endif
