/* The command line of `lba2cine capture`. */
#ifndef CINE_CAPTURE_ARGUMENTS_H
#define CINE_CAPTURE_ARGUMENTS_H
#include "capture/capture.h"
#include "capture/given_answers.h"
#include "common/files.h"

enum {
    CAPTURE_MAX_EXECS = 16
};

typedef struct {
    CaptureOptions options;
    const char *route, *scene, *video, *expect, *mod, *load, *size; /* NULL unless given */
    FileList keeps;                                                 /* the caller frees it */
    GivenAnswers answers;
    const char *execs[CAPTURE_MAX_EXECS];
    int exec_count;
} CaptureArguments;

extern const char CAPTURE_HELP[];

/* Returns STATUS_OK, or STATUS_USAGE after a message. */
int CaptureArguments_Read(CaptureArguments *arguments, int argc, char **argv);
/* Adds what each --keep names to the route. Returns false after a message. */
bool CaptureArguments_AddKeeps(const CaptureArguments *arguments, Route *route);

#endif
