/* `cine fly`: holds the game and frees the camera. It is also the photo mode. */
#ifndef CINE_UI_FLY_H
#define CINE_UI_FLY_H
#include "CINE/ui/card.h"
#include "CINE/ui/input.h"
#include "CINE/ui/shot_line.h"
#include "CINE/view.h"

/* From the picture of that view. */
void Fly_Start(const CineView *view);
void Fly_Stop(void);
bool Fly_IsOn(void);
void Fly_Steer(const UiKeys *keys, bool has_mouse);
void Fly_AddToCard(Card *card);

CineView Fly_View(void);
FramedShot Fly_Shot(void);

#endif
