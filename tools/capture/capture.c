#include "capture/capture.h"

#include "capture/engine_file.h"
#include "capture/engine_log.h"
#include "capture/folder.h"
#include "capture/frame_png.h"
#include "capture/refusals.h"
#include "capture/route_lines.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/system.h"
#include "island/island.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define ISLAND_FOLDER "island"

enum {
    PROGRESS_SECONDS_IN_A_LOG = 10,
    PROGRESS_WIDTH = 72
};

typedef struct {
    const Route *route;
    const CaptureOptions *options;
    const char *draft; /* the folder that is written */
    Faults *faults;
    FILE *index;
    int32_t frames;
    bool patched;     /* the director has described a frame */
    IndexShows shows; /* of the frame before */
    bool is_stopped;
    time_t reported;
} Writer;

static bool cannot_write(const Writer *writer) {
    Faults_Error(writer->faults, 0, "cannot write the capture in %s: %s", writer->options->folder,
                 strerror(errno));
    return false;
}

static bool spares_inputs(const Route *route, const CaptureOptions *options, Faults *faults) {
    const char *inputs[] = {route->mod, route->load, route->replay, route->cfg, options->game_dir};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        if (inputs[i] && CaptureFolder_WouldDisplace(options->folder, inputs[i])) {
            Faults_Error(faults, 0, "this run would replace its own input, %s: name another folder",
                         inputs[i]);
            return false;
        }
    }
    return true;
}

static void write_head(const Writer *writer) {
    const Route *route = writer->route;
    const char *engine = writer->options->engine;
    IndexHead head;
    const size_t size = sizeof head.facts[0];
    snprintf(head.facts[INDEX_ROUTE], size, "%016" PRIx64, Route_Hash(route));
    snprintf(head.facts[INDEX_SOURCE], size, "%s", engine ? "engine" : "stage");
    snprintf(head.facts[INDEX_STEP], size, "%d", route->step);
    snprintf(head.facts[INDEX_SIZE], size, "%dx%d", route->w, route->h);
    snprintf(head.facts[INDEX_ARCH], size, "%.31s", System_Architecture());
    snprintf(head.facts[INDEX_SOUND], size, "%s", ROUTE_SOUND_NAMES[route->sound]);
    Index_WriteHead(writer->index, &head);
    IndexNotes notes = {.program = IndexNotes_Clean(engine ? engine : "the stage"),
                        .given = RouteLines_Make(route)};
    IndexNotes_Write(&notes, writer->index);
    IndexNotes_Free(&notes);
    fflush(writer->index);
}

/* NULL if it is unknown. The stage's leaves out the hash of our sources, which do not include the stage. */
static char *version_of(const char *engine, const char *log) {
    if (!engine)
        return Memory_Format("%.*s", (int)(strstr(Cine_Version(), " sources") - Cine_Version()),
                             Cine_Version());
    const EngineFile file = EngineFile_Examine(engine);
    free(file.path);
    char *banner = EngineLog_Version(log);
    if (!file.patch[0])
        return banner;
    char *version = Memory_Format("%s, with %s", banner ? banner : "an engine", file.patch);
    free(banner);
    return version;
}

/* An engine's version is known only from its log, so it comes last. */
static void write_end(const Writer *writer, const char *log, const IndexEnd *end) {
    IndexNotes notes = {.version = version_of(writer->options->engine, log),
                        .is_stopped = writer->is_stopped};
    IndexNotes_Write(&notes, writer->index);
    IndexNotes_Free(&notes);
    Index_WriteEnd(writer->index, writer->frames, end);
}

/* A terminal gets one line that is written over each second, and a log a new line now and then. */
static void show_progress(Writer *writer, int32_t tick) {
    FILE *out = writer->options->progress;
    const time_t now = time(NULL);
    if (!out || now == writer->reported)
        return;
    const bool terminal = isatty(fileno(out));
    if (!terminal && now < writer->reported + PROGRESS_SECONDS_IN_A_LOG)
        return;
    writer->reported = now;
    fprintf(out, "frame %d", writer->frames);
    if (tick != INDEX_UNKNOWN && writer->route->ticks)
        fprintf(out, ", tick %d of %d", tick, writer->route->ticks);
    if (writer->options->video)
        fprintf(out, ", %d s of video", (int)(Video_Milliseconds(writer->options->video) / 1000));
    if (writer->options->video && Video_Milliseconds(writer->options->video) < writer->route->scene_ms)
        fprintf(out, " of about %d", (int)((writer->route->scene_ms + 999) / 1000));
    fputc(terminal ? '\r' : '\n', out);
    fflush(out);
}

