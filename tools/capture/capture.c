#define _GNU_SOURCE
#include "capture/capture.h"

#include "capture/frame_png.h"
#include "common/files.h"
#include "common/memory.h"
#include "island/game_folder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

/* The index has this name until it is whole. It also marks the folder of a run that failed as ours. */
#define DRAFT_NAME "index.partial"
#define ISLAND_FOLDER "island"

enum {
    PROGRESS_SECONDS_IN_A_LOG = 10
};

static const char *const OUR_NAMES[] = {FRAME_PNG_FOLDER, ISLAND_FOLDER,    PLAYER_USER_FOLDER,
                                        PLAYER_LOG,       PLAYER_RECORDING, PLAYER_SOUND,
                                        PLAYER_STATE,     INDEX_NAME,       DRAFT_NAME};

typedef struct {
    const Route *route;
    const CaptureOptions *options;
    Faults *faults;
    FILE *index;
    int32_t frames;
    time_t reported;
} Writer;

static int cannot_write(Faults *faults, const char *folder) {
    Faults_Error(faults, 0, "cannot write the capture in %s: %s", folder, strerror(errno));
    return 0;
}

static int remove_from(const char *folder, const char *name) {
    char *path = Files_Join(folder, name);
    const int ok = Files_RemoveTree(path);
    free(path);
    return ok;
}

static int has_index(const char *folder, const char *name) {
    char *path = Files_Join(folder, name);
    const int found = Index_IsOne(path);
    free(path);
    return found;
}

static int is_free_or_ours(const char *folder) {
    FileList list;
    Files_List(folder, &list);
    const int empty = !list.count;
    Files_FreeList(&list);
    return empty || has_index(folder, INDEX_NAME) || has_index(folder, DRAFT_NAME);
}

static int is_inside(const char *path, const char *folder, const char *name) {
    char *real = path ? realpath(path, NULL) : NULL, *outer = realpath(folder, NULL);
    char *inner = Memory_Format("%s/", real ? real : ""),
         *start = Memory_Format("%s/%s/", outer ? outer : folder, name);
    const int inside = !strncmp(inner, start, strlen(start));
    free(start);
    free(inner);
    free(outer);
    free(real);
    return inside;
}

/* An input that replacing the capture would remove, or NULL. */
static const char *input_in_the_way(const Route *route, const CaptureOptions *options) {
    const char *inputs[] = {route->mod, route->load, route->replay, route->cfg, options->game_dir};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
        for (size_t name = 0; name < sizeof OUR_NAMES / sizeof *OUR_NAMES; name++)
            if (is_inside(inputs[i], options->folder, OUR_NAMES[name]))
                return inputs[i];
    return NULL;
}

static int clear_folder(const Route *route, const CaptureOptions *options, Faults *faults) {
    const char *folder = options->folder, *input = input_in_the_way(route, options);
    if (!is_free_or_ours(folder)) {
        Faults_Error(faults, 0, "%s holds other files than a capture: name a new or empty folder", folder);
        return 0;
    }
    if (input) {
        Faults_Error(faults, 0, "this run would replace its own input, %s: name another folder", input);
        return 0;
    }
    int ok = Files_MakeFolders(folder);
    for (size_t i = 0; ok && i < sizeof OUR_NAMES / sizeof *OUR_NAMES; i++)
        ok = remove_from(folder, OUR_NAMES[i]);
    return ok || cannot_write(faults, folder);
}

static void write_head(const Writer *writer) {
    const Route *route = writer->route;
    struct utsname system;
    IndexHead head;
    const size_t size = sizeof head.facts[0];
    uname(&system);
    snprintf(head.facts[INDEX_ROUTE], size, "%016" PRIx64, Route_Hash(route));
    snprintf(head.facts[INDEX_SOURCE], size, "%s", writer->options->engine ? "engine" : "stage");
    snprintf(head.facts[INDEX_STEP], size, "%d", route->step);
    snprintf(head.facts[INDEX_SIZE], size, "%dx%d", route->w, route->h);
    snprintf(head.facts[INDEX_ARCH], size, "%.31s", system.machine);
    snprintf(head.facts[INDEX_SOUND], size, "%s", ROUTE_SOUND_NAMES[route->sound]);
    Index_WriteHead(writer->index, &head);
    fflush(writer->index);
}

