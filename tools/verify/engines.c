#include "verify/engines.h"

#include "common/memory.h"
#include "verify/random_play.h"

#include <stdlib.h>
#include <string.h>

#define VERSION_WORD "%31[0-9A-Za-z.+-]"

enum {
    LOG_TAIL_BYTES = 600
};

static const char *const OPTION_NAMES[SIDES] = {"--stock", "--engine"};

static void read_names(EngineNames *names, Side side, const char *log) {
    const char *banner = strstr(log, "LBA2 Classic Community "), *patch = strstr(log, "[control] lba2cine ");
    if (banner)
        sscanf(banner, "LBA2 Classic Community " VERSION_WORD " %*s %15[A-Za-z]", names->versions[side],
               names->system);
    if (patch)
        sscanf(patch, "[control] lba2cine " VERSION_WORD " sources %31[0-9a-f]", names->patch_version,
               names->patch_sources);
}

static void show_end_of_log(const char *log, Faults *faults) {
    const size_t length = strlen(log);
    const char *line = length > LOG_TAIL_BYTES ? strchr(log + length - LOG_TAIL_BYTES, '\n') : log;
    for (; line && *line; line += strspn(line, "\r\n")) {
        char *text = Memory_Format("  | %.*s", (int)strcspn(line, "\r\n"), line);
        Faults_MakePrintable(text);
        if (faults->report && strlen(text) > strlen("  | "))
            faults->report(faults->user, text);
        free(text);
        line += strcspn(line, "\r\n");
    }
}

/* What is wrong with it, or NULL. */
static const char *find_fault(const Sighting *seen, Side side, Method method) {
    const bool is_stock = strstr(seen->log, "Unknown command: cine") != NULL;
    const bool tells = seen->frame_count && seen->frames[seen->frame_count - 1].is.shows != SHOWS_UNKNOWN;
    if (side == SIDE_PATCHED && is_stock)
        return "is not patched";
    if (!Sighting_IsSound(seen) || !seen->state_count)
        return "does not play the game";
    if (side == SIDE_STOCK && !is_stock)
        return "is not a stock engine";
    if (side == SIDE_PATCHED && !tells)
        return "was patched by an older lba2cine: patch and build it again";
    if (method == BY_RECORDING && !seen->ticks.count)
        return "writes a recording that this lba2cine cannot read";
    return NULL;
}

/* The outside logger needs Linux, SDL3 as a shared library, and the engine's symbols. */
static bool gives_frames(const Sighting *seen) {
    const SeenFrame *last = seen->frame_count ? &seen->frames[seen->frame_count - 1] : NULL;
    return last && last->is.tick != INDEX_UNKNOWN && last->is.has_controller && last->draws != INDEX_UNKNOWN;
}

bool Engines_Meet(Bench *bench, EngineNames *names, Faults *faults) {
    Play *play = Memory_Resize(NULL, 1, sizeof *play);
    const int errors = faults->errors;
    RandomPlay_MakeSurvey(play, 0);
    *names = (EngineNames){0};
    for (int side = 0; side < SIDES && bench->method == BY_FRAMES; side++) {
        Sighting seen = Sighting_Take(bench, (Side)side, play);
        if (!gives_frames(&seen))
            bench->method = BY_RECORDING;
        Sighting_Free(&seen);
    }
    for (int side = 0; side < SIDES && faults->errors == errors; side++) {
        Sighting seen = Sighting_Take(bench, (Side)side, play);
        const char *fault =
            seen.end == RUN_STOPPED ? "was stopped" : find_fault(&seen, (Side)side, bench->method);
        read_names(names, (Side)side, seen.log);
        if (fault)
            Faults_Error(faults, 0, "%s %s %s", OPTION_NAMES[side], bench->engines[side], fault);
        if (fault && !Sighting_IsSound(&seen))
            show_end_of_log(seen.log, faults);
        Sighting_Free(&seen);
    }
    free(play);
    return faults->errors == errors;
}
