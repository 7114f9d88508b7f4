#include "stage/hero_keys.h"

#include "stage/game.h"

uint32_t HeroKeys_Button(int32_t key) {
    static const uint32_t FIXED_KEYS[STAGE_KEYS] = {
        [KEY_ENTER] = STAGE_CENTER,
        [KEY_ESCAPE] = STAGE_SKIP,
        [KEY_SPACE] = STAGE_ACTION,
        [KEY_LEFT_BRACKET] = STAGE_ORBIT_LEFT,
        [KEY_RIGHT_BRACKET] = STAGE_ORBIT_RIGHT,
        [KEY_LEFT_SHIFT] = STAGE_RUN,
        [KEY_RIGHT_SHIFT] = STAGE_RUN,
    };
    for (int i = 0; i < WORLD_COUNT(g_game.hero_keys); i++)
        if (key == g_game.hero_keys[i])
            return 1u << i;
    return key >= 0 && key < STAGE_KEYS ? FIXED_KEYS[key] : 0;
}
