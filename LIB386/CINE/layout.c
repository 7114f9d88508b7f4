#include "CINE/layout.h"

#include "CINE/fixed.h"
#include "CINE/scan.h"

#include <stdio.h>

const char LAYOUT_CHOICES[] = "off, grid, horizontal, vertical or voronoi";

static const struct {
    const char *name;
    int numbers;
    const char *usage;
} KINDS[] = {
    [LAYOUT_OFF] = {"off", 0, "off takes nothing after it"},
    [LAYOUT_GRID] = {"grid", 2, "grid takes two whole numbers: COLS ROWS"},
    [LAYOUT_HORIZONTAL] = {"horizontal", 3, "horizontal takes three whole numbers: COLS ROWS AUX"},
    [LAYOUT_VERTICAL] = {"vertical", 3, "vertical takes three whole numbers: COLS ROWS AUX"},
    [LAYOUT_VORONOI] = {"voronoi", 0, "voronoi takes nothing after it"},
    [LAYOUT_HEADED] = {"headed", 3, NULL},
    [LAYOUT_AUTO] = {"auto", 0, "auto takes nothing after it"},
};

/* Every layout is a stack of bands, each cut into cells: rows, except in a vertical layout. */
typedef struct {
    int32_t count, cells, last_cells;
} Bands;

static Bands bands_of(Layout layout) {
    switch (layout.kind) {
    case LAYOUT_GRID:
        return (Bands){layout.rows, layout.columns, layout.columns};
    case LAYOUT_HORIZONTAL:
    case LAYOUT_HEADED:
        return (Bands){layout.rows, layout.columns, layout.aux};
    case LAYOUT_VERTICAL:
        return (Bands){layout.columns, layout.rows, layout.aux};
    default:
        return (Bands){1, 1, 1};
    }
}

static int64_t cells_in(Bands bands) {
    return (int64_t)(bands.count - 1) * bands.cells + bands.last_cells;
}

int32_t Layout_Count(Layout layout) {
    return (int32_t)cells_in(bands_of(layout));
}

const char *Layout_Check(Layout layout) {
    const Bands bands = bands_of(layout);
    if (bands.count < 1 || bands.cells < 1)
        return "a layout needs at least 1 column and 1 row";
    if (bands.last_cells < 1 || bands.last_cells > bands.cells)
        return layout.kind == LAYOUT_VERTICAL
                   ? "aux, the views in the last column, must be from 1 to the number of rows"
                   : "aux, the views in the last row, must be from 1 to the number of columns";
    return cells_in(bands) > LAYOUT_MAX_VIEWS ? "a layout holds at most 16 views" : NULL;
}

static int scan_kind(const char **text, LayoutKind *kind) {
    for (int i = LAYOUT_OFF; i <= LAYOUT_VORONOI; i++) {
        if (Scan_Word(text, KINDS[i].name)) {
            *kind = (LayoutKind)i;
            return 1;
        }
    }
    return 0;
}

int Layout_ParseKind(const char *text, LayoutKind *kind) {
    LayoutKind found;
    if (!scan_kind(&text, &found) || !Scan_AtEnd(text))
        return 0;
    *kind = found;
    return 1;
}

const char *Layout_Parse(const char *text, Layout *layout) {
    LayoutKind kind = LAYOUT_AUTO;
    int32_t numbers[3] = {0};
    if (!Scan_Word(&text, KINDS[kind].name) && !scan_kind(&text, &kind))
        return "a layout is auto, off, grid, horizontal, vertical or voronoi";
    for (int i = 0; i < KINDS[kind].numbers; i++)
        if (!Scan_Decimal(&text, 0, &numbers[i]))
            return KINDS[kind].usage;
    if (!Scan_AtEnd(text))
        return KINDS[kind].usage;

    const Layout parsed = {kind, numbers[0], numbers[1], numbers[2]};
    const char *fault = Layout_Check(parsed);
    if (!fault)
        *layout = parsed;
    return fault;
}

