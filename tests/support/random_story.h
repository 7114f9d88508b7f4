/* A seeded mod whose chain talks, asks, counts, gives, branches, loops and travels. It starts with scene.ini,
 * has the variables a, b and pick, and writes the game's 201. Every default leads out of its loops. */
#ifndef CINE_TEST_RANDOM_STORY_H
#define CINE_TEST_RANDOM_STORY_H
#include <stdint.h>

/* Returns its folder. */
const char *RandomStory_Make(uint32_t *seed);

#endif
