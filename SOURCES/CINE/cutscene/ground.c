#include "CINE/cutscene/ground.h"

#include "CINE/cutscene/game_vars.h"
#include "CINE/fixed.h"

#include <stdlib.h>

static int32_t higher(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static bool covers(const GroundPiece *piece, CinePoint place) {
    const HostDecor *box = &piece->box;
    return piece->is_shown && place.x >= box->min.x && place.x <= box->max.x && place.z >= box->min.z &&
           place.z <= box->max.z;
}

HostTerrain Ground_TerrainAt(const Ground *ground, CinePoint place) {
    return ground->host->terrain_at(Fixed_Clamp(place.x, 0, INT16_MAX), Fixed_Clamp(place.z, 0, INT16_MAX));
}

/* ---- Reading ---- */

/* The boxes are a file of the game's. */
static CinePoint widened(CinePoint corner, int32_t by) {
    enum {
        FAR = 1 << 20
    };
    return (CinePoint){Fixed_Clamp(corner.x, -FAR, FAR) + by, Fixed_Clamp(corner.y, -FAR, FAR),
                       Fixed_Clamp(corner.z, -FAR, FAR) + by};
}

void Ground_Read(Ground *ground, const CutsceneHost *host) {
    HostDecor box;
    ground->host = host;
    ground->knows_decks = false;
    for (ground->count = 0; ground->count < GROUND_MOST_PIECES && host->decor(ground->count, &box);) {
        box.min = widened(box.min, -GROUND_REACH);
        box.max = widened(box.max, GROUND_REACH);
        const bool is_shown = box.var == TIMELINE_NONE || (GameVars_Get(box.var) != 0) == box.shows_if_set;
        ground->pieces[ground->count++] = (GroundPiece){box, is_shown, false};
    }
}

void Ground_SetVar(Ground *ground, int32_t var, int32_t value) {
    for (GroundPiece *piece = ground->pieces; piece < ground->pieces + ground->count; piece++) {
        const bool is_shown = (value != 0) == piece->box.shows_if_set;
        if (piece->box.var == var && piece->is_shown != is_shown) {
            piece->is_shown = is_shown;
            ground->knows_decks = false;
        }
    }
}

/* ---- Arriving ---- */

static bool meets_terrain(const Ground *ground, const HostDecor *box) {
    enum {
        SAMPLES = 16 /* along each side */
    };
    for (int32_t share = 0; share <= FIXED_ONE; share += FIXED_ONE / SAMPLES) {
        const int32_t x = Fixed_Mix(box->min.x, box->max.x, share),
                      z = Fixed_Mix(box->min.z, box->max.z, share);
        const CinePoint rim[] = {
            {x, 0, box->min.z}, {x, 0, box->max.z}, {box->min.x, 0, z}, {box->max.x, 0, z}};
        for (size_t i = 0; i < sizeof rim / sizeof *rim; i++)
            if (box->max.y <= Ground_TerrainAt(ground, rim[i]).height + GROUND_STEP)
                return true;
    }
    return false;
}

static bool is_a_step_from(const HostDecor *a, const HostDecor *b) {
    return abs(a->max.y - b->max.y) <= GROUND_STEP && a->min.x <= b->max.x && b->min.x <= a->max.x &&
           a->min.z <= b->max.z && b->min.z <= a->max.z;
}

/* A pier that starts in the next cube leads on from that cube's land. */
static bool comes_from_next_cube(const Ground *ground, const HostDecor *box) {
    const CinePoint middle = {(box->min.x + box->max.x) / 2, 0, (box->min.z + box->max.z) / 2};
    const HostTerrain beneath = Ground_TerrainAt(ground, middle);
    return (box->min.x <= 0 || box->min.z <= 0 || box->max.x >= INT16_MAX || box->max.z >= INT16_MAX) &&
           beneath.has_sea && beneath.height <= 0;
}

static void find_decks(Ground *ground) {
    GroundPiece *found[GROUND_MOST_PIECES], *const end = ground->pieces + ground->count;
    int32_t count = 0;
    for (GroundPiece *piece = ground->pieces; piece < end; piece++) {
        piece->is_deck = piece->is_shown &&
                         (meets_terrain(ground, &piece->box) || comes_from_next_cube(ground, &piece->box));
        if (piece->is_deck)
            found[count++] = piece;
    }
    for (int32_t i = 0; i < count; i++) {
        for (GroundPiece *piece = ground->pieces; piece < end; piece++) {
            if (piece->is_shown && !piece->is_deck && is_a_step_from(&piece->box, &found[i]->box)) {
                piece->is_deck = true;
                found[count++] = piece;
            }
        }
    }
    ground->knows_decks = true;
}

/* The lowest top, above his feet, of a deck that leaves him no room beneath. */
static int32_t deck_in_the_way(Ground *ground, CinePoint place, int32_t feet, bool needs_deck) {
    int32_t lowest = GROUND_NO_DECK;
    for (const GroundPiece *piece = ground->pieces; piece < ground->pieces + ground->count; piece++) {
        const HostDecor *box = &piece->box;
        if (!covers(piece, place) || box->max.y <= feet ||
            (!needs_deck && box->min.y >= feet + GROUND_HEADROOM))
            continue;
        if (!ground->knows_decks)
            find_decks(ground);
        if (piece->is_deck && (lowest == GROUND_NO_DECK || box->max.y < lowest))
            lowest = box->max.y;
    }
    return lowest;
}

static int32_t deck_within_a_step(const Ground *ground, CinePoint place, int32_t feet) {
    int32_t deck = GROUND_NO_DECK;
    for (const GroundPiece *piece = ground->pieces; piece < ground->pieces + ground->count; piece++)
        if (covers(piece, place) && piece->box.max.y <= feet + GROUND_STEP)
            deck = higher(deck, piece->box.max.y);
    return deck;
}

int32_t Ground_DeckOnArrival(Ground *ground, CinePoint place) {
    const HostTerrain terrain = Ground_TerrainAt(ground, place);
    const int32_t feet = terrain.height + place.y, underfoot = deck_within_a_step(ground, place, feet);
    if (place.y > 0) /* the timeline has said how high he is */
        return underfoot;
    const bool is_afloat = terrain.has_sea && terrain.height <= 0 && underfoot < 0;
    return higher(underfoot, deck_in_the_way(ground, place, higher(feet, underfoot), is_afloat));
}

/* ---- Walking ---- */

typedef struct {
    const GroundPiece *piece;
    int32_t enters, leaves; /* shares of the way, in 16.16 */
    bool bears;
} Crossing;

/* Narrows the crossing to the part of the way that lies between `low` and `high` along one axis. */
static bool narrow(Crossing *crossing, int32_t from, int32_t to, int32_t low, int32_t high) {
    if (from == to)
        return from >= low && from <= high;
    const int64_t first = (int64_t)((from < to ? low : high) - from) * FIXED_ONE / (to - from),
                  last = (int64_t)((from < to ? high : low) - from) * FIXED_ONE / (to - from);
    crossing->enters = Fixed_Clamp(first, crossing->enters, INT32_MAX);
    crossing->leaves = Fixed_Clamp(last, INT32_MIN, crossing->leaves);
    return crossing->enters <= crossing->leaves;
}

/* In the order in which he comes to them. */
static int32_t list_crossings(const Ground *ground, CinePoint from, CinePoint to, Crossing *crossings) {
    int32_t count = 0;
    for (const GroundPiece *piece = ground->pieces; piece < ground->pieces + ground->count; piece++) {
        Crossing crossing = {piece, 0, FIXED_ONE, false};
        if (!piece->is_shown || !narrow(&crossing, from.x, to.x, piece->box.min.x, piece->box.max.x) ||
            !narrow(&crossing, from.z, to.z, piece->box.min.z, piece->box.max.z))
            continue;
        int32_t at = count++;
        for (; at > 0 && crossings[at - 1].enters > crossing.enters; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = crossing;
    }
    return count;
}

static bool is_over_decor(const Ground *ground, CinePoint place) {
    return deck_within_a_step(ground, place, INT32_MAX - GROUND_STEP) != GROUND_NO_DECK;
}

int32_t Ground_DeckAfterWalk(const Ground *ground, CinePoint from, int32_t from_height, CinePoint place) {
    Crossing crossings[GROUND_MOST_PIECES];
    const int32_t count = is_over_decor(ground, place) ? list_crossings(ground, from, place, crossings) : 0;
    int32_t deck = GROUND_NO_DECK;
    for (Crossing *next = crossings; next < crossings + count; next++) {
        const CinePoint edge = CinePoint_Mix(from, place, next->enters);
        int32_t feet = next->enters == 0 ? from_height : Ground_TerrainAt(ground, edge).height + edge.y;
        for (const Crossing *earlier = crossings; earlier < next && next->enters > 0; earlier++)
            if (earlier->bears && earlier->leaves >= next->enters)
                feet = higher(feet, earlier->piece->box.max.y);
        next->bears = next->piece->box.max.y <= feet + GROUND_STEP;
        if (next->bears && covers(next->piece, place))
            deck = higher(deck, next->piece->box.max.y);
    }
    return deck;
}
