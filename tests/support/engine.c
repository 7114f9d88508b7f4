#define _GNU_SOURCE
#include "support/engine.h"

#include "CINE/version.h"
#include "capture/capture.h"
#include "capture/frame_png.h"
#include "common/files.h"
#include "common/memory.h"
#include "island/island.h"
#include "support/scratch.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 };

static void *keep(void *block) {
    if (block)
        Scratch_Keep(block);
    return block;
}

const char *Engine_Program(EngineKind kind) {
    return kind == STAGE ? NULL : getenv(kind == STOCK ? "LBA2_STOCK" : "LBA2_ENGINE");
}

/* Written once for all of a program's runs. */
static const char *island(int rain) {
    const char *folder = Scratch_Path("engine-island-%d", rain);
    return Files_IsFolder(folder) || Island_Write(folder, rain) ? folder : NULL;
}

/* Frees the route. Returns NULL after a message. */
static EngineRun *capture(EngineKind kind, Route *route, Faults *faults) {
    EngineRun *run = keep(Memory_Resize(NULL, 1, sizeof *run));
    *run = (EngineRun){.folder = Scratch_Folder()};
    CaptureOptions options = {.folder = run->folder, .engine = Engine_Program(kind), .keep_user_folder = 1, .timeout = 20};
    options.game_dir = options.engine ? island(route->rain) : NULL;
    CaptureResult result;
    const int ok = !faults->errors && (kind == STAGE || options.engine) && Capture_Run(route, &options, &result, faults) &&
                   Index_Read(&run->index, Engine_Path(run, INDEX_NAME), faults);
    Route_Free(route);
    keep(run->index.frames);
    if (!ok)
        return NULL;
    run->log = Scratch_Read(Engine_Path(run, PLAYER_LOG));
    return run;
}

static EngineRun *capture_text(EngineKind kind, const char *body) {
    Faults faults = {.report = Faults_Print, .user = stderr, .file = "route"};
    Route route;
    const char *text = Scratch_Keep(Memory_Format("[route]\n%s", body));
    Route_Parse(&route, text, strlen(text), Scratch_Path("."), &faults);
    return capture(kind, &route, &faults);
}

static const EngineRun *or_fail(const EngineRun *run, const char *route) {
    if (!run) {
        fail_msg("this route did not play:\n%s", route);
        abort();
    }
    return run;
}

static const char *format_route(const char *format, va_list args) __attribute__((format(printf, 1, 0)));
static const char *format_route(const char *format, va_list args) {
    char *body;
    if (vasprintf(&body, format, args) < 0)
        abort();
    return Scratch_Keep(body);
}

const EngineRun *Engine_Run(EngineKind kind, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *body = format_route(format, args);
    va_end(args);
    return or_fail(capture_text(kind, body), body);
}

EnginePair Engine_RunBoth(const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *body = format_route(format, args);
    va_end(args);
    return (EnginePair){Engine_Run(STOCK, "%s", body), Engine_Run(PATCHED, "%s", body)};
}

const EngineRun *Engine_RunFile(EngineKind kind, const char *name, const char *lines) {
    Faults faults = {.report = Faults_Print, .user = stderr};
    Route route;
    const char *path = Scratch_Keep(Memory_Format(CINE_SOURCE_DIR "/cfg/routes/%s.ini", name));
    if (Route_Read(&route, path, &faults) && lines)
        Route_AddLines(&route, lines, &faults);
    return or_fail(capture(kind, &route, &faults), path);
}

static void require_answer(EngineKind kind, const char *answer, const char *otherwise) {
    const EngineRun *run = capture_text(kind, "ticks = 1\nsize = 320x200\n[script]\n0 = cine version\n");
    if (run && strstr(run->log, answer))
        return;
    fprintf(stderr, "%s: %s ('cine version' should give '%s')\n", Engine_Program(kind), run ? otherwise : "does not run",
            answer);
    exit(EXIT_FAILURE);
}

void Engine_Require(void) {
    for (EngineKind kind = STOCK; kind <= PATCHED; kind++)
        if (!Engine_Program(kind) || !*Engine_Program(kind)) {
            puts("skipped: set LBA2_ENGINE to a patched engine's program, and LBA2_STOCK to an unpatched one's");
            exit(EXIT_SKIPPED);
        }
    require_answer(STOCK, "Unknown command: cine", "LBA2_STOCK must name an unpatched engine");
    require_answer(PATCHED, Cine_Version(), "was not built from this checkout's sources: patch and build it again");
}

