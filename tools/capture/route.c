#include "capture/route.h"

#include "CINE/scan.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/system.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUTE_VERSION = 1
};

const char *const ROUTE_SOUND_NAMES[] = {"none", "dummy", "disk", NULL};

typedef enum {
    SECTION_ROUTE,
    SECTION_CFG,
    SECTION_SCRIPT,
    SECTION_UNKNOWN
} Section;

static const char *const SECTIONS[] = {"route", "cfg", "script", NULL};

typedef enum {
    KEY_VERSION,
    KEY_TICKS,
    KEY_STEP,
    KEY_SIZE,
    KEY_SOUND,
    KEY_RAIN,
    KEY_RECORD,
    KEY_KEEP,
    KEY_MOD,
    KEY_LOAD,
    KEY_REPLAY,
    KEY_CFG,
    KEY_UNKNOWN
} Key;

const char *const ROUTE_KEYS[] = {"version", "ticks", "step", "size",   "sound", "rain", "record",
                                  "keep",    "mod",   "load", "replay", "cfg",   NULL};

typedef struct {
    Route *route;
    const char *folder;
    Faults *faults;
    Section section;
    int line_of[KEY_UNKNOWN];
} Reader;

bool Route_ScanSize(const char *text, int32_t *w, int32_t *h) {
    return Scan_Decimal(&text, 0, w) && (Scan_Symbol(&text, 'x') || Scan_Symbol(&text, 'X')) &&
           Scan_IntegerIn(text, 200, 1080, h) && *w >= 320 && *w <= 1920 && *w % 8 == 0;
}

static void read_path(Reader *reader, const IniEntry *entry, bool wants_folder, char **path) {
    char joined[PATH_MAX];
    const char *name = entry->value;
    int length = (int)strlen(name);
    if (length >= 2 && name[0] == '"' && name[length - 1] == '"') {
        name++;
        length -= 2;
    }
    const bool is_full = System_IsFullPath(name);
    const bool too_long = snprintf(joined, sizeof joined, "%s%s%.*s", is_full ? "" : reader->folder,
                                   is_full ? "" : "/", length, name) >= (int)sizeof joined;
    free(*path);
    *path = NULL;
    errno = ENAMETOOLONG;
    if (!length)
        Faults_Error(reader->faults, entry->line, "%s needs a path", entry->key);
    else if (too_long || !(*path = System_RealPath(joined)))
        Faults_Error(reader->faults, entry->line, "%s: %s", entry->value, strerror(errno));
    else if (wants_folder ? !Files_IsFolder(*path) : !Files_IsFile(*path))
        Faults_Error(reader->faults, entry->line, "%s is not a %s", entry->value,
                     wants_folder ? "folder" : "file");
}

/* Returns what the key takes, if its value is not that. */
static const char *read_value(Reader *reader, Key key, const IniEntry *entry) {
    Route *route = reader->route;
    const char *text = entry->value;
    char **paths[] = {&route->mod, &route->load, &route->replay, &route->cfg};
    int32_t number;
    switch (key) {
    case KEY_VERSION:
        return Scan_IntegerIn(text, ROUTE_VERSION, ROUTE_VERSION, &number) ? NULL : "1 in this lba2cine";
    case KEY_TICKS:
        return Scan_IntegerIn(text, 1, SCRIPT_MAX_TICKS, &route->ticks) ? NULL : "from 1 to 2000000";
    case KEY_STEP:
        return Scan_IntegerIn(text, 1, 1000, &route->step) ? NULL : "from 1 to 1000 milliseconds";
    case KEY_SIZE:
        return Route_ScanSize(text, &route->w, &route->h) ? NULL : ROUTE_SIZES;
    case KEY_SOUND:
        route->sound = (RouteSound)Scan_Among(text, ROUTE_SOUND_NAMES);
        return ROUTE_SOUND_NAMES[route->sound] ? NULL : "none, dummy or disk";
    case KEY_RAIN:
    case KEY_RECORD:
        return Scan_Switch(text, key == KEY_RAIN ? &route->rain : &route->record) ? NULL : "yes or no";
    case KEY_KEEP:
        return Route_AddKeep(route, text, IN_TICKS)
                   ? NULL
                   : "all, or up to 64 ticks and ranges such as 10-20, 35, or 'frames' and such a list";
    default:
        read_path(reader, entry, key == KEY_MOD, paths[key - KEY_MOD]);
        return NULL;
    }
}

static void read_key(Reader *reader, const IniEntry *entry) {
    Hint hint;
    const Key key = (Key)Scan_Among(entry->key, ROUTE_KEYS);
    if (key == KEY_UNKNOWN) {
        Faults_Error(reader->faults, entry->line, "[route] has no key '%s'%s", entry->key,
                     Hint_Among(&hint, entry->key, ROUTE_KEYS));
        return;
    }
    if (reader->line_of[key]) {
        Faults_Error(reader->faults, entry->line, "%s is already given on line %d", ROUTE_KEYS[key],
                     reader->line_of[key]);
        return;
    }
    reader->line_of[key] = entry->line;
    const char *wanted = read_value(reader, key, entry);
    if (wanted)
        Faults_Error(reader->faults, entry->line, "%s is %s, not '%s'", ROUTE_KEYS[key], wanted,
                     entry->value);
}