static bool is_as_expected(const Writer *writer, uint64_t hash) {
    const Index *expected = writer->options->expected;
    return !expected || (writer->frames < expected->count && expected->frames[writer->frames].hash == hash);
}

static int store_frame(void *user, const TapMessage *message, CinePicture pixels) {
    Writer *writer = user;
    if (writer->options->interrupted && *writer->options->interrupted) {
        Faults_Error(writer->faults, 0, "the run was interrupted");
        return false;
    }
    if (message->frame.shows != writer->shows)
        Index_WriteShows(writer->index, message->frame.shows);
    writer->shows = message->frame.shows;
    Index_WriteFrame(writer->index, writer->frames, &message->frame);
    const bool differs = !is_as_expected(writer, message->frame.hash);
    const bool is_kept = differs || Route_Keeps(writer->route, writer->frames, message->frame.tick);
    if (ferror(writer->index) || (is_kept && !FramePng_Write(writer->draft, writer->frames, pixels)))
        return cannot_write(writer);
    writer->is_stopped = differs;
    writer->frames++;
    writer->patched = writer->patched || message->frame.has_shown;
    show_progress(writer, message->frame.tick);
    return !writer->is_stopped;
}

static bool play(Writer *writer, IndexEnd *end) {
    const CaptureOptions *options = writer->options;
    char *island = Files_Join(writer->draft, ISLAND_FOLDER),
         *user = Files_Join(writer->draft, PLAYER_USER_FOLDER);
    const Player player = {.folder = writer->draft,
                           .wants_all_pixels = options->expected != NULL,
                           .on_frame = store_frame,
                           .user = writer,
                           .video = options->video,
                           .engine = options->engine,
                           .game_dir = options->game_dir ? options->game_dir : island,
                           .timeout = options->timeout,
                           .logger = options->logger};
    const bool ok = options->engine ? (options->game_dir || Island_Write(island, writer->route->rain)) &&
                                          Player_InEngine(&player, writer->route, end, writer->faults)
                                    : Player_OnStage(&player, writer->route, end, writer->faults);
    if (options->progress && isatty(fileno(options->progress)))
        fprintf(options->progress, "%*s\r", PROGRESS_WIDTH, "");
    Files_RemoveTree(island);
    if (!options->keep_user_folder)
        Files_RemoveTree(user);
    free(user);
    free(island);
    return ok || writer->is_stopped;
}

static bool took_every_line(const Writer *writer, const char *log) {
    return writer->options->allow_refusals ||
           Refusals_Check(log, writer->route, writer->patched, writer->faults);
}

static bool write_index(Writer *writer, const char *partial, const char *whole, IndexEnd *end) {
    writer->index = fopen(partial, "wb");
    if (!writer->index)
        return cannot_write(writer);
    write_head(writer);
    char *log = Files_Join(writer->draft, PLAYER_LOG);
    const bool played = play(writer, end) && took_every_line(writer, log);
    if (played)
        write_end(writer, log, end);
    free(log);
    const bool closed = fclose(writer->index) == 0;
    return played && ((closed && rename(partial, whole) == 0) || cannot_write(writer));
}

/* Asked before anything is written. */
static bool takes_engine(const CaptureOptions *options, Faults *faults) {
    if (!options->engine)
        return true;
    const EngineFile file = EngineFile_Examine(options->engine);
    const char *why = EngineFile_WhyNot(&file, options->logger);
    free(file.path);
    if (why)
        Faults_Error(faults, 0, "%s: %s", options->engine, why);
    return !why;
}

bool Capture_Run(const Route *route, const CaptureOptions *options, CaptureResult *result, Faults *faults) {
    CaptureFolder folder;
    *result = (CaptureResult){.end = INDEX_END_UNKNOWN};
    if (!takes_engine(options, faults) || !spares_inputs(route, options, faults) ||
        !CaptureFolder_Open(&folder, options->folder, options->is_temporary ? NULL : options->progress,
                            faults))
        return false;
    Writer writer = {
        .route = route, .options = options, .draft = folder.draft, .faults = faults, .reported = time(NULL)};
    char *partial = Files_Join(folder.draft, CAPTURE_PARTIAL_INDEX),
         *whole = Files_Join(folder.draft, INDEX_NAME);
    const bool written = write_index(&writer, partial, whole, &result->end);
    result->frames = writer.frames;
    free(whole);
    free(partial);
    return CaptureFolder_Close(&folder, written) && written;
}
