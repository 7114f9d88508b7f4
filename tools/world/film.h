/* The island's one film: the sun rises over the sea. */
#ifndef WORLD_FILM_H
#define WORLD_FILM_H
#include <stdint.h>

enum {
    FILM_SUNRISE = 1, /* its number in scripts */
    FILM_WIDTH = 320, /* the engine plays no other size */
    FILM_HEIGHT = 200,
    FILM_FRAMES = 12
};

uint8_t Film_Pixel(int frame, int x, int y);

#endif
