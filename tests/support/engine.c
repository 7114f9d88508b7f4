#define _GNU_SOURCE
#include "support/engine.h"

#include "CINE/core/core.h"
#include "capture/capture.h"
#include "common/files.h"
#include "common/memory.h"
#include "island/island.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wine.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXIT_SKIPPED = 77
};

static const char IS_STALE[] = "was not built from this checkout's sources: patch and build it again";

static void *keep(void *block) {
    if (block)
        Scratch_Keep(block);
    return block;
}

const char *Engine_Program(EngineKind kind) {
    if (kind == BLEND)
        return getenv("LBA2_ENGINE_BLEND");
    if (kind == WINDOWS)
        return getenv("LBA2_ENGINE_WINDOWS");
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
    CaptureOptions options = {.folder = run->folder,
                              .engine = Engine_Program(kind),
                              .keep_user_folder = true,
                              .allow_refusals = true,
                              .logger = kind <= PATCHED ? LOGGER_OUTSIDE : LOGGER_ANY,
                              .timeout = kind == WINDOWS ? 60 : 20};
    if (kind == FED)
        options.logger = LOGGER_INSIDE;
    options.game_dir = options.engine ? island(route->rain) : NULL;
    CaptureResult result;
    const bool ok = !faults->errors && (kind == STAGE || options.engine) &&
                    Capture_Run(route, &options, &result, faults) &&
                    Index_Read(&run->index, Engine_Path(run, INDEX_NAME), faults);
    Route_Free(route);
    keep(run->index.frames);
    IndexNotes_Free(&run->index.notes);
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

/* The blend alone reads no mod, and knows none of our other commands. */
static bool is_for_the_blend(const EngineRun *whole, const EngineRun *part, const char *route) {
    static const char UNKNOWN[] = "Unknown command: ";
    return !strstr(route, "mod = ") && (!strstr(part->log, UNKNOWN) || strstr(whole->log, UNKNOWN));
}

const EngineRun *Engine_Run(EngineKind kind, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *body = format_route(format, args);
    va_end(args);
    const EngineRun *run = or_fail(capture_text(kind, body), body);
    if (kind != PATCHED || !Engine_Program(BLEND))
        return run;
    const EngineRun *part = or_fail(capture_text(BLEND, body), body);
    if (!is_for_the_blend(run, part, body))
        return run;
    assert_same_frames(run, part);
    return part;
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
        Route_AddLinesAt(&route, 0, lines, &faults);
    return or_fail(capture(kind, &route, &faults), path);
}

static void require_answer(EngineKind kind, const char *answer, const char *otherwise) {
    const EngineRun *run = capture_text(kind, "ticks = 1\nsize = 320x200\n[script]\n0 = cine version\n");
    if (run && strstr(run->log, answer))
        return;
    fprintf(stderr, "%s: %s ('cine version' should give '%s')\n", Engine_Program(kind),
            run ? otherwise : "does not run", answer);
    exit(EXIT_FAILURE);
}

void Engine_Require(void) {
    for (EngineKind kind = STOCK; kind <= PATCHED; kind++)
        if (!Engine_Program(kind) || !*Engine_Program(kind)) {
            puts("skipped: set LBA2_ENGINE to a patched engine's program, and LBA2_STOCK to an unpatched "
                 "one's");
            exit(EXIT_SKIPPED);
        }
    require_answer(STOCK, "Unknown command: cine", "LBA2_STOCK must name an unpatched engine");
    require_answer(PATCHED, Cine_Version(), IS_STALE);
}

void Engine_RequireWindows(void) {
    Wine_Require("LBA2_ENGINE_WINDOWS");
    Engine_Require();
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("WINEDEBUG", "-all", 1);
    require_answer(WINDOWS, Cine_Version(), IS_STALE);
}
