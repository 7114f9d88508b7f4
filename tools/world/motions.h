/* The entities, and how they move. */
#ifndef WORLD_MOTIONS_H
#define WORLD_MOTIONS_H
#include "world/mesh.h"

/* The engine's entities: 0 to 13 are the hero's behaviours, and the other figures follow in order. */
enum {
    ENTITY_RUNNING_HERO = 1,
    ENTITY_SNEAKING_HERO = 3,
    ENTITY_GUIDE = 14,
    ENTITY_KEEPER,
    ENTITY_BARD,
    ENTITY_JUGGLER,
    ENTITY_FARMER,
    ENTITY_COUNT
};

/* The engine's action numbers, which scripts and timelines call animations. */
enum {
    ACTION_IDLE = 0,
    ACTION_WALK = 1,
    ACTION_BACK = 2,
    ACTION_LEFT = 3,
    ACTION_RIGHT = 4,
    ACTION_GESTURE = 5,
    ACTION_FLINCH = 6,
    ACTION_FALL = 7,
    ACTION_DIE = 10,
    ACTION_CLIMB_UP = 12,
    ACTION_CLIMB_OFF = 13,
    ACTION_JUMP = 14,
    ACTION_THROW = 15,
    ACTION_HIDE = 16,
    ACTION_PUNCH = 17,
    ACTION_LAST_PUNCH = 19,
    ACTION_DROWN = 21,
    ACTION_FLINCH_AGAIN = 22,
    ACTION_SABRE = 23,
    ACTION_LEFT_JUMP = 25,
    ACTION_RIGHT_JUMP = 26,
    ACTION_PUSH = 27,
    ACTION_TALK = 28,
    ACTION_DART = 29,
    ACTION_CLIMB_DOWN = 30,
    ACTION_CLIMB_ON = 31,
    ACTION_BLOWPIPE = 35,
    ACTION_RIGHT_GLOVE = 36,
    ACTION_LEFT_GLOVE = 37,
    ACTION_PISTOL = 38,
    ACTION_LIGHTNING = 39,
    ACTION_BLOWTRON = 45,
    ACTION_COUNT = 48, /* every entity has so many */
    ACTION_LEAP = 60
};

typedef enum {
    MOTION_IDLE,
    MOTION_WALK, /* 32 units a tick */
    MOTION_BACK,
    MOTION_LEFT,
    MOTION_RIGHT,
    MOTION_GESTURE,
    MOTION_RUN,
    MOTION_SNEAK,
    MOTION_JUMP,
    MOTION_THROW,
    MOTION_FLAIL,
    MOTION_SLUMP,
    MOTION_COUNT
} Motion;

enum {
    MOTION_MAX_KEYS = 4
};

typedef struct {
    int16_t ms;   /* the time taken to reach this key; 0 ends the list */
    int16_t step; /* forwards, over that time */
    int16_t turn;
    int16_t pitch[LIMB_COUNT]; /* a positive pitch leans the trunk forwards and swings a limb back */
} MotionKey;

/* Actions with no motion of their own get the gesture. */
Motion Motion_OfAction(int entity, int action);
const MotionKey *Motion_Keys(Motion motion, int *count);
/* The limbs' angles, for Mesh_Pose, `ms` >= 0 into a motion that loops. */
void Motion_Sample(Motion motion, int32_t ms, int32_t pitch[LIMB_COUNT]);

#endif
