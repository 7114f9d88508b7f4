#include "CINE/panes.h"

#include "CINE/fixed.h"

typedef struct {
    int32_t first_size, second_start, second_size;
} Division;

/* The gap opens with the lighter part, and never takes more than a tenth of the length. */
static Division divide(int32_t length, int32_t first, int32_t second, int32_t margin) {
    const int32_t opening = Fixed_Clamp(4 * (int64_t)(first < second ? first : second), 0, FIXED_ONE);
    const int32_t gap = Fixed_Scale(Fixed_Clamp(margin, 0, length / 10), opening);
    if (!first && !second)
        return (Division){0, length, 0};
    const int32_t size = (int32_t)Fixed_Divide((int64_t)(length - gap) * first, (int64_t)first + second);
    return (Division){size, size + gap, length - gap - size};
}

void Panes_Rects(const int32_t weights[PANES], int32_t width, int32_t height, int32_t margin,
                 CineRect rects[PANES]) {
    const Division across = divide(width, weights[PANE_TOP_LEFT] + weights[PANE_BOTTOM_LEFT],
                                   weights[PANE_TOP_RIGHT] + weights[PANE_BOTTOM_RIGHT], margin);
    const Division left = divide(height, weights[PANE_TOP_LEFT], weights[PANE_BOTTOM_LEFT], margin);
    const Division right = divide(height, weights[PANE_TOP_RIGHT], weights[PANE_BOTTOM_RIGHT], margin);
    rects[PANE_TOP_LEFT] = (CineRect){0, 0, across.first_size, left.first_size};
    rects[PANE_BOTTOM_LEFT] = (CineRect){0, left.second_start, across.first_size, left.second_size};
    rects[PANE_TOP_RIGHT] = (CineRect){across.second_start, 0, across.second_size, right.first_size};
    rects[PANE_BOTTOM_RIGHT] =
        (CineRect){across.second_start, right.second_start, across.second_size, right.second_size};
}
