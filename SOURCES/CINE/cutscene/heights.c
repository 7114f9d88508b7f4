#include "CINE/cutscene/heights.h"

#include "CINE/fixed.h"

#include <string.h>

typedef struct { /* an actor's latest move */
    CinePoint from;
    int32_t from_height;
    bool is_jump;
    bool dives; /* he was found under the sea, so it does not hold him up */
} Leg;

/* The way up to some act of one cutscene. A question about an earlier act or another cutscene starts it
 * anew. */
static struct {
    uint32_t serial;
    Ground ground;
    Playhead head;
    Leg legs[TIMELINE_MAX_ELEMENTS];
} s_way;

static int32_t held_up(const Ground *ground, CinePoint place, int32_t deck, bool dives) {
    const HostTerrain terrain = Ground_TerrainAt(ground, place);
    const int32_t lowest = terrain.has_sea && !dives && deck < 0 ? 0 : deck;
    return Fixed_Clamp((int64_t)terrain.height + place.y, lowest, INT32_MAX);
}

/* ---- The start ---- */

void Heights_Begin(Heights *heights, const CutsceneHost *host) {
    static uint32_t last_serial;
    heights->serial = ++last_serial;
    heights->ground.host = host;
    if (!host->is_indoors())
        Ground_Read(&heights->ground, host);
}

CinePoint Heights_Find(Heights *heights, int32_t element, CinePoint point) {
    const Ground *ground = &heights->ground;
    heights->found[element] = point;
    if (ground->host->is_indoors())
        return point;
    const CinePoint foot = {point.x, 0, point.z};
    const int32_t terrain = Ground_TerrainAt(ground, point).height;
    const bool is_on_decor =
        point.y > terrain && Ground_DeckAfterWalk(ground, foot, point.y, foot) == point.y;
    return is_on_decor ? foot : (CinePoint){point.x, point.y - terrain, point.z};
}

CinePoint Heights_OnArrival(Heights *heights, CinePoint place) {
    Ground *ground = &heights->ground;
    if (!ground->host->is_indoors())
        place.y = held_up(ground, place, Ground_DeckOnArrival(ground, place), false);
    return place;
}

/* ---- The way ---- */

static int32_t height_on(const Leg *leg, CinePoint place) {
    const int32_t deck = leg->is_jump
                             ? Ground_DeckOnArrival(&s_way.ground, place)
                             : Ground_DeckAfterWalk(&s_way.ground, leg->from, leg->from_height, place);
    return held_up(&s_way.ground, place, deck, leg->dives);
}

static void start_way(const Heights *heights, const Playhead *head) {
    const Timeline *timeline = head->timeline;
    s_way.serial = heights->serial;
    s_way.ground = heights->ground;
    Playhead_Start(&s_way.head, timeline, &head->start);
    /* It keeps behind the playhead, and must take no branch that this one no longer does. */
    memset(s_way.head.start.decisions, DECISION_OPEN, sizeof s_way.head.start.decisions);
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const CinePoint found = heights->found[i];
        const bool is_put = (timeline->elements[i].given & GIVEN_POS) != 0;
        s_way.legs[i] = (Leg){s_way.head.elements[i].pos, found.y, is_put,
                              !is_put && found.y < 0 && Ground_TerrainAt(&s_way.ground, found).has_sea};
    }
}

/* An act that has just fired has brought its actor up to its time, and not moved him on yet. */
static void follow_act(const Playhead *head, const TimelineAct *act) {
    if (act->verb == VERB_SET && act->as.set.var < TIMELINE_GAME_VARS && Playhead_Takes(head, act))
        Ground_SetVar(&s_way.ground, act->as.set.var, act->as.set.value);
    if (s_way.head.timeline->elements[act->element].kind != ELEMENT_ACTOR || !(act->given & GIVEN_POS))
        return;
    Leg *leg = &s_way.legs[act->element];
    const CinePoint here = s_way.head.elements[act->element].pos;
    const bool is_jump = act->length == 0;
    *leg = (Leg){here, is_jump ? 0 : height_on(leg, here), is_jump, leg->dives};
}

CinePoint Heights_Of(const Heights *heights, const Playhead *head, int32_t element) {
    CinePoint place = head->elements[element].pos;
    if (heights->ground.host->is_indoors())
        return place;
    if (s_way.serial != heights->serial || s_way.head.next > head->next)
        start_way(heights, head);
    while (s_way.head.next < head->next)
        follow_act(head, Playhead_Step(&s_way.head, head->time));
    const Leg *leg = &s_way.legs[element];
    const bool has_stayed = !leg->is_jump && CinePoint_Distance(place, leg->from) == 0;
    place.y = has_stayed ? leg->from_height : height_on(leg, place);
    return place;
}
