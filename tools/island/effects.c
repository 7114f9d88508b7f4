/* The entries of ress.hqr for flows, outlines and impacts. */
#include "island/formats.h"

#include "CINE/fixed.h"
#include "world/effects.h"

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
    Blob outlines[OUTLINE_STAR + 1] = {Blob_Filled(3, 0)}, *star = &outlines[OUTLINE_STAR];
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
