#include "CINE/raindrop.h"

/* The speed and slant are the game's. The sizes are powers of two, so that the clock may wrap. */
enum {
    BOX_SIDE = 32768,
    BOX_HEIGHT = 8192,
    BOX_BELOW = 1024,
    FALL_PER_MS = 10,
    STREAK = 256
};

static uint32_t scatter(uint32_t value) {
    value = (value ^ value >> 16) * 0x45D9F3Bu;
    value = (value ^ value >> 16) * 0x45D9F3Bu;
    return value ^ value >> 16;
}

static int32_t wrapped(uint32_t value, int32_t low, uint32_t size) {
    return low + (int32_t)((value - (uint32_t)low) % size);
}

Raindrop Raindrop_At(int index, uint32_t clock_ms, CinePoint centre) {
    const uint32_t seed = 3 * (uint32_t)index + 1, slant = clock_ms * (FALL_PER_MS / 2);
    const CinePoint head = {
        wrapped(scatter(seed) + slant, centre.x - BOX_SIDE / 2, BOX_SIDE),
        wrapped(scatter(seed + 1) - clock_ms * FALL_PER_MS, centre.y - BOX_BELOW, BOX_HEIGHT),
        wrapped(scatter(seed + 2) + slant, centre.z - BOX_SIDE / 2, BOX_SIDE)};
    return (Raindrop){head, {head.x - STREAK / 2, head.y + STREAK, head.z - STREAK / 2}};
}
