/* The flying camera, the editor and the labels in the game: their keys, and what they draw. */
#ifndef CINE_UI_TOOLBOX_H
#define CINE_UI_TOOLBOX_H
#include "CINE/picture.h"
#include "CINE/ui/input.h"
#include "CINE/view.h"

/* For the host. */

/* Nothing is to be drawn over the world: no tag, no counter and nothing of a cutscene's. */
bool Toolbox_WantsBareWorld(void);
/* True once for each photo: the frame that is being presented is to be saved, before Desk_Draw. */
bool Toolbox_TakePhotoWish(void);
/* Where the photo went, or NULL if it could not be written. */
void Toolbox_PhotoSaved(const char *path);
/* While a cutscene's box has the screen: whether a key of the editor's is down. The host then closes the box,
 * and the key is pressed in the next Desk_Step. */
bool Toolbox_WantsBoxClosed(const UiInput *input);

/* For the console. */

void Toolbox_ShowLabels(bool shown);
void Toolbox_ToggleFlying(void);
void Toolbox_StopFlying(void);
/* Prints the present shot as a timeline's line, and copies it where the host has a clipboard. */
void Toolbox_CopyShot(void);

/* For the desk. */

void Toolbox_Reset(void);
bool Toolbox_IsFlying(void);
/* The camera flies, or the editor is open. */
bool Toolbox_IsOut(void);
/* A flight puts its own view in the place of these. */
void Toolbox_TakeViews(CineViews *views);
/* Returns whether the held game is to take one step. */
bool Toolbox_AnswerKeys(const UiKeys *keys);
bool Toolbox_IsDrawing(void);
void Toolbox_DrawLabels(CinePicture frame, const CineViews *views);
void Toolbox_Draw(CinePicture frame, const CineView *view, bool is_on_pad);

#endif
