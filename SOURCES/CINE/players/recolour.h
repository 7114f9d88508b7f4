/* Gives one of the game's bodies a player's colour. The body is a file of the game's, so no number in it is
 * trusted. */
#ifndef CINE_RECOLOUR_H
#define CINE_RECOLOUR_H
#include <stddef.h>
#include <stdint.h>

enum {
    RECOLOUR_RAMP = 16 /* the palette is ramps of so many shades */
};

/* Moves each face without a texture from one ramp to the other, at the same shade. It stops at the first face
 * that does not lie within `size`. */
void Recolour_Model(uint8_t *model, size_t size, int32_t from_ramp, int32_t to_ramp);

#endif
