/* Slot 0 in co-op. The engine's code for the hero works on that slot and on some globals, so a player takes
 * his turn by being swapped in. The slot keeps the hero's scripts, whoever is in it. */
#ifndef CINE_ENGINE_PLAYERS_SLOT_H
#define CINE_ENGINE_PLAYERS_SLOT_H
#include "CINE/ENGINE/engine.h"

/* All that the engine keeps once, for the hero, and that each player needs for himself. */
#define CINE_HERO_GLOBALS(each)              \
    each(S32, LastMyJoy);                    \
    each(S32, LastMyFire);                   \
    each(S32, LastJoyFlag);                  \
    each(U8, ActionNormal);                  \
    each(U8, Comportement);                  \
    each(T_COMPORTEMENT *, PtrComportement); \
    each(U8, Weapon);                        \
    each(S32, TimerProto);                   \
    each(S32, ProtectActif);                 \
    each(S32, Jumping);                      \
    each(S32, Pushing);                      \
    each(U8, FlagClimbing);                  \
    each(T_ZONE *, PtrZoneClimb);            \
    each(S32, StartYFalling);                \
    each(S32, FlagWater);                    \
    each(S32, ShadowYHero);                  \
    each(U16, GenAnimSkate);                 \
    each(S32, TimerSkating);                 \
    each(S32, MagicBall);                    \
    each(U8, MagicBallType);                 \
    each(U8, MagicBallCount);                \
    each(S32, MagicBallFlags);               \
    each(S32, InitMagicBall);                \
    each(S32, NewMagicBallRebond);           \
    each(S32, ExtraConque);                  \
    each(S32, ValidePos);                    \
    each(S32, LastValidePos);                \
    each(S32, FirstSave);                    \
    each(S32, FlagHeroOutX);                 \
    each(S32, FlagHeroOutZ)
#define CINE_DECLARE_GLOBAL(type, name) type name

struct CineHeroGlobals {
    CINE_HERO_GLOBALS(CINE_DECLARE_GLOBAL);
};

int32_t CineSlot_Holder(void);
void CineSlot_Hold(int32_t player);
/* Wherever the player is kept. */
T_OBJET &CineSlot_Actor(int32_t player);
CineHeroGlobals CineSlot_Globals(int32_t player);

/* Has a player in slot 0 for as long as it lives. */
class CineHeld {
  public:
    explicit CineHeld(int32_t player)
        : m_before(CineSlot_Holder()) {
        CineSlot_Hold(player);
    }

    ~CineHeld() {
        CineSlot_Hold(m_before);
    }

  private:
    int32_t m_before;
};

/* Leaves the holder a blank actor and blank globals. */
void CineSlot_Clear(void);
void CineSlot_Bequeath(int32_t player, int32_t heir);

/* Who threw or cast this extra, or 0 for one of the world's. */
int32_t CineSlot_OwnerOf(S32 extra);
/* Whether the extra is a ball or a spell of that player, which makes no sense without him. */
bool CineSlot_IsBoundTo(S32 extra, int32_t player);

#endif
