#include "CINE/ui/page.h"

#include "CINE/fixed.h"
#include "CINE/ui/page_look.h"

#include <stddef.h>

enum {
    DEEPEST = 8,
    DEAF_MS = 400,
    LONGEST_FRAME_MS = 50, /* so that a stall turns no tap into a repeat */
    REPEAT_AFTER_MS = 400,
    REPEAT_EVERY_MS = 130
};

typedef struct {
    PageMaker maker;
    int32_t about, cursor;
} OpenPage;

typedef struct {
    int32_t x, y;
} Push;

static struct {
    OpenPage stack[DEEPEST];
    int32_t depth;
    Page top;
    int32_t deaf_ms;
    uint32_t shown_ms;
    Push push;
    int32_t ms_to_repeat;
} s_pages;

void Page_Add(Page *page, PageRow row) {
    if (page->count < PAGE_MOST_ROWS)
        page->rows[page->count++] = row;
}

void Pages_Open(PageMaker maker, int32_t about) {
    if (s_pages.depth < DEEPEST)
        s_pages.stack[s_pages.depth++] = (OpenPage){maker, about, 0};
}

void Pages_Interrupt(PageMaker maker, int32_t about) {
    Pages_Open(maker, about);
    s_pages.deaf_ms = DEAF_MS;
}

void Pages_PutCursor(int32_t row) {
    s_pages.stack[s_pages.depth - 1].cursor = row;
}

void Pages_Close(void) {
    if (s_pages.depth > 0)
        s_pages.depth--;
}

void Pages_CloseAll(void) {
    s_pages.depth = s_pages.deaf_ms = 0;
}

bool Pages_AreOpen(void) {
    return s_pages.depth > 0;
}

bool Pages_IsOnTop(PageMaker maker) {
    return s_pages.depth > 0 && s_pages.stack[s_pages.depth - 1].maker == maker;
}

static OpenPage *make_top(void) {
    OpenPage *open = &s_pages.stack[s_pages.depth - 1];
    Page *page = &s_pages.top;
    page->title = page->note = Words_Phrase(WORD_NONE);
    page->count = 0;
    page->insists = false;
    page->take_key = NULL;
    open->maker(page, open->about);
    open->cursor = Fixed_Clamp(open->cursor, 0, page->count ? page->count - 1 : 0);
    return open;
}

const Page *Pages_Top(int32_t *cursor) {
    *cursor = make_top()->cursor;
    return &s_pages.top;
}

/* ---- Keys ---- */

static int32_t push_along(const UiInput *input, int32_t stick, const UiKey less[2], const UiKey more[2]) {
    return (input->down[more[0]] || input->down[more[1]] || stick > FIXED_ONE / 2) -
           (input->down[less[0]] || input->down[less[1]] || stick < -FIXED_ONE / 2);
}

/* A direction counts as it begins, and again at a steady rate. One that was held before the page came never
 * does. */
static Push take_push(const UiInput *input, bool is_deaf) {
    static const UiKey UP[] = {UI_KEY_UP, UI_PAD_UP}, DOWN[] = {UI_KEY_DOWN, UI_PAD_DOWN},
                       LEFT[] = {UI_KEY_LEFT, UI_PAD_LEFT}, RIGHT[] = {UI_KEY_RIGHT, UI_PAD_RIGHT};
    const int32_t y = push_along(input, input->left_stick.y, UP, DOWN);
    const Push push = {y ? 0 : push_along(input, input->left_stick.x, LEFT, RIGHT), y};
    const bool is_new = push.x != s_pages.push.x || push.y != s_pages.push.y;
    s_pages.push = push;
    s_pages.ms_to_repeat =
        is_deaf ? INT32_MAX : s_pages.ms_to_repeat - Fixed_Clamp(input->elapsed_ms, 0, LONGEST_FRAME_MS);
    if (is_deaf || (!is_new && s_pages.ms_to_repeat > 0))
        return (Push){0, 0};
    s_pages.ms_to_repeat = is_new ? REPEAT_AFTER_MS : REPEAT_EVERY_MS;
    return push;
}

static bool pressed(const UiKeys *keys, UiKey key, UiKey button) {
    return UiKeys_Pressed(keys, key) || UiKeys_Pressed(keys, button);
}

static void answer_row(PageRow row, const UiKeys *keys, Push push) {
    const bool chooses =
        pressed(keys, UI_KEY_ENTER, UI_PAD_SOUTH) || pressed(keys, UI_KEY_SPACE, UI_PAD_WEST);
    if (chooses && row.opens)
        Pages_Open(row.opens, row.about);
    else if (chooses && row.choose)
        row.choose(row.about);
    else if ((chooses || push.x) && row.step)
        row.step(row.about, chooses ? 1 : push.x);
}

static int32_t pressed_key(const UiKeys *keys) {
    for (int key = 1; key < UI_KEYS; key++)
        if (UiKeys_Pressed(keys, (UiKey)key))
            return key;
    return 0;
}

void Pages_Step(const UiKeys *keys) {
    OpenPage *open = make_top();
    const Page *page = &s_pages.top;
    const bool is_deaf = s_pages.deaf_ms > 0;
    const Push push = take_push(&keys->now, is_deaf);
    s_pages.shown_ms += (uint32_t)keys->now.elapsed_ms;
    if (is_deaf) {
        s_pages.deaf_ms -= keys->now.elapsed_ms;
    } else if (!page->insists && pressed(keys, UI_KEY_ESC, UI_PAD_EAST)) {
        Pages_Close();
    } else if (!page->insists && pressed(keys, UI_KEY_F11, UI_PAD_START)) {
        Pages_CloseAll();
    } else if (page->take_key && pressed_key(keys)) {
        page->take_key(open->about, pressed_key(keys));
    } else if (page->count) {
        open->cursor = (open->cursor + page->count + push.y) % page->count;
        answer_row(page->rows[open->cursor], keys, push);
    }
}

void Pages_Draw(CinePicture frame, bool for_pad) {
    int32_t cursor;
    const Page *page = Pages_Top(&cursor);
    PageLook_Draw(frame, page, (PageMoment){cursor, s_pages.shown_ms, for_pad});
}
