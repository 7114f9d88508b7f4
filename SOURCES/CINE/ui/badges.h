/* Who is who in a view: each player's colour, number and life, and arrows towards those out of sight. */
#ifndef CINE_UI_BADGES_H
#define CINE_UI_BADGES_H
#include "CINE/picture.h"
#include "CINE/view.h"

/* Opaque. */
uint32_t Badges_Colour(int32_t player);
/* `players` has the bit 1 << player of each whose view it is. */
void Badges_Draw(CinePicture frame, const CineView *view, uint32_t players);

#endif
