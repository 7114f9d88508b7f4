#include "CINE/players/recolour.h"

enum {
    CLEAR_TEXEL = 0,
    LEAST_PERCENT = 40, /* of the body's area */
    FAR_ENOUGH = 64 * 64
};

uint32_t Players_Colour(int32_t player) {
    static const uint32_t COLOURS[PLAYERS_MAX] = {0x3060E0, 0xE03828, 0xF0D030, 0xB050E0};
    return COLOURS[player - 1];
}

/* ---- The palette ---- */

static uint32_t colour_of(const uint8_t *palette, int32_t entry) {
    const uint8_t *rgb = palette + (size_t)entry * 3;
    return (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
}

static uint32_t colour_of_ramp(const uint8_t *palette, int32_t ramp) {
    return colour_of(palette, ramp * RECOLOUR_RAMP + RECOLOUR_LIT_SHADE);
}

/* Squared. */
static int32_t gap_between(uint32_t a, uint32_t b) {
    int32_t gap = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int32_t difference = (int32_t)(a >> shift & 255) - (int32_t)(b >> shift & 255);
        gap += difference * difference;
    }
    return gap;
}

int32_t Recolour_Darkest(const uint8_t *palette) {
    int32_t best = 1;
    for (int32_t entry = 2; entry < RECOLOUR_RAMP * RECOLOUR_RAMP; entry++)
        if (gap_between(colour_of(palette, entry), 0) < gap_between(colour_of(palette, best), 0))
            best = entry;
    return best;
}

/* ---- Choosing ---- */

typedef struct {
    const BodyLook *look;
    uint64_t of[RECOLOUR_RAMP], whole;
} Areas;

static void add_area(void *user, const ModelPart *part) {
    Areas *areas = user;
    for (int i = 0; i < MODEL_SAMPLES; i++) {
        const uint8_t colour =
            part->is_textured ? areas->look->page[part->texels[i]] : areas->look->model[part->colour_at];
        if (part->is_textured && colour == CLEAR_TEXEL)
            continue;
        areas->of[colour / RECOLOUR_RAMP] += part->area;
        areas->whole += part->area;
    }
}

static void choose_changes(const Areas *areas, bool changes[RECOLOUR_RAMP]) {
    uint64_t changed = areas->of[areas->look->heros_ramp];
    changes[areas->look->heros_ramp] = true;
    while (changed < areas->whole / 100 * LEAST_PERCENT) {
        int32_t largest = -1;
        for (int32_t ramp = 0; ramp < RECOLOUR_RAMP; ramp++)
            if (!changes[ramp] && (largest < 0 || areas->of[ramp] > areas->of[largest]))
                largest = ramp;
        changes[largest] = true;
        changed += areas->of[largest];
    }
}

/* How unlike every worn ramp this one is, up to what is enough. A worn one itself comes last of all. */
static int32_t unlikeness(const uint8_t *palette, int32_t ramp, const bool is_worn[RECOLOUR_RAMP]) {
    int32_t least = is_worn[ramp] ? -1 : FAR_ENOUGH;
    for (int32_t other = 0; other < RECOLOUR_RAMP; other++) {
        const int32_t gap = gap_between(colour_of_ramp(palette, ramp), colour_of_ramp(palette, other));
        if (is_worn[other] && gap < least)
            least = gap;
    }
    return least;
}

/* Never the first ramp, which holds the clear texel. */
static int32_t choose_ramp(const uint8_t *palette, uint32_t wish, const bool is_worn[RECOLOUR_RAMP]) {
    int32_t best = 1;
    for (int32_t ramp = 2; ramp < RECOLOUR_RAMP; ramp++) {
        const int32_t gain = unlikeness(palette, ramp, is_worn) - unlikeness(palette, best, is_worn);
        if (gain > 0 || (gain == 0 && gap_between(colour_of_ramp(palette, ramp), wish) <
                                          gap_between(colour_of_ramp(palette, best), wish)))
            best = ramp;
    }
    return best;
}

Tint Recolour_Choose(BodyLook look, int32_t player) {
    Areas areas = {.look = &look};
    Tint tint = {.ramp = 0};
    bool is_worn[RECOLOUR_RAMP];
    Model_VisitParts(look.model, look.size, add_area, &areas);
    choose_changes(&areas, tint.changes);
    for (int32_t ramp = 0; ramp < RECOLOUR_RAMP; ramp++)
        is_worn[ramp] = tint.changes[ramp] && areas.of[ramp] > 0;
    for (int32_t wearer = 2; wearer <= player; wearer++) {
        tint.ramp = choose_ramp(look.palette, Players_Colour(wearer), is_worn);
        is_worn[tint.ramp] = true;
    }
    return tint;
}

/* ---- Painting ---- */

typedef struct {
    const uint8_t *model;
    Tint tint;
    uint8_t *copy;
} Painter;

static uint8_t tinted(const Tint *tint, uint8_t colour) {
    return tint->changes[colour / RECOLOUR_RAMP]
               ? (uint8_t)(tint->ramp * RECOLOUR_RAMP + colour % RECOLOUR_RAMP)
               : colour;
}

static void paint_part(void *user, const ModelPart *part) {
    const Painter *painter = user;
    if (!part->is_textured)
        painter->copy[part->colour_at] = tinted(&painter->tint, painter->model[part->colour_at]);
}

void Recolour_Model(BodyLook look, Tint tint, uint8_t *copy) {
    Model_VisitParts(look.model, look.size, paint_part, &(Painter){look.model, tint, copy});
}

void Recolour_Page(const uint8_t page[MODEL_PAGE_SIZE], Tint tint, uint8_t copy[MODEL_PAGE_SIZE]) {
    for (size_t i = 0; i < MODEL_PAGE_SIZE; i++)
        copy[i] = page[i] == CLEAR_TEXEL ? CLEAR_TEXEL : tinted(&tint, page[i]);
}
