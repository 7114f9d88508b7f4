/* Reads what a run left: its frames, its last state and its log. */
#include "support/engine.h"

#include "capture/frame_png.h"
#include "capture/player.h"
#include "common/files.h"
#include "common/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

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
    if (picture.pixels)
        Scratch_Keep((char *)picture.pixels);
    else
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

int32_t Engine_CountShown(const EngineRun *run, IndexShows shows) {
    int32_t count = 0;
    for (int32_t i = 0; i < run->index.count; i++)
        if (run->index.frames[i].shows == shows)
            count++;
    return count;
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
    const char *state = Scratch_Keep(Memory_Format("%s", Scratch_Read(Engine_Path(run, PLAYER_STATE))));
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

/* The number under a key, within the braces that follow `opening` in the state; `otherwise` if it has
 * none. */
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

int32_t Engine_CountUnlikeIn(CinePicture one, CinePicture other, CineRect part) {
    int32_t count = 0;
    for (int32_t y = part.y; y < part.y + part.h; y++)
        for (int32_t x = part.x; x < part.x + part.w; x++)
            count += one.pixels[y * one.stride + x] != other.pixels[y * other.stride + x];
    return count;
}

int32_t Engine_CountUnlike(const EngineRun *a, const EngineRun *b, int32_t tick, CineRect part) {
    return Engine_CountUnlikeIn(Engine_Pixels(a, Engine_FrameNumber(a, tick)),
                                Engine_Pixels(b, Engine_FrameNumber(b, tick)), part);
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
