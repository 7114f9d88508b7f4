#include "CINE/outline.h"

#include <stddef.h>

enum {
    /* Hundredths of the figure that are seen. */
    HIDDEN_BELOW = 35,
    SEEN_FROM = 50,
    ROWS_A_PIXEL = 60 /* of the figure's height, for each further pixel of the line's width */
};

static ptrdiff_t place(const Silhouette *figure, int32_t x, int32_t y) {
    return (ptrdiff_t)y * figure->stride + x;
}

static int is_in_box(CineRect box, int32_t x, int32_t y) {
    return x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;
}

static int holds(const Silhouette *figure, int32_t x, int32_t y) {
    return is_in_box(figure->box, x, y) && figure->alone[place(figure, x, y)];
}

static int is_hidden(const Silhouette *figure, int32_t x, int32_t y) {
    return holds(figure, x, y) && figure->picture[place(figure, x, y)] != figure->alone[place(figure, x, y)];
}

Visibility Silhouette_Visibility(const Silhouette *figure, Visibility before) {
    const CineRect box = figure->box;
    int64_t all = 0, seen = 0;
    for (int32_t y = box.y; y < box.y + box.h; y++)
        for (ptrdiff_t at = place(figure, box.x, y); at < place(figure, box.x + box.w, y); at++) {
            all += figure->alone[at] != 0;
            seen += figure->alone[at] != 0 && figure->alone[at] == figure->picture[at];
        }
    if (!all)
        return VISIBILITY_LOST;
    return 100 * seen < all * (before == VISIBILITY_HIDDEN ? SEEN_FROM : HIDDEN_BELOW) ? VISIBILITY_HIDDEN
                                                                                       : VISIBILITY_SEEN;
}

static int is_near_edge(const Silhouette *figure, int32_t x, int32_t y, int32_t width) {
    for (int32_t away = 1; away <= width; away++)
        if (!holds(figure, x - away, y) || !holds(figure, x + away, y) || !holds(figure, x, y - away) ||
            !holds(figure, x, y + away))
            return 1;
    return 0;
}

void Silhouette_Outline(const Silhouette *figure, uint8_t colour, uint8_t rim) {
    const CineRect box = figure->box;
    const int32_t width = 1 + box.h / ROWS_A_PIXEL;
    /* The rim comes first, while the picture still tells what is hidden. */
    for (int32_t y = box.y; y < box.y + box.h; y++)
        for (int32_t x = box.x; x < box.x + box.w; x++)
            if (!holds(figure, x, y) && (is_hidden(figure, x - 1, y) || is_hidden(figure, x + 1, y) ||
                                         is_hidden(figure, x, y - 1) || is_hidden(figure, x, y + 1)))
                figure->picture[place(figure, x, y)] = rim;
    for (int32_t y = box.y; y < box.y + box.h; y++)
        for (int32_t x = box.x; x < box.x + box.w; x++)
            if (is_hidden(figure, x, y) && is_near_edge(figure, x, y, width))
                figure->picture[place(figure, x, y)] = colour;
}
