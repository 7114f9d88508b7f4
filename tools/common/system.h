/* The few calls that differ between POSIX and Windows, for files.c and data.c. Failures set errno. */
#ifndef CINE_SYSTEM_H
#define CINE_SYSTEM_H
#include <stdbool.h>

bool System_IsSeparator(char letter);
bool System_IsLink(const char *path);
bool System_MakeFolder(const char *path);
/* Renames `from` over `to`, which may exist, in one step. */
bool System_Replace(const char *from, const char *to);
/* Gives `path` the owner and group of `model`, as far as we are allowed to. */
void System_CopyOwner(const char *model, const char *path);
/* These three return a string to free, or NULL. */
char *System_RealPath(const char *path); /* with every link followed */
char *System_TempFolder(void);
char *System_ProgramPath(void);
/* The text, quoted so that this system's shell takes it as one word. The caller frees it. */
char *System_ShellWord(const char *text);
/* Stops the C library from rewriting the line endings of standard output. */
void System_ExactOutput(void);

#endif
