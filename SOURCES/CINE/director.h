/* The director chooses what is shown. A host tells it what happens, and draws the views that it returns. */
#ifndef CINE_DIRECTOR_H
#define CINE_DIRECTOR_H
#include "CINE/handoff.h"
#include "CINE/host.h"
#include "CINE/view.h"

/* Forgets everything and sets every variable to its default. Keeps the pointer. */
void Director_Start(const CineHost *host);

/* The game's camera is being moved, or the game is doing something that cuts. Tell HANDOFF_FOLLOW each time
 * that the follow camera aims. `zone` counts only for HANDOFF_ZONE_IN. */
void Director_Handoff(HandoffCause cause, int32_t zone);
/* The host has undone the moves that it told of since the last draw. */
void Director_ForgetMoves(void);

/* Once for each turn of the game's main loop, after the world has moved and just before it is drawn. */
void Director_Tick(void);
/* Before each drawing of the world. `held` is for a drawing outside the main loop, as behind a menu,
 * where no time passes. The views last until the next call. */
const CineViews *Director_Views(int held);

/* Time in the main loop since the start: it stands still in menus and never goes back. */
uint32_t Director_Clock(void);
/* The camera of view 1 at the last drawing. */
CamPose Director_Shown(void);

/* The pose that a timeline must give to show that picture. The game's own lens is wider than a shot's on a
 * high screen, and the distance then makes up for it. */
CamPose Director_ShownAsShot(void);

/* For the director's own files. */
const CineHost *Director_Host(void);
void Director_Print(const char *format, ...) __attribute__((format(printf, 1, 2)));
void Director_Log(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
