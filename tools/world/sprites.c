#include "world/sprites.h"

#include "CINE/fixed.h"

#include <stdlib.h>

static int FrameOf(int sprite) {
    return (sprite - 1) % SEQUENCE_FRAMES;
}

static bool IsWheel(int sprite) {
    return sprite < SEQUENCE_START(SEQUENCE_FLAME);
}

static int RoundTop(int sprite, int u, int v) {
    const IsoSolid solid = Sprite_Solid(sprite);
    const int radius = solid.u / 2, out = World_Length(u - radius, v - radius);
    if (out >= radius)
        return -1;
    if (sprite == SPRITE_POT)
        return out < radius - 6 ? solid.height - 6 : solid.height;
    if (IsWheel(sprite))
        return solid.height;
    return solid.height * (radius - out) / radius * (128 + World_Noise(u, v, 8, 8, sprite) / 2) / 256;
}

IsoSolid Sprite_Solid(int sprite) {
    switch (sprite) {
    case SPRITE_PLATFORM:
        return (IsoSolid){2 * ISO_CELL, 4 * ISO_CELL, 7, NULL, 0};
    case SPRITE_DOOR:
        return (IsoSolid){16, 2 * ISO_CELL, 7 * ISO_LAYER - 1, NULL, 0};
    case SPRITE_HATCH:
        return (IsoSolid){2 * ISO_CELL, 16, 7 * ISO_LAYER - 1, NULL, 0};
    case SPRITE_CRATE:
        return (IsoSolid){56, 56, 36, NULL, 0};
    case SPRITE_POT:
        return (IsoSolid){40, 40, 28, RoundTop, sprite};
    default:
        return IsWheel(sprite) ? (IsoSolid){2 * ISO_CELL, 2 * ISO_CELL, 7, RoundTop, sprite}
                               : (IsoSolid){40, 40, 60, RoundTop, sprite};
    }
}

WorldBox Sprite_Box(int sprite) {
    const IsoSolid solid = Sprite_Solid(sprite);
    const int32_t x = solid.u * WORLD_CELL / ISO_CELL / 2 - 1, z = solid.v * WORLD_CELL / ISO_CELL / 2 - 1;
    return (WorldBox){{-x, 0, -z}, {x, solid.height * WORLD_LAYER / ISO_LAYER, z}};
}

WorldPoint Sprite_Corner(int sprite) {
    const IsoSolid solid = Sprite_Solid(sprite);
    return (WorldPoint){-Iso_Width(&solid) / 2, -solid.height - (solid.u + solid.v) / 8, 0};
}

static bool IsSpoke(int frame, int u, int v) {
    const int32_t angle = frame * ANGLE_TURN / 4 / SEQUENCE_FRAMES;
    const int32_t sine = Angle_Sin(angle), cosine = Angle_Sin(angle + ANGLE_TURN / 4);
    return abs(Fixed_Scale(u, sine) + Fixed_Scale(v, cosine)) < 6 ||
           abs(Fixed_Scale(u, cosine) - Fixed_Scale(v, sine)) < 6;
}

uint8_t Sprite_Pixel(int sprite, int x, int y) {
    const IsoSolid solid = Sprite_Solid(sprite);
    IsoSpot at;
    if (!Iso_Spot(&solid, x, y, &at))
        return 0;
    const int rims = (at.u < 6 || at.u >= solid.u - 6 ? 1 : 0) + (at.v < 6 || at.v >= solid.v - 6 ? 1 : 0) +
                     (at.up < 3 || at.up >= solid.height - 3 ? 1 : 0);
    const int shade = (rims >= 2 ? 8 : 12) - at.shadow;
    switch (sprite) {
    case SPRITE_PLATFORM:
        return World_Shade(RAMP_ORANGE, shade - (at.v % 24 < 2 ? 2 : 0));
    case SPRITE_DOOR:
    case SPRITE_HATCH:
        return World_Shade(RAMP_BLUE, shade - ((at.u + at.v) % 24 < 2 ? 2 : 0));
    case SPRITE_CRATE:
        return World_Shade(RAMP_YELLOW, shade - 2);
    case SPRITE_POT:
        return World_Shade(RAMP_RED, at.up < solid.height - 2 && !at.shadow ? 3 : 12 - at.shadow);
    default:
        if (!IsWheel(sprite))
            return World_Shade(at.up < 14 ? RAMP_YELLOW : RAMP_ORANGE, 14 - at.up / 10);
        return World_Shade(IsSpoke(FrameOf(sprite), at.u - ISO_CELL, at.v - ISO_CELL) ? RAMP_RED : RAMP_TEAL,
                           11 - at.shadow);
    }
}
