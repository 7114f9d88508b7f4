#include "verify/sighting.h"

#include "common/blob.h"
#include "common/files.h"
#include "common/memory.h"
#include "verify/state_dump.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 256 << 20,
    FADE_FRAMES = 600, /* that a tick may present without a poll */
    /* Of a menu's frames, these are kept, as long as they fit. */
    FIRST_MENU_FRAME = 2,
    MENU_FRAMES = 14,
    MAX_KEPT_PIXELS = 32 << 20
};

typedef struct {
    const Bench *bench;
    const Play *play;
    Sighting *seen;
    int32_t frames_in_tick;
    size_t kept_pixels;
} Watch;

bool Bench_IsStopped(const Bench *bench) {
    return bench->stop && *bench->stop;
}

bool SeenFrame_ShowsOurs(const SeenFrame *frame) {
    return frame->is.shows != SHOWS_GAME && frame->is.shows != SHOWS_UNKNOWN;
}

static uint32_t *keep_pixels(Watch *watch, CinePicture picture) {
    const size_t count = (size_t)picture.w * (size_t)picture.h;
    if (!picture.pixels || count != watch->seen->pixels_in_frame ||
        watch->frames_in_tick < FIRST_MENU_FRAME || watch->frames_in_tick >= FIRST_MENU_FRAME + MENU_FRAMES ||
        watch->kept_pixels + count > MAX_KEPT_PIXELS)
        return NULL;
    uint32_t *pixels = Memory_Resize(NULL, count, sizeof *pixels), *next = pixels;
    for (int32_t y = 0; y < picture.h; y++)
        for (int32_t x = 0; x < picture.w; x++)
            *next++ = picture.pixels[(size_t)y * (size_t)picture.stride + (size_t)x] & 0xFFFFFF;
    watch->kept_pixels += count;
    return pixels;
}

static int take_frame(void *user, const TapMessage *message, CinePicture picture) {
    Watch *watch = user;
    Sighting *seen = watch->seen;
    watch->frames_in_tick = message->frame.tick == seen->last_tick ? watch->frames_in_tick + 1 : 0;
    seen->last_tick = message->frame.tick;
    seen->frames = Memory_Grow(seen->frames, (size_t)seen->frame_count, sizeof *seen->frames);
    seen->frames[seen->frame_count++] =
        (SeenFrame){message->frame, message->draws, message->engine_ns, keep_pixels(watch, picture)};
    return !Bench_IsStopped(watch->bench) && watch->frames_in_tick <= watch->play->patience + FADE_FRAMES;
}

/* ---- The route ---- */

static bool has_modal_line(const Play *play, int32_t tick) {
    for (int32_t i = 0; i < play->line_count; i++)
        if (play->lines[i].tick == tick && play->lines[i].is_modal)
            return true;
    return false;
}

/* Has the engine dump its state at each beat, and notes the ticks of the screenshots that it asks for. */
static void add_probes(Play *probed, const Play *play, Method method, Sighting *seen) {
    for (int32_t i = 1; i < play->line_count; i++) {
        const int32_t tick = play->lines[i].tick;
        if (tick == play->lines[i - 1].tick || tick >= play->ticks)
            continue;
        Play_Add(probed, tick, "dumpstate");
        if (method == BY_RECORDING && !has_modal_line(play, tick)) {
            Play_Add(probed, tick, "screenshot");
            seen->shots[seen->shot_count++].tick = tick;
        }
    }
}

static bool make_route(Route *route, const Bench *bench, const Play *play, Sighting *seen) {
    Play *probed = Memory_Resize(NULL, 1, sizeof *probed);
    *probed = *play;
    add_probes(probed, play, bench->method, seen);
    char *text = Play_Route(probed);
    const bool ok =
        Route_Parse(route, text, strlen(text), ".", &(Faults){.report = Faults_Print, .user = stderr});
    route->record = bench->method == BY_RECORDING;
    for (int32_t i = 0; bench->method == BY_FRAMES && i < play->line_count; i++)
        if (play->lines[i].menu_tick)
            route->keep.list[route->keep.count++] =
                (Range){play->lines[i].menu_tick, play->lines[i].menu_tick + 1};
    free(text);
    free(probed);
    return ok;
}

/* ---- What the engine left ---- */

static Blob read_file(const char *folder, const char *name) {
    char *path = Files_Join(folder, name);
    const Blob file = Blob_Read(path, MAX_FILE_BYTES);
    free(path);
    return file;
}

static void add_state(Sighting *seen, Blob file) {
    if (file.data && seen->state_count <= PLAY_MAX_BEATS) {
        seen->states[seen->state_count] = (char *)file.data;
        StateDump_KeepGame(seen->states[seen->state_count++]);
    } else {
        Blob_Free(&file);
    }
}

/* The engine names these KIND_SECOND, and from the second one in a second on, KIND_SECOND_NUMBER. */
static int by_age(const void *left, const void *right) {
    const char *names[] = {*(char *const *)left, *(char *const *)right};
    long long seconds[2], numbers[2];
    for (int i = 0; i < 2; i++) {
        char *rest;
        seconds[i] = strtoll(names[i] + strcspn(names[i], "0123456789"), &rest, 10);
        numbers[i] = *rest == '_' ? strtoll(rest + 1, NULL, 10) : 0;
    }
    const long long *key = seconds[0] != seconds[1] ? seconds : numbers;
    return key[0] < key[1] ? -1 : key[0] > key[1] ? 1 : 0;
}

