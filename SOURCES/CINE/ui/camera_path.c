#include "CINE/ui/camera_path.h"

#include "CINE/chase.h"
#include "CINE/clearance.h"
#include "CINE/core/core.h"
#include "CINE/fixed.h"
#include "CINE/ui/ink.h"
#include "CINE/ui/sight.h"

#include <string.h>

#define OPAQUE 0xFF000000u

enum {
    SAMPLES = 400,
    MAP_SIDE = 176,
    MAP_MARGIN = 3000, /* scene units */
    SEA_COLOUR = 0x1C4C78,
    BUILDING_COLOUR = 0x8C8478,
    FLOOR_COLOUR = 0x282C38
};

typedef struct {
    CinePoint eye, at;
    int active;
    int joined; /* to the sample before, with no cut between */
} Sample;

typedef struct { /* a square of the world, with north up */
    int64_t left, top, side;
    int64_t cube;
} MapArea;

static CinePoint actor_point(const Playhead *head, int32_t element, int32_t height) {
    CinePoint point = element == TIMELINE_NONE ? (CinePoint){0} : head->elements[element].pos;
    point.y += Sight_GroundAt(point) + (height == TIMELINE_NONE ? CHASE_CHEST : height);
    return point;
}

/* A playhead of our own runs through the scene, which takes one pass over its acts. */
static void trace(const Playhead *head, Sample samples[SAMPLES + 1]) {
    static Playhead own;
    const int outdoors = Hosts_Game()->state().outdoors;
    int32_t cuts = -1;
    Playhead_Start(&own, head->timeline, &head->start);
    for (int i = 0; i <= SAMPLES; i++) {
        Playhead_Seek(&own, (int32_t)((int64_t)head->timeline->duration * i / SAMPLES));
        CamPose pose = Playhead_Camera(&own, actor_point(&own, own.camera.from, own.camera.from_height),
                                       actor_point(&own, own.camera.to, own.camera.to_height));
        if (outdoors)
            pose = Clearance_Guard(pose, Hosts_Game()->floor_at, FIXED_ONE);
        const int active = own.elements[ELEMENT_CAMERA].active;
        samples[i] = (Sample){outdoors ? CamPose_Eye(pose) : pose.at, pose.at, active,
                              active && own.camera.cuts == cuts};
        cuts = active ? own.camera.cuts : -1;
    }
}

static void draw_in_picture(Sight sight, const Sample *samples) {
    for (int i = 1; i <= SAMPLES; i++)
        if (samples[i].joined)
            Sight_Line(sight, samples[i - 1].at, samples[i].at, INK_CYAN);
}

/* Returns 0 if the scene never takes the camera. */
static int fit_map(const Sample *samples, MapArea *area) {
    CinePoint low = {INT32_MAX, 0, INT32_MAX}, high = {INT32_MIN, 0, INT32_MIN};
    for (int i = 0; i < 2 * (SAMPLES + 1); i++) {
        const CinePoint point = i % 2 ? samples[i / 2].eye : samples[i / 2].at;
        if (samples[i / 2].active) {
            low = (CinePoint){Fixed_Clamp(point.x, INT32_MIN, low.x), 0,
                              Fixed_Clamp(point.z, INT32_MIN, low.z)};
            high = (CinePoint){Fixed_Clamp(point.x, high.x, INT32_MAX), 0,
                               Fixed_Clamp(point.z, high.z, INT32_MAX)};
        }
    }
    const int64_t wide = (int64_t)high.x - low.x, deep = (int64_t)high.z - low.z,
                  side = (wide > deep ? wide : deep) + MAP_MARGIN + MAP_MARGIN;
    *area =
        (MapArea){low.x + (wide - side) / 2, high.z + (side - deep) / 2, side, Hosts_Game()->state().cube};
    return wide >= 0;
}

static uint32_t colour_of_place(int32_t x, int32_t z) {
    const CineHost *host = Hosts_Game();
    if (!host->state().outdoors)
        return FLOOR_COLOUR;
    const int32_t ground = host->floor_at(x, z, FLOOR_GROUND_ONLY);
    if (host->floor_at(x, z, 0) > ground)
        return BUILDING_COLOUR;
    return ground > 0 ? 0x204020 + 0x010101 * (uint32_t)Fixed_Clamp(ground / 64, 0, 100) : SEA_COLOUR;
}

static void draw_land(CinePicture map, MapArea area) {
    static uint32_t land[MAP_SIDE][MAP_SIDE];
    static MapArea painted;
    if (memcmp(&area, &painted, sizeof area) != 0)
        for (int y = 0; y < MAP_SIDE; y++)
            for (int x = 0; x < MAP_SIDE; x++)
                land[y][x] = OPAQUE | colour_of_place((int32_t)(area.left + area.side * x / MAP_SIDE),
                                                      (int32_t)(area.top - area.side * y / MAP_SIDE));
    painted = area;
    for (int y = 0; y < map.h; y++)
        memcpy(map.pixels + (ptrdiff_t)y * map.stride, land[y], (size_t)map.w * sizeof *map.pixels);
}

static void map_line(CinePicture map, MapArea area, CinePoint from, CinePoint to, uint32_t colour) {
    Ink_Line(map, (int32_t)((from.x - area.left) * MAP_SIDE / area.side),
             (int32_t)((area.top - from.z) * MAP_SIDE / area.side),
             (int32_t)((to.x - area.left) * MAP_SIDE / area.side),
             (int32_t)((area.top - to.z) * MAP_SIDE / area.side), colour);
}

void CameraPath_Draw(CinePicture frame, const Playhead *head, const CineView *view) {
    const CineRect panel = {frame.w - MAP_SIDE - 3 * INK_GAP, INK_GAP, MAP_SIDE + 2 * INK_GAP,
                            MAP_SIDE + INK_LINE + 2 * INK_GAP};
    const CinePicture map =
        Ink_Part(frame, (CineRect){panel.x + INK_GAP, panel.y + INK_GAP, MAP_SIDE, MAP_SIDE});
    const CamPose shown = view->pose;
    Sample samples[SAMPLES + 1];
    MapArea area;
    trace(head, samples);
    if (!fit_map(samples, &area))
        return;
    draw_in_picture(Sight_Of(frame, view), samples);
    Ink_Fill(frame, panel, INK_PANEL);
    draw_land(map, area);
    map_line(map, area, CamPose_Eye(shown), shown.at, INK_WHITE);
    for (int i = 0; i <= SAMPLES; i++)
        if (samples[i].active) {
            map_line(map, area, samples[i - samples[i].joined].eye, samples[i].eye, INK_AMBER);
            map_line(map, area, samples[i - samples[i].joined].at, samples[i].at, INK_CYAN);
        }
    CineRect text = {panel.x + INK_GAP, panel.y + MAP_SIDE + 3 * INK_GAP / 2, MAP_SIDE, 0};
    text.x += Ink_Text(frame, text, INK_SMALL, INK_AMBER, "eye").w + INK_GAP;
    Ink_Text(frame, text, INK_SMALL, INK_CYAN, "looks at");
}
