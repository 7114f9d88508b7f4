/* What an actor stands on outdoors: the terrain, or a piece of decor such as a bridge. The game knows decor
 * only by its box, and one can stand on a box's top, or walk beneath it. */
#ifndef CINE_GROUND_H
#define CINE_GROUND_H
#include "CINE/core/core.h"

enum {
    GROUND_MOST_PIECES = 200, /* in a cube of the game's */
    GROUND_STEP = 200,        /* the highest that an actor steps up */
    GROUND_REACH = 200,       /* how far past its edge a piece still bears him */
    GROUND_HEADROOM = 1400,
    GROUND_NO_DECK = INT32_MIN
};

typedef struct {
    HostDecor box; /* widened by GROUND_REACH */
    bool is_shown;
    bool is_deck; /* it can be reached from the terrain in steps */
} GroundPiece;

typedef struct {
    const CutsceneHost *host;
    GroundPiece pieces[GROUND_MOST_PIECES];
    int32_t count;
    bool knows_decks;
} Ground;

/* Takes the decor as it is now. After that it changes only by Ground_SetVar. */
void Ground_Read(Ground *ground, const CutsceneHost *host);
void Ground_SetVar(Ground *ground, int32_t var, int32_t value);
HostTerrain Ground_TerrainAt(const Ground *ground, CinePoint place);

/* These take a timeline's places, whose y counts from the terrain. Each returns the top of the highest piece
 * that bears the actor there, or GROUND_NO_DECK. */

/* For one who appears there. He is on a deck unless there is dry land for him, with room to stand. */
int32_t Ground_DeckOnArrival(Ground *ground, CinePoint place);
/* For one who has walked there in a straight line. `from_height` is where his feet really were. */
int32_t Ground_DeckAfterWalk(const Ground *ground, CinePoint from, int32_t from_height, CinePoint place);

#endif
