#include "CINE/mods/mod_listing.h"

#include "CINE/mod_path.h"
#include "CINE/scan.h"
#include "CINE/timeline.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_among(const char *name, const char *const *words) {
    return words[Scan_Among(name, words)] != NULL;
}

/* Hidden names cover .DS_Store and the ._ files of macOS. Word locks a file with one that starts with ~$. */
static bool is_leftover(const char *name) {
    static const char *const FOLDERS[] = {"__MACOSX", "$RECYCLE.BIN", "System Volume Information",
                                          "lost+found", "@eaDir", NULL};
    return name[0] == '.' || strncmp(name, "~$", 2) == 0 || is_among(name, FOLDERS);
}

/* Windows keeps a folder's icon in desktop.ini, but an author may have given a cutscene that name. */
static bool is_windows_own(const char *name, const char *path) {
    Faults unheard = {NULL, NULL, path, 0, 0};
    Timeline timeline;
    if (!Scan_Is(name, "desktop.ini"))
        return false;
    if (ModPath_IsLink(path))
        return true;
    const bool is_cutscene =
        Timeline_Read(&timeline, path, &unheard) || timeline.act_count > 0 || timeline.trigger.line > 0;
    Timeline_Free(&timeline);
    return !is_cutscene;
}

/* Notepad, TextEdit and word processors add an ending of their own, which Windows and macOS then hide. */
static bool has_added_ending(const char *name, const char *ending) {
    static const char *const ENDINGS[] = {".txt", ".rtf", ".doc", ".docx", ".odt", NULL};
    char before[5];
    if (ending - name < 5 || !is_among(ending, ENDINGS))
        return false;
    snprintf(before, sizeof before, "%.4s", ending - 4);
    return Scan_Is(before, ".ini");
}

/* LISTED_KINDS for a file that means nothing here. */
static ListedKind kind_of_file(const char *name, const char *path) {
    static const char *const ARCHIVES[] = {".zip", ".7z", ".rar", NULL};
    const char *ending = strrchr(name, '.');
    if (Scan_Is(name, "rules.ini"))
        return LISTED_RULES;
    if (Scan_Is(name, MOD_INFO_FILE) && !ModPath_IsLink(path) && ModInfo_IsOne(path))
        return LISTED_MOD_INFO;
    if (ModPath_IsIni(name))
        return is_windows_own(name, path) ? LISTED_KINDS : LISTED_TIMELINE;
    if (ending && has_added_ending(name, ending))
        return LISTED_MISNAMED;
    return ending && is_among(ending, ARCHIVES) ? LISTED_ARCHIVE : LISTED_KINDS;
}

/* Returns NULL, or why the listing cannot go on. */
static const char *add_entry(ModListing *listing, const char *folder, const char *name) {
    enum {
        STEP = 64
    };
    char path[MOD_PATH_SIZE];
    struct stat status;
    if (++listing->entries > MOD_LISTING_MAX_ENTRIES)
        return "it holds more than the limit of 20000 files";
    if (is_leftover(name))
        return NULL;
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path)
        return "a path in it is over the limit of 1023 bytes";
    const bool is_there = stat(path, &status) == 0;
    const ListedKind kind = is_there && S_ISDIR(status.st_mode) ? LISTED_FOLDER : kind_of_file(name, path);
    if (kind == LISTED_KINDS)
        return NULL;
    if (listing->count % STEP == 0) {
        ListedFile *grown = realloc(listing->files, (size_t)(listing->count + STEP) * sizeof *grown);
        if (!grown)
            return "out of memory";
        listing->files = grown;
    }
    char *copy = strdup(path);
    if (!copy)
        return "out of memory";
    listing->files[listing->count++] =
        (ListedFile){copy, copy + strlen(folder) + 1, kind, is_there ? (uint64_t)status.st_size : 0};
    listing->count_of[kind]++;
    return NULL;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const ListedFile *)a)->name, ((const ListedFile *)b)->name);
}

void ModListing_Read(ModListing *listing, const char *folder, Faults *faults) {
    DIR *stream = opendir(folder);
    const char *why = stream || errno == ENOENT ? NULL : strerror(errno);
    *listing = (ModListing){.files = NULL};
    for (const struct dirent *entry; stream && !why && (entry = readdir(stream)) != NULL;)
        why = add_entry(listing, folder, entry->d_name);
    if (stream)
        closedir(stream);
    if (why) {
        faults->file = folder;
        Faults_Error(faults, 0, "this folder is left out: %s", why);
        ModListing_Free(listing);
    } else if (listing->files) {
        qsort(listing->files, (size_t)listing->count, sizeof *listing->files, by_name);
    }
}

void ModListing_Free(ModListing *listing) {
    for (int32_t i = 0; i < listing->count; i++)
        free(listing->files[i].path);
    free(listing->files);
    *listing = (ModListing){.entries = listing->entries};
}
