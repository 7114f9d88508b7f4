#include "CINE/exact_fill.h"

#include "CINE/specialised.h"

enum {
    MOST_CUT_CORNERS = 16,
    HALF_PIXEL = 0x8000
};

/* ---- A triangle that lies in the window ---- */

typedef struct {
    int32_t top_y;
    ExactValues top, down;
} Edge;

static bool is_lit(const ExactPaint *paint) {
    return paint->shading == EXACT_SMOOTH || paint->shading == EXACT_DITHERED;
}

/* Edges lean to the right by the least amount. */
static inline Edge bare_edge(const RasterCorner *top, const RasterCorner *bottom) {
    const uint32_t lean = Exact_Quotient32((bottom->x - top->x) * 65536, bottom->y - top->y) + 1;
    return (Edge){top->y, {.x = (uint32_t)top->x * 65536 + HALF_PIXEL}, {.x = lean}};
}

/* Values are stepped down the left edge only, and from there across each row. */
SPECIALISED Edge left_edge(const RasterTarget *target, const ExactPaint *paint, const RasterCorner *top,
                           const RasterCorner *bottom) {
    const int32_t rows = bottom->y - top->y;
    Edge edge = bare_edge(top, bottom);
    if (target->depth) {
        edge.top.z = top->z * 256U;
        edge.down.z = Exact_Quotient32((bottom->z - top->z) * 256, rows);
    }
    if (is_lit(paint)) {
        edge.top.light = top->light * 256U + HALF_PIXEL;
        edge.down.light = Exact_Quotient32((bottom->light - top->light) * 256, rows);
    }
    if (paint->colours.texture) {
        edge.top.u = top->u * 256U;
        edge.top.v = top->v * 256U;
        edge.down.u = Exact_Quotient32((bottom->u - top->u) * 256, rows);
        edge.down.v = Exact_Quotient32((bottom->v - top->v) * 256, rows);
    }
    return edge;
}

/* Of some value at the three corners: its change along a row, times twice the triangle's area. */
static inline int64_t rise(const RasterCorner *a, const RasterCorner *b, const RasterCorner *c, int32_t to_b,
                           int32_t to_c) {
    return (int64_t)to_c * (b->y - a->y) - (int64_t)to_b * (c->y - a->y);
}

static inline ExactValues across(const RasterTarget *target, const ExactPaint *paint, const RasterCorner *a,
                                 const RasterCorner *b, const RasterCorner *c, int64_t area) {
    ExactValues step = {0};
    if (target->depth)
        step.z = Exact_Quotient(rise(a, b, c, b->z - a->z, c->z - a->z) * 256, area);
    if (is_lit(paint))
        step.light = Exact_Quotient(rise(a, b, c, b->light - a->light, c->light - a->light) * 256, area);
    if (paint->colours.texture) {
        step.u = Exact_Quotient(rise(a, b, c, b->u - a->u, c->u - a->u) * 256, area);
        step.v = Exact_Quotient(rise(a, b, c, b->v - a->v, c->v - a->v) * 256, area);
    }
    return step;
}

static inline void fill_rows(const RasterTarget *target, const ExactPaint *paint, ExactBand *band,
                             const Edge *left, const Edge *right, int32_t first, int32_t last) {
    const uint32_t rows = (uint32_t)(first - left->top_y);
    band->y = first;
    band->rows = last - first + 1;
    band->down = left->down;
    band->left = (ExactValues){left->top.x + left->down.x * rows, left->top.z + left->down.z * rows,
                               left->top.u + left->down.u * rows, left->top.v + left->down.v * rows,
                               left->top.light + left->down.light * rows};
    band->right_down = right->down.x;
    band->right = right->top.x + right->down.x * (uint32_t)(first - right->top_y);
    ExactBands_Fill(target, paint, band);
}

static bool fill_triangle(const RasterTarget *target, const ExactPaint *paint, RasterCorner *a,
                          RasterCorner *b, RasterCorner *c) {
    const int64_t area = rise(a, b, c, b->x - a->x, c->x - a->x);
    if (!area)
        return false;
    while (a->y > b->y || a->y > c->y) {
        RasterCorner *const first = a;
        a = b;
        b = c;
        c = first;
    }
    if (paint->narrows_light) {
        Raster_NarrowLight(a);
        Raster_NarrowLight(b);
        Raster_NarrowLight(c);
    }
    ExactBand band;
    band.across = across(target, paint, a, b, c, area);

    /* From the top, the left side runs through b and the right side through c. */
    Edge left = left_edge(target, paint, b->y > a->y ? a : b, b->y > a->y ? b : c);
    Edge right = bare_edge(c->y > a->y ? a : c, c->y > a->y ? c : b);
    const int32_t bottom = b->y > c->y ? b->y : c->y, middle = b->y + c->y - bottom;
    fill_rows(target, paint, &band, &left, &right, a->y, middle > a->y ? middle : bottom);
    if (middle == a->y || bottom - middle < 2)
        return true;
    if (b->y == middle)
        left = left_edge(target, paint, b, c);
    else
        right = bare_edge(c, b);
    fill_rows(target, paint, &band, &left, &right, middle + 1, bottom);
    return true;
}

/* ---- Cutting a polygon to the window ---- */

