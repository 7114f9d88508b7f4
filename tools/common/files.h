/* Files and folders, on POSIX and Windows. A failure gives false or NULL and leaves its cause in errno.
 * The caller frees every string that is returned. */
#ifndef CINE_FILES_H
#define CINE_FILES_H
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char **names;
    size_t count;
} FileList;

/* "FOLDER/NAME". */
char *Files_Join(const char *folder, const char *name);
/* The folder that holds `path`: "." for a bare name. */
char *Files_Parent(const char *path);
bool Files_IsFile(const char *path);
bool Files_IsFolder(const char *path);
/* A folder, and not a link to one. */
bool Files_IsRealFolder(const char *path);
/* Whether a file has this text within its first 256 bytes. */
bool Files_HasMark(const char *path, const char *mark);
/* Whether writing `path` would destroy a file that has something in it, and not our mark. */
bool Files_IsForeign(const char *path, const char *mark);

/* The whole file with a NUL after it. `size` may be NULL. A file of over `limit` bytes (EFBIG), a folder
 * (EISDIR) or a device or pipe (EINVAL) is refused unread. */
char *Files_Read(const char *path, size_t limit, size_t *size);
/* Replaces the file in one step, keeping its permissions and owner: whatever stops us, it is wholly old or
 * wholly new. A link stays, and the file that it leads to is replaced. The draft is ".NAME.part" beside the
 * file, and the next write of the same file takes it over. */
bool Files_Write(const char *path, const void *bytes, size_t size);
/* As Files_Write, for a path that the user named, which may also be a pipe or a device such as
 * /dev/stdout. */
bool Files_WriteOutput(const char *path, const void *bytes, size_t size);
/* `to` is written over. */
bool Files_Copy(const char *from, const char *to);
/* Removes the draft that an interrupted write of `path` left, if any. */
void Files_DropDraft(const char *path);

/* Makes the folder and any missing above it. One that exists is a success. */
bool Files_MakeFolders(const char *path);
/* Removes a file, or a folder with all in it, never following a link. A missing one is a success. */
bool Files_RemoveTree(const char *path);
/* A new, empty folder of the caller's own, among the system's temporary files. */
char *Files_TempFolder(void);

/* The names in a folder, in strcmp order, without "." and "..". A failure leaves the list empty. */
bool Files_List(const char *folder, FileList *list);
/* Adds a name, which the list then owns. A list starts as all zero. */
void Files_AddToList(FileList *list, char *name);
bool Files_IsListed(const FileList *list, const char *name);
void Files_FreeList(FileList *list);

/* Prints "PATH: what errno says" on standard error. Returns false. */
bool Files_Complain(const char *path);

#endif
