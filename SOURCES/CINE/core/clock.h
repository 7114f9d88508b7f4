/* The director's time, taken from the game's clock, which a load or a clover may set to anything. */
#ifndef CINE_CLOCK_H
#define CINE_CLOCK_H
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t elapsed_ms; /* never negative */
    bool went_back;     /* the game's clock did */
} ClockStep;

void Clock_Reset(void);
/* Once for each turn of the main loop. `was_set` says that a load has changed the game's clock, which is no
 * time that passed. */
ClockStep Clock_Step(int32_t game_ms, bool was_set);
/* Time in the main loop since the start: it stands still in menus and never goes back. */
uint32_t Clock_Now(void);

#endif
