#include "CINE/split/rearranging.h"

#include "CINE/camera/camera.h"
#include "CINE/players/players.h"
#include "CINE/split/seats.h"

typedef struct {
    bool is_known;
    bool is_shared; /* by several players or views, unless it has given way */
    bool has_given_way;
    bool is_authored; /* by a timeline */
    bool slides;
    uint32_t party; /* a bit for each player */
    uint32_t typings;
    int32_t room_scale;
} Arrangement;

static struct {
    Arrangement last;
    Rearranged found;
} s_rearranging;

void Rearranging_Cut(void) {
    s_rearranging.last.is_known = false;
}

static Arrangement arrangement_of(const HostState *state, const CineViews *views) {
    const SplitPlan plan = Seats_Plan(state);
    Arrangement now = {.is_known = true,
                       .is_shared = Party_Count() > 1 || views->count > 1,
                       .has_given_way = plan.has_given_way || Camera_IsInDialogue(),
                       .is_authored = plan.shot.has_screen,
                       .typings = g_split_choice.typings,
                       .slides = plan.layout.kind == LAYOUT_AUTO,
                       .room_scale = views->view[0].room_scale > 1 ? views->view[0].room_scale : 1};
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        now.party |= Party_Has(player) ? 1u << player : 0;
    return now;
}

static bool differs(Arrangement last, Arrangement now) {
    if (last.is_authored || now.is_authored || (!last.is_shared && !now.is_shared))
        return false;
    if (last.has_given_way || now.has_given_way)
        return last.has_given_way != now.has_given_way;
    return last.party != now.party && !(last.slides && now.slides && last.room_scale == now.room_scale);
}

void Rearranging_Watch(const HostState *state, const CineViews *views) {
    const Arrangement last = s_rearranging.last, now = arrangement_of(state, views);
    if (!last.is_known || last.typings != now.typings || (now.is_authored && !last.is_authored))
        s_rearranging.found = REARRANGED_BY_CUT;
    else
        s_rearranging.found = differs(last, now) ? REARRANGED_NOW : REARRANGED_NOT;
    s_rearranging.last = now;
}

Rearranged Rearranging_Found(void) {
    return s_rearranging.found;
}
