/* A mod with a random chain of scenes on cubes 0 to 2 of the island, and scenes that the chain sets off. */
#ifndef CINE_TEST_RANDOM_CHAIN_H
#define CINE_TEST_RANDOM_CHAIN_H
#include <stdint.h>

enum {
    RANDOM_CHAIN_START_VAR = 205, /* the chain plays once, when this becomes 1 */
    RANDOM_CHAIN_FIRST_VAR = 200, /* the mod writes no others than these */
    RANDOM_CHAIN_LAST_VAR = 209,
    RANDOM_CHAIN_CUBE_VAR = 40,
    RANDOM_CHAIN_LONGEST_MS = 6000 /* the scenes that it sets off included */
};

/* Returns the mod's folder. Its scenes move the hero and one other actor on level ground that no zone covers,
 * so the game itself then moves neither. */
const char *RandomChain_Make(uint32_t *seed);

#endif
