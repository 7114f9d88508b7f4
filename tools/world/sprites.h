/* The rooms' sprite actors: pictures with a box to collide with. Each stands on the middle of its foot. */
#ifndef WORLD_SPRITES_H
#define WORLD_SPRITES_H
#include "world/iso.h"
#include "world/world.h"

/* The engine's numbers. It scales a sprite below 100, and each of those is a ball. */
typedef enum {
    SPRITE_BALL = 8,
    SPRITE_FIRST_SPARK = 40,
    SPRITE_LAST_SPARK = 43,
    SPRITE_FIRST_SOLID = 200,
    SPRITE_PLATFORM = SPRITE_FIRST_SOLID,
    SPRITE_DOOR,  /* stands across x, and slides along z */
    SPRITE_HATCH, /* the other way */
    SPRITE_CRATE,
    SPRITE_POT,
    SPRITE_SOLID_END
} Sprite;

/* Animated sprites have frames of their own. Sequence 0, with frame 0, is a ball. */
enum {
    SEQUENCE_FRAMES = 8,
    SEQUENCE_WHEEL = 1, /* a turntable */
    SEQUENCE_FLAME,
    SEQUENCE_COUNT
};

#define SEQUENCE_START(sequence) (1 + ((sequence)-1) * SEQUENCE_FRAMES)

enum {
    PLATFORM_HEIGHT = 120 /* whoever rides one stands so far above its foot */
};

/* These take a solid sprite, or a frame from 1 on. */
IsoSolid Sprite_Solid(int sprite);
WorldBox Sprite_Box(int sprite);
/* Where its picture starts, in pixels across (x) and down (y) from where it stands. */
WorldPoint Sprite_Corner(int sprite);
uint8_t Sprite_Pixel(int sprite, int x, int y);

#endif
