#include "patch/manifest.h"

#include "common/memory.h"
#include "patch/patch_set.h"

#include <stdlib.h>
#include <string.h>

enum {
    HASH_DIGITS = 16
};
enum {
    MAX_RECORDS = 4000
};

static const char HEADING[] = "lba2cine manifest 1";
static const char HOOKED[] = "hooked ";
static const char COPIED[] = "copied ";

static char *line_at(Blob text, size_t at) {
    return Memory_Format("%.*s", (int)strcspn(Blob_Text(text) + at, "\r\n"), Blob_Text(text) + at);
}

/* The path in a record, or NULL if it is none that we could have written. */
static const char *path_in(const char *record) {
    bool copied = strncmp(record, COPIED, strlen(COPIED)) == 0;
    if (!copied && strncmp(record, HOOKED, strlen(HOOKED)) != 0)
        return NULL;
    const char *path = strchr(record, ' ') + 1;
    if (copied && (strspn(path, "0123456789abcdef") != HASH_DIGITS || path[HASH_DIGITS] != ' '))
        return NULL;
    path += copied ? HASH_DIGITS + 1 : 0;
    return Hooks_IsInnerPath(path) && PatchSet_IsCopiedPath(path) == copied ? path : NULL;
}

bool Manifest_Read(Blob manifest, FileList *paths, Faults *faults) {
    int errors = faults->errors;
    int number = 1;
    for (size_t at = 0; at < manifest.size && faults->errors == errors; at = Blob_NextLine(manifest, at)) {
        char *line = line_at(manifest, at);
        const char *path = path_in(line);
        if (number == 1 && strcmp(line, HEADING) != 0)
            Faults_Error(faults, 1, "expected '%s'; if a newer lba2cine wrote this, use that one", HEADING);
        else if (number > MAX_RECORDS)
            Faults_Error(faults, number, "more than %d lines", MAX_RECORDS);
        else if (path)
            Files_AddToList(paths, Memory_Format("%s", path));
        else if (number > 1 && *line)
            Faults_Error(faults, number, "this line is damaged; delete the file, then use `apply --force`");
        free(line);
        number++;
    }
    return faults->errors == errors;
}

unsigned long long Manifest_Hash(Blob text) {
    unsigned long long hash = 0xCBF29CE484222325u; /* FNV-1a */
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != '\r')
            hash = (hash ^ text.data[i]) * 0x100000001B3u;
    return hash;
}

static char *copy_record(const char *path, Blob text) {
    unsigned long long hash = Manifest_Hash(text);
    return Memory_Format("%s%08x%08x %s", COPIED, (unsigned)(hash >> 32), (unsigned)hash, path);
}

static bool has_line(Blob manifest, const char *line) {
    size_t length = strlen(line);
    for (size_t at = 0; at < manifest.size; at = Blob_NextLine(manifest, at))
        if (strncmp(Blob_Text(manifest) + at, line, length) == 0 &&
            strchr("\r\n", manifest.data[at + length]))
            return true;
    return false;
}

bool Manifest_Records(Blob manifest, const char *path, Blob text) {
    char *record = copy_record(path, text);
    bool found = has_line(manifest, record);
    free(record);
    return found;
}

/* Takes over `line`. */
static void add_line(Blob *manifest, char *line) {
    if (!has_line(*manifest, line)) {
        if (manifest->size && manifest->data[manifest->size - 1] != '\n')
            Blob_AddText(manifest, "\n");
        Blob_AddText(manifest, line);
        Blob_AddText(manifest, "\n");
    }
    free(line);
}

Blob Manifest_New(void) {
    Blob manifest = {0};
    add_line(&manifest, Memory_Format("%s", HEADING));
    return manifest;
}

void Manifest_AddHooked(Blob *manifest, const char *path) {
    add_line(manifest, Memory_Format("%s%s", HOOKED, path));
}

void Manifest_AddCopy(Blob *manifest, const char *path, Blob text) {
    add_line(manifest, copy_record(path, text));
}

void Manifest_KeepCopy(Blob *manifest, Blob from, const char *path) {
    for (size_t at = 0; at < from.size; at = Blob_NextLine(from, at)) {
        char *line = line_at(from, at);
        if (path_in(line) && strcmp(path_in(line), path) == 0)
            add_line(manifest, line);
        else
            free(line);
    }
}

Blob Manifest_Merge(Blob old, Blob newer) {
    Blob merged = Blob_Copy(old);
    for (size_t at = 0; at < newer.size; at = Blob_NextLine(newer, at))
        add_line(&merged, line_at(newer, at));
    return merged;
}