typedef struct {
    bool is_upright;
    int32_t at;
    int32_t inwards; /* 1 or -1 */
} Side;

static int32_t depth_inside(Side side, const RasterCorner *corner) {
    return ((side.is_upright ? corner->x : corner->y) - side.at) * side.inwards;
}

static uint16_t value_between(int32_t from, int32_t to, int32_t part, int32_t whole) {
    return (uint16_t)(from + (int64_t)(to - from) * part / whole);
}

/* The game takes the distance as 16 bits, and rounds the result down. */
static int16_t place_between(int32_t from, int32_t to, int32_t part, int32_t whole) {
    const int64_t moved = (int64_t)(int16_t)(to - from) * 65536 * part / whole;
    return (int16_t)(from + (moved >> 16));
}

static RasterCorner crossing(Side side, const RasterCorner *from, const RasterCorner *to) {
    const int32_t part = depth_inside(side, from), whole = part - depth_inside(side, to);
    RasterCorner corner = {(int16_t)side.at,
                           (int16_t)side.at,
                           value_between(from->u, to->u, part, whole),
                           value_between(from->v, to->v, part, whole),
                           value_between(from->light, to->light, part, whole),
                           value_between(from->z, to->z, part, whole)};
    if (side.is_upright)
        corner.y = place_between(from->y, to->y, part, whole);
    else
        corner.x = place_between(from->x, to->x, part, whole);
    return corner;
}

typedef struct {
    RasterCorner *corners[MOST_CUT_CORNERS];
    int count;
} Polygon;

typedef struct {
    RasterCorner corners[2 * MOST_CUT_CORNERS];
    int count;
} NewCorners;

/* Gives no corners if there is no room for them, which no convex polygon comes near. */
static Polygon cut(Side side, const Polygon *polygon, NewCorners *made) {
    Polygon kept = {.count = 0};
    const RasterCorner *before = polygon->corners[polygon->count - 1];
    for (int i = 0; i < polygon->count; before = polygon->corners[i++]) {
        RasterCorner *const corner = polygon->corners[i];
        const bool is_inside = depth_inside(side, corner) >= 0;
        if (kept.count + 2 > MOST_CUT_CORNERS || made->count == 2 * MOST_CUT_CORNERS)
            return (Polygon){.count = 0};
        if (is_inside != (depth_inside(side, before) >= 0)) {
            made->corners[made->count] = crossing(side, corner, before);
            kept.corners[kept.count++] = &made->corners[made->count++];
        }
        if (is_inside)
            kept.corners[kept.count++] = corner;
    }
    return kept;
}

static inline ExactWindow box_of(RasterCorner *const *corners, int count) {
    ExactWindow box = {INT16_MAX, INT16_MAX, INT16_MIN, INT16_MIN};
    for (int i = 0; i < count; i++) {
        const int32_t x = corners[i]->x, y = corners[i]->y;
        box.left = x < box.left ? x : box.left;
        box.right = x > box.right ? x : box.right;
        box.top = y < box.top ? y : box.top;
        box.bottom = y > box.bottom ? y : box.bottom;
    }
    return box;
}

static inline bool may_show(const ExactWindow *window, ExactWindow box) {
    return box.bottom > box.top && box.left <= window->right + 1 && box.right >= window->left &&
           box.top <= window->bottom && box.bottom >= window->top;
}

/* Gives the first side of the window that the box crosses, or one with no `inwards`. A row's last pixel is
 * never drawn, so a polygon may reach one further to the right. */
static inline Side side_crossed(const ExactWindow *window, ExactWindow box) {
    if (box.left < window->left)
        return (Side){true, window->left, 1};
    if (box.right > window->right + 1)
        return (Side){true, window->right + 1, -1};
    if (box.top < window->top)
        return (Side){false, window->top, 1};
    return (Side){false, window->bottom, box.bottom > window->bottom ? -1 : 0};
}

static inline bool fill_fan(const RasterTarget *target, const ExactPaint *paint, RasterCorner *const *corners,
                            int count) {
    bool has_area = false;
    for (int i = 2; i < count; i++)
        if (fill_triangle(target, paint, corners[0], corners[i - 1], corners[i]))
            has_area = true;
    return has_area;
}

/* It works on copies of the corners, as the game does. */
static bool cut_and_fill(const RasterTarget *target, const ExactWindow *window, const ExactPaint *paint,
                         RasterCorner *const *corners, int count) {
    NewCorners made = {.count = count};
    Polygon polygon = {.count = count};
    for (int i = 0; i < count; i++) {
        made.corners[i] = *corners[i];
        polygon.corners[i] = &made.corners[i];
    }
    for (ExactWindow box; may_show(window, box = box_of(polygon.corners, polygon.count));) {
        const Side side = side_crossed(window, box);
        if (!side.inwards)
            return fill_fan(target, paint, polygon.corners, polygon.count);
        polygon = cut(side, &polygon, &made);
    }
    return false;
}

bool ExactFill_Polygon(const RasterTarget *target, const ExactWindow *window, const ExactPaint *paint,
                       RasterCorner *const *corners, int count) {
    const ExactWindow box = box_of(corners, count);
    if (!may_show(window, box))
        return false;
    return side_crossed(window, box).inwards ? cut_and_fill(target, window, paint, corners, count)
                                             : fill_fan(target, paint, corners, count);
}