/* A terminal gets one line that is written over each second, and a log a new line now and then. */
static void show_progress(Writer *writer, int32_t tick) {
    FILE *out = writer->options->progress;
    const time_t now = time(NULL);
    if (!out || now == writer->reported)
        return;
    const int terminal = isatty(fileno(out));
    if (!terminal && now < writer->reported + PROGRESS_SECONDS_IN_A_LOG)
        return;
    writer->reported = now;
    fprintf(out, "frame %d", writer->frames);
    if (tick != INDEX_UNKNOWN && writer->route->ticks)
        fprintf(out, ", tick %d of %d", tick, writer->route->ticks);
    fputc(terminal ? '\r' : '\n', out);
    fflush(out);
}

static int store_frame(void *user, const TapMessage *message, CinePicture pixels) {
    Writer *writer = user;
    const char *folder = writer->options->folder;
    Index_WriteFrame(writer->index, writer->frames, &message->frame);
    if (ferror(writer->index) || (pixels.pixels && !FramePng_Write(folder, writer->frames, pixels)))
        return cannot_write(writer->faults, folder);
    writer->frames++;
    show_progress(writer, message->frame.tick);
    return 1;
}

static int write_island(const char *folder, int rain) {
    GameFiles game;
    GameFiles_Build(&game, rain);
    const int ok = GameFolder_Write(folder, &game);
    GameFiles_Free(&game);
    return ok;
}

static int play(Writer *writer, IndexEnd *end) {
    const CaptureOptions *options = writer->options;
    char *island = Files_Join(options->folder, ISLAND_FOLDER);
    const Player player = {.folder = options->folder,
                           .keep = options->keep,
                           .on_frame = store_frame,
                           .user = writer,
                           .engine = options->engine,
                           .game_dir = options->game_dir ? options->game_dir : island,
                           .timeout = options->timeout};
    const int ok = options->engine ? (options->game_dir || write_island(island, writer->route->rain)) &&
                                         Player_InEngine(&player, writer->route, end, writer->faults)
                                   : Player_OnStage(&player, writer->route, end, writer->faults);
    Files_RemoveTree(island);
    if (!options->keep_user_folder)
        remove_from(options->folder, PLAYER_USER_FOLDER);
    free(island);
    return ok;
}

static int write_capture(Writer *writer, const char *draft, const char *whole, IndexEnd *end) {
    const char *folder = writer->options->folder;
    writer->index = fopen(draft, "we");
    if (!writer->index)
        return cannot_write(writer->faults, folder);
    write_head(writer);
    const int played = play(writer, end);
    if (writer->options->progress && isatty(fileno(writer->options->progress)))
        fputs("\033[K", writer->options->progress); /* clears the progress line */
    if (played)
        Index_WriteEnd(writer->index, writer->frames, end);
    const int closed = fclose(writer->index) == 0;
    return played && ((closed && rename(draft, whole) == 0) || cannot_write(writer->faults, folder));
}

int Capture_Run(const Route *route, const CaptureOptions *options, CaptureResult *result, Faults *faults) {
    Writer writer = {route, options, faults, NULL, 0, time(NULL)};
    char *draft = Files_Join(options->folder, DRAFT_NAME), *whole = Files_Join(options->folder, INDEX_NAME);
    *result = (CaptureResult){0, INDEX_END_UNKNOWN};
    const int ok = clear_folder(route, options, faults) && write_capture(&writer, draft, whole, &result->end);
    result->frames = writer.frames;
    free(whole);
    free(draft);
    return ok;
}
