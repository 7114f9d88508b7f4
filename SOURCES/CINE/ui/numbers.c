#include "CINE/ui/numbers.h"

#include "CINE/core/core.h"
#include "CINE/scan.h"
#include "CINE/ui/sight.h"

#include <stdio.h>
#include <string.h>

enum {
    LINE_WIDTH = 160 /* a longer list goes on in the next line */
};

/* The lowest of its animations above that number, or -1. An entity has them in any order, and some twice. */
static int32_t anim_above(int32_t slot, int32_t number) {
    int32_t lowest = -1, anim;
    for (int32_t i = 0; Hosts_Author()->actor_anim(slot, i, &anim); i++)
        if (anim > number && (lowest < 0 || anim < lowest))
            lowest = anim;
    return lowest;
}

static void print_with_anims(int32_t slot, const char *start) {
    char line[2 * LINE_WIDTH];
    snprintf(line, sizeof line, "%.150s", start);
    for (int32_t anim = anim_above(slot, -1); anim >= 0; anim = anim_above(slot, anim)) {
        if (strlen(line) > LINE_WIDTH) {
            Message_Print("%s", line);
            snprintf(line, sizeof line, "   ");
        }
        snprintf(line + strlen(line), sizeof line - strlen(line), " %d", (int)anim);
    }
    Message_Print("%s%s", line, anim_above(slot, -1) < 0 ? " none" : "");
}

/* The place is the one that a timeline would give: outdoors, y is the height above the ground. */
static void print_actor(int32_t slot, const HostActor *actor) {
    ActorPlace place = Hosts_Cutscene()->actor_place(slot);
    place.pos.y -= Sight_GroundAt(place.pos);
    char where[80], start[LINE_WIDTH];
    snprintf(where, sizeof where, "at %d %d %d beta %d%s", (int)place.pos.x, (int)place.pos.y,
             (int)place.pos.z, (int)place.beta, actor->is_hidden ? ", hidden" : "");
    if (actor->is_sprite) {
        Message_Print("slot %d: a sprite %s", (int)slot, where);
        return;
    }
    snprintf(start, sizeof start, "slot %d: entity %d body %d %s, anims", (int)slot, (int)actor->entity,
             (int)actor->body, where);
    print_with_anims(slot, start);
}

bool Numbers_ListActors(const char *rest) {
    HostActor actor;
    (void)rest;
    for (int32_t slot = 0; Hosts_Author()->actor(slot, &actor); slot++)
        if (!actor.is_gone)
            print_actor(slot, &actor);
    return true;
}

bool Numbers_TryAnim(const char *rest) {
    int32_t slot, anim;
    char start[LINE_WIDTH];
    if (!Scan_Decimal(&rest, 0, &slot) || !Scan_IntegerIn(rest, 0, UINT16_MAX, &anim)) {
        Message_Print("cine anim takes a slot and an animation, such as 2 28; cine actors lists both");
        return false;
    }
    if (!Hosts_Cutscene()->has_actor(slot)) {
        Message_Print("cine: nobody is in slot %d; cine actors lists who is here", (int)slot);
        return false;
    }
    if (!Hosts_Cutscene()->has_anim(slot, anim)) {
        snprintf(start, sizeof start, "cine: slot %d has no animation %d; it has", (int)slot, (int)anim);
        print_with_anims(slot, start);
        return false;
    }
    Hosts_Author()->try_anim(slot, anim);
    return true;
}