int32_t Engine_FrameNumber(const EngineRun *run, int32_t tick) {
    for (int32_t i = 0; i < run->index.count; i++)
        if (run->index.frames[i].tick == tick)
            return i;
    fail_msg("no frame was presented in tick %d", tick);
    return 0;
}

const IndexFrame *Engine_Frame(const EngineRun *run, int32_t tick) {
    return &run->index.frames[Engine_FrameNumber(run, tick)];
}

CinePicture Engine_Pixels(const EngineRun *run, int32_t frame) {
    const CinePicture picture = FramePng_Read(run->folder, frame);
    if (!keep(picture.pixels))
        fail_msg("frame %d was not kept: add its tick to the route's 'keep'", frame);
    return picture;
}

int32_t Engine_PeakChange(const EngineRun *run, int32_t first_tick, int32_t last_tick) {
    int32_t peak = -1;
    for (int32_t i = 0; i < run->index.count; i++) {
        const IndexFrame *frame = &run->index.frames[i];
        if (frame->tick >= first_tick && frame->tick <= last_tick && frame->change > peak)
            peak = frame->change;
    }
    if (peak < 0)
        fail_msg("no frame was presented in ticks %d to %d", first_tick, last_tick);
    return peak;
}

const char *Engine_Reasons(const EngineRun *run, int32_t first_tick) {
    const char *text = "", *last = "";
    for (int32_t i = Engine_FrameNumber(run, first_tick); i < run->index.count; i++) {
        const char *reason = run->index.frames[i].reason;
        if (*reason && strcmp(reason, last) != 0) {
            text = Scratch_Keep(Memory_Format("%s%s%s", text, *text ? " " : "", reason));
            last = reason;
        }
    }
    return text;
}

int32_t Engine_TickOf(const EngineRun *run, const char *reason) {
    for (int32_t i = 0; i < run->index.count; i++)
        if (!strcmp(run->index.frames[i].reason, reason))
            return run->index.frames[i].tick;
    fail_msg("no frame has the reason %s, among: %s", reason, Engine_Reasons(run, 0));
    return 0;
}

const char *Engine_Path(const EngineRun *run, const char *name) {
    return Scratch_Keep(Files_Join(run->folder, name));
}

const char *Engine_State(const EngineRun *run) {
    char *state = keep(Memory_Format("%s", Scratch_Read(Engine_Path(run, PLAYER_STATE))));
    char *start = strstr(state, "\"scene\""), *end = strstr(state, "\"log\"");
    assert_true(start && end);
    if (end)
        *end = '\0';
    return start;
}

int32_t Engine_Number(const EngineRun *run, const char *keys) {
    const char *at = Scratch_Read(Engine_Path(run, PLAYER_STATE));
    for (const char *key = keys; at && *key; key += *key == '.') {
        const int length = (int)strcspn(key, ".");
        at = strstr(at, Scratch_Keep(Memory_Format("\"%.*s\":", length, key)));
        key += length;
    }
    if (!at) {
        fail_msg("the engine's state has no %s", keys);
        return 0;
    }
    return (int32_t)strtol(at + strcspn(at, " "), NULL, 10);
}

/* The number under a key, within the braces that follow `opening` in the state; `otherwise` if it has none. */
static int32_t number_within(const EngineRun *run, const char *opening, const char *key, int32_t otherwise) {
    const char *start = strstr(Engine_State(run), opening);
    if (!start) {
        fail_msg("the engine's state has no %s", opening);
        return 0;
    }
    const char *at = strstr(start, Scratch_Keep(Memory_Format("\"%s\":", key)));
    return at && at < strchr(start, '}') ? (int32_t)strtol(strchr(at, ':') + 1, NULL, 10) : otherwise;
}

int32_t Engine_Actor(const EngineRun *run, int32_t slot, const char *key) {
    return number_within(run, Scratch_Keep(Memory_Format("\"index\": %d,", slot)), key, INT32_MIN);
}

int32_t Engine_Var(const EngineRun *run, int32_t var) {
    return number_within(run, "\"vars\"", Scratch_Keep(Memory_Format("%d", var)), 0);
}

int32_t Engine_CubeVar(const EngineRun *run, int32_t var) {
    return number_within(run, "\"vars_cube\"", Scratch_Keep(Memory_Format("%d", var)), 0);
}

