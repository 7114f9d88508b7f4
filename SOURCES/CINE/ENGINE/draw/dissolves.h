/* Dissolves from the last picture, as when the players' screen is rearranged. It lies over frames that the
 * game presents anyway, a dialogue's too, and adds none. */
#ifndef CINE_ENGINE_DRAW_DISSOLVES_H
#define CINE_ENGINE_DRAW_DISSOLVES_H
#include "CINE/ENGINE/engine.h"

/* After each Director_Views. `is_shown` says that the game's buffer still holds the last frame. If it does
 * not, the game has wiped its actors from it, and the picture of its present pass stands in. */
void CineDissolve_Watch(bool is_shown);
/* That pass must then be drawn in full, and be taken before our views cover it. */
bool CineDissolve_WantsPass(void);
void CineDissolve_TakePass(void);
/* From a picture like the one in Log. */
void CineDissolve_StartFrom(const void *picture);
bool CineDissolve_IsRunning(void);
void CineDissolve_Present(CinePicture frame, const U8 *palette);

#endif
