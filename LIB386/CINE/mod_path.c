#include "CINE/mod_path.h"

#include "CINE/scan.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

size_t ModPath_FolderLength(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] != '/' && path[length - 1] != '\\')
        length--;
    return length;
}

int ModPath_IsIni(const char *name) {
    const char *dot = strrchr(name, '.');
    return *name != '.' && dot && Scan_Is(dot, ".ini");
}

int ModPath_IsLink(const char *path) {
#ifdef S_ISLNK
    struct stat info;
    return lstat(path, &info) == 0 && S_ISLNK(info.st_mode);
#else
    (void)path;
    return 0;
#endif
}

const char *ModPath_Resolve(const char *from, size_t root, const char *name, char path[MOD_PATH_SIZE]) {
    size_t used = ModPath_FolderLength(from);
    if (*name == '/' || *name == '\\' || strchr(name, ':'))
        return "a path must be relative, and stay inside the mod's folder";
    if (used + strlen(name) + 2 > MOD_PATH_SIZE)
        return "the path is too long";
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
            memcpy(path + used, name, length);
            used += length;
            path[used] = '\0';
            if (ModPath_IsLink(path))
                return "it is a link, which could lead outside the mod's folder";
            path[used++] = '/';
        }
        name += length + (name[length] != '\0');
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
        if (entry->d_name[0] != '.')
            Hint_Offer(hint, entry->d_name);
    }
    if (listing)
        closedir(listing);
    if (strstr(hint->text, path + length) && hint->distance == 0)
        hint->text[0] = '\0';
    return hint->text;
}
