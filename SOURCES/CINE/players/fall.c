#include "CINE/players/fall.h"

void PlayerFall_Stand(PlayerFall *fall, int32_t y) {
    fall->footing = y;
}

bool PlayerFall_Step(PlayerFall *fall, int32_t y, bool is_falling) {
    if (!is_falling)
        PlayerFall_Stand(fall, y);
    return (int64_t)fall->footing - y < FALL_FATAL_HEIGHT;
}
