#include "capture/engine_file.h"

#include "capture/process.h"
#include "common/memory.h"
#include "common/system.h"

#include <stdio.h>
#include <string.h>

enum {
    BLOCK_SIZE = 32 << 10,
    OVERLAP = 64
};

/* With its NUL, so that number 1 is not found in number 10. */
static const char MARK[] = FRAME_FEED_VARIABLE;

static bool has_mark(const char *bytes, size_t size) {
    const char *end = bytes + size;
    for (const char *at = bytes; (at = memchr(at, MARK[0], (size_t)(end - at))) != NULL; at++)
        if ((size_t)(end - at) >= sizeof MARK && memcmp(at, MARK, sizeof MARK) == 0)
            return true;
    return false;
}

/* The bytes have a NUL after them. */
static void find_version(EngineFile *file, const char *bytes, size_t size) {
    static const char START[] = "lba2cine ";
    const char *end = bytes + size;
    for (const char *at = bytes; (at = memchr(at, START[0], (size_t)(end - at))) != NULL; at++) {
        int length = 0;
        char first;
        if (strncmp(at, START, strlen(START)) == 0 &&
            sscanf(at, "lba2cine %c%*15[0-9.] sources %*12[0-9a-f]%n", &first, &length) == 1 && length > 0 &&
            at + length < end && !at[length])
            snprintf(file->patch, sizeof file->patch, "%s", at);
    }
}

/* Each block follows the end of the one before, since what is sought may lie across the two. */
static void read_program(EngineFile *file, FILE *program) {
    char window[OVERLAP + BLOCK_SIZE + 1] = "", *block = window + OVERLAP;
    for (size_t size = BLOCK_SIZE; size == BLOCK_SIZE; file->is_read = true) {
        size = fread(block, 1, BLOCK_SIZE, program);
        if (!file->is_read)
            file->is_for_windows = strncmp(block, "MZ", 2) == 0;
        block[size] = '\0';
        file->has_feed = file->has_feed || has_mark(window, OVERLAP + size);
        find_version(file, window, OVERLAP + size);
        memcpy(window, window + BLOCK_SIZE, OVERLAP);
    }
}

EngineFile EngineFile_Examine(const char *engine) {
    char *found = System_FindProgram(engine);
    EngineFile file = {.path = found ? found : Memory_Format("%s", engine)};
    FILE *program = found && Files_IsFile(found) ? fopen(found, "rb") : NULL;
    if (program) {
        read_program(&file, program);
        fclose(program);
    }
    return file;
}

static bool takes_tap(const EngineFile *file) {
    return PROCESS_HAS_TAP && !file->is_for_windows;
}

Logger EngineFile_Logger(const EngineFile *file, Logger wanted) {
    if (wanted != LOGGER_ANY)
        return wanted;
    return file->has_feed || !takes_tap(file) ? LOGGER_INSIDE : LOGGER_OUTSIDE;
}

const char *EngineFile_WhyNot(const EngineFile *file, Logger wanted) {
    if (Files_IsFolder(file->path))
        return "this is a folder: name the engine's program";
    if (!PROCESS_NEEDS_WINE && !file->is_read)
        return "there is no such program, or it cannot be read";
    /* Windows would hand a batch file to its shell, which would take a route's lines for commands. */
    if (!PROCESS_NEEDS_WINE && !file->is_for_windows)
        return "this is not a Windows program";
    if (wanted == LOGGER_OUTSIDE && !takes_tap(file))
        return "the outside logger is only for engines on Linux";
    if (wanted == LOGGER_ANY && !takes_tap(file) && !file->has_feed)
        return "this engine does not hand over its frames. On Windows only a patched engine can be captured: "
               "patch it with this lba2cine and build it again. A stock engine can be captured on Linux";
    return NULL;
}
