/* What co-op's rules need to know of the players and the cube. Nothing here changes the game. */
#ifndef CINE_ENGINE_PLAYERS_SENSES_H
#define CINE_ENGINE_PLAYERS_SENSES_H
#include "CINE/ENGINE/engine.h"

/* The engine's kinds of zone. */
enum {
    CINE_ZONE_EXIT = 0,
    CINE_ZONE_CAMERA = 1,
    CINE_ZONE_SCENARIO = 2,
    CINE_ZONE_SIGN = 5,
    CINE_ZONE_HURTS = 8
};

struct CineZonesAt {
    S32 scenario; /* its number, or -1 */
    bool has_exit, has_sign;
};

CineZonesAt CineSense_Zones(CinePoint feet);
PlayerSense CineSense_Player(int32_t player);
StoryGrip CineSense_Grip(int32_t player);
PlaceSense CineSense_Place(CinePoint feet);
/* The game's variable for a weapon, which is also its value of Weapon. */
U8 CineSense_WeaponFlag(HeroWeapon weapon);

/* It strikes; or it can be hurt, and is struck by a player or chases him. */
bool CineSense_Fights(S32 slot);
/* A foe is an actor that has fought in this cube. Foes and doors see every player. */
void CineSense_ForgetFoes(void);
void CineSense_NoteFoe(S32 slot);
bool CineSense_SeesAll(S32 slot);
/* The player has run into the edge of the map, or has not. */
void CineSense_NoteEdge(int32_t player, bool is_at_edge);

#endif
