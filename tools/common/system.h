/* The few calls that differ between POSIX and Windows, for files.c and data.c. Failures set errno. */
#ifndef CINE_SYSTEM_H
#define CINE_SYSTEM_H

int System_IsSeparator(char letter);
int System_IsLink(const char *path);
int System_MakeFolder(const char *path);
/* Renames `from` over `to`, which may exist, in one step. */
int System_Replace(const char *from, const char *to);
/* These two return a string to free, or NULL. */
char *System_TempFolder(void);
char *System_ProgramPath(void);
/* Stops the C library from rewriting the line endings of standard output. */
void System_ExactOutput(void);

#endif
