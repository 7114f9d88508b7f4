/* The engine scrolls a room only by whole bricks, about the middle of the screen. To scroll a view by single
 * pixels, we pick a brick near its look-at point, and claim a screen whose middle is where that brick
 * falls. */
#ifndef CINE_ROOM_SCROLL_H
#define CINE_ROOM_SCROLL_H
#include "CINE/picture.h"
#include "CINE/pose.h"

enum {
    ROOM_CELL = 512,       /* units along a brick's side */
    ROOM_CELL_ACROSS = 24, /* pixels for a cell along x, or against z */
    ROOM_CELL_DOWN = 12,   /* along either */
    ROOM_CELL_UP = 30      /* for as many units of height */
};

typedef struct {
    int32_t brick_x, brick_z;   /* on the floor */
    int32_t screen_w, screen_h; /* at least the view's, whose top left corner it shares */
} RoomScroll;

/* `at` is to fall on that centre, which is counted from the corner of `bounds`. */
RoomScroll RoomScroll_For(CinePoint at, CineRect bounds, int32_t centre_x, int32_t centre_y);

#endif
