#include "CINE/voronoi.h"

#include "CINE/ease.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"

#include <stdlib.h>

/* The spread is 1 when the players stand as far apart as one view can comfortably hold: a quarter of the
 * screen from its middle, or DEPTH_PERCENT of the camera's distance before and behind it. */
enum {
    MERGE_SPREAD = FIXED_ONE * 85 / 100,
    GAP_SPAN = FIXED_ONE / 4,       /* the further spread over which the divider opens */
    APART_SPAN = FIXED_ONE * 3 / 4, /* and over which each camera comes to look straight at its player */
    DEPTH_PERCENT = 40,
    LEAST_DISTANCE = 2000, /* a closer camera could not show one player whole */
    TURN_PER_MS = 400,     /* 16.16 radians: half a turn in half a second */
    BACKLASH = FIXED_ONE * 3 / 4
};

typedef struct {
    int32_t x, y;
} Way;

static int32_t length_of(int64_t x, int64_t y) {
    return (int32_t)Fixed_Sqrt((uint64_t)(x * x + y * y));
}

static Way unit(Way way, Way otherwise) {
    const int32_t length = length_of(way.x, way.y);
    if (length == 0)
        return otherwise;
    return (Way){(int32_t)Fixed_Divide((int64_t)way.x * FIXED_ONE, length),
                 (int32_t)Fixed_Divide((int64_t)way.y * FIXED_ONE, length)};
}

static int32_t ratio(int64_t value, int64_t whole) {
    return Fixed_Clamp(value * FIXED_ONE / (whole > 0 ? whole : 1), -(1 << 29), 1 << 29);
}

/* How many times the way, in 256ths of a pixel, reaches past the ellipse that players stay on. */
static int32_t reach_of(Way way, CineRect screen) {
    return length_of(ratio(way.x, (int64_t)screen.w * LENS_PIXEL / 4),
                     ratio(way.y, (int64_t)screen.h * LENS_PIXEL / 4));
}

/* The vector as it would look at the camera's own distance, and its share of the depth allowed. */
static Way flatten(int32_t focal, CamPose camera, CinePoint vector, int32_t *depth) {
    LensOffset offset = {0, 0};
    *depth = 0;
    if (!Lens_RoomScale(focal)) {
        vector = Lens_Turn(camera, vector);
        *depth = ratio(vector.z, (int64_t)camera.distance * DEPTH_PERCENT / 100);
        vector.z = 0;
    }
    (void)Lens_Project(focal, (CamPose){{0, 0, 0}, 0, 0, 0, camera.distance}, vector, &offset);
    return (Way){offset.x, offset.y};
}

static Way turned_toward(Way from, Way to, int32_t step) {
    if ((int64_t)from.x * to.x + (int64_t)from.y * to.y <
        0) /* a chord through the middle would not turn at all */
        to =
            (int64_t)from.x * to.y > (int64_t)from.y * to.x ? (Way){-from.y, from.x} : (Way){from.y, -from.x};
    const int32_t chord = length_of(to.x - from.x, to.y - from.y);
    if (chord <= step)
        return to;
    const int32_t share = ratio(step, chord);
    return unit((Way){Fixed_Mix(from.x, to.x, share), Fixed_Mix(from.y, to.y, share)}, to);
}

/* With one player straight behind the other, a hair's move reverses the way between them. So the way
 * followed turns at a limited rate, and the slower the less it means. */
static Way follow_way(Voronoi *voronoi, Way flat, int32_t reach, int free_to_jump, int32_t dt_ms) {
    const Way old = {voronoi->toward_x, voronoi->toward_y};
    const int fresh = old.x == 0 && old.y == 0;
    Way way = unit(flat, fresh ? (Way){FIXED_ONE, 0} : old);
    if (!fresh && !free_to_jump) {
        const int32_t step = Fixed_Clamp((int64_t)dt_ms * TURN_PER_MS, 0, FIXED_ONE);
        way = turned_toward(old, way, Fixed_Scale(step, Fixed_Clamp(reach, 0, FIXED_ONE)));
    }
    voronoi->toward_x = way.x;
    voronoi->toward_y = way.y;
    return way;
}

static int32_t progress(int32_t spread, int32_t span) {
    return Fixed_Clamp(ratio(spread - FIXED_ONE, span), 0, FIXED_ONE);
}

/* The backlash keeps a wavering player from flipping the width between two values. */
static void open_gap(Voronoi *voronoi, int32_t margin, int32_t spread) {
    const int64_t wanted = (int64_t)margin * progress(spread, GAP_SPAN);
    if (llabs(wanted - (int64_t)voronoi->gap * FIXED_ONE) > BACKLASH)
        voronoi->gap = (int32_t)Fixed_Divide(wanted, FIXED_ONE);
}

