/* The keyboard, the mouse and the hero's pad, for the author's tools. */
#ifndef CINE_ENGINE_UI_DEVICES_H
#define CINE_ENGINE_UI_DEVICES_H
#include "CINE/ENGINE/engine.h"

/* Takes the mouse's motion and its wheel from the game. */
UiInput CineDevices_Read(void);
/* The game then sees no key, or only those that walk and act. */
void CineDevices_HideKeys(bool spares_hero);
/* Answers Tab in the console, once the engine has had its try. */
void CineDevices_CompleteLine(void);

#endif
