/* Of the POSIX systems only Linux has captures, and this uses what is particular to it. */
#define _GNU_SOURCE
#include "capture/process.h"

#include "common/memory.h"
#include "common/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    WAIT_MS = 100,
    PIPE_BYTES = 1 << 20
};

const bool PROCESS_HAS_TAP = true, PROCESS_NEEDS_WINE = true;

/* The tap travels inside this program, so it is always the right one and needs no installing. */
__asm__(".pushsection .rodata\n"
        "tap_start: .incbin \"" CINE_TAP_FILE "\"\n"
        "tap_end:\n"
        ".popsection");
extern const char tap_start[] __attribute__((visibility("hidden")));
extern const char tap_end[] __attribute__((visibility("hidden")));

struct Process {
    pid_t pid; /* it leads a process group of its own */
    int in, out;
    char *stream;
    int input; /* a socket, which unlike a pipe can be written to without a SIGPIPE */
};

/* The pipe is named through our own folder in /proc, since Wine opens a file in another process. */
Process *Process_New(void) {
    int ends[2];
    char *self = System_RealPath("/proc/self");
    Process *process = NULL;
    if (self && pipe2(ends, O_CLOEXEC) == 0) {
        fcntl(ends[0], F_SETPIPE_SZ, PIPE_BYTES); /* a smaller one is only slower */
        process = Memory_Resize(NULL, 1, sizeof *process);
        *process = (Process){0, ends[0], ends[1], Memory_Format("%s/fd/%d", self, ends[0]), -1};
    }
    free(self);
    return process;
}

const char *Process_Stream(const Process *process) {
    return process->stream;
}

/* These three run in the child, and leave their memory and descriptors to exec. */
static bool prepend_variable(const char *name, const char *value) {
    const char *before = getenv(name);
    return setenv(name, before ? Memory_Format("%s:%s", value, before) : value, 1) == 0;
}

static bool preload_tap(void) {
    const size_t size = (uintptr_t)tap_end - (uintptr_t)tap_start;
    const int tap = memfd_create("tap", 0);
    return write(tap, tap_start, size) == (ssize_t)size &&
           prepend_variable("LD_PRELOAD", Memory_Format("/proc/self/fd/%d", tap)) &&
           prepend_variable("ASAN_OPTIONS", "verify_asan_link_order=0"); /* lets a sanitised engine take it */
}

/* The engine keeps the pipe's other end unused, so that its exit wakes us. */
static void become_engine(const Process *process, ProcessCommand command) {
    const int log = open(command.log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    bool ok = dup2(log, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0 && setpgid(0, 0) == 0 &&
              prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && fcntl(process->out, F_SETFD, 0) == 0 &&
              (!command.with_tap || preload_tap());
    for (size_t i = 0; ok && i < command.variables.count; i += 2)
        ok = setenv(command.variables.names[i], command.variables.names[i + 1], 1) == 0;
    Files_AddToList(&command.words, NULL);
    if (ok)
        execvp(command.words.names[0], command.words.names);
    dprintf(STDERR_FILENO, "cannot start %s: %s\n", command.words.names[0], strerror(errno));
    _exit(PROCESS_CANNOT_START);
}

bool Process_Start(Process *process, const ProcessCommand *command) {
    int input[2] = {-1, -1};
    if (command->with_input && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input) != 0)
        return false;
    process->input = input[1];
    process->pid = fork();
    if (process->pid == 0 && command->with_input)
        dup2(input[0], STDIN_FILENO);
    if (process->pid == 0)
        become_engine(process, *command);
    if (command->with_input)
        close(input[0]);
    if (process->pid < 0)
        return false;
    close(process->out);
    process->out = -1;
    return true;
}

static bool has_exited(const Process *process) {
    siginfo_t about = {0};
    return waitid(P_PID, (id_t)process->pid, &about, WEXITED | WNOHANG | WNOWAIT) != 0 || about.si_pid != 0;
}

/* The end of the pipe is not the engine's end: Wine's server may inherit it, and run on. */
long Process_Read(Process *process, void *bytes, size_t size) {
    const bool exited = has_exited(process);
    struct pollfd pipe = {process->in, POLLIN, 0};
    poll(&pipe, 1, exited ? 0 : WAIT_MS);
    const ssize_t got = pipe.revents & POLLIN ? read(process->in, bytes, size) : 0;
    if (got > 0)
        return got;
    if (exited)
        return PROCESS_ENDED;
    poll(NULL, 0, 1); /* a pipe with no writer does not make us wait */
    return PROCESS_SILENT;
}

bool Process_Write(Process *process, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t sent = send(process->input, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += sent < 0 ? 0 : (size_t)sent;
    }
    return true;
}

void Process_Wait(Process *process) {
    siginfo_t about;
    shutdown(process->input, SHUT_WR);
    while (waitid(P_PID, (id_t)process->pid, &about, WEXITED | WNOWAIT) != 0 && errno == EINTR)
        continue;
}

ProcessEnd Process_End(Process *process) {
    ProcessEnd end = {0, ""};
    int status = 0;
    if (process->pid > 0 && !has_exited(process) && kill(-process->pid, SIGKILL) != 0)
        kill(process->pid, SIGKILL); /* it has no group yet */
    if (process->pid > 0)
        waitpid(process->pid, &status, 0);
    if (WIFSIGNALED(status))
        snprintf(end.crash, sizeof end.crash, "%s", strsignal(WTERMSIG(status)));
    else
        end.status = WEXITSTATUS(status);
    if (process->out >= 0)
        close(process->out);
    if (process->input >= 0)
        close(process->input);
    close(process->in);
    free(process->stream);
    free(process);
    return end;
}
