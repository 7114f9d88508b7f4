#include "capture/route.h"

#include <stdio.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static uint64_t add_text(uint64_t hash, const char *text) {
    return XXH64(text, strlen(text) + 1, hash);
}

static uint64_t add_file(uint64_t hash, const char *path) {
    char block[4096];
    FILE *file = path ? fopen(path, "rb") : NULL;
    if (file) {
        while (!feof(file) && !ferror(file))
            hash = XXH64(block, fread(block, 1, sizeof block, file), hash);
        fclose(file);
    }
    return add_text(hash, "");
}

/* The step, size and sound mode are left out, since a capture names each on its own. */
uint64_t Route_Hash(const Route *route) {
    const int32_t start[] = {route->ticks, route->rain, route->record, route->mod != NULL};
    uint64_t hash = XXH64(start, sizeof start, 0);
    hash = add_file(add_file(add_file(hash, route->load), route->replay), route->cfg);
    for (int i = 0; i < route->setting_count; i++)
        hash = add_text(add_text(hash, route->settings[i].key), route->settings[i].value);
    for (size_t i = 0; i < route->script.count; i++) {
        const ScriptStep *step = &route->script.steps[i];
        const int32_t numbers[] = {step->tick, step->delay, step->scancode, step->polls};
        hash = add_text(XXH64(numbers, sizeof numbers, hash), step->scancode ? "" : step->line);
    }
    return hash;
}
