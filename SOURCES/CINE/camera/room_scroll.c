#include "CINE/camera/room_scroll.h"

#include "CINE/fixed.h"

static int32_t divide_up(int32_t value, int32_t by) {
    return value > 0 ? (value + by - 1) / by : value / by;
}

RoomScroll RoomScroll_For(CinePoint at, CineRect bounds, int32_t centre_x, int32_t centre_y) {
    /* Where the corner of the room, brick 0,0,0, falls. */
    const int64_t across = ((int64_t)at.x - at.z) * ROOM_CELL_ACROSS;
    const int64_t down = ((int64_t)at.x + at.z) * ROOM_CELL_DOWN - (int64_t)at.y * ROOM_CELL_UP;
    const int32_t origin_x = centre_x - (int32_t)Fixed_Divide(across, ROOM_CELL);
    const int32_t origin_y = centre_y - (int32_t)Fixed_Divide(down, ROOM_CELL);
    /* Each of these steps takes x and z one brick on: opposite ways to go right, the same way to go down. */
    const int32_t steps_right = divide_up((bounds.w + 1) / 2 - origin_x, 2 * ROOM_CELL_ACROSS);
    const int32_t steps_down = divide_up((bounds.h + 1) / 2 - origin_y, 2 * ROOM_CELL_DOWN);
    return (RoomScroll){.brick_x = steps_down + steps_right,
                        .brick_z = steps_down - steps_right,
                        .screen_w = 2 * (origin_x + steps_right * 2 * ROOM_CELL_ACROSS),
                        .screen_h = 2 * (origin_y + steps_down * 2 * ROOM_CELL_DOWN)};
}
