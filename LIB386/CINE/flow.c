#include "CINE/flow.h"

#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/view.h"

#include <stdlib.h>

enum {
    HALF_WIDTH = 320,
    HALF_HEIGHT = 240,
    COLUMNS = 4,
    ROWS = FLOW_MARKS / COLUMNS,
    NEAREST = 300,
    FARTHEST = 48000,
    WIDEST = 1 << 20, /* of anything in view, so that no product here overflows */
    /* A box stands out from the ground. Its edge, swept over the whole screen, counts as so many pixels. */
    BOX_CONTRAST = 150
};

static int32_t along(CinePoint axis, CinePoint vector) {
    const int64_t sum = (int64_t)axis.x * vector.x + (int64_t)axis.y * vector.y + (int64_t)axis.z * vector.z;
    return Fixed_Clamp(sum / FIXED_ONE, -WIDEST, WIDEST);
}

static CinePoint seen_from(const Glimpse *glimpse, CinePoint point) {
    const CinePoint gap = {point.x - glimpse->eye.x, point.y - glimpse->eye.y, point.z - glimpse->eye.z};
    return (CinePoint){along(glimpse->right, gap), along(glimpse->up, gap), along(glimpse->ahead, gap)};
}

static int32_t pixel(int32_t offset, int32_t depth) {
    return offset * VIEW_GAME_FOCAL / (depth > NEAREST ? depth : NEAREST);
}

/* The middle of that cell of the grid, from the middle of the screen. */
static int32_t mark_x(int mark) {
    return (2 * (mark % COLUMNS) + 1 - COLUMNS) * HALF_WIDTH / COLUMNS;
}

static int32_t mark_y(int mark) {
    return (2 * (mark / COLUMNS) + 1 - ROWS) * HALF_HEIGHT / ROWS;
}

static int32_t ray_part(int32_t right, int32_t up, int32_t ahead, int mark) {
    return ahead + (right * mark_x(mark) + up * mark_y(mark)) / VIEW_GAME_FOCAL;
}

static CinePoint on_ray(CinePoint eye, CinePoint ray, int32_t depth) {
    return (CinePoint){eye.x + Fixed_Scale(depth, ray.x), eye.y + Fixed_Scale(depth, ray.y),
                       eye.z + Fixed_Scale(depth, ray.z)};
}

static CinePoint find_mark(const Glimpse *glimpse, int mark, CineFloor floor_at) {
    const CinePoint ray = {ray_part(glimpse->right.x, glimpse->up.x, glimpse->ahead.x, mark),
                           ray_part(glimpse->right.y, glimpse->up.y, glimpse->ahead.y, mark),
                           ray_part(glimpse->right.z, glimpse->up.z, glimpse->ahead.z, mark)};
    int32_t last_depth = NEAREST, last_height = 1;
    for (int32_t depth = 1500; depth < FARTHEST; depth += depth / 2) {
        const CinePoint point = on_ray(glimpse->eye, ray, depth);
        const int32_t height = point.y - floor_at(point.x, point.z, FLOOR_GROUND_ONLY);
        if (height <= 0) {
            const int64_t share = (int64_t)last_height * FIXED_ONE / ((int64_t)last_height - height);
            return on_ray(glimpse->eye, ray, Fixed_Mix(last_depth, depth, (int32_t)share));
        }
        last_depth = depth;
        last_height = height;
    }
    return on_ray(glimpse->eye, ray, FARTHEST);
}

