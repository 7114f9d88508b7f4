/* The keys that are not the hero's, and the help that lists every key. */
#ifndef PLAY_SHORTCUTS_H
#define PLAY_SHORTCUTS_H
#include "stage/stage.h"

/* For StageSetup. */
extern const StageKeyboard SHORTCUTS_KEYBOARD;

/* `repeated` is for a key that is being held down. */
void Shortcuts_Press(int32_t key, bool repeated);
void Shortcuts_DrawHelp(CinePicture frame, bool in_scene);

#endif
