#include "world/samplers.h"

#include "CINE/fixed.h"
#include "world/swatches.h"

#include <string.h>

static Finish SampleFinish(int sample) {
    const bool mirror = sample >= FILL_COUNT;
    const int fill = mirror ? sample - FILL_COUNT + FILL_TEXTURE : sample;
    const int opaque = mirror ? SWATCH_SHINE : fill % SWATCH_LATTICE;
    return (Finish){(uint8_t)fill, (uint8_t)(fill & TEXTURE_KEYED ? SWATCH_LATTICE : opaque), mirror};
}

/* Light adds to a colour's shade, or else the table darkens it. */
static uint8_t SampleColour(int sample) {
    return (uint8_t)(RAMP_RED + 16 * (sample % 10) + (sample >= FILL_GOURAUD_TABLE ? 12 : 5));
}

/* The engine cannot draw a triangle of an unlit FILL_PERSPECTIVE. */
static bool HasTriangles(Finish finish) {
    return (finish.fill & ~TEXTURE_KEYED) != FILL_PERSPECTIVE;
}

void Sampler_Pillar(int sample, Mesh *mesh) {
    const Finish finish = SampleFinish(sample);
    const int16_t tip = HasTriangles(finish) ? 0 : 8;
    const MeshPart parts[] = {{6, 0, 0, -100, 1100, 420, 420, 420, 420, SampleColour(sample), 1},
                              {6, 0, 0, 1100, 1500, 420, 420, tip, tip, SampleColour(sample), 1},
                              {0}};
    memset(mesh, 0, sizeof *mesh);
    Mesh_AddFinished(mesh, LIMB_ROOT, parts, finish);
}

/* The totem is four rings of three-sided posts, whose lids are its triangles. */
static void AddPost(Mesh *mesh, int sample, int radius) {
    enum {
        PER_RING = 8
    };
    const int ring = sample / PER_RING;
    const int32_t heading = (2 * sample + ring) * ANGLE_TURN / (2 * PER_RING),
                  reach = radius * (5 - ring) / 6;
    const int16_t half = (int16_t)(radius / 3), foot = (int16_t)(ring * radius * 5 / 8);
    const Finish finish = SampleFinish(sample);
    const MeshPart parts[] = {{3, (int16_t)Fixed_Scale(reach, Angle_Sin(heading)),
                               (int16_t)Fixed_Scale(reach, Angle_Cos(heading)), foot,
                               (int16_t)(foot + radius * 5 / 8), half, half, half, half, SampleColour(sample),
                               !HasTriangles(finish)},
                              {0}};
    Mesh_AddFinished(mesh, LIMB_ROOT, parts, finish);
}

void Sampler_Totem(int radius, bool fogged, Mesh *mesh) {
    enum {
        STAYS = 8
    };
    memset(mesh, 0, sizeof *mesh);
    for (int sample = 0; sample < SAMPLE_COUNT; sample++)
        if (fogged || sample != FILL_PERSPECTIVE)
            AddPost(mesh, sample, radius);
    const WorldPoint top = {0, 3 * radius, 0};
    for (int i = 0; i < STAYS; i++) {
        const int32_t heading = i * ANGLE_TURN / STAYS;
        const WorldPoint end = {Fixed_Scale(radius, Angle_Sin(heading)), (2 + i % 3) * radius * 3 / 4,
                                Fixed_Scale(radius, Angle_Cos(heading))};
        Mesh_AddLine(mesh, LIMB_ROOT, top, end, RAMP_GREY + 15);
        if (i % 2)
            Mesh_AddSphere(mesh, LIMB_ROOT, end, radius / 5, RAMP_TEAL + 10, i % 4 == 1);
    }
    Mesh_AddSphere(mesh, LIMB_ROOT, top, radius / 4, RAMP_YELLOW + 12, false);
}
