#include "CINE/players/recolour.h"

/* Faces come in runs, each after a head that gives its kind, its flags and its length. */
enum {
    HEADER_SIZE = 96,
    FACES_OFFSET_AT = 68,
    LINES_OFFSET_AT = 76, /* the lines follow the faces */
    RUN_HEAD = 8,
    FIRST_TEXTURED_KIND = 8,
    IS_MIRRORED = 0x40,
    HAS_FOUR_CORNERS = 0x80,
    PLAIN_FACE = 12,
    COLOUR_AT = 8
};

static size_t read_number(const uint8_t *bytes, int size) {
    size_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

static size_t face_size(const uint8_t *run) {
    if (run[1] & IS_MIRRORED)
        return 16;
    if (run[0] >= FIRST_TEXTURED_KIND)
        return run[1] & HAS_FOUR_CORNERS ? 32 : 24;
    return PLAIN_FACE;
}

void Recolour_Model(uint8_t *model, size_t size, int32_t from_ramp, int32_t to_ramp) {
    if (size < HEADER_SIZE)
        return;
    const size_t lines = read_number(model + LINES_OFFSET_AT, 4), end = lines < size ? lines : size;
    size_t at = read_number(model + FACES_OFFSET_AT, 4);
    while (at >= HEADER_SIZE && at < end && end - at >= RUN_HEAD) {
        const size_t face = face_size(model + at);
        size_t count = read_number(model + at + 2, 2);
        for (at += RUN_HEAD; count > 0; count--, at += face) {
            if (end - at < face)
                return;
            uint8_t *colour = model + at + COLOUR_AT;
            if (face == PLAIN_FACE && *colour / RECOLOUR_RAMP == from_ramp)
                *colour = (uint8_t)(to_ramp * RECOLOUR_RAMP + *colour % RECOLOUR_RAMP);
        }
    }
}
