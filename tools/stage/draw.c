#include "stage/draw.h"

#include "CINE/fixed.h"
#include "CINE/players/players.h"
#include "CINE/raindrop.h"
#include "common/memory.h"
#include "stage/game.h"
#include "stage/scenery.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHADOW_RADIUS = 330,
    DEPTHS_TO_A_FOG = 16
};

static struct {
    uint32_t *frame;
    uint8_t *pixels;
    uint16_t *depth;
    size_t size;
    uint8_t fog[(CANVAS_FARTHEST + 1) / DEPTHS_TO_A_FOG];
} s_draw;

static void draw_actor(const Canvas *canvas, const Actor *actor, int coat) {
    enum {
        REACH = 2000
    };
    const Mesh *mesh = StageRoles_Mesh(actor);
    const CinePoint at = actor->stance.at;
    int32_t pitch[LIMB_COUNT];
    WorldPoint points[MESH_MAX_POINTS];
    if (!Canvas_MaySee(canvas, (WorldBox){{at.x - REACH, at.y - REACH, at.z - REACH},
                                          {at.x + REACH, at.y + REACH, at.z + REACH}}))
        return;
    Motion_Sample(actor->motion, (int32_t)((g_game.clock_ms - actor->motion_start) & INT32_MAX), pitch);
    Mesh_Pose(mesh, pitch, points);
    Canvas_Shadow(canvas, (CinePoint){at.x, Game_Ground(at.x, at.z), at.z}, SHADOW_RADIUS);
    Canvas_Mesh(canvas, mesh, points, at, actor->stance.beta, coat);
}

static int ramp_nearest(uint32_t colour) {
    int best = 0, least = INT32_MAX;
    for (int ramp = 0; ramp < SCENERY_COLOURS; ramp += 16) {
        const WorldRgb rgb = World_Rgb(ramp + 10);
        const int error = abs(rgb.r - (int)(colour >> 16)) + abs(rgb.g - (int)(colour >> 8 & 255)) +
                          abs(rgb.b - (int)(colour & 255));
        best = error < least ? ramp : best;
        least = error < least ? error : least;
    }
    return best;
}

static CinePoint on_ground(WorldPoint from, WorldPoint to, int32_t share) {
    const int32_t x = Fixed_Mix(from.x, to.x, share), z = Fixed_Mix(from.z, to.z, share);
    return (CinePoint){x, Fixed_Clamp(Game_Ground(x, z), 0, INT32_MAX), z};
}

static void draw_zone(const Canvas *canvas, const WorldZone *zone) {
    static const uint8_t COLOURS[] = {[ZONE_EXIT] = RAMP_GREY + 15,
                                      [ZONE_CAMERA] = RAMP_YELLOW + 13,
                                      [ZONE_SCENARIO] = RAMP_PURPLE + 13,
                                      [ZONE_SIGN] = RAMP_TEAL + 13};
    const WorldArea area = zone->area;
    const WorldPoint corners[] = {
        {area.x0, 0, area.z0}, {area.x1, 0, area.z0}, {area.x1, 0, area.z1}, {area.x0, 0, area.z1}};
    for (int side = 0; side < 4; side++) {
        const WorldPoint from = corners[side], to = corners[(side + 1) % 4];
        const int32_t pieces = 1 + World_Length(to.x - from.x, to.z - from.z) / WORLD_CELL;
        for (int32_t i = 0; i < pieces; i++)
            Canvas_Line(canvas, on_ground(from, to, i * FIXED_ONE / pieces),
                        on_ground(from, to, (i + 1) * FIXED_ONE / pieces), COLOURS[zone->kind], 2);
    }
}

static void draw_world(const Canvas *canvas) {
    const WorldCube *cube = g_game.cube;
    if (cube->exterior)
        Draw_Outdoors(canvas, cube->z_origin, g_game.clock_ms);
    else
        Draw_Indoors(canvas);
    for (int i = 0; g_game.show_zones && i < cube->zone_count; i++)
        draw_zone(canvas, &cube->zones[i]);
    for (const Actor *actor = g_game.actors; actor < g_game.actors + GAME_ACTORS; actor++)
        if (actor->exists && !actor->hidden)
            draw_actor(canvas, actor, RAMP_TEAL);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Players_IsShown(player))
            draw_actor(canvas, &g_game.players[player], ramp_nearest(Players_Colour(player)));
    for (int i = 0; g_game.setup.rain && cube->exterior && i < RAINDROP_COUNT; i++) {
        const Raindrop drop = Raindrop_At(i, g_game.clock_ms, canvas->pose.at);
        Canvas_Line(canvas, drop.tail, drop.head, RAMP_SLATE + 13, 1);
    }
}