uint32_t Engine_Pixel(const EngineRun *run, int32_t tick, int32_t x, int32_t y) {
    const CinePicture picture = Engine_Pixels(run, Engine_FrameNumber(run, tick));
    return picture.pixels[y * picture.stride + x] & 0xFFFFFF;
}

int32_t Engine_CountColour(const EngineRun *run, int32_t tick, CineRect part, uint32_t colour) {
    const CinePicture picture = Engine_Pixels(run, Engine_FrameNumber(run, tick));
    int32_t count = 0;
    for (int32_t y = part.y; y < part.y + part.h; y++)
        for (int32_t x = part.x; x < part.x + part.w; x++)
            count += (picture.pixels[y * picture.stride + x] & 0xFFFFFF) == colour;
    return count;
}

int32_t Engine_CountUnlike(const EngineRun *a, const EngineRun *b, int32_t tick, CineRect part) {
    const CinePicture one = Engine_Pixels(a, Engine_FrameNumber(a, tick)), other = Engine_Pixels(b, Engine_FrameNumber(b, tick));
    int32_t count = 0;
    for (int32_t y = part.y; y < part.y + part.h; y++)
        for (int32_t x = part.x; x < part.x + part.w; x++)
            count += one.pixels[y * one.stride + x] != other.pixels[y * other.stride + x];
    return count;
}

CinePoint Engine_Player(const EngineRun *run, int32_t player) {
    const char *opening = Scratch_Keep(Memory_Format("player %d: ", player)), *line = NULL;
    for (const char *at = run->log; (at = strstr(at, opening)) != NULL; at++)
        line = at;
    char *at = line ? strstr(line, ", at ") : NULL;
    if (!at || at > strchr(line, '\n')) {
        fail_msg("player %d is not to be seen:\n%s", player, run->log);
        return (CinePoint){0, 0, 0};
    }
    const long x = strtol(at + strlen(", at "), &at, 10), y = strtol(at, &at, 10);
    return (CinePoint){(int32_t)x, (int32_t)y, (int32_t)strtol(at, NULL, 10)};
}

const Comparison *Engine_Compare(const EngineRun *a, const EngineRun *b) {
    Comparison *comparison = keep(Memory_Resize(NULL, 1, sizeof *comparison));
    *comparison = Compare_Captures(&a->index, &b->index);
    keep(comparison->ranges);
    return comparison;
}

void Engine_AssertSame(const EngineRun *a, const EngineRun *b, int32_t tick, const char *file, int line) {
    const Comparison *comparison = Engine_Compare(a, b);
    const int32_t first = tick == INDEX_UNKNOWN ? 0 : Engine_FrameNumber(a, tick);
    if (comparison->draws_differ ||
        (comparison->range_count && comparison->ranges[comparison->range_count - 1].last >= first)) {
        fprintf(stderr, "frames from %d on should be the same, but:\n", first);
        Compare_Print(comparison, stderr);
        _fail(file, line);
    }
}

void Engine_AssertBlendsDiffer(EnginePair pair, const char *file, int line) {
    const Comparison *comparison = Engine_Compare(pair.stock, pair.patched);
    const Index *stock = &pair.stock->index, *patched = &pair.patched->index;
    int32_t frame = 0;
    while (frame < stock->count && frame < patched->count &&
           (stock->frames[frame].hash != patched->frames[frame].hash) == patched->frames[frame].blending)
        frame++;
    if (frame == comparison->length && comparison->range_count && !comparison->draws_differ &&
        !strcmp(Engine_State(pair.stock), Engine_State(pair.patched)))
        return;
    fprintf(stderr, "the blends' frames and no others should differ, and the games' states none; that holds before frame %d:\n", frame);
    Compare_Print(comparison, stderr);
    _fail(file, line);
}

void Engine_AssertReplayed(const EngineRun *recorded, const EngineRun *replayed, const char *file, int line) {
    const IndexEnd *end = &replayed->index.end;
    const int32_t ticks = recorded->index.frames[recorded->index.count - 1].tick + 1;
    if (end->replay_checked >= ticks && end->replay_mismatch == INDEX_UNKNOWN && end->draws != INDEX_UNKNOWN &&
        end->draws == recorded->index.end.draws)
        return;
    fprintf(stderr,
            "the replay checked %" PRId64 " of %d ticks, first mismatch %" PRId64 ", %" PRId64
            " random draws against the recording's %" PRId64 "\n",
            end->replay_checked, ticks, end->replay_mismatch, end->draws, recorded->index.end.draws);
    _fail(file, line);
}
