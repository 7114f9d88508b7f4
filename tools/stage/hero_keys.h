/* The keys that work the hero. */
#ifndef STAGE_HERO_KEYS_H
#define STAGE_HERO_KEYS_H
#include <stdint.h>

enum { /* scancodes */
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_SPACE = 44,
    KEY_LEFT_BRACKET = 47,
    KEY_RIGHT_BRACKET = 48,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229
};

/* The hero's button on this key, or 0. */
uint32_t HeroKeys_Button(int32_t key);

#endif
