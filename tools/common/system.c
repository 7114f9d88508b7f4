#include "common/system.h"

#include "common/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

bool System_IsSeparator(char letter) {
    return letter == '/' || letter == '\\';
}

bool System_IsLink(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

bool System_MakeFolder(const char *path) {
    return mkdir(path) == 0;
}

bool System_Replace(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
        return true;
    errno = EACCES;
    return false;
}

/* A new file takes its rights from its folder. */
void System_CopyOwner(const char *model, const char *path) {
    (void)model;
    (void)path;
}

char *System_RealPath(const char *path) {
    char real[MAX_PATH];
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    errno = ENOENT;
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    const DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    if (length <= strlen("\\\\?\\C:") || length >= sizeof real)
        return NULL;
    /* It starts with \\?\, which a path on a drive does not need. */
    return Memory_Format("%s", real[5] == ':' ? real + 4 : real);
}

char *System_TempFolder(void) {
    char *name = _tempnam(NULL, "lba2cine");
    if (name && System_MakeFolder(name))
        return name;
    free(name);
    return NULL;
}

char *System_ProgramPath(void) {
    char path[MAX_PATH];
    DWORD length = GetModuleFileNameA(NULL, path, sizeof path);
    return length > 0 && length < sizeof path ? Memory_Format("%s", path) : NULL;
}

char *System_ShellWord(const char *text) {
    return Memory_Format("\"%s\"", text); /* no path has a double quote in it here */
}

void System_ExactOutput(void) {
    _setmode(_fileno(stdout), _O_BINARY);
}

#else
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

bool System_IsSeparator(char letter) {
    return letter == '/';
}

bool System_IsLink(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0 && S_ISLNK(about.st_mode);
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

void System_ExactOutput(void) {}
#endif
