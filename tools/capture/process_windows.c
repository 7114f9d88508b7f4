#include "capture/process.h"

#include "common/blob.h"
#include "common/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum {
    WAIT_MS = 100,
    PIPE_BYTES = 1 << 20
};

/* An exit status from here on is the code of an exception. */
#define FIRST_EXCEPTION 0x80000000u

const bool PROCESS_HAS_TAP = false, PROCESS_NEEDS_WINE = false;

typedef enum {
    PIPE_IDLE,
    PIPE_CONNECTING,
    PIPE_READING,
    PIPE_OVER
} PipeState;

struct Process {
    HANDLE job; /* Windows kills all that is in it once we have closed it, or have died */
    HANDLE engine, pipe, input;
    OVERLAPPED request;
    PipeState state;
    char stream[64];
};

static bool set_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_FILENAME_EXCED_RANGE:
        errno = E2BIG;
        break;
    default:
        errno = ENOEXEC;
    }
    return false;
}

static bool make_job(Process *process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    process->job = CreateJobObjectA(NULL, NULL);
    return process->job &&
           SetInformationJobObject(process->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

/* It takes one writer, who must be on this machine. */
static bool make_pipe(Process *process) {
    static unsigned made;
    snprintf(process->stream, sizeof process->stream, "\\\\.\\pipe\\lba2cine-%lu-%u", GetCurrentProcessId(),
             made++);
    process->pipe = CreateNamedPipeA(
        process->stream, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_BYTES, 0, NULL);
    if (process->pipe == INVALID_HANDLE_VALUE ||
        !(process->request.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL)))
        return false;
    if (!ConnectNamedPipe(process->pipe, &process->request) && GetLastError() == ERROR_IO_PENDING)
        process->state = PIPE_CONNECTING;
    return process->state == PIPE_CONNECTING;
}

Process *Process_New(void) {
    Process *process = Memory_Resize(NULL, 1, sizeof *process);
    *process = (Process){.pipe = INVALID_HANDLE_VALUE};
    if (make_job(process) && make_pipe(process))
        return process;
    set_errno();
    Process_End(process);
    return NULL;
}

const char *Process_Stream(const Process *process) {
    return process->stream;
}

/* A program splits its own command line. Backslashes count double there only before a quote. */
static void add_word(Blob *line, const char *word) {
    size_t backslashes = 0;
    Blob_AddText(line, line->size ? " \"" : "\"");
    for (;; word++) {
        if (*word == '"' || !*word)
            Blob_Join(line, Blob_Filled(*word ? backslashes + 1 : backslashes, '\\'));
        if (!*word)
            break;
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        Blob_Add(line, word, 1);
    }
    Blob_AddText(line, "\"");
}

static void set_variables(const FileList *variables, bool wanted) {
    for (size_t i = 0; i < variables->count; i += 2)
        SetEnvironmentVariableA(variables->names[i], wanted ? variables->names[i + 1] : NULL);
}

/* It is held until it is in the job. It inherits our mode, in which a crash or a missing DLL opens no box. */
static bool create(Process *process, const char *program, char *line, HANDLE input, HANDLE log) {
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = log,
                          .hStdError = log};
    PROCESS_INFORMATION made;
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    if (!CreateProcessA(program, line, NULL, NULL, TRUE, CREATE_SUSPENDED | DETACHED_PROCESS, NULL, NULL,
                        &start, &made))
        return set_errno();
    process->engine = made.hProcess;
    const bool ok =
        (AssignProcessToJobObject(process->job, made.hProcess) && ResumeThread(made.hThread) != (DWORD)-1) ||
        set_errno();
    CloseHandle(made.hThread);
    return ok;
}

bool Process_Start(Process *process, const ProcessCommand *command) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    const HANDLE log =
        CreateFileA(command->log, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (log == INVALID_HANDLE_VALUE)
        return set_errno();
    Blob line = {0};
    for (size_t i = 0; i < command->words.count; i++)
        add_word(&line, command->words.names[i]);
    set_variables(&command->variables, true);
    HANDLE input = NULL;
    const bool has_input = !command->with_input ||
                           (CreatePipe(&input, &process->input, NULL, PIPE_BYTES) &&
                            SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT)) ||
                           set_errno();
    const bool ok = has_input && create(process, command->words.names[0], (char *)line.data, input, log);
    if (input)
        CloseHandle(input);
    set_variables(&command->variables, false);
    CloseHandle(log);
    Blob_Free(&line);
    return ok;
}

long Process_Read(Process *process, void *bytes, size_t size) {
    if (process->state == PIPE_IDLE) {
        const bool asked = ReadFile(process->pipe, bytes, (DWORD)size, NULL, &process->request) ||
                           GetLastError() == ERROR_IO_PENDING;
        process->state = asked ? PIPE_READING : PIPE_OVER;
    }
    if (process->state == PIPE_OVER)
        return WaitForSingleObject(process->engine, WAIT_MS) == WAIT_TIMEOUT ? PROCESS_SILENT : PROCESS_ENDED;

    /* Where both have happened, the first is reported. */
    const HANDLE events[] = {process->request.hEvent, process->engine};
    const DWORD event = WaitForMultipleObjects(2, events, FALSE, WAIT_MS);
    if (event != WAIT_OBJECT_0)
        return event == WAIT_TIMEOUT ? PROCESS_SILENT : PROCESS_ENDED;
    DWORD got = 0;
    const bool was_reading = process->state == PIPE_READING;
    process->state =
        GetOverlappedResult(process->pipe, &process->request, &got, FALSE) ? PIPE_IDLE : PIPE_OVER;
    return was_reading && got ? (long)got : PROCESS_SILENT;
}

bool Process_Write(Process *process, const void *bytes, size_t size) {
    DWORD written;
    return WriteFile(process->input, bytes, (DWORD)size, &written, NULL) && written == size;
}

void Process_Wait(Process *process) {
    CloseHandle(process->input);
    process->input = NULL;
    WaitForSingleObject(process->engine, INFINITE);
}

static ProcessEnd end_engine(HANDLE engine) {
    ProcessEnd end = {0, ""};
    DWORD status = 0;
    TerminateProcess(engine, EXIT_FAILURE); /* which leaves the status of one that has exited */
    WaitForSingleObject(engine, INFINITE);
    GetExitCodeProcess(engine, &status);
    CloseHandle(engine);
    if (status == STATUS_DLL_NOT_FOUND)
        snprintf(end.crash, sizeof end.crash, "a DLL that it needs is missing");
    else if (status >= FIRST_EXCEPTION)
        snprintf(end.crash, sizeof end.crash, "exception 0x%08lX", status);
    else
        end.status = (int)status;
    return end;
}

ProcessEnd Process_End(Process *process) {
    const ProcessEnd end = process->engine ? end_engine(process->engine) : (ProcessEnd){0, ""};
    DWORD unwanted;
    if (process->state == PIPE_CONNECTING || process->state == PIPE_READING) {
        CancelIo(process->pipe);
        GetOverlappedResult(process->pipe, &process->request, &unwanted, TRUE);
    }
    if (process->pipe != INVALID_HANDLE_VALUE)
        CloseHandle(process->pipe);
    if (process->request.hEvent)
        CloseHandle(process->request.hEvent);
    if (process->input)
        CloseHandle(process->input);
    if (process->job)
        CloseHandle(process->job);
    free(process);
    return end;
}
