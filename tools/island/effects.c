/* The entries of ress.hqr for flows, outlines and impacts, and a texture that moves. */
#include "island/formats.h"

#include "CINE/fixed.h"
#include "world/effects.h"
#include "world/swatches.h"

#include <string.h>

Blob Format_Flows(void) {
    Blob out = {0};
    for (const WorldFlow *flow = world_flows; flow < world_flows + FLOW_COUNT; flow++) {
        const WorldBox box = flow->bounds;
        PUT16(&out, flow->pitch, flow->heading, flow->pitch_spread, flow->heading_spread);
        PUT16(&out, box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
        PUT16(&out, flow->delay, flow->speed, flow->weight, flow->count, flow->colour / 16);
        PUT8(&out, flow->colour % 16, flow->shades);
        PUT32(&out, 0);
    }
    Blob_Join(&out, Blob_Filled(4096, 0));
    return out;
}

/* An outline is a colour, a count of points and the points, and a count of lines and the lines. */
Blob Format_Outlines(void) {
    enum {
        POINTS = 5,
        RADIUS = 300
    };
    Blob outlines[OUTLINE_STAR + 1] = {Blob_Filled(3, 0), Blob_Filled(3, 0)}, *star = &outlines[OUTLINE_STAR];
    PUT8(star, RAMP_YELLOW + 14, POINTS);
    for (int32_t i = 0; i < POINTS; i++)
        PUT16(star, Fixed_Scale(RADIUS, Angle_Sin(i * ANGLE_TURN / POINTS)),
              Fixed_Scale(RADIUS, Angle_Cos(i * ANGLE_TURN / POINTS)));
    PUT8(star, POINTS);
    for (int i = 0; i < POINTS; i++)
        PUT8(star, i, (i + 2) % POINTS);
    return Blob_Bank(outlines, WORLD_COUNT(outlines));
}

Blob Format_Impacts(void) {
    Blob impacts[IMPACT_COUNT];
    for (int impact = 0; impact < IMPACT_COUNT; impact++)
        impacts[impact] = Format_Bursts(world_impacts[impact]);
    return Blob_Bank(impacts, IMPACT_COUNT);
}

/* An effect is a square with a border of colour 1, which holds its kind and its colours. Fire is the kind
   that takes no random numbers from the game: a plasma would take some as the engine starts, in any cube. */
void Format_DeclareFire(uint8_t *page) {
    enum {
        SIDE = 32,
        BORDER = 1,
        FIRE = 1,
        SHADES = 16
    };
    const size_t left = (size_t)SWATCH_SIZE * (SWATCH_FIRE % SWATCHES_PER_ROW),
                 top = (size_t)SWATCH_SIZE * (SWATCH_FIRE / SWATCHES_PER_ROW);
    for (size_t quarter = 0; quarter < 4; quarter++) {
        uint8_t *square = page + (top + quarter / 2 * SIDE) * PAGE_SIDE + left + quarter % 2 * SIDE;
        for (size_t row = 0; row < SIDE; row++) {
            memset(square + row * PAGE_SIDE, BORDER, SIDE);
            if (row > 0 && row < SIDE - 1)
                memset(square + row * PAGE_SIDE + 1, 0, SIDE - 2);
        }
        square[2 * PAGE_SIDE + 1] = FIRE;
        for (int shade = 0; shade < SHADES; shade++)
            square[3 * PAGE_SIDE + 1 + shade] = (uint8_t)(RAMP_ORANGE + shade);
    }
}
