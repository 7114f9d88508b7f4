#include "common/system.h"

#include "common/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

bool System_IsSeparator(char letter) {
    return letter == '/' || letter == '\\';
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

bool System_IsFullPath(const char *path) {
    return System_IsSeparator(path[0]) || (path[0] && path[1] == ':');
}

bool System_MakeLink(const char *target, const char *path) {
    (void)target;
    (void)path;
    errno = EPERM;
    return false;
}

char *System_LinkTarget(const char *path) {
    return System_RealPath(path);
}

/* Holding the folder open would clash with a shell that stands in it, so a mutex takes its identity as a
 * name. */
intptr_t System_LockFolder(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    char name[64];
    HANDLE folder = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const bool known = folder != INVALID_HANDLE_VALUE && GetFileInformationByHandle(folder, &about);
    if (folder != INVALID_HANDLE_VALUE)
        CloseHandle(folder);
    errno = EACCES;
    if (!known)
        return SYSTEM_NO_LOCK;
    snprintf(name, sizeof name, "lba2cine-%lx-%lx-%lx", about.dwVolumeSerialNumber, about.nFileIndexHigh,
             about.nFileIndexLow);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (mutex && GetLastError() != ERROR_ALREADY_EXISTS)
        return (intptr_t)mutex;
    if (mutex)
        CloseHandle(mutex);
    errno = EBUSY;
    return SYSTEM_NO_LOCK;
}

void System_Unlock(intptr_t lock) {
    CloseHandle((HANDLE)lock);
}

/* tmpfile writes to the root of the drive, which an ordinary user may not. */
FILE *System_ScratchFile(void) {
    char folder[MAX_PATH], path[MAX_PATH];
    errno = EACCES;
    if (!GetTempPathA(sizeof folder, folder) || !GetTempFileNameA(folder, "lba", 0, path))
        return NULL;
    return fopen(path, "w+bD");
}

int64_t System_Milliseconds(void) {
    return (int64_t)GetTickCount64();
}

const char *System_Architecture(void) {
#if defined __x86_64__
    return "x86_64";
#elif defined __aarch64__
    return "aarch64";
#else
    return "i686";
#endif
}

char *System_FindProgram(const char *name) {
    char path[MAX_PATH];
    const DWORD length = SearchPathA(NULL, name, ".exe", sizeof path, path, NULL);
    return length > 0 && length < sizeof path ? Memory_Format("%s", path) : NULL;
}

void System_ExactOutput(void) {
    _setmode(_fileno(stdout), _O_BINARY);
}
