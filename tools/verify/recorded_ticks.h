/* What an engine's recording, made with --record-telemetry, says of each tick. */
#ifndef CINE_VERIFY_RECORDED_TICKS_H
#define CINE_VERIFY_RECORDED_TICKS_H
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t digest; /* of the hero, the camera, the actors and the variables as the tick starts */
    uint32_t clock;
    uint32_t draws; /* from the game's random stream so far */
} RecordedTick;

typedef struct {
    RecordedTick *list; /* for free() */
    int32_t count;
} RecordedTicks;

/* Takes the ticks that are whole, so a crashed engine's recording will do. One of an unknown format has
 * none. */
RecordedTicks RecordedTicks_Parse(const uint8_t *bytes, size_t size);

#endif
