/* The desk in the game: which page or tool is out, whose the keys are, and what is drawn. */
#ifndef CINE_UI_DESK_H
#define CINE_UI_DESK_H
#include "CINE/picture.h"
#include "CINE/ui/input.h"
#include "CINE/view.h"

/* For the host. */

typedef struct {
    bool hides_keys;  /* from the game */
    bool spares_hero; /* but for those that walk and act, which a cutscene may leave to the player */
    bool holds_game;  /* nothing moves in this tick, and its clock stands still */
    bool steps_game;  /* one frame's time passes, where the game is otherwise held */
    bool switches_auto_camera;
    bool keeps_settings; /* lba2.cfg is to be written */
} DeskWish;

typedef struct {
    bool is_attended;  /* someone plays or watches in a window */
    bool has_menu_key; /* down */
} DeskNews;

/* Once a tick, before the next two. It may open a page. */
void Desk_Watch(DeskNews news);
/* Whether it wants Desk_Step. */
bool Desk_IsInUse(void);
/* Once a tick, when the keys have been read and before the cutscene moves. */
DeskWish Desk_Step(const UiInput *heros);
/* A page is open, which must be seen even if the game has nothing new to show. */
bool Desk_NeedsFrame(void);
bool Desk_IsDrawing(void);
void Desk_Draw(CinePicture frame);
/* The game is being replaced by a load or a new one. */
void Desk_DropGame(void);

/* For the director and the console. */

void Desk_Reset(void);
void Desk_BeginTick(void);
/* The views of this drawing, in whose place it may put its own. They must last until the next. */
void Desk_TakeViews(CineViews *views);
void Desk_OpenMenu(void);

#endif
