#include "CINE/ui/view_page.h"

#include "CINE/split/split.h"

#include <stdio.h>

/* ---- The layout ---- */

typedef enum {
    SIZE_COLUMNS,
    SIZE_ROWS,
    SIZE_LAST_ROW, /* the views in it */
    SIZE_LAST_COLUMN,
    SIZES
} Size;

/* A layout with no fixed views counts as one of 1 by 1. */
static Layout fixed_layout(void) {
    const Layout layout = Seats_OwnLayout();
    if (Layout_FillsScreen(layout))
        return (Layout){LAYOUT_GRID, 1, 1, 0};
    return layout.kind == LAYOUT_HEADED ? (Layout){LAYOUT_HORIZONTAL, layout.columns, layout.rows, layout.aux}
                                        : layout;
}

static int32_t size_of(Layout layout, Size size) {
    if (layout.kind == (size == SIZE_LAST_ROW ? LAYOUT_HORIZONTAL : LAYOUT_VERTICAL) && size >= SIZE_LAST_ROW)
        return layout.aux;
    return size == SIZE_COLUMNS || size == SIZE_LAST_ROW ? layout.columns : layout.rows;
}

static Layout resized(Layout layout, Size size, int32_t value) {
    const Layout grid = {LAYOUT_GRID, size == SIZE_COLUMNS ? value : layout.columns,
                         size == SIZE_ROWS ? value : layout.rows, 0};
    if (value != size_of(grid, size))
        return (Layout){size == SIZE_LAST_ROW ? LAYOUT_HORIZONTAL : LAYOUT_VERTICAL, grid.columns, grid.rows,
                        value};
    return Layout_Count(grid) == 1 ? (Layout){LAYOUT_AUTO, 0, 0, 0} : grid;
}

/* Passes over the values that leave no room. */
static void step_size(int32_t size, int32_t by) {
    const Layout layout = fixed_layout();
    for (int32_t tries = 1, value = size_of(layout, (Size)size); tries < LAYOUT_MAX_VIEWS; tries++) {
        value = (value - 1 + by + LAYOUT_MAX_VIEWS) % LAYOUT_MAX_VIEWS + 1;
        if (Split_Choose(resized(layout, (Size)size, value)))
            return;
    }
}

static void add_sizes(Page *page) {
    static const Word LABELS[SIZES] = {WORD_COLUMNS, WORD_ROWS, WORD_IN_LAST_ROW, WORD_IN_LAST_COLUMN};
    const Layout layout = fixed_layout();
    for (int32_t size = 0; size < (layout.columns > 1 && layout.rows > 1 ? SIZES : SIZE_LAST_ROW); size++) {
        char number[12];
        (void)snprintf(number, sizeof number, "%d", (int)size_of(layout, (Size)size));
        Page_Add(page,
                 (PageRow){Words_Phrase(LABELS[size]), Phrase_Of(number), .about = size, .step = step_size});
    }
}

/* ---- Whom a view follows ---- */

/* In the order in which a row steps through them. */
enum {
    PLACE_FIRST_PLAYER = 1, /* after the automatic choice */
    PLACE_OVERVIEW = PLACE_FIRST_PLAYER + PLAYERS_MAX,
    PLACES = PLACE_OVERVIEW + SUBJECT_LAST_ACTOR + 1
};

static Subject subject_at(int32_t place) {
    if (place >= PLACE_OVERVIEW)
        return (Subject){place == PLACE_OVERVIEW ? SUBJECT_OVERVIEW : SUBJECT_ACTOR, place - PLACE_OVERVIEW};
    return place >= PLACE_FIRST_PLAYER ? Subject_OfPlayer(place) : (Subject){SUBJECT_UNSET, 0};
}

static bool is_there(Subject subject) {
    Stance stance;
    if (subject.kind == SUBJECT_UNSET || subject.kind == SUBJECT_OVERVIEW || Subject_Player(subject))
        return true;
    return subject.kind == SUBJECT_ACTOR && Subject_Find(subject, &stance);
}

static void step_subject(int32_t view, int32_t by) {
    Subject *subject = &g_split_choice.follows[view];
    int32_t place = PLACES - 1;
    while (place > 0 && !Subject_IsSame(subject_at(place), *subject))
        place--;
    do
        place = (place + by + PLACES) % PLACES;
    while (!is_there(subject_at(place)));
    *subject = subject_at(place);
}

static Phrase name_of(Subject subject) {
    if (Subject_Player(subject))
        return Words_Numbered(WORD_PLAYER, Subject_Player(subject));
    if (subject.kind == SUBJECT_ACTOR)
        return Words_Numbered(WORD_CHARACTER, subject.number);
    return Words_Phrase(subject.kind == SUBJECT_OVERVIEW ? WORD_OVERVIEW : WORD_AUTOMATIC);
}

/* A view that was given to someone stays listed when the layout no longer has it, so that it can be freed. */
void ViewPage_Make(Page *page, int32_t about) {
    const int32_t views = Seats_ViewsIn(Seats_OwnLayout());
    (void)about;
    page->title = Words_Phrase(WORD_VIEWS);
    add_sizes(page);
    for (int32_t view = 0; view < LAYOUT_MAX_VIEWS; view++)
        if ((view < views && views > 1) || g_split_choice.follows[view].kind != SUBJECT_UNSET)
            Page_Add(page,
                     (PageRow){Words_Numbered(WORD_VIEW, view + 1), name_of(g_split_choice.follows[view]),
                               .about = view, .step = step_subject});
}
