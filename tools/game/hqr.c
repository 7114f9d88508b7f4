#include "game/hqr.h"

#include "CINE/scan.h"
#include "common/files.h"
#include "common/memory.h"
#include "game/cursor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    OFFSET_BYTES = 4,
    METHOD_PLAIN = 0,
    LAST_METHOD = 2
};

static char *find_in_any_case(const char *folder, const char *name) {
    FileList list = {0};
    char *path = NULL;
    Files_List(folder, &list);
    for (size_t i = 0; i < list.count; i++) {
        const bool is_exact = strcmp(list.names[i], name) == 0;
        if (is_exact || (!path && Scan_Is(list.names[i], name))) {
            free(path);
            path = Files_Join(folder, list.names[i]);
        }
    }
    Files_FreeList(&list);
    return path;
}

char *Hqr_Find(const char *game_dir, const char *name) {
    char *mark = find_in_any_case(game_dir, "lba2.hqr");
    char *common = mark ? NULL : find_in_any_case(game_dir, "Common");
    char *path = find_in_any_case(common ? common : game_dir, name);
    free(mark);
    free(common);
    return path;
}

static bool refuse(const char *path, const char *why, Faults *faults) {
    const char *file = faults->file;
    faults->file = path;
    Faults_Error(faults, 0, "%s", why);
    faults->file = file;
    return false;
}

bool Hqr_Damaged(const Hqr *archive, int32_t entry, const char *how, Faults *faults) {
    char *why = Memory_Format("entry %d %s", (int)entry, how);
    refuse(archive->path, why, faults);
    free(why);
    return false;
}

static uint32_t offset_of(const Hqr *archive, int32_t entry) {
    Cursor table = Cursor_At(archive->file.data, archive->file.size, (size_t)entry * OFFSET_BYTES);
    return Cursor_U32(&table);
}

typedef struct {
    uint32_t size;
    uint16_t method;
    Cursor stored;
} Entry;

/* The engine reads a plain entry by its size, whatever the stored size says. */
static Entry entry_at(const Hqr *archive, uint32_t offset) {
    Cursor file = Cursor_At(archive->file.data, archive->file.size, offset);
    Entry entry = {.size = Cursor_U32(&file)};
    const uint32_t packed_size = Cursor_U32(&file);
    entry.method = Cursor_U16(&file);
    const uint32_t size = entry.method == METHOD_PLAIN ? entry.size : packed_size;
    entry.stored = Cursor_At(Cursor_Take(&file, size), size, 0);
    return entry;
}

/* The first offset is also the table's size, and the last one is the file's end. */
bool Hqr_Take(Hqr *archive, const char *path, Blob file, Faults *faults) {
    *archive = (Hqr){Memory_Format("%s", path), file, 0};
    const uint32_t table = offset_of(archive, 0);
    if (table < OFFSET_BYTES || table > file.size || table / OFFSET_BYTES - 1 > HQR_MAX_ENTRIES)
        return refuse(path, "it does not start with an archive's table", faults);
    const int32_t count = (int32_t)(table / OFFSET_BYTES - 1);
    for (int32_t i = 0; i < count; i++) {
        const uint32_t offset = offset_of(archive, i);
        if (offset && offset != file.size && entry_at(archive, offset).stored.has_run_out)
            return Hqr_Damaged(archive, i, "lies outside the file, which is damaged or cut short", faults);
    }
    archive->count = count;
    return true;
}

bool Hqr_Open(Hqr *archive, const char *game_dir, const char *name, Faults *faults) {
    *archive = (Hqr){0};
    char *path = Hqr_Find(game_dir, name);
    if (!path) {
        char *why = Memory_Format("there is no %s here: name the folder with the game's HQR files", name);
        refuse(game_dir, why, faults);
        free(why);
        return false;
    }
    const Blob file = Blob_Read(path, HQR_MAX_BYTES);
    const bool is_open =
        file.data ? Hqr_Take(archive, path, file, faults) : refuse(path, strerror(errno), faults);
    free(path);
    return is_open;
}

void Hqr_Close(Hqr *archive) {
    free(archive->path);
    Blob_Free(&archive->file);
    *archive = (Hqr){0};
}

bool Hqr_Has(const Hqr *archive, int32_t entry) {
    const uint32_t offset = entry >= 0 && entry < archive->count ? offset_of(archive, entry) : 0;
    return offset != 0 && entry_at(archive, offset).size != 0;
}

/* A byte of flags governs the next eight items, from its lowest bit: 1 is a byte as it stands, and 0 a copy
 * of earlier output, which may overlap itself. The output ends at its size, even within a copy. */
static bool expand(Entry entry, uint8_t *out) {
    unsigned flags = 0;
    for (size_t made = 0, item = 0; made < entry.size && !entry.stored.has_run_out; item++, flags >>= 1) {
        if (item % 8 == 0)
            flags = Cursor_U8(&entry.stored);
        if (flags & 1) {
            out[made++] = Cursor_U8(&entry.stored);
            continue;
        }
        const size_t copy = Cursor_U16(&entry.stored), back = (copy >> 4) + 1;
        if (back > made)
            return false;
        for (size_t left = (copy & 15) + entry.method + 1; left > 0 && made < entry.size; left--, made++)
            out[made] = out[made - back];
    }
    return !entry.stored.has_run_out;
}

static const char *unpack(Entry entry, Blob *plain) {
    if (entry.method > LAST_METHOD)
        return "is packed in a way that the game does not know";
    if (entry.size > HQR_MAX_ENTRY_BYTES)
        return "is over 16 MiB";
    if (entry.method == METHOD_PLAIN) {
        Blob_Add(plain, entry.stored.bytes, entry.size);
        return NULL;
    }
    *plain = Blob_Filled(entry.size, 0);
    return expand(entry, plain->data) ? NULL : "cannot be unpacked: it is damaged";
}

Blob Hqr_Unpack(const Hqr *archive, int32_t entry, Faults *faults) {
    Blob plain = {0};
    const char *fault =
        Hqr_Has(archive, entry) ? unpack(entry_at(archive, offset_of(archive, entry)), &plain) : "is missing";
    if (fault) {
        Hqr_Damaged(archive, entry, fault, faults);
        Blob_Free(&plain);
    }
    return plain;
}
