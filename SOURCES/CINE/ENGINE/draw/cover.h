/* Our views lie in Log, over the game's picture. The engine knows nothing of them: it presents a frame only
 * if it has noted a box as changed, and afterwards wipes each moving box with its own background. This keeps
 * its boxes from harming the views, and has the views presented. */
#ifndef CINE_ENGINE_DRAW_COVER_H
#define CINE_ENGINE_DRAW_COVER_H
#include "CINE/ENGINE/engine.h"

/* A pass of the game's, in order. The middle two are only for one that our views cover. */
void CineCover_StartPass(bool is_partial, bool will_cover, bool in_main_loop);
void CineCover_BeforeViews(void);
void CineCover_AfterViews(void);
void CineCover_EndPass(void);

/* The game is to present its next frame, whether or not it has changed anything. */
void CineCover_Present(void);
/* From the drawing of our views until the game's next pass. */
bool CineCover_IsOn(void);
/* A menu or a dialogue starts from the picture. Returns true if that is our views, with no menu over them. */
bool CineCover_HandOver(void);

/* not in blend { */
/* Whether the last pass was covered, and the game had drawn something that moves in it. */
bool CineCover_SawFigures(void);
/* Before CineCover_EndPass. A cutscene's overlay is drawn as a frame is presented, so it needs frames too. */
void CineCover_NoteOverlay(bool has_overlay);
/* } not in blend */

#endif
