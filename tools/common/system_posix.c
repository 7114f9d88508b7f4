#include "common/system.h"

#include "common/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

bool System_IsSeparator(char letter) {
    return letter == '/';
}

bool System_MakeFolder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool System_Replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void System_CopyOwner(const char *model, const char *path) {
    struct stat about;
    /* Only root may give a file away, but anyone may choose among their own groups. */
    if (stat(model, &about) == 0 &&
        lchown(path, geteuid() == 0 ? about.st_uid : (uid_t)-1, about.st_gid) != 0)
        errno = 0;
}

char *System_RealPath(const char *path) {
    return realpath(path, NULL);
}

char *System_TempFolder(void) {
    const char *root = getenv("TMPDIR");
    char *name = Memory_Format("%s/lba2cine-XXXXXX", root && *root ? root : "/tmp");
    if (mkdtemp(name))
        return name;
    free(name);
    return NULL;
}

char *System_ProgramPath(void) {
#ifdef __APPLE__
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

char *System_ShellWord(const char *text) {
    char *word = Memory_Resize(NULL, strlen(text) + 1, strlen("'\\''")), *end = word;
    *end++ = '\'';
    for (; *text; text++) {
        if (*text == '\'')
            end = stpcpy(end, "'\\'"); /* it ends the quotes, and the next one opens them again */
        *end++ = *text;
    }
    stpcpy(end, "'");
    return word;
}

bool System_IsFullPath(const char *path) {
    return path[0] == '/';
}

bool System_MakeLink(const char *target, const char *path) {
    return symlink(target, path) == 0;
}

char *System_LinkTarget(const char *path) {
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target);
    return length < 0 ? NULL : Memory_Format("%.*s", (int)length, target);
}

/* A file system that has no locks keeps nobody out. */
intptr_t System_LockFolder(const char *path) {
    const int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return SYSTEM_NO_LOCK;
    if (flock(folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return folder;
    close(folder);
    errno = EBUSY;
    return SYSTEM_NO_LOCK;
}

void System_Unlock(intptr_t lock) {
    close((int)lock);
}

FILE *System_ScratchFile(void) {
    return tmpfile();
}

int64_t System_Milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

const char *System_Architecture(void) {
    static struct utsname about;
    uname(&about);
    return about.machine;
}

char *System_FindProgram(const char *name) {
    if (strchr(name, '/'))
        return Memory_Format("%s", name);
    for (const char *rest = getenv("PATH"); rest; rest = strchr(rest, ':') ? strchr(rest, ':') + 1 : NULL) {
        const int length = (int)strcspn(rest, ":");
        char *path = Memory_Format("%.*s/%s", length ? length : 1, length ? rest : ".", name);
        struct stat about;
        if (stat(path, &about) == 0 && S_ISREG(about.st_mode) && access(path, X_OK) == 0)
            return path;
        free(path);
    }
    return NULL;
}

void System_ExactOutput(void) {}