void Route_AddSetting(Route *route, const IniEntry *entry, Faults *faults) {
    RouteSetting *setting = &route->settings[route->setting_count];
    for (int i = 0; i < route->setting_count; i++)
        if (!strcasecmp(route->settings[i].key, entry->key)) {
            Faults_Error(faults, entry->line, "%s is given twice", entry->key);
            return;
        }
    if (route->setting_count == ROUTE_MAX_SETTINGS)
        Faults_Error(faults, entry->line, "[cfg] has at most %d keys", ROUTE_MAX_SETTINGS);
    else if (snprintf(setting->key, sizeof setting->key, "%s", entry->key) >= (int)sizeof setting->key ||
             snprintf(setting->value, sizeof setting->value, "%s", entry->value) >=
                 (int)sizeof setting->value)
        Faults_Error(faults, entry->line, "a cfg key has at most 63 bytes, and its value 255");
    else
        route->setting_count++;
}

static void on_section(void *user, char *heading, int line) {
    Reader *reader = user;
    reader->section = (Section)Scan_Among(heading, SECTIONS);
    if (reader->section == SECTION_UNKNOWN)
        Faults_Error(reader->faults, line, "a route has [route], [cfg] and [script], but no [%s]", heading);
}

static void on_entry(void *user, const IniEntry *entry) {
    Reader *reader = user;
    if (reader->section == SECTION_ROUTE)
        read_key(reader, entry);
    else if (reader->section == SECTION_CFG)
        Route_AddSetting(reader->route, entry, reader->faults);
    else if (reader->section == SECTION_SCRIPT) {
        Script_Add(&reader->route->script, entry->key, entry->value, entry->line, reader->faults);
        if (entry->comment && !Scan_AtEnd(entry->comment))
            Faults_Error(
                reader->faults, entry->line,
                "is '%s' a command or a comment? Take out the space before ';', or give it a line of its own",
                entry->comment);
    }
}

static void check_whole(const Reader *reader) {
    const Route *route = reader->route;
    if (!route->ticks && !route->replay)
        Faults_Error(reader->faults, 0, "a route needs its length: 'ticks = N' under [route]");
    if (route->record && route->replay)
        Faults_Error(reader->faults, reader->line_of[KEY_RECORD], "a route records or replays, not both");
    for (size_t i = 0; route->ticks && i < route->script.count; i++) {
        const ScriptStep *step = &route->script.steps[i];
        if (step->tick >= route->ticks && (i == 0 || step->source_line != step[-1].source_line))
            Faults_Error(reader->faults, step->source_line, "tick %d never comes: the last is %d", step->tick,
                         route->ticks - 1);
    }
}

void Route_Start(Route *route) {
    *route = (Route){.step = 16, .w = 640, .h = 480};
}

bool Route_Parse(Route *route, const char *text, size_t size, const char *folder, Faults *faults) {
    Reader reader = {route, folder, faults, SECTION_UNKNOWN, {0}};
    const IniHandler handler = {on_section, on_entry, &reader};
    const int errors = faults->errors;
    Route_Start(route);
    if (IniFile_Parse(text, size, &handler, faults))
        check_whole(&reader);
    Script_Sort(&route->script);
    return faults->errors == errors;
}

bool Route_Set(Route *route, const char *key, const char *value, int line, Faults *faults) {
    Reader reader = {route, ".", faults, SECTION_ROUTE, {0}};
    const int errors = faults->errors;
    char *text = Memory_Format("%s", value);
    read_key(&reader, &(IniEntry){key, text, NULL, line});
    free(text);
    return faults->errors == errors;
}

bool Route_AddKeep(Route *route, const char *text, RouteUnit unit) {
    const char *list = text;
    if (Scan_Word(&list, "ticks") || Scan_Word(&list, "tick"))
        unit = IN_TICKS;
    else if (Scan_Word(&list, "frames") || Scan_Word(&list, "frame"))
        unit = IN_FRAMES;
    if (list != text)
        Scan_Symbol(&list, ':');
    return Ranges_Parse(unit == IN_TICKS ? &route->keep : &route->keep_frames, list);
}

bool Route_Keeps(const Route *route, int32_t frame, int32_t tick) {
    return Ranges_Has(&route->keep_frames, frame) || Ranges_Has(&route->keep, tick);
}

bool Route_AddLinesAt(Route *route, int32_t tick, const char *lines, Faults *faults) {
    const int errors = faults->errors;
    char when[16];
    snprintf(when, sizeof when, "%d", (int)tick);
    Script_Add(&route->script, when, lines, 0, faults);
    Script_Sort(&route->script);
    return faults->errors == errors;
}

void Route_Free(Route *route) {
    free(route->mod);
    free(route->load);
    free(route->replay);
    free(route->cfg);
    free(route->script.steps);
    Route_Start(route);
}
