#include "CINE/mods/state_files.h"

#include "CINE/mod_path.h"
#include "CINE/mods/disk_flush.h"
#include "CINE/mods/saved_state.h"
#include "CINE/mods/text_hash.h"
#include "CINE/whole_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HALF = 1 << 13,     /* each variable holds 13 bits of the number */
    LOWEST = -3 * HALF, /* and is counted from here, far from what a script would store */
    MOST_TRIES = 64
};

const int32_t STATE_VARS[STATE_VAR_PAIRS] = {233, 231, 198, 196};

void StateFiles_Encode(int32_t number, int32_t values[2]) {
    values[0] = LOWEST + number / HALF;
    values[1] = LOWEST + number % HALF;
}

int32_t StateFiles_Decode(const int32_t values[2]) {
    for (int i = 0; i < 2; i++)
        if (values[i] < LOWEST || values[i] >= LOWEST + HALF)
            return STATE_NONE;
    return (values[0] - LOWEST) * HALF + values[1] - LOWEST;
}

static bool path_of(char path[MOD_PATH_SIZE], const char *folder, int32_t number) {
    errno = ENAMETOOLONG;
    return snprintf(path, MOD_PATH_SIZE, "%s/%07lx.txt", folder, (unsigned long)number) < MOD_PATH_SIZE;
}

char *StateFiles_Load(const char *folder, int32_t number) {
    char path[MOD_PATH_SIZE];
    const char *why;
    size_t size;
    return path_of(path, folder, number) ? WholeFile_Read(path, SAVED_STATE_MAX_BYTES, &size, &why) : NULL;
}

/* A file that a crash cuts short lacks its last line, so it is never taken for a state. The save that names
 * it is written only after it has reached the disk. */
static bool write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const bool is_written = fputs(text, file) >= 0 && DiskFlush_File(file);
    if (fclose(file) == 0 && is_written)
        return true;
    const int cause = errno;
    remove(path);
    errno = cause;
    return false;
}

int32_t StateFiles_Store(const char *folder, const char *text) {
    const uint32_t hash = TextHash_Add(TEXT_HASH_START, text);
    /* Two texts may have one hash. The later then takes the next number that is free. */
    for (uint32_t tries = 0; tries < MOST_TRIES; tries++) {
        const int32_t number = (int32_t)((hash + tries) % (HALF * HALF));
        char path[MOD_PATH_SIZE], *found = StateFiles_Load(folder, number);
        const bool is_taken = found != NULL, is_same = is_taken && strcmp(found, text) == 0;
        free(found);
        if (is_same)
            return number;
        if (!is_taken)
            return path_of(path, folder, number) && write_file(path, text) ? number : STATE_NONE;
    }
    errno = EEXIST;
    return STATE_NONE;
}
