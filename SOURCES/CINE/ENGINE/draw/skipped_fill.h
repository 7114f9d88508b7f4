/* While our views cover the screen, nobody sees the game's own landscape, and filling it is most of a frame.
   Of that fill the game reads only the depth around the actor that it follows, to learn whether he is hidden,
   and the colours around those that it paints into its background. So its pass runs in full, but polygons
   elsewhere are passed over. When it needs the rest after all (a partial redraw of a world that has moved, a
   menu's backdrop, a step of the water), the landscape is drawn again as it would have been. Where that would
   not pay, or more is read, the landscape is filled whole by our exact routines. */
#ifndef CINE_ENGINE_DRAW_SKIPPED_FILL_H
#define CINE_ENGINE_DRAW_SKIPPED_FILL_H
#include "CINE/ENGINE/engine.h"

/* Each may lend the engine our routines, which the caller takes back after the pass. */
void CineSkip_FullPass(bool covered, bool in_main_loop);
void CineSkip_PartialPass(bool covered, bool in_main_loop);
/* Leaves Screen, the depth buffer and the list of moving water as the whole pass would have, and Log
 * alone. */
void CineSkip_DrawTheRest(void);
/* The cube's landscape is gone, or about to be. */
void CineSkip_Forget(void);

#endif
