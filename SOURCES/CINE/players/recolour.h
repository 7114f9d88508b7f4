/* Gives one of the game's bodies a player's colour. The palette is ramps of shades, and light moves a colour
 * along its ramp, so whole ramps are exchanged. */
#ifndef CINE_RECOLOUR_H
#define CINE_RECOLOUR_H
#include "CINE/core/core.h"
#include "CINE/players/model.h"

enum {
    RECOLOUR_RAMP = 16,      /* shades in a ramp, and ramps in the palette */
    RECOLOUR_LIT_SHADE = 10, /* the one that stands for its ramp */
    RECOLOUR_PALETTE_SIZE = 3 * RECOLOUR_RAMP * RECOLOUR_RAMP
};

typedef struct {
    const uint8_t *model;
    size_t size;
    const uint8_t *page;    /* MODEL_PAGE_SIZE texels */
    const uint8_t *palette; /* red, green and blue */
    int32_t heros_ramp;     /* that of his speech, which his clothes mostly share */
} BodyLook;

typedef struct {
    bool changes[RECOLOUR_RAMP];
    int32_t ramp; /* what those become */
} Tint;

/* 0xRRGGBB. A player has the nearest ramp to it that is unlike the hero's and the earlier players'. */
uint32_t Players_Colour(int32_t player);
/* The hero's ramp changes, and after it those that cover most, until a good part of the body has. */
Tint Recolour_Choose(BodyLook look, int32_t player);
/* Both keep each shade. `copy` starts as a copy of the model. */
void Recolour_Model(BodyLook look, Tint tint, uint8_t *copy);
void Recolour_Page(const uint8_t page[MODEL_PAGE_SIZE], Tint tint, uint8_t copy[MODEL_PAGE_SIZE]);
/* An entry of the palette, other than the clear one. */
int32_t Recolour_Darkest(const uint8_t *palette);

#endif
