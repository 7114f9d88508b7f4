#include "world/film.h"

#include "world/world.h"

#include <stdlib.h>

enum {
    HORIZON = 130,
    SUN_RADIUS = 28
};

uint8_t Film_Pixel(int frame, int x, int y) {
    const int across = x - FILM_WIDTH / 2, dawn = frame / 2;
    if (y >= HORIZON) {
        const int glitter = abs(across) < 3 * frame && World_Hash(x / 8, y, frame) > 128 ? 5 : 0;
        return World_Shade(RAMP_SEA, 3 + dawn + glitter);
    }
    if (World_Length(across, y - (HORIZON + SUN_RADIUS / 2 - 7 * frame)) < SUN_RADIUS)
        return RAMP_YELLOW + 14;
    return World_Shade(RAMP_SKY, 2 + dawn + y / 20);
}
