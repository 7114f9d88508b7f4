/* The stage's stand-in for the game's dialogue box and its menu of answers. They have the same places and
 * keys, and the text appears at once. */
#ifndef STAGE_TALK_H
#define STAGE_TALK_H
#include "CINE/picture.h"

#include <stdbool.h>

/* Once a tick, with the buttons that are pressed anew. Returns true if a box has taken them. */
bool StageTalk_Step(uint32_t pressed, int32_t dt_ms);
void StageTalk_Draw(CinePicture frame);
/* As in CutsceneHost. */
uint32_t StageTalk_Colour(int32_t slot, int32_t ink);

#endif
