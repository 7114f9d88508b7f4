/* The format is that of the engine's RECORD.CPP: lines of text up to an empty one, then records, each known
 * by its first byte. */
#include "verify/recorded_ticks.h"

#include "common/memory.h"

#include <stdbool.h>
#include <string.h>

static const char FORMAT[] = "LBA2REC 13\n";

enum {
    /* A poll's first byte says which parts it has. */
    POLL_KEYS = 1,
    POLL_FIRST_KEY = 2,
    POLL_STICK_AND_MOUSE = 4,
    POLL_CLOCK = 8,
    LAST_POLL = 15,
    COMMAND = 0x40,
    KEYFRAME = 0x50,
    TELEMETRY = 0x51,
    SYNC = 0x60,
    FIRST_SAVE = 0x70,
    TICK = 0x80,
    /* In the telemetry, the game's and the cube's variables follow the count of draws. */
    VALUES_AFTER_DRAWS = 256 + 80
};

typedef struct {
    const uint8_t *at;
    size_t left;
    bool is_whole;
} Reader;

static void skip(Reader *reader, uint64_t size) {
    reader->is_whole = reader->is_whole && size <= reader->left;
    if (reader->is_whole) {
        reader->at += size;
        reader->left -= (size_t)size;
    }
}

static uint64_t take(Reader *reader, unsigned size) {
    const uint8_t *start = reader->at;
    uint64_t number = 0;
    skip(reader, size);
    for (unsigned i = 0; reader->is_whole && i < size; i++)
        number |= (uint64_t)start[i] << 8 * i;
    return number;
}

static void skip_poll(Reader *reader, uint64_t parts) {
    if (parts & POLL_KEYS)
        skip(reader, 3 * take(reader, 1));
    skip(reader, parts & POLL_FIRST_KEY ? 4 : 0);
    skip(reader, parts & POLL_STICK_AND_MOUSE ? 20 : 0);
    skip(reader, parts & POLL_CLOCK ? 4 : 0);
}

static void add_telemetry(Reader *reader, RecordedTick tick, RecordedTicks *ticks) {
    skip(reader, 4);
    const uint64_t values = take(reader, 2);
    reader->is_whole = reader->is_whole && values > VALUES_AFTER_DRAWS;
    skip(reader, 4 * (values - VALUES_AFTER_DRAWS - 1));
    tick.draws = (uint32_t)take(reader, 4);
    skip(reader, (uint64_t)4 * VALUES_AFTER_DRAWS);
    if (!reader->is_whole)
        return;
    ticks->list = Memory_Grow(ticks->list, (size_t)ticks->count, sizeof tick);
    ticks->list[ticks->count++] = tick;
}

RecordedTicks RecordedTicks_Parse(const uint8_t *bytes, size_t size) {
    RecordedTicks ticks = {NULL, 0};
    RecordedTick tick = {0, 0, 0};
    Reader reader = {bytes, size, size >= strlen(FORMAT) && !memcmp(bytes, FORMAT, strlen(FORMAT))};
    for (int breaks = 0; reader.is_whole && breaks < 2;)
        breaks = take(&reader, 1) == '\n' ? breaks + 1 : 0;
    while (reader.is_whole) {
        const uint64_t kind = take(&reader, 1);
        if (kind <= LAST_POLL) {
            skip_poll(&reader, kind);
        } else if (kind == COMMAND || kind == KEYFRAME) {
            skip(&reader, 4);
            skip(&reader, take(&reader, 2) * (kind == KEYFRAME ? 4 : 1));
        } else if (kind == SYNC) {
            skip(&reader, 12);
        } else if (kind == FIRST_SAVE) {
            skip(&reader, take(&reader, 4) + 8);
        } else if (kind == TICK) {
            skip(&reader, 4);
            tick.clock = (uint32_t)take(&reader, 4);
            tick.digest = take(&reader, 8);
        } else if (kind == TELEMETRY) {
            add_telemetry(&reader, tick, &ticks);
        } else {
            break;
        }
    }
    return ticks;
}
