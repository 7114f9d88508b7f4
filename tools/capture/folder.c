#include "capture/folder.h"

#include "CINE/mod_path.h"
#include "capture/frame_png.h"
#include "capture/own_files.h"
#include "capture/player.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DRAFT_FOLDER ".capture.part"
#define KEPT_FOLDER "kept"

/* What a capture may consist of. The index is moved in last, since it says that the capture is whole. */
static const char *const PARTS[] = {
    OWN_FILES_LIST, FRAME_PNG_FOLDER, PLAYER_USER_FOLDER,    PLAYER_LOG, PLAYER_RECORDING,
    PLAYER_SOUND,   PLAYER_STATE,     CAPTURE_PARTIAL_INDEX, INDEX_NAME, NULL};

static bool exists(const char *path) {
    return ModPath_IsLink(path) || access(path, F_OK) == 0;
}

/* Whether `file` is the entry `name` of `folder`, or lies under it. */
static bool is_within(const char *file, const char *folder, const char *name) {
    char *real_file = System_RealPath(file), *real_folder = System_RealPath(folder);
    bool within = false;
    if (real_file && real_folder && strncmp(real_file, real_folder, strlen(real_folder)) == 0) {
        const char *rest = real_file + strlen(real_folder);
        const size_t length = strlen(name);
        within = System_IsSeparator(*rest) && strncmp(rest + 1, name, length) == 0 &&
                 (!rest[1 + length] || System_IsSeparator(rest[1 + length]));
    }
    free(real_folder);
    free(real_file);
    return within;
}

bool CaptureFolder_WouldDisplace(const char *path, const char *file) {
    for (const char *const *part = PARTS; *part; part++)
        if (is_within(file, path, *part))
            return true;
    return is_within(file, path, DRAFT_FOLDER) || is_within(file, path, CAPTURE_FAILED_FOLDER);
}

static bool has_index(const char *folder, const char *name) {
    char *path = Files_Join(folder, name);
    const bool found = !ModPath_IsLink(path) && Index_IsOne(path);
    free(path);
    return found;
}

static bool is_empty_or_a_capture(const CaptureFolder *folder) {
    char *failed = Files_Join(folder->path, CAPTURE_FAILED_FOLDER);
    FileList list;
    Files_List(folder->path, &list);
    const bool usable = list.count == 0 || exists(folder->draft) || OwnFiles_HasList(folder->path) ||
                        OwnFiles_HasList(failed) || has_index(folder->path, INDEX_NAME) ||
                        has_index(folder->path, CAPTURE_PARTIAL_INDEX);
    Files_FreeList(&list);
    free(failed);
    return usable;
}

static bool cannot_write(const CaptureFolder *folder) {
    Faults_Error(folder->faults, 0, "cannot write the capture in %s: %s", folder->path, strerror(errno));
    return false;
}

static bool make_draft(CaptureFolder *folder) {
    if (!Files_MakeFolders(folder->path))
        return cannot_write(folder);
    if ((folder->lock = System_LockFolder(folder->path)) == SYSTEM_NO_LOCK) {
        if (errno != EBUSY)
            return cannot_write(folder);
        Faults_Error(folder->faults, 0, "another run is writing a capture in %s", folder->path);
        return false;
    }
    if (!is_empty_or_a_capture(folder)) {
        Faults_Error(folder->faults, 0, "%s holds other files than a capture: name a new or empty folder",
                     folder->path);
        return false;
    }
    return (Files_RemoveTree(folder->draft) && Files_MakeFolders(folder->draft)) || cannot_write(folder);
}

static void release(CaptureFolder *folder) {
    if (folder->lock != SYSTEM_NO_LOCK)
        System_Unlock(folder->lock);
    free(folder->draft);
}

bool CaptureFolder_Open(CaptureFolder *folder, const char *path, FILE *notes, Faults *faults) {
    *folder = (CaptureFolder){path, Files_Join(path, DRAFT_FOLDER), SYSTEM_NO_LOCK, faults, notes};
    const bool ok = make_draft(folder);
    if (!ok)
        release(folder);
    return ok;
}

typedef struct {
    const CaptureFolder *folder;
    char *kept; /* the new folder for what is in the way; NULL until something is */
} Replacement;

static bool move(const char *from_folder, const char *to_folder, const char *name) {
    char *from = Files_Join(from_folder, name), *to = Files_Join(to_folder, name), *above = Files_Parent(to);
    const bool ok = Files_MakeFolders(above) && rename(from, to) == 0;
    free(above);
    free(to);
    free(from);
    return ok;
}

