/* The camera of player 2's half of a Voronoi split. As the two part, it lets go of the hero's angle and keeps
 * the one that they shared, so that his turns and his camera zones do not swing it. It also avoids, and their
 * right stick steers it. */
#ifndef CINE_SECOND_HALF_H
#define CINE_SECOND_HALF_H
#include "CINE/avoid.h"
#include "CINE/chase.h"
#include "CINE/players/players.h"
#include "CINE/view.h"

typedef struct { /* owned by the caller; all zero takes the next angle that it is given */
    int is_apart;
    CamPose kept;
    Chase stick;   /* only what was steered counts */
    int32_t swing; /* what is left of a turn to behind the player */
    int32_t turn;  /* from the hero's yaw to the kept one. It is not wrapped, so the way round never flips */
    Avoid avoid;
} SecondHalf;

/* `view` comes with the hero's angle. `apart` is as in VoronoiViews. The player does not move on screen. */
void SecondHalf_Aim(SecondHalf *half, CineView *view, Stance player, PlayerLook look, int32_t apart,
                    int32_t dt_ms);

#endif