/* Turns the canvas into true colour, with fog outdoors, within the view's region. */
static void develop(CinePicture frame, const CineRegion *region, CineRect bounds) {
    const uint32_t(*fogged)[SCENERY_COLOURS] = Scenery_Get()->fogged;
    const uint8_t has_fog = g_game.cube->exterior ? UINT8_MAX : 0;
    for (int32_t y = bounds.y; y < bounds.y + bounds.h; y++) {
        int32_t x;
        const int32_t count = CineRegion_Span(region, y, &x);
        const ptrdiff_t first = (ptrdiff_t)(y - bounds.y) * bounds.w + x - bounds.x;
        uint32_t *out = frame.pixels + (ptrdiff_t)y * frame.stride + x;
        for (int32_t i = 0; i < count; i++)
            out[i] = fogged[s_draw.fog[s_draw.depth[first + i] / DEPTHS_TO_A_FOG] & has_fog]
                           [s_draw.pixels[first + i]];
    }
}

static void make_room(size_t size) {
    if (size <= s_draw.size)
        return;
    s_draw.size = size;
    s_draw.frame = Memory_Resize(s_draw.frame, size, sizeof *s_draw.frame);
    s_draw.pixels = Memory_Resize(s_draw.pixels, size, sizeof *s_draw.pixels);
    s_draw.depth = Memory_Resize(s_draw.depth, size, sizeof *s_draw.depth);
}

static void measure_fog(const Canvas *canvas) {
    memset(s_draw.fog, 0, sizeof s_draw.fog);
    for (int fog = 1; fog < SCENERY_FOGS; fog++) {
        const size_t from =
            Canvas_Depth(canvas, WORLD_FOG_START + (WORLD_FAR - WORLD_FOG_START) * fog / SCENERY_FOGS) /
            DEPTHS_TO_A_FOG;
        memset(s_draw.fog + from, fog, sizeof s_draw.fog - from);
    }
}

/* A close near plane costs depth in the distance, so it comes in only as the eye nears the ground or
 * decor. */
static int32_t near_plane(const CineView *view) {
    enum {
        USUAL = 1000,
        ROOM = 1500 /* round the eye, and for someone to stand under it */
    };
    const CinePoint eye = CamPose_Eye(view->pose);
    int32_t nearest = USUAL;
    for (int32_t z = -ROOM; z <= ROOM; z += ROOM)
        for (int32_t x = -ROOM; x <= ROOM; x += ROOM)
            nearest = Fixed_Clamp((int64_t)eye.y - Game_Floor(eye.x + x, eye.z + z, ROOM) - ROOM,
                                  VIEW_CLOSEST_NEAR, nearest);
    return nearest;
}

CinePicture Draw_Views(const CineViews *views, int32_t w, int32_t h) {
    const size_t size = (size_t)w * (size_t)h;
    make_room(size);
    const CinePicture frame = {s_draw.frame, w, h, w};
    const CineRect first = views->count == 1 ? CineRegion_Bounds(&views->view[0].region) : (CineRect){0};
    const uint32_t margin = g_game.cube->exterior ? 0 : LAYOUT_ROOM_MARGIN;
    if (first.w < w || first.h < h)
        for (size_t i = 0; i < size; i++)
            frame.pixels[i] = margin;
    for (const CineView *view = views->view; view < views->view + views->count; view++) {
        const CineRect bounds = CineRegion_Bounds(&view->region);
        const size_t area = (size_t)bounds.w * (size_t)bounds.h;
        const Canvas canvas =
            Canvas_ForView((RasterTarget){s_draw.pixels, s_draw.depth, bounds.w, bounds.w, bounds.h}, view,
                           bounds, near_plane(view));
        memset(s_draw.pixels, 0, area);
        memset(s_draw.depth, UINT8_MAX, area * sizeof *s_draw.depth);
        draw_world(&canvas);
        measure_fog(&canvas);
        develop(frame, &view->region, bounds);
    }
    return frame;
}

void Draw_Free(void) {
    free(s_draw.frame);
    free(s_draw.pixels);
    free(s_draw.depth);
    memset(&s_draw, 0, sizeof s_draw);
}
