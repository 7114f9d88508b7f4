/* Where the extra players stand, and whether they are to be seen. */
#ifndef CINE_BODIES_H
#define CINE_BODIES_H
#include "CINE/core/core.h"

/* Whether to draw this extra player. */
bool Players_IsShown(int32_t player);
bool Players_AnyShown(void);
/* Of any player, the hero too. Returns false for one who is not to be seen. */
bool Players_Stance(int32_t player, Stance *stance);
/* Goes up each time that the player is put beside the hero, which a camera must cut to. */
uint32_t Players_Arrivals(int32_t player);
/* If an extra player is nearer to a sound than the hero, moves it to lie as near to the hero and returns
 * true. */
bool Players_Overhear(CinePoint *sound);

/* While a cutscene has the camera or the screen, or one of the game's own runs, they are out of the story. */
void Players_FollowShot(const Shot *shot);
bool Players_AreLeftOut(void);
/* After a cube change, a load or a clover: everyone is to be put beside the hero again. */
void Players_Regroup(void);
/* Before that: whether they stay in the picture until the next tick, as through the pause of a clover. */
void Players_Linger(bool lingers);

/* For the files of this folder. */

enum {
    BODIES_TICKS_BETWEEN_SEARCHES = 15 /* while no spot beside the hero is safe */
};

void Bodies_Reset(void);
bool Bodies_WaitsForGround(int32_t player);
void Bodies_Remove(int32_t player);
/* One tick for all who are in, by player: the buttons that are down, and those of them that are new. */
void Bodies_Step(const uint32_t down[PLAYERS_MAX + 1], const uint32_t fresh[PLAYERS_MAX + 1]);

#endif
