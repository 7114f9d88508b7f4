/* Whether each view shows each player, or only their outline. */
#ifndef CINE_SIGHTINGS_H
#define CINE_SIGHTINGS_H
#include "CINE/core/core.h"
#include "CINE/outline.h"

void Sightings_Reset(void);
/* Once for each view and player that were drawn; `figure` is NULL if the player was not in it. Returns
 * whether to draw the outline. cam_blend_trace logs each change. */
bool Sightings_Judge(int32_t view, int32_t player, const Silhouette *figure);
/* The entry of a palette of 256 times red, green and blue that is nearest to 0xRRGGBB. */
uint8_t Sightings_Ink(const uint8_t *palette, uint32_t colour);

#endif
