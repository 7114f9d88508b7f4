#include "play/preview.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/scene_chain.h"
#include "common/files.h"
#include "common/memory.h"
#include "play/messages.h"
#include "world/cubes.h"

#include <SDL.h>
#include <sys/stat.h>

enum {
    WATCH_MS = 100,
    LINE_SIZE = 64,
    SMALL_FILE = 1 << 16
};

static struct {
    const char *path;
    FileList files;        /* of the whole chain, also those that are missing */
    uint32_t loaded, seen; /* their stamp when last read, and when last looked at */
    int32_t unwatched_ms;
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

/* ---- Noticing a save ---- */

static void list_files(void) {
    SceneChain *chain = Memory_Resize(NULL, 1, sizeof *chain);
    char path[MOD_PATH_SIZE];
    Files_FreeList(&s_preview.files);
    Files_AddToList(&s_preview.files, Memory_Format("%s", s_preview.path));
    SceneChain_Load(chain, s_preview.path, NULL, &(Faults){.file = s_preview.path});
    for (const ChainScene *scene = chain->scenes; scene < chain->scenes + chain->scene_count; scene++)
        for (int32_t i = 0; i < scene->timeline.asset_count; i++) {
            const char *name = Timeline_Text(&scene->timeline, scene->timeline.assets[i].path);
            if (!ModPath_Resolve(scene->path, ModPath_FolderLength(s_preview.path), name, path))
                Files_AddToList(&s_preview.files, Memory_Format("%s", path));
        }
    SceneChain_Free(chain);
    free(chain);
}

/* Times are in whole seconds, so a small timeline, which may be saved twice in one, is also read. */
static uint32_t stamp_files(void) {
    uint32_t stamp = 0;
    for (size_t i = 0; i < s_preview.files.count; i++) {
        const char *path = s_preview.files.names[i];
        struct stat status = {0};
        size_t size = 0;
        char *text = stat(path, &status) == 0 && ModPath_IsIni(path + ModPath_FolderLength(path))
                         ? Files_Read(path, SMALL_FILE, &size)
                         : NULL;
        const int64_t facts[] = {status.st_mtime, status.st_size, (int64_t)status.st_ino};
        stamp = SDL_crc32(SDL_crc32(stamp, facts, sizeof facts), text, text ? size : 0);
        free(text);
    }
    return stamp;
}

static void forget_error(void) {
    free(s_preview.error);
    s_preview.error = NULL;
}

static bool load(bool anew) {
    list_files();
    s_preview.loaded = s_preview.seen = stamp_files();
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
    Playback_RestAtEnd(1);
    return load(true);
}

void Preview_Close(void) {
    forget_error();
    Files_FreeList(&s_preview.files);
    s_preview.path = NULL;
}

static bool is_playing(void) {
    const PlaybackStatus status = Playback_Status();
    for (size_t i = 0; status.head && i < s_preview.files.count; i++)
        if (strcmp(s_preview.files.names[i], status.path) == 0)
            return true;
    return false;
}

/* A save is taken up once the files have stood still from one look to the next, so never half written. */
void Preview_Watch(int32_t dt_ms) {
    s_preview.unwatched_ms += s_preview.path ? dt_ms : 0;
    if (s_preview.unwatched_ms < WATCH_MS)
        return;
    const uint32_t stamp = stamp_files();
    const bool stands_still = stamp == s_preview.seen;
    s_preview.unwatched_ms = 0;
    s_preview.seen = stamp;
    if (stands_still && stamp != s_preview.loaded)
        load(!is_playing());
}

const char *Preview_Error(void) {
    return s_preview.error ? s_preview.error : "";
}

/* ---- Moving in time ---- */

void Preview_Scrub(int32_t time) {
    Playback_Pause(1);
    Playback_Seek(time > 0 ? time : 0);
}

void Preview_Restart(void) {
    if (Playback_Status().head) {
        Playback_Seek(0);
        Playback_Pause(0);
    } else if (s_preview.path) {
        load(true);
    }
}
