/* The two kinds of file that give a route: an INI file, and the head of one of the engine's recordings. */
#include "capture/route.h"

#include "common/files.h"
#include "common/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUTE_MAX_BYTES = 4 << 20
};

/* A recording starts with lines of KEY=VALUE, which tell how it was made, and then an empty line. */
static void read_recording_line(Route *route, char *text, int line, Faults *faults) {
    static const char SETTING[] = "settings.";
    char *value = strchr(text, '=');
    if (!value)
        return;
    *value++ = '\0';
    if (!strncmp(text, SETTING, strlen(SETTING)))
        Route_AddSetting(route, &(IniEntry){text + strlen(SETTING), value, NULL, line}, faults);
    else if (!strcmp(text, "mode.resolution"))
        Route_Set(route, "size", value, line, faults);
    else if (!strcmp(text, "mode.audio"))
        route->sound = strcmp(value, "0") != 0 ? SOUND_DUMMY : SOUND_NONE;
    else if (!strcmp(text, "mode.fixed_dt") && !strcmp(value, "0"))
        Faults_Error(faults, line, "recorded without --fixed-dt, so no two replays would be alike");
    else if (!strcmp(text, "mode.fixed_dt"))
        Route_Set(route, "step", value, line, faults);
}

static bool read_recording(Route *route, FILE *file, const char *path, Faults *faults) {
    const int errors = faults->errors;
    char text[4096];
    route->replay = System_RealPath(path);
    for (int line = 1; fgets(text, sizeof text, file) && text[0] != '\n' && faults->errors == errors;
         line++) {
        text[strcspn(text, "\n")] = '\0';
        read_recording_line(route, text, line, faults);
    }
    if (feof(file))
        Faults_Error(faults, 0, "the recording is cut short");
    return faults->errors == errors;
}

/* NULL for any other file. */
static FILE *open_recording(const char *path) {
    static const char MAGIC[] = "LBA2REC ";
    char start[sizeof MAGIC] = "";
    FILE *file = Files_IsFile(path) ? fopen(path, "rb") : NULL;
    if (!file || (fgets(start, sizeof start, file) && !strcmp(start, MAGIC)))
        return file;
    fclose(file);
    return NULL;
}

bool Route_Read(Route *route, const char *path, Faults *faults) {
    Route_Start(route);
    faults->file = path;
    FILE *recording = open_recording(path);
    if (recording) {
        const bool ok = read_recording(route, recording, path, faults);
        fclose(recording);
        return ok;
    }
    size_t size;
    char *folder = Files_Parent(path);
    char *text = IniFile_Load(path, ROUTE_MAX_BYTES, &size, faults);
    const bool ok = text && Route_Parse(route, text, size, folder, faults);
    free(folder);
    free(text);
    return ok;
}
