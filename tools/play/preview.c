#include "play/preview.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/ui/ui.h"
#include "common/memory.h"
#include "play/messages.h"
#include "world/cubes.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LINE_SIZE = 64
};

static struct {
    const char *path;
    FileWatch watch;
    char *error;
} s_preview;

void Preview_GoToScene(const char *path) {
    Timeline timeline;
    char line[LINE_SIZE];
    Timeline_Read(&timeline, path, &(Faults){.file = path});
    const TimelineTrigger trigger = timeline.trigger;
    const int32_t number = timeline.elements && timeline.map != TIMELINE_NONE
                               ? timeline.elements[timeline.map].number
                               : trigger.cube;
    const WorldCube *cube = World_Cube(number <= CUBE_ROOM ? number : TIMELINE_NONE);
    Timeline_Free(&timeline);
    if (!cube && number != TIMELINE_NONE) {
        char *notice =
            Memory_Format("The stage has only cubes 0 to %d, so it shows cube 0 in place of cube %d.",
                          CUBE_ROOM, (int)number);
        Messages_Print(notice);
        free(notice);
    }
    snprintf(line, sizeof line, "cube %d", cube ? (int)number : CUBE_SOUTH);
    Messages_RunQuietly(line);
    for (int i = 0; cube && i < cube->zone_count; i++) {
        const WorldArea area = cube->zones[i].area;
        snprintf(line, sizeof line, "teleport %d 0 %d", (int)(area.x0 + area.x1) / 2,
                 (int)(area.z0 + area.z1) / 2);
        if (cube->zones[i].kind == ZONE_SCENARIO && cube->zones[i].number == trigger.zone)
            Messages_RunQuietly(line);
    }
}

static void forget_error(void) {
    free(s_preview.error);
    s_preview.error = NULL;
}

static bool load(bool anew) {
    FileWatch_Start(&s_preview.watch, s_preview.path);
    if (anew)
        Preview_GoToScene(s_preview.path);
    Messages_Begin();
    const bool ok = Messages_End(anew ? Playback_Play(s_preview.path) : Playback_Reload());
    forget_error();
    if (!ok)
        s_preview.error =
            Memory_Format("%s%s", Messages_Latest(),
                          anew ? "Waiting for the next save." : "The last good version plays on.");
    else if (!anew)
        Messages_Print("reloaded");
    fflush(stdout);
    return ok;
}

bool Preview_Open(const char *path) {
    s_preview.path = path;
    Playback_RestAtEnd(true);
    return load(true);
}

void Preview_Close(void) {
    forget_error();
    FileWatch_Stop(&s_preview.watch);
    s_preview.path = NULL;
}

void Preview_Watch(int32_t dt_ms) {
    const PlaybackStatus status = Playback_Status();
    if (FileWatch_Step(&s_preview.watch, dt_ms))
        load(!status.head || !FileWatch_Has(&s_preview.watch, status.path));
}

const char *Preview_Error(void) {
    return s_preview.error ? s_preview.error : "";
}

void Preview_Restart(void) {
    if (Playback_Status().head) {
        Playback_Seek(0);
        Playback_Pause(0);
    } else if (s_preview.path) {
        load(true);
    }
}
