#include "CINE/ui/labels.h"

#include "CINE/core/core.h"
#include "CINE/fixed.h"
#include "CINE/ui/fly.h"
#include "CINE/ui/ink.h"
#include "CINE/ui/sight.h"

#include <stdio.h>

enum {
    PIECES = 16, /* of a zone's side, so that it lies on the ground */
    TAG_MARGIN = 3
};

static void draw_tag(Sight sight, CinePoint point, uint32_t colour, const char *text) {
    SightSpot spot;
    if (!Sight_Find(sight, point, &spot))
        return;
    const int32_t width = Ink_Width(text) + 2 * TAG_MARGIN;
    const CineRect tag = {spot.x - width / 2, spot.y - INK_LINE - TAG_MARGIN, width, INK_LINE};
    Ink_Fill(sight.picture, tag, INK_PANEL);
    Ink_Text(sight.picture, (CineRect){tag.x + TAG_MARGIN, tag.y, INK_WIDEST, 0}, INK_SMALL, colour, text);
}

/* `across` and `along` are in pieces. */
static CinePoint point_of(const HostZone *zone, int32_t across, int32_t along) {
    CinePoint point = {Fixed_Mix(zone->min.x, zone->max.x, across * FIXED_ONE / PIECES), zone->min.y,
                       Fixed_Mix(zone->min.z, zone->max.z, along * FIXED_ONE / PIECES)};
    if (Hosts_Game()->state().outdoors && zone->min.y <= zone->max.y)
        point.y = Fixed_Clamp(Hosts_Game()->floor_at(point.x, point.z, FLOOR_GROUND_ONLY), zone->min.y,
                              zone->max.y);
    return point;
}

/* Each has the number that a mod names it by: a trigger takes a scenario zone's own, and a rule takes a
 * camera zone's place in the list. */
static void draw_zone(Sight sight, const HostZone *zone, int32_t index) {
    const uint32_t colour = zone->is_camera ? INK_CYAN : INK_GREEN;
    char text[32];
    for (int32_t i = 0; i < PIECES; i++)
        for (int32_t side = 0; side <= PIECES; side += PIECES) {
            Sight_Line(sight, point_of(zone, i, side), point_of(zone, i + 1, side), colour);
            Sight_Line(sight, point_of(zone, side, i), point_of(zone, side, i + 1), colour);
        }
    snprintf(text, sizeof text, "%s %d", zone->is_camera ? "camera zone" : "zone",
             (int)(zone->is_camera ? index : zone->number));
    draw_tag(sight, point_of(zone, PIECES / 2, PIECES / 2), colour, text);
}

/* The place in the middle of the picture, as an actor's `pos` takes it. Outdoors that is where the line of
 * sight meets the ground, if it does so within the cube. */
static void draw_middle(Sight sight) {
    enum {
        STEP = 64,
        FURTHEST = 60000,
        CUBE_SIDE = 32767,
        CROSS = 150
    };
    CinePoint point = sight.pose.at;
    char text[48];
    const bool is_outdoors = Hosts_Game()->state().outdoors;
    CamPose ray = sight.pose;
    for (int32_t gone = 0; is_outdoors && (gone == 0 || point.y > Sight_GroundAt(point)); gone += STEP) {
        if (gone > FURTHEST)
            return;
        ray.distance = sight.pose.distance - gone;
        point = CamPose_Eye(ray);
    }
    if (point.x < 0 || point.x > CUBE_SIDE || point.z < 0 || point.z > CUBE_SIDE)
        return;
    Sight_Line(sight, (CinePoint){point.x - CROSS, point.y, point.z},
               (CinePoint){point.x + CROSS, point.y, point.z}, INK_WHITE);
    Sight_Line(sight, (CinePoint){point.x, point.y, point.z - CROSS},
               (CinePoint){point.x, point.y, point.z + CROSS}, INK_WHITE);
    snprintf(text, sizeof text, "%d,%d,%d", (int)point.x, is_outdoors ? 0 : (int)point.y, (int)point.z);
    draw_tag(sight, point, INK_WHITE, text);
}

void Labels_Draw(CinePicture frame, const CineView *view) {
    const Sight sight = Sight_Of(frame, view);
    HostZone zone;
    HostActor actor;
    char text[32];
    for (int32_t i = 0; Hosts_Game()->zone(i, &zone); i++)
        if (zone.is_camera || zone.is_scenario)
            draw_zone(sight, &zone, i);
    for (int32_t slot = 0; Hosts_Author()->actor(slot, &actor); slot++) {
        if (actor.is_gone)
            continue;
        actor.feet.y += Hosts_Game()->actor_height(slot);
        snprintf(text, sizeof text, "slot %d", (int)slot);
        draw_tag(sight, actor.feet, actor.is_hidden ? INK_GREY : INK_AMBER, text);
    }
    if (Fly_IsOn())
        draw_middle(sight);
}
