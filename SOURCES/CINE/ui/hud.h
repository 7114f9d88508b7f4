/* What is said to the players while the game runs: how to join, the controls, warnings, and their badges. */
#ifndef CINE_UI_HUD_H
#define CINE_UI_HUD_H
#include "CINE/picture.h"
#include "CINE/ui/words.h"
#include "CINE/view.h"

#include <stdbool.h>

void Hud_Reset(void);
/* Once a frame. It watches who comes and goes. */
void Hud_Step(void);
/* What is being said to everyone, or "". */
Phrase Hud_Announcement(void);
bool Hud_HasAnything(void);
void Hud_Draw(CinePicture frame, const CineViews *views, bool with_badges, bool with_words);

#endif
