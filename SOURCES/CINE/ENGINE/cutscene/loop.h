/* A cutscene's place in the main loop. */
#ifndef CINE_ENGINE_CUTSCENE_LOOP_H
#define CINE_ENGINE_CUTSCENE_LOOP_H
#include "CINE/ENGINE/engine.h"

/* What is presented from now on shows the world. */
void CineCutscene_GiveScreen(void);
void CineCutscene_Present(CinePicture frame, const U8 *palette);

#endif
