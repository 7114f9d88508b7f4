#include "CINE/players/gear.h"

/* The behaviour that stands for all of its kind. */
static HeroBehaviour kind_of(HeroBehaviour behaviour) {
    switch (behaviour) {
    case HERO_PROTOPACK:
    case HERO_JETPACK:
        return behaviour;
    case HERO_INDOOR_SUIT:
    case HERO_SPORTY_INDOOR_SUIT:
        return HERO_INDOOR_SUIT;
    case HERO_OUTDOOR_SUIT:
    case HERO_SPORTY_OUTDOOR_SUIT:
        return HERO_OUTDOOR_SUIT;
    default:
        return HERO_NORMAL;
    }
}

/* A suit has only a normal and a sporty behaviour. */
static HeroBehaviour press_in_suit(HeroBehaviour behaviour, uint32_t fresh) {
    const HeroBehaviour normal = kind_of(behaviour), sporty = normal == HERO_INDOOR_SUIT
                                                                  ? HERO_SPORTY_INDOOR_SUIT
                                                                  : HERO_SPORTY_OUTDOOR_SUIT;
    if (fresh & PLAYER_BEHAVIOUR)
        return behaviour == normal ? sporty : normal;
    return fresh & PLAYER_NORMAL ? normal : (fresh & PLAYER_SPORTY ? sporty : behaviour);
}

static HeroBehaviour press_on_foot(HeroBehaviour behaviour, uint32_t fresh) {
    for (int32_t chosen = HERO_NORMAL; chosen <= HERO_DISCREET; chosen++)
        if (fresh & (uint32_t)PLAYER_NORMAL << chosen)
            return (HeroBehaviour)chosen;
    if (!(fresh & PLAYER_BEHAVIOUR))
        return behaviour;
    return behaviour < HERO_DISCREET ? (HeroBehaviour)(behaviour + 1) : HERO_NORMAL;
}

static Gear next_weapon(Gear gear, uint32_t owned) {
    for (uint32_t step = 1; step < WEAPON_COUNT; step++) {
        const HeroWeapon weapon = (HeroWeapon)((gear.weapon + step) % WEAPON_COUNT);
        if (!(owned >> weapon & 1))
            continue;
        const HeroBehaviour on_foot = gear.behaviour > HERO_DISCREET ? HERO_NORMAL : gear.behaviour;
        return (Gear){weapon == WEAPON_CONCH ? HERO_CONCH : on_foot, weapon};
    }
    return gear;
}

Gear Gear_Press(Gear gear, uint32_t fresh, uint32_t owned) {
    const HeroBehaviour kind = kind_of(gear.behaviour);
    if (gear.behaviour == HERO_WITH_ZOE || gear.behaviour >= HERO_BUGGY)
        return gear;
    if (kind == HERO_INDOOR_SUIT || kind == HERO_OUTDOOR_SUIT)
        return (Gear){press_in_suit(gear.behaviour, fresh), gear.weapon};
    gear.behaviour = press_on_foot(gear.behaviour, fresh);
    if (gear.weapon == WEAPON_CONCH && gear.behaviour != HERO_CONCH)
        gear.weapon = WEAPON_BALL;
    return fresh & PLAYER_WEAPON ? next_weapon(gear, owned) : gear;
}

Gear Gear_Follow(Gear own, HeroBehaviour leads) {
    const bool is_storys = own.behaviour == HERO_WITH_ZOE || own.behaviour >= HERO_BUGGY;
    return Gear_IsAlike(own.behaviour, leads) && !is_storys ? own : (Gear){kind_of(leads), WEAPON_BALL};
}

bool Gear_IsAlike(HeroBehaviour a, HeroBehaviour b) {
    return kind_of(a) == kind_of(b);
}

MenuKeyUse Gear_MenuKey(int32_t *held_ms, bool is_down, int32_t elapsed_ms) {
    const int32_t before = *held_ms;
    if (!is_down) {
        *held_ms = 0;
        return before > 0 && before < MENU_KEY_HOLD_MS ? MENU_KEY_TAPPED : MENU_KEY_NOTHING;
    }
    if (before < MENU_KEY_HOLD_MS)
        *held_ms += before ? elapsed_ms : 1;
    return *held_ms < MENU_KEY_HOLD_MS ? MENU_KEY_NOTHING : MENU_KEY_HELD;
}