static void cut_between(CineRegion regions[2], const Way places[2], Way otherwise, int32_t gap) {
    const Way between = {places[1].x - places[0].x, places[1].y - places[0].y};
    const Way normal = unit(between, otherwise);
    const int64_t middle =
        ((int64_t)normal.x * (places[0].x + places[1].x) + (int64_t)normal.y * (places[0].y + places[1].y)) /
        ((int64_t)2 * LENS_PIXEL);
    /* However wide the margin, the divider takes at most a third of the way between the players. */
    const int64_t half = Fixed_Clamp((int64_t)length_of(between.x, between.y) * (FIXED_ONE / LENS_PIXEL) / 6,
                                     0, gap * (FIXED_ONE / 2));
    regions[0].cut_x = -normal.x;
    regions[0].cut_y = -normal.y;
    regions[0].cut_limit = half - middle + 1;
    regions[1].cut_x = normal.x;
    regions[1].cut_y = normal.y;
    regions[1].cut_limit = half + middle;
}

/* `lead` is how far each camera looks from its player toward the other; `shift` moves its picture instead. */
static void aim(VoronoiViews *views, const VoronoiScene *scene, CinePoint lead, Way shift, Way places[2]) {
    for (int i = 0; i < 2; i++) {
        const int32_t side = i ? 1 : -1;
        const CinePoint player = scene->players[i];
        CineRegion *region = &views->regions[i];
        LensOffset offset = {0, 0};
        views->poses[i].at =
            (CinePoint){player.x - side * lead.x, player.y - side * lead.y, player.z - side * lead.z};
        (void)Lens_Project(scene->focal, views->poses[i], player, &offset);
        places[i] = (Way){region->centre_x * LENS_PIXEL + side * shift.x + offset.x,
                          region->centre_y * LENS_PIXEL + side * shift.y + offset.y};
        region->centre_x += side * (int32_t)Fixed_Divide(shift.x, LENS_PIXEL);
        region->centre_y += side * (int32_t)Fixed_Divide(shift.y, LENS_PIXEL);
    }
}

static int32_t part_of(int32_t value, int32_t share, int32_t whole) {
    return (int32_t)Fixed_Divide((int64_t)value * share, whole > 0 ? whole : 1);
}

VoronoiViews Voronoi_Step(Voronoi *voronoi, const VoronoiScene *scene, int32_t dt_ms) {
    const CinePoint first = scene->players[0], second = scene->players[1];
    const CinePoint half = {(second.x - first.x) / 2, (second.y - first.y) / 2, (second.z - first.z) / 2};
    CamPose camera = scene->camera;
    camera.at = (CinePoint){first.x + half.x, first.y + half.y, first.z + half.z};
    camera.distance = Fixed_Clamp(camera.distance, LEAST_DISTANCE, INT32_MAX);

    int32_t depth;
    const Way flat = flatten(scene->focal, camera, half, &depth);
    const int32_t reach = reach_of(flat, scene->screen), spread = length_of(reach, depth);
    const Way way = follow_way(voronoi, flat, reach, spread <= FIXED_ONE, dt_ms);
    voronoi->divided = spread > (voronoi->divided ? MERGE_SPREAD : FIXED_ONE);
    open_gap(voronoi, scene->margin, spread);

    const CineRegion whole = CineRegion_FromRect(scene->screen);
    VoronoiViews views = {1 + voronoi->divided, {camera, camera}, {whole, whole}, 0};
    if (!voronoi->divided)
        return views;

    const int32_t apart = Ease_At((Ease){.kind = EASE_SMOOTH}, progress(spread, APART_SPAN));
    const int32_t excess = Fixed_Clamp(spread, FIXED_ONE, INT32_MAX),
                  way_reach = reach_of(way, scene->screen);
    const CinePoint lead = {part_of(half.x, FIXED_ONE - apart, excess),
                            part_of(half.y, FIXED_ONE - apart, excess),
                            part_of(half.z, FIXED_ONE - apart, excess)};
    Way places[2];
    views.apart = apart;
    aim(&views, scene, lead, (Way){part_of(way.x, apart, way_reach), part_of(way.y, apart, way_reach)},
        places);
    if (spread <= FIXED_ONE) /* halving an odd gap must not set the cameras a unit apart */
        views.poses[1] = views.poses[0];
    cut_between(views.regions, places, way, voronoi->gap);
    return views;
}
