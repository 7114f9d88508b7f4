#include "patch/parts.h"

#include "CINE/ini_file.h"
#include "CINE/scan.h"
#include "common/memory.h"
#include "patch/hooks.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PARTS = 100,
    MAX_NAMES = 1000 /* of files, and of hooks, in one part */
};

static const char *const KEYS[] = {"files", "hooks", NULL};
static const char SPACES[] = " \t";

typedef struct {
    Parts *parts;
    Faults *faults;
    Part *open; /* NULL under any other heading */
} Reader;

Part *Parts_Find(const Parts *parts, const char *name) {
    for (int i = 0; i < parts->count; i++)
        if (Scan_Is(name, parts->all[i].name))
            return &parts->all[i];
    return NULL;
}

static void on_section(void *user, char *heading, int line) {
    Reader *reader = user;
    Parts *parts = reader->parts;
    const char *name = heading;
    reader->open = NULL;
    if (!Scan_Word(&name, "part"))
        return;
    name += strspn(name, SPACES);
    reader->open = Parts_Find(parts, name);
    if (reader->open)
        return;
    if (!Hooks_IsIdentifier(name)) {
        Faults_Error(reader->faults, line, "a part's name is one word, not '%.60s'", name);
    } else if (parts->count == MAX_PARTS) {
        Faults_Error(reader->faults, line, "more than %d parts", MAX_PARTS);
    } else {
        parts->all = Memory_Grow(parts->all, (size_t)parts->count, sizeof(Part));
        reader->open = &parts->all[parts->count++];
        *reader->open = (Part){.name = Memory_Format("%s", name)};
    }
}

static void add_words(const Reader *reader, int line, FileList *list, const char *prefix, const char *words) {
    for (words += strspn(words, SPACES); *words; words += strspn(words, SPACES)) {
        if (list->count == MAX_NAMES) {
            Faults_Error(reader->faults, line, "more than %d files or hooks in a part", MAX_NAMES);
            return;
        }
        const size_t length = strcspn(words, SPACES);
        Files_AddToList(list, Memory_Format("%s%.*s", prefix, (int)length, words));
        words += length;
    }
}

static void add_files(const Reader *reader, const IniEntry *entry) {
    const char *colon = strchr(entry->value, ':');
    const size_t length = strcspn(entry->value, ": \t");
    if (!colon || entry->value + length + strspn(entry->value + length, SPACES) != colon) {
        Faults_Error(reader->faults, entry->line, "'files' takes a folder, a colon and names, not '%.60s'",
                     entry->value);
        return;
    }
    char *folder = Memory_Format("%.*s/", (int)length, entry->value);
    add_words(reader, entry->line, &reader->open->files, folder, colon + 1);
    free(folder);
}

static void on_entry(void *user, const IniEntry *entry) {
    const Reader *reader = user;
    Hint hint;
    if (!reader->open)
        return;
    if (Scan_Is(entry->key, "files"))
        add_files(reader, entry);
    else if (Scan_Is(entry->key, "hooks"))
        add_words(reader, entry->line, &reader->open->hooks, "", entry->value);
    else
        Faults_Error(reader->faults, entry->line, "a part has no key '%.60s'%s", entry->key,
                     Hint_Among(&hint, entry->key, KEYS));
}

bool Parts_Parse(Parts *parts, const char *text, size_t size, Faults *faults) {
    Reader reader = {parts, faults, NULL};
    return IniFile_Parse(text, size, &(IniHandler){on_section, on_entry, &reader}, faults);
}

void Parts_Free(Parts *parts) {
    for (int i = 0; i < parts->count; i++) {
        free(parts->all[i].name);
        Files_FreeList(&parts->all[i].files);
        Files_FreeList(&parts->all[i].hooks);
    }
    free(parts->all);
    *parts = (Parts){NULL, 0};
}

bool Part_Names(const char *pattern, const char *path) {
    const size_t length = strlen(pattern);
    const bool any_ending = length >= 2 && strcmp(pattern + length - 2, ".*") == 0;
    return any_ending ? strncmp(pattern, path, length - 1) == 0 : strcmp(pattern, path) == 0;
}

bool Part_HasFile(const Part *part, const char *path) {
    for (size_t i = 0; i < part->files.count; i++)
        if (Part_Names(part->files.names[i], path))
            return true;
    return false;
}

bool Part_HasHook(const Part *part, const char *name) {
    return Files_IsListed(&part->hooks, name);
}
