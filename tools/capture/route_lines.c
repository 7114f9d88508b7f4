#include "capture/route_lines.h"

#include "CINE/mod_path.h"
#include "CINE/scan.h"
#include "capture/index_notes.h"
#include "common/blob.h"
#include "common/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 1 << 30
};

/* Takes the line over. */
static void add(FileList *lines, char *line) {
    Files_AddToList(lines, IndexNotes_Clean(line));
    free(line);
}

static const char *name_of(const char *path) {
    return path + ModPath_FolderLength(path);
}

static void add_file(FileList *lines, const char *key, const char *path) {
    if (!path)
        return;
    Blob file = Blob_Read(path, MAX_FILE_BYTES);
    add(lines,
        Memory_Format("%s = %s, hash %016" PRIx64, key, name_of(path), Blob_Hash(file.data, file.size)));
    Blob_Free(&file);
}

static bool is_overridden(const Route *route, const char *key) {
    for (int i = 0; i < route->setting_count; i++)
        if (Scan_Is(key, route->settings[i].key))
            return true;
    return false;
}

/* The engine's cfg has lines of "KEY: VALUE". */
static void add_cfg(FileList *lines, const Route *route) {
    char *text = route->cfg ? Files_Read(route->cfg, MAX_FILE_BYTES, NULL) : NULL, *place = NULL;
    for (char *line = text ? strtok_r(text, "\r\n", &place) : NULL; line;
         line = strtok_r(NULL, "\r\n", &place)) {
        char *key = line + strspn(line, " \t"), *value = strchr(key, ':');
        if (*key == ';' || !value)
            continue;
        *value++ = '\0';
        if (!is_overridden(route, key))
            add(lines, Memory_Format("cfg %s = %s", key, value + strspn(value, " \t")));
    }
    free(text);
}

FileList RouteLines_Make(const Route *route) {
    FileList lines = {NULL, 0};
    add(&lines,
        route->ticks ? Memory_Format("ticks = %d", route->ticks) : Memory_Format("ticks = to the end"));
    if (route->rain)
        add(&lines, Memory_Format("rain = yes"));
    if (route->record)
        add(&lines, Memory_Format("record = yes"));
    if (route->mod)
        add(&lines, Memory_Format("mod = %s", name_of(route->mod)));
    add_file(&lines, "load", route->load);
    add_file(&lines, "replay", route->replay);
    for (int i = 0; i < route->setting_count; i++)
        add(&lines, Memory_Format("cfg %s = %s", route->settings[i].key, route->settings[i].value));
    add_cfg(&lines, route);
    for (size_t i = 0; i < route->script.count; i++) {
        const ScriptStep *step = &route->script.steps[i];
        add(&lines, step->delay ? Memory_Format("%d+%d = %s", step->tick, step->delay, step->line)
                                : Memory_Format("%d = %s", step->tick, step->line));
    }
    return lines;
}
