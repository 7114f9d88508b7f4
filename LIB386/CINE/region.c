#include "CINE/region.h"

#include "CINE/fixed.h" /* not in blend */

CineRegion CineRegion_FromRect(CineRect rect) {
    return (CineRegion){.rect = rect, .centre_x = rect.x + rect.w / 2, .centre_y = rect.y + rect.h / 2};
}

/* not in blend { */
int CineRegion_Holds(const CineRegion *region, int32_t x, int32_t y) {
    const CineRect rect = region->rect;
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h &&
           (int64_t)region->cut_x * x + (int64_t)region->cut_y * y >= region->cut_limit;
}

static int64_t divide_down(int64_t numerator, int64_t denominator) {
    return numerator / denominator - (numerator % denominator < 0);
}

/* Narrows the part of row y from *x up to *end to its side of the line. */
static void cut_span(const CineRegion *region, int32_t y, int32_t *x, int32_t *end) {
    const int64_t slack = (int64_t)region->cut_y * y - region->cut_limit;
    if (region->cut_x > 0)
        *x = Fixed_Clamp(-divide_down(slack, region->cut_x), *x, *end);
    else if (region->cut_x < 0)
        *end = Fixed_Clamp(divide_down(slack, -(int64_t)region->cut_x) + 1, *x, *end);
    else if (slack < 0)
        *end = *x;
}

static void cut_bounds(const CineRegion *region, CineRect *bounds) {
    int32_t left = INT32_MAX, right = INT32_MIN, top = INT32_MAX, bottom = INT32_MIN;
    for (int32_t y = bounds->y; y < bounds->y + bounds->h; y++) {
        int32_t x;
        const int32_t count = CineRegion_Span(region, y, &x);
        if (count <= 0)
            continue;
        left = x < left ? x : left;
        right = x + count > right ? x + count : right;
        top = y < top ? y : top;
        bottom = y + 1;
    }
    *bounds = left < right ? (CineRect){left, top, right - left, bottom - top} : (CineRect){0, 0, 0, 0};
}
/* } not in blend */

int32_t CineRegion_Span(const CineRegion *region, int32_t y, int32_t *x) {
    const CineRect rect = region->rect;
    int32_t end = rect.x + rect.w;
    *x = rect.x;
    if (y < rect.y || y >= rect.y + rect.h)
        return 0;
    cut_span(region, y, x, &end); /* not in blend */
    return end - *x;
}

CineRect CineRegion_Bounds(const CineRegion *region) {
    CineRect bounds = region->rect;
    cut_bounds(region, &bounds); /* not in blend */
    return bounds;
}

/* not in blend { */
CineRect CineRegion_Cells(const CineRegion *region, int32_t side) {
    const CineRect bounds = CineRegion_Bounds(region);
    if (bounds.w <= 0)
        return bounds;
    const int32_t x = region->centre_x + side * (int32_t)divide_down(bounds.x - region->centre_x, side);
    const int32_t y = region->centre_y + side * (int32_t)divide_down(bounds.y - region->centre_y, side);
    return (CineRect){x, y, (bounds.x + bounds.w - x + side - 1) / side,
                      (bounds.y + bounds.h - y + side - 1) / side};
}

/* The rows grow wider towards the side that the cut keeps, so the rectangle reaches to that end. */
CineRect CineRegion_Room(const CineRegion *region) {
    const CineRect all = region->rect;
    CineRect best = {0, 0, 0, 0};
    for (int32_t y = all.y; y < all.y + all.h; y++) {
        CineRect room = {0, region->cut_y > 0 ? y : all.y, 0,
                         region->cut_y > 0 ? all.y + all.h - y : y - all.y + 1};
        room.w = CineRegion_Span(region, y, &room.x);
        if (room.w * room.h > best.w * best.h)
            best = room;
    }
    return best;
}
/* } not in blend */