void Layout_Format(Layout layout, char text[LAYOUT_TEXT_SIZE]) {
    const int32_t numbers[] = {layout.columns, layout.rows, layout.aux};
    int used = snprintf(text, LAYOUT_TEXT_SIZE, "%s", KINDS[layout.kind].name);
    for (int i = 0; i < 3 && i < KINDS[layout.kind].numbers; i++)
        used += snprintf(text + used, (size_t)(LAYOUT_TEXT_SIZE - used), " %d", (int)numbers[i]);
}

Layout Layout_ForViews(int32_t views) {
    if (views < 2)
        return (Layout){LAYOUT_OFF, 0, 0, 0};
    const int32_t columns = (int32_t)Fixed_Sqrt((uint64_t)views - 1) + 1,
                  rows = (views + columns - 1) / columns;
    const int32_t last_row = views - (rows - 1) * columns;
    return last_row == columns ? (Layout){LAYOUT_GRID, columns, rows, 0}
                               : (Layout){LAYOUT_HORIZONTAL, columns, rows, last_row};
}

int Layout_FillsScreen(Layout layout) {
    return layout.kind == LAYOUT_OFF || layout.kind == LAYOUT_VORONOI || layout.kind == LAYOUT_AUTO;
}

static int32_t widest_margin(int32_t length, int32_t cells) {
    const int32_t spare = length - cells * LAYOUT_MIN_SIDE;
    return spare < 0 ? -1 : spare / (cells + 1);
}

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

int32_t Layout_FitMargin(Layout layout, int32_t width, int32_t height, int32_t wanted) {
    if (Layout_FillsScreen(layout))
        return wanted;
    const Bands bands = bands_of(layout);
    const int turned = layout.kind == LAYOUT_VERTICAL;
    const int32_t most_cells = bands.count > 1 ? bands.cells : bands.last_cells;
    return least(wanted, least(widest_margin(turned ? height : width, most_cells),
                               widest_margin(turned ? width : height, bands.count)));
}

/* Pixels that do not divide evenly are spread over the cells, so that every margin is exact. */
static int32_t cell_start(int32_t length, int32_t cells, int32_t margin, int32_t cell) {
    return margin + (int32_t)((int64_t)(length - margin) * cell / cells);
}

static void cut(int32_t length, int32_t cells, int32_t margin, int32_t cell, int32_t *start, int32_t *size) {
    *start = cell_start(length, cells, margin, cell);
    *size = cell_start(length, cells, margin, cell + 1) - margin - *start;
}

const char *Layout_Rects(Layout layout, int32_t width, int32_t height, int32_t margin,
                         CineRect rects[LAYOUT_MAX_VIEWS]) {
    const char *fault = Layout_Check(layout);
    if (fault)
        return fault;
    if (margin < 0 || margin > LAYOUT_MAX_MARGIN)
        return "the margin must be from 0 to 1000 pixels";
    if (Layout_FitMargin(layout, width, height, margin) != margin)
        return "no room: a view would be under 8 pixels wide or high";
    if (Layout_FillsScreen(layout))
        margin = 0;

    const Bands bands = bands_of(layout);
    for (int32_t band = 0; band < bands.count; band++) {
        const int32_t cells =
            band == (layout.kind == LAYOUT_HEADED ? 0 : bands.count - 1) ? bands.last_cells : bands.cells;
        for (int32_t cell = 0; cell < cells; cell++, rects++) {
            if (layout.kind == LAYOUT_VERTICAL) {
                cut(width, bands.count, margin, band, &rects->x, &rects->w);
                cut(height, cells, margin, cell, &rects->y, &rects->h);
            } else {
                cut(width, cells, margin, cell, &rects->x, &rects->w);
                cut(height, bands.count, margin, band, &rects->y, &rects->h);
            }
        }
    }
    return NULL;
}
