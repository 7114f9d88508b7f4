/* Gamepads, for the hero and the other players. */
#ifndef PLAY_PADS_H
#define PLAY_PADS_H
#include <stdbool.h>
#include <stdint.h>

/* Tells the director what is plugged in and pressed, and returns the hero's buttons for StageInput. */
uint32_t Pads_Poll(bool keyboard_used);

#endif
