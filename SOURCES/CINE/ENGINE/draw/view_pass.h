/* Draws the director's views over the game's picture, and leaves the game as its own drawing left it.
 *
 * The game's pass always runs first, since it writes state that scripts read. Each view then gets its
 * background from the engine's routines and its actors from a nested AffScene, on a canvas of ours. Only Log
 * receives the result; Screen, the background that the game repairs its picture from, stays the game's. */
#ifndef CINE_ENGINE_DRAW_VIEW_PASS_H
#define CINE_ENGINE_DRAW_VIEW_PASS_H
#include "CINE/ENGINE/engine.h"

/* The next pass is the main loop's own, in which time passes. */
void CinePass_ComesFromMainLoop(void);

#endif
