#include "CINE/mod_path.h"

#include "CINE/scan.h"
#include "CINE/utf8.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char TOO_LONG[] = "the path is too long";

size_t ModPath_FolderLength(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] != '/' && path[length - 1] != '\\')
        length--;
    return length;
}

bool ModPath_IsIni(const char *name) {
    const char *dot = strrchr(name, '.');
    return *name != '.' && dot && Scan_Is(dot, ".ini");
}

/* Gives the last name of `path`, which starts at byte `start`, the spelling that it has on the disk. A mod
 * that was made on Windows or macOS has never had to get that right. Returns NULL, or why no spelling can be
 * chosen. */
static const char *match_spelling(char path[MOD_PATH_SIZE], size_t start) {
    enum {
        MOST_NAMES = 20000
    };
    char folder[MOD_PATH_SIZE + 2], match[MOD_PATH_SIZE];
    struct stat status;
    int matches = 0;
    if (stat(path, &status) == 0 || ModPath_IsLink(path))
        return NULL;
    snprintf(folder, sizeof folder, "%.*s.", (int)start, path);
    DIR *listing = opendir(folder);
    const struct dirent *entry;
    for (int i = 0; listing && i < MOST_NAMES && (entry = readdir(listing)) != NULL; i++) {
        if (Utf8_CompareFolded(entry->d_name, path + start) == 0) {
            snprintf(match, sizeof match, "%s", entry->d_name);
            matches++;
        }
    }
    if (listing)
        closedir(listing);
    if (matches > 1)
        return "several names differ from it only in letter case; spell it exactly as one of them";
    if (matches == 1 && start + strlen(match) + 2 > MOD_PATH_SIZE)
        return TOO_LONG;
    if (matches == 1)
        memcpy(path + start, match, strlen(match) + 1);
    return NULL;
}

/* Adds a file's or folder's name and a slash to the first *used bytes of `path`. */
static const char *add_name(char path[MOD_PATH_SIZE], size_t *used, const char *name, size_t length) {
    if (*used + length + 2 > MOD_PATH_SIZE)
        return TOO_LONG;
    memcpy(path + *used, name, length);
    path[*used + length] = '\0';
    const char *why = match_spelling(path, *used);
    if (!why && ModPath_IsLink(path))
        why = "it is a link, which could lead outside the mod's folder";
    *used = strlen(path);
    path[(*used)++] = '/';
    return why;
}

const char *ModPath_Resolve(const char *from, size_t root, const char *name, char path[MOD_PATH_SIZE]) {
    size_t used = ModPath_FolderLength(from);
    if (*name == '/' || *name == '\\' || strchr(name, ':'))
        return "a path must be relative, and stay inside the mod's folder";
    if (used + strlen(name) + 2 > MOD_PATH_SIZE)
        return TOO_LONG;
    if (Utf8_FindControl(name))
        return "a path cannot hold a tab or another control character";
    memcpy(path, from, used);
    while (*name) {
        const size_t length = strcspn(name, "/\\");
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            if (used <= root)
                return "it is outside the mod's folder";
            path[used - 1] = '\0';
            used = ModPath_FolderLength(path);
        } else if (length > 1 && strspn(name, ". ") >= length) {
            return "a name cannot be all dots and spaces"; /* which Windows may read as ".." */
        } else if (length > 0 && !(length == 1 && *name == '.')) {
            const char *why = add_name(path, &used, name, length);
            if (why)
                return why;
        }
        name += name[length] ? length + 1 : length;
    }
    if (used <= root)
        return "it is a folder";
    path[used - 1] = '\0';
    return NULL;
}

const char *ModPath_Hint(const char *path, Hint *hint) {
    enum {
        MOST_NAMES = 2000
    };
    char folder[MOD_PATH_SIZE + 2];
    const size_t length = ModPath_FolderLength(path);
    snprintf(folder, sizeof folder, "%.*s.", (int)length, path);
    DIR *listing = opendir(folder);
    Hint_Start(hint, path + length);
    for (int i = 0; listing && i < MOST_NAMES; i++) {
        const struct dirent *entry = readdir(listing);
        if (!entry)
            break;
        if (entry->d_name[0] != '.' && !Utf8_FindControl(entry->d_name))
            Hint_Offer(hint, entry->d_name);
    }
    if (listing)
        closedir(listing);
    if (strstr(hint->text, path + length) && hint->distance == 0)
        hint->text[0] = '\0';
    return hint->text;
}
