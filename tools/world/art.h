/* Flat pictures, in palette colours. */
#ifndef WORLD_ART_H
#define WORLD_ART_H
#include <stdint.h>

enum {
    BALL_SIZE = 16,
    BACKDROP_WIDTH = 640,
    BACKDROP_HEIGHT = 480
};

/* A coin or a juggler's ball; 0 is clear. */
uint8_t Art_Ball(int ramp, int x, int y);
/* The island from the sea, behind the menus. */
uint8_t Art_Backdrop(int x, int y);

#endif
