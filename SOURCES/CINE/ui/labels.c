#include "CINE/ui/labels.h"

#include "CINE/core/core.h"
#include "CINE/fixed.h"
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
}
