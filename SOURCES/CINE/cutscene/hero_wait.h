/* Decides when a trigger has to wait for the hero. A cutscene that took him or his controls in a jump, on a
 * ladder or over lava could kill him. */
#ifndef CINE_HERO_WAIT_H
#define CINE_HERO_WAIT_H
#include "CINE/mods/mods.h"

enum {
    HERO_WAIT_SETTLING = 100, /* he lands a tick before the water drowns him */
    HERO_WAIT_STANDSTILL = 3000,
    HERO_WAIT_LONGEST = 60000
};

typedef struct { /* all zero is a hero who has long been free */
    HeroState state;
    CinePoint point;
    int32_t time_to_settle;
    int32_t still_time, busy_time; /* since he last moved, and since he was last free or steering */
} HeroWatch;

/* Once a frame. */
void HeroWatch_Step(HeroWatch *watch, HeroState state, CinePoint point, int32_t elapsed);
/* Whether a cutscene that takes him may start. What the player cannot end is not waited for without end,
 * since the script that would end it may be waiting for the cutscene. */
bool HeroWatch_Allows(const HeroWatch *watch, const TimelineTrigger *when);

typedef struct {
    bool takes_hero;     /* it locks his controls, places him or changes the cube */
    bool is_in_the_plot; /* it answers a variable or a script, or leaves a variable set or an actor dead */
} ChainNeeds;

/* Reads the chain's files, silently. One with a fault needs nothing, since it is only going to be refused. */
ChainNeeds ChainNeeds_Of(const ModCutscene *cutscene);

#endif
