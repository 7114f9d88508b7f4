/* A cutscene's overlay: the game's font for it, and its way into presented frames and screenshots. */
#ifndef CINE_ENGINE_CUTSCENE_SCREEN_H
#define CINE_ENGINE_CUTSCENE_SCREEN_H
#include "CINE/ENGINE/engine.h"

const CineFont *CineScreen_Font(void);
/* What a fade has left of the game's palette, in 16.16. */
int32_t CineScreen_Light(const U8 *palette);
bool CineScreen_WritePng(CinePicture frame, const char *path);
/* The game writes its word for the pause in white, in the corner that our lower bar covers. */
void CineScreen_UncoverPause(CinePicture frame);

#endif