static bool move_aside(Replacement *replacement, const char *name) {
    for (int number = 1; !replacement->kept; number++) {
        char *path = Memory_Format("%s/" KEPT_FOLDER "-%d", replacement->folder->path, number);
        if (exists(path))
            free(path);
        else
            replacement->kept = path;
    }
    return move(replacement->folder->path, replacement->kept, name);
}

static bool is_frame_name(const char *name) {
    const size_t digits = strspn(name, "0123456789");
    return digits >= 6 && strcmp(name + digits, ".png") == 0;
}

/* Another run's pictures would pass for this one's in a report. */
static bool move_old_frames_aside(Replacement *replacement) {
    char *frames = Files_Join(replacement->folder->path, FRAME_PNG_FOLDER);
    FileList list = {0};
    bool ok = true;
    if (ModPath_IsLink(frames))
        ok = move_aside(replacement, FRAME_PNG_FOLDER);
    else if (Files_IsFolder(frames))
        ok = Files_List(frames, &list);
    for (size_t i = 0; ok && i < list.count; i++) {
        char *name = Files_Join(FRAME_PNG_FOLDER, list.names[i]);
        ok = !is_frame_name(list.names[i]) || move_aside(replacement, name);
        free(name);
    }
    Files_FreeList(&list);
    free(frames);
    return ok;
}

/* Moves a file or a folder out of the draft. Two folders of one name are merged. */
static bool move_in(Replacement *replacement, const char *name) {
    const CaptureFolder *folder = replacement->folder;
    char *from = Files_Join(folder->draft, name), *to = Files_Join(folder->path, name);
    FileList list = {0};
    bool ok = true;
    if (Files_IsRealFolder(from) && Files_IsRealFolder(to))
        ok = Files_List(from, &list);
    else if (exists(from))
        ok = (!exists(to) || move_aside(replacement, name)) && move(folder->draft, folder->path, name);
    else if (Files_IsFile(to)) /* it would pass for this run's sound or recording */
        ok = move_aside(replacement, name);
    for (size_t i = 0; ok && i < list.count; i++) {
        char *inner = Files_Join(name, list.names[i]);
        ok = move_in(replacement, inner);
        free(inner);
    }
    Files_FreeList(&list);
    free(to);
    free(from);
    return ok;
}

/* An index says itself that it is ours, also where it was committed without the list. */
static bool remove_index(const char *folder, const char *name) {
    char *path = Files_Join(folder, name);
    const bool ok = !has_index(folder, name) || remove(path) == 0;
    free(path);
    return ok;
}

static bool replace_capture(Replacement *replacement) {
    const CaptureFolder *folder = replacement->folder;
    bool ok = remove_index(folder->path, INDEX_NAME) && remove_index(folder->path, CAPTURE_PARTIAL_INDEX) &&
              OwnFiles_Remove(folder->path) && move_old_frames_aside(replacement);
    for (const char *const *part = PARTS; ok && *part; part++)
        ok = move_in(replacement, *part);
    return ok && Files_RemoveTree(folder->draft);
}

static bool remove_failed_run(const char *failed) {
    if (ModPath_IsLink(failed) || !OwnFiles_HasList(failed))
        return true;
    return OwnFiles_Remove(failed) && (rmdir(failed) == 0 || errno == ENOTEMPTY);
}

bool CaptureFolder_Close(CaptureFolder *folder, bool succeeded) {
    Replacement replacement = {folder, NULL};
    char *failed = Files_Join(folder->path, CAPTURE_FAILED_FOLDER);
    bool ok = OwnFiles_WriteList(folder->draft) && remove_failed_run(failed);
    if (ok && succeeded)
        ok = replace_capture(&replacement);
    else if (ok)
        ok = (!exists(failed) || move_aside(&replacement, CAPTURE_FAILED_FOLDER)) &&
             rename(folder->draft, failed) == 0;
    if (!ok)
        cannot_write(folder);
    if (ok && !succeeded && folder->notes)
        fprintf(folder->notes, "What this run wrote is in %s.\n", failed);
    if (replacement.kept && folder->notes)
        fprintf(folder->notes, "Files that were in the way, and not known to be ours, are now in %s.\n",
                replacement.kept);
    free(replacement.kept);
    free(failed);
    release(folder);
    return ok;
}
