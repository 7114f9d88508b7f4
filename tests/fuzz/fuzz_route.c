/* An input is a route file or the start of a recording. */
#include "capture/route.h"
#include "fuzz/fuzz.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    POLLS_TRIED = 40
};

/* A route that is accepted is within the engine's limits, and its script can be played. */
static void check(Route *route) {
    Schedule schedule = {.steps = route->script.steps, .count = route->script.count};
    bool keys[SCRIPT_SCANCODES];
    if (route->w % 8 || route->w > 1920 || route->h > 1080 || route->step < 1 ||
        (!route->ticks && !route->replay))
        abort();
    for (size_t i = 1; i < route->script.count; i++)
        if (route->script.steps[i].tick < route->script.steps[i - 1].tick)
            abort();
    for (int32_t tick = 0; tick < POLLS_TRIED; tick++) {
        Schedule_Poll(&schedule, tick);
        for (const char *line; (line = Schedule_NextLine(&schedule));)
            if (!*line || strchr(line, ';'))
                abort();
        Schedule_Keys(&schedule, keys);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *folder, *file;
    if (!folder) {
        folder = Scratch_Folder();
        file = Scratch_Path("recording");
    }
    Faults faults = {.file = "route"};
    Route route;
    int ok;
    if (size >= 7 && !memcmp(data, "LBA2REC", 7)) {
        FILE *out = fopen(file, "wb");
        if (!out || fwrite(data, 1, size, out) != size || fclose(out) != 0)
            abort();
        ok = Route_Read(&route, file, &faults);
    } else {
        ok = Route_Parse(&route, (const char *)data, size, folder, &faults);
    }
    if (ok != !faults.errors)
        abort();
    if (ok)
        check(&route);
    Route_Free(&route);
    return 0;
}
