/* Where someone ends up whose carrier has been moved outside its own turn. The game carries only by what a
 * carrier moves within it. */
#ifndef CINE_RIDER_H
#define CINE_RIDER_H
#include "CINE/core/core.h"

/* The two as they stood when the rider last moved by himself. Counting from there, a turn in many small steps
 * rounds no more than the same turn in one. All zero is a rider who has not been carried yet. */
typedef struct {
    Stance first_rider, first_carrier;
    Stance last_rider, last_carrier;
} Ride;

Stance Ride_Carry(Ride *ride, Stance rider, Stance carrier_before, Stance carrier_after);

#endif