/* Returns 0 for a box that is wholly behind the eye. */
static int frame_box(const Glimpse *glimpse, const Obstacle *box, FlowRect *rect) {
    int32_t left = HALF_WIDTH, right = -HALF_WIDTH, top = HALF_HEIGHT, bottom = -HALF_HEIGHT;
    int is_ahead = 0;
    for (int corner = 0; corner < 8; corner++) {
        const CinePoint seen = seen_from(glimpse, (CinePoint){corner & 1 ? box->max.x : box->min.x,
                                                              corner & 2 ? box->max.y : box->min.y,
                                                              corner & 4 ? box->max.z : box->min.z});
        const int32_t x = pixel(seen.x, seen.z), y = pixel(seen.y, seen.z);
        is_ahead |= seen.z > 0;
        left = x < left ? x : left;
        right = x > right ? x : right;
        top = y < top ? y : top;
        bottom = y > bottom ? y : bottom;
    }
    *rect = (FlowRect){(int16_t)Fixed_Clamp(left, -HALF_WIDTH, HALF_WIDTH),
                       (int16_t)Fixed_Clamp(top, -HALF_HEIGHT, HALF_HEIGHT),
                       (int16_t)Fixed_Clamp(right, -HALF_WIDTH, HALF_WIDTH),
                       (int16_t)Fixed_Clamp(bottom, -HALF_HEIGHT, HALF_HEIGHT)};
    return is_ahead;
}

void Glimpse_Take(Glimpse *glimpse, CamPose pose, const Obstacles *obstacles) {
    const CinePoint x = Lens_Turn(pose, (CinePoint){FIXED_ONE, 0, 0});
    const CinePoint y = Lens_Turn(pose, (CinePoint){0, FIXED_ONE, 0});
    const CinePoint z = Lens_Turn(pose, (CinePoint){0, 0, FIXED_ONE});
    glimpse->eye = CamPose_Eye(pose);
    glimpse->right = (CinePoint){x.x, y.x, z.x};
    glimpse->up = (CinePoint){x.y, y.y, z.y};
    glimpse->ahead = (CinePoint){x.z, y.z, z.z};
    for (int mark = 0; mark < FLOW_MARKS; mark++)
        glimpse->marks[mark] = find_mark(glimpse, mark, obstacles->floor_at);
    glimpse->count = obstacles->count;
    for (int32_t i = 0; i < obstacles->count; i++)
        glimpse->is_ahead[i] = (uint8_t)frame_box(glimpse, &obstacles->box[i], &glimpse->rects[i]);
}

static int32_t ground_flow(const Glimpse *from, const Glimpse *to) {
    int32_t sum = 0;
    for (int mark = 0; mark < FLOW_MARKS; mark++) {
        const CinePoint seen = seen_from(to, from->marks[mark]);
        const int32_t x = abs(pixel(seen.x, seen.z) - mark_x(mark));
        const int32_t y = abs(pixel(seen.y, seen.z) - mark_y(mark));
        sum += Fixed_Clamp(x > y ? x + y / 2 : y + x / 2, 0, 2 * HALF_WIDTH);
    }
    return sum * FLOW_PIXEL / FLOW_MARKS;
}

/* The pixels that its edges pass over. */
static int32_t swept_area(FlowRect a, FlowRect b) {
    const int32_t widths = a.right - a.left + b.right - b.left, heights = a.bottom - a.top + b.bottom - b.top;
    return ((abs(a.left - b.left) + abs(a.right - b.right)) * heights +
            (abs(a.top - b.top) + abs(a.bottom - b.bottom)) * widths) /
           2;
}

static int32_t area(FlowRect rect) {
    return (rect.right - rect.left) * (rect.bottom - rect.top);
}

int32_t Glimpse_Flow(const Glimpse *from, const Glimpse *to) {
    int64_t swept = 0;
    for (int32_t i = 0; i < from->count; i++) {
        if (from->is_ahead[i] && to->is_ahead[i])
            swept += swept_area(from->rects[i], to->rects[i]);
        else if (from->is_ahead[i] || to->is_ahead[i])
            swept += area(from->is_ahead[i] ? from->rects[i] : to->rects[i]);
    }
    return ground_flow(from, to) +
           (int32_t)(swept * BOX_CONTRAST * FLOW_PIXEL / HALF_WIDTH / HALF_HEIGHT / 4);
}
