/* What co-op asks of its host. Only the engine has this table. */
#ifndef CINE_HOST_COOP_H
#define CINE_HOST_COOP_H
#include "CINE/core/host_players.h"

enum {
    COOP_NONE = -1,   /* for a zone or an actor */
    COOP_REACH = 2500 /* within which a player may have business with an actor */
};

/* As the game numbers them. */
typedef enum {
    HERO_NORMAL,
    HERO_SPORTY,
    HERO_AGGRESSIVE,
    HERO_DISCREET,
    HERO_PROTOPACK,
    HERO_WITH_ZOE,
    HERO_CONCH,
    HERO_INDOOR_SUIT,
    HERO_JETPACK,
    HERO_SPORTY_INDOOR_SUIT,
    HERO_OUTDOOR_SUIT,
    HERO_SPORTY_OUTDOOR_SUIT,
    HERO_BUGGY,
    HERO_SKELETON
} HeroBehaviour;

/* In the order of the game's keys 1 to 7. */
typedef enum {
    WEAPON_BALL,
    WEAPON_DARTS,
    WEAPON_BLOWPIPE,
    WEAPON_CONCH,
    WEAPON_GLOVE,
    WEAPON_PISTOL,
    WEAPON_SABRE,
    WEAPON_COUNT
} HeroWeapon;

typedef struct {
    HeroBehaviour behaviour;
    HeroWeapon weapon;
} Gear;

/* How firmly the story holds a player, from least to most. */
typedef enum {
    GRIP_NONE,
    GRIP_CAMERA,  /* a script has the camera follow another actor */
    GRIP_SCRIPT,  /* a script steers him, or has made him something special */
    GRIP_WAGON,   /* he rides one that rolls */
    GRIP_VEHICLE, /* he drives, or is out of the picture */
    GRIP_CUTSCENE
} StoryGrip;

/* A player, as his last move left him. */
typedef struct {
    Stance stance;
    int32_t life;
    Gear gear;
    bool is_on_ground;   /* where he could stand for good, which a lift is not */
    bool can_be_stopped; /* he goes by his own buttons, and is not falling, jumping or carried */
    bool is_carried;
    bool is_on_wagon;
    bool is_steered; /* by his own buttons */
    bool acts;       /* as for talking or searching, or he uses an item */
    bool touches;    /* he bumps into a scripted actor, or strikes at one */
    bool jumps;
    bool has_company; /* `near` is a figure, who might greet him anew each time that he came back */
    bool is_at_sign, is_at_exit;
    int32_t zone; /* a scenario zone or a trigger's area */
    int32_t near; /* the nearest scripted actor within reach, but for foes */
} PlayerSense;

/* What a player's feet would find at a point. */
typedef struct {
    int32_t zone;
    bool is_exit;
    bool is_shut; /* by a wall, or by a door that is closed or closing */
    bool has_floor;
} PlaceSense;

/* These take any player who has a body. Those that only ask leave slot 0 as it is. */
typedef struct CoopHost {
    PlayerSense (*sense)(int32_t player);
    Stance (*stance)(int32_t player);
    StoryGrip (*grip)(int32_t player);
    PlaceSense (*look_at)(CinePoint feet);
    /* As PlayerHost's survey_spot, from where the player stands. */
    Spot (*survey_for)(int32_t player, CinePoint from);
    bool (*owns)(HeroWeapon weapon);

    /* Gives the player a new body, at rest. */
    void (*place)(int32_t player, Stance stance, int32_t life, Gear gear);
    /* The same, on what carries `rider`. */
    void (*place_aboard)(int32_t player, int32_t rider, int32_t life, Gear gear);
    void (*wear)(int32_t player, Gear gear);
    /* Undoes his last move's press of the action key. Returns false if there was none. */
    bool (*take_back_action)(int32_t player);
    /* Undoes what his last move covered of the ground. */
    void (*turn_back)(int32_t player);
    /* The player's body becomes the heir's, with all that it is doing. */
    void (*bequeath)(int32_t player, int32_t heir);
    /* Ends the player's ball and spell, as his body goes. */
    void (*withdraw)(int32_t player);
    /* Whose body is in slot 0. */
    int32_t (*holder)(void);
    void (*hold)(int32_t player);
} CoopHost;

#endif
