/* Preloaded into a patched engine, the witness is told by the bridge when a turn of ours begins and ends.
 * It reports what of the engine differs afterwards, or fills the engine's scratch with rubbish. */
#include "witness/witness.h"

#include "witness/buffers.h"
#include "witness/list.h"
#include "witness/variables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void Listener(const char *turn, bool begins);

enum {
    CHUNK = 4096,
    NOISE_SIZE = 1 << 16
};

static struct {
    FILE *report;
    const char *rubbish;
    int depth; /* a turn within another is part of it */
    unsigned turns_seen;
    const long *ticks_begun;
    uint8_t noise[2 * NOISE_SIZE];
    uint32_t seed;
} s_witness;

static uint32_t next_random(void) {
    s_witness.seed = s_witness.seed * 1664525 + 1013904223;
    return s_witness.seed >> 16;
}

static size_t at_most(size_t size, size_t most) {
    return size < most ? size : most;
}

static void report(const char *turn, const char *name, size_t offset) {
    fprintf(s_witness.report, "%s %s %ld %zu\n", turn, name, *s_witness.ticks_begun - 1, offset);
    fflush(s_witness.report);
}

/* A name that is asked for in full need not be in the list, so that a doubt can be tried. */
static unsigned turns_that_spoil(const char *name) {
    if (!s_witness.rubbish || !List_IsAmong(name, s_witness.rubbish))
        return 0;
    return !List_Excused(name) && !strcmp(name, s_witness.rubbish) ? VIEWS : List_Turns(name, SCRATCH);
}

static void spoil(const Region *region, unsigned turn) {
    for (size_t at = 0; (region->spoiled & turn) && at < region->size; at += NOISE_SIZE)
        memcpy(region->bytes + at, s_witness.noise + next_random(), at_most(region->size - at, NOISE_SIZE));
}

/* With rubbish, only that is watched. It differs afterwards if the turn wrote there, whatever it wrote. */
static bool is_watched(const Region *region, unsigned turn) {
    return s_witness.report && !(region->reported & turn) && (!s_witness.rubbish || (region->spoiled & turn));
}

/* The copy is written only where it differs, so that pages which were never used stay shared. */
static void begin(Region *region, unsigned turn) {
    if (!region->before) {
        region->before = calloc(region->watched + 1, 1);
        if (!region->before)
            abort();
        region->spoiled = turns_that_spoil(region->name);
    }
    spoil(region, turn);
    for (size_t at = 0; is_watched(region, turn) && at < region->watched; at += CHUNK) {
        const size_t size = at_most(region->watched - at, CHUNK);
        if (memcmp(region->before + at, region->bytes + at, size) != 0)
            memcpy(region->before + at, region->bytes + at, size);
    }
}

static void end(Region *region, unsigned turn, const char *turn_name) {
    if (is_watched(region, turn) && memcmp(region->before, region->bytes, region->watched) != 0) {
        size_t offset = 0;
        while (region->before[offset] == region->bytes[offset])
            offset++;
        region->reported |= turn;
        report(turn_name, region->name, offset);
    }
    spoil(region, turn);
}

static void on_turn(const char *name, bool begins) {
    static Regions lists[2];
    const unsigned turn = List_TurnNamed(name);
    if (begins ? s_witness.depth++ > 0 : --s_witness.depth > 0)
        return;
    if (begins) {
        lists[0] = Variables_OfEngine();
        lists[1] = Buffers_OfEngine();
    }
    Buffers_NoteNewOnes(!begins);
    if (s_witness.report && !(s_witness.turns_seen & turn))
        report(name, WITNESS_SAW_TURN, 0);
    s_witness.turns_seen |= turn;

    for (const Regions *list = lists; list < lists + 2; list++)
        for (Region *region = list->regions; region < list->regions + list->count; region++)
            if (begins)
                begin(region, turn);
            else
                end(region, turn, name);
}

/* The mixer's thread would write the engine's variables in mid-turn, so no device is ever started. */
__attribute__((visibility("default"))) bool SDL_ResumeAudioStreamDevice(void *stream);
bool SDL_ResumeAudioStreamDevice(void *stream) {
    return stream != NULL;
}

/* In an engine without the patch set, whatever we take for ours is a variable that would go unwatched. */
static void report_mistaken_names(void) {
    const Regions ours = Variables_OfPatchSet();
    for (size_t i = 0; s_witness.report && i < ours.count; i++)
        fprintf(s_witness.report, "%s\n", ours.regions[i].name);
}

__attribute__((constructor)) static void start(void) {
    const char *path = getenv(WITNESS_REPORT);
    s_witness.report = path ? fopen(path, "a") : NULL;
    s_witness.rubbish = getenv(WITNESS_RUBBISH);
    Variables_Read();
    const Region *listener = Variables_Named("_ZN8Borrowed9s_witnessE");
    if (!listener) {
        report_mistaken_names();
        return;
    }
    s_witness.ticks_begun = (const long *)Variables_Named("s_hook_calls")->bytes;
    if (s_witness.report && Variables_WereOptimisedAtLinking())
        fputs(WITNESS_LINK_OPTIMISED, s_witness.report);
    for (size_t i = 0; i < sizeof s_witness.noise; i++)
        s_witness.noise[i] = (uint8_t)next_random();
    *(Listener **)listener->bytes = on_turn;
    Buffers_NoteNewOnes(true);
}