static void read_probes(Sighting *seen, const char *run_folder) {
    char *folder = Files_Join(run_folder, PLAYER_USER_FOLDER "/save/shoot");
    FileList files = {0};
    int32_t shots = 0;
    if (Files_List(folder, &files) && files.count)
        qsort(files.names, files.count, sizeof *files.names, by_age);
    for (size_t i = 0; i < files.count; i++) {
        Blob file = read_file(folder, files.names[i]);
        if (strstr(files.names[i], ".json")) {
            add_state(seen, file);
            continue;
        }
        if (file.data && shots < seen->shot_count)
            seen->shots[shots++].hash = Blob_Hash(file.data, file.size);
        Blob_Free(&file);
    }
    seen->shot_count = shots;
    Files_FreeList(&files);
    free(folder);
}

/* Returns whether the engine wrote its last state, as it does when it ends in good order. */
static bool read_folder(Sighting *seen, const char *folder) {
    Blob log = read_file(folder, PLAYER_LOG), recording = read_file(folder, PLAYER_RECORDING);
    const Blob last_state = read_file(folder, PLAYER_STATE);
    Blob_AddText(&log, "");
    seen->log = (char *)log.data;
    seen->ticks = RecordedTicks_Parse(recording.data, recording.size);
    Blob_Free(&recording);
    read_probes(seen, folder);
    const bool has_last_state = last_state.data != NULL;
    add_state(seen, last_state);
    return has_last_state;
}

/* An engine whose game ends before its last --exec-at exits as if it had failed. */
static RunEnd judge_end(PlayerEnding ending, bool has_last_state) {
    switch (ending.kind) {
    case ENDING_PLAYED:
        return RUN_PLAYED;
    case ENDING_STOPPED:
        return RUN_WAITS;
    case ENDING_HUNG:
        return RUN_HUNG;
    case ENDING_CRASHED:
        return RUN_CRASHED;
    case ENDING_QUIT_EARLY:
    case ENDING_FAILED:
        return has_last_state ? RUN_GAME_ENDED : RUN_FAILED;
    default:
        return RUN_UNSEEN;
    }
}

/* A recording holds the game to the wall clock, and without frames only the whole run can be timed. */
static int32_t timeout_for(const Bench *bench, Side side, const Play *play) {
    const int32_t steps = play->patience + (side == SIDE_STOCK ? 3 * play->ticks + FADE_FRAMES : 0);
    return bench->timeout + (bench->method == BY_RECORDING ? steps * play->step / 1000 : 0);
}

Sighting Sighting_Take(const Bench *bench, Side side, const Play *play) {
    static const char *const TELEMETRY[] = {"--record-telemetry", NULL};
    Sighting seen = {.last_tick = INDEX_UNKNOWN, .pixels_in_frame = (size_t)play->w * (size_t)play->h};
    Watch watch = {.bench = bench, .play = play, .seen = &seen};
    PlayerEnding ending = {.kind = ENDING_NOT_STARTED};
    const bool records = bench->method == BY_RECORDING;
    const Player player = {.folder = bench->folder,
                           .on_frame = take_frame,
                           .user = &watch,
                           .engine = bench->engines[side],
                           .game_dir = bench->game_dir,
                           .timeout = timeout_for(bench, side, play),
                           .logger = !records             ? LOGGER_OUTSIDE
                                     : side == SIDE_STOCK ? LOGGER_NONE
                                                          : LOGGER_INSIDE,
                           .more_options = records ? TELEMETRY : NULL,
                           .ending = &ending};
    Route route;
    IndexEnd end;
    if (make_route(&route, bench, play, &seen) && !Bench_IsStopped(bench) &&
        Files_RemoveTree(bench->folder) && Files_MakeFolders(bench->folder))
        Player_InEngine(&player, &route, &end, &(Faults){0});
    Route_Free(&route);
    const bool has_last_state = read_folder(&seen, bench->folder);
    Files_RemoveTree(bench->folder);
    seen.end = Bench_IsStopped(bench) ? RUN_STOPPED : judge_end(ending, has_last_state);
    seen.status = ending.status;
    if (seen.ticks.count)
        seen.last_tick = seen.ticks.count - 1;
    if (seen.last_tick < 0)
        seen.last_tick = 0;
    return seen;
}

void Sighting_Free(Sighting *sighting) {
    for (int32_t i = 0; i < sighting->frame_count; i++)
        free(sighting->frames[i].pixels);
    for (int32_t i = 0; i < sighting->state_count; i++)
        free(sighting->states[i]);
    free(sighting->frames);
    free(sighting->ticks.list);
    free(sighting->log);
    *sighting = (Sighting){0};
}

bool Sighting_IsSound(const Sighting *sighting) {
    return sighting->end == RUN_PLAYED || sighting->end == RUN_GAME_ENDED;
}
