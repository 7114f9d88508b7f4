/* The few calls that differ between POSIX and Windows. Failures set errno. */
#ifndef CINE_SYSTEM_H
#define CINE_SYSTEM_H
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum {
    SYSTEM_NO_LOCK = -1
};

bool System_IsSeparator(char letter);
/* Whether it starts at a root or a drive. */
bool System_IsFullPath(const char *path);
bool System_MakeFolder(const char *path);
/* Fails with EPERM on a system or a disk that has no links for ordinary users. */
bool System_MakeLink(const char *target, const char *path);
/* Renames `from` over `to`, which may exist, in one step. */
bool System_Replace(const char *from, const char *to);
/* Gives `path` the owner and group of `model`, as far as we are allowed to. */
void System_CopyOwner(const char *model, const char *path);
/* Keeps other holders out until System_Unlock, or until we end. Gives SYSTEM_NO_LOCK, with EBUSY if it is
 * held. */
intptr_t System_LockFolder(const char *path);
void System_Unlock(intptr_t lock);
/* An empty file to write and read, which goes when it is closed; or NULL. */
FILE *System_ScratchFile(void);
/* From a clock that never goes back. */
int64_t System_Milliseconds(void);
/* As Linux names it, such as "x86_64". */
const char *System_Architecture(void);
/* These five return a string to free, or NULL. */
char *System_RealPath(const char *path); /* with every link followed */
char *System_LinkTarget(const char *path);
char *System_FindProgram(const char *name); /* a bare name is sought on PATH */
char *System_TempFolder(void);
char *System_ProgramPath(void);
/* The text, quoted so that this system's shell takes it as one word. The caller frees it. */
char *System_ShellWord(const char *text);
/* Stops the C library from rewriting the line endings of standard output. */
void System_ExactOutput(void);

#endif
