/* The console's `split`, and what lba2.cfg stores of it. */
#include "CINE/split/split.h"

#include "CINE/players/players.h"
#include "CINE/scan.h"

static bool print_views(void) {
    CineRect rects[LAYOUT_MAX_VIEWS];
    const HostState state = Hosts_Game()->state();
    const int32_t count = SplitViews_Rects(&state, rects);
    for (int32_t view = 0; view < count; view++)
        Message_Print("view %d: %d %d %d %d", (int)view + 1, (int)rects[view].x, (int)rects[view].y,
                      (int)rects[view].w, (int)rects[view].h);
    return true;
}

static const char *fault_of(Layout layout, int32_t margin) {
    CineRect rects[LAYOUT_MAX_VIEWS];
    const HostState state = Hosts_Game()->state();
    return Layout_Rects(layout, state.screen_w, state.screen_h, margin, rects);
}

bool Split_Choose(Layout layout) {
    if (fault_of(layout, g_split_choice.margin))
        return false;
    g_split_choice.layout = layout;
    g_split_choice.typings++;
    g_split_choice.shows_alone = layout.kind != LAYOUT_OFF && layout.kind != LAYOUT_AUTO &&
                                 (g_split_choice.shows_alone || Party_Count() == 1);
    g_split_choice.may_grow = false;
    return true;
}

static bool fits(Layout layout, int32_t margin) {
    char name[LAYOUT_TEXT_SIZE];
    const HostState state = Hosts_Game()->state();
    const char *fault = fault_of(layout, margin);
    Layout_Format(layout, name);
    if (fault)
        Message_Print("split: %s (%s with margin %d at %d x %d)", fault, name, (int)margin,
                      (int)state.screen_w, (int)state.screen_h);
    return !fault;
}

static bool choose_layout(const char *text) {
    Layout layout;
    const char *fault = Layout_Parse(text, &layout);
    if (fault)
        Message_Print("split: %s, not '%.40s'", fault, text);
    if (fault || !fits(layout, g_split_choice.margin) || !Split_Choose(layout))
        return false;
    if (layout.kind == LAYOUT_VORONOI && Party_Count() == 1)
        Message_Print("split: voronoi divides the screen once a second player joins");
    return true;
}

static bool choose_margin(const char *text) {
    int32_t margin;
    if (Scan_AtEnd(text)) {
        Message_Print("split margin %d", (int)g_split_choice.margin);
        return true;
    }
    if (!Scan_IntegerIn(text, 0, LAYOUT_MAX_MARGIN, &margin)) {
        Message_Print("split: the margin stays %d: expected 0 to %d pixels", (int)g_split_choice.margin,
                      LAYOUT_MAX_MARGIN);
        return false;
    }
    if (!fits(Seats_OwnLayout(), margin))
        return false;
    g_split_choice.margin = margin;
    return true;
}

static bool parse_subject(const char *text, Subject *subject) {
    static const char *const PLAYERS[PLAYERS_MAX] = {"player1", "player2", "player3", "player4"};
    *subject = (Subject){SUBJECT_UNSET, 0};
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (Scan_Is(text, PLAYERS[player - 1]))
            *subject = Subject_OfPlayer(player);
    if (Scan_Is(text, "hero") || Scan_IntegerIn(text, 0, SUBJECT_LAST_ACTOR, &subject->number))
        subject->kind = SUBJECT_ACTOR;
    if (Scan_Is(text, "none"))
        subject->kind = SUBJECT_OVERVIEW;
    return subject->kind != SUBJECT_UNSET || Scan_Is(text, "auto");
}

static bool choose_subject(const char *text) {
    int32_t view;
    Subject subject;
    Stance stance;
    if (!Scan_Decimal(&text, 0, &view) || view < 1 || view > LAYOUT_MAX_VIEWS ||
        !parse_subject(text, &subject)) {
        Message_Print(
            "split: follow takes a view from 1 to %d, then an actor's slot, hero, player2 to player%d, "
            "none or auto",
            LAYOUT_MAX_VIEWS, PLAYERS_MAX);
        return false;
    }
    if (subject.kind == SUBJECT_PLAYER && !Party_Has(subject.number)) {
        Message_Print("split: player %d has not joined", (int)subject.number);
        return false;
    }
    if (subject.kind == SUBJECT_ACTOR && subject.number &&
        !(Hosts_Players() && Hosts_Players()->actor_stance(subject.number, &stance))) {
        Message_Print("split: no actor %d is to be seen in this cube", (int)subject.number);
        return false;
    }
    g_split_choice.follows[view - 1] = subject;
    if (view > Seats_ViewsIn(Seats_OwnLayout()))
        Message_Print("split: view %d shows once the layout has so many", (int)view);
    return true;
}

bool Split_Command(const char *rest) {
    if (Scan_AtEnd(rest))
        return print_views();
    if (Scan_Word(&rest, "margin"))
        return choose_margin(rest);
    return Scan_Word(&rest, "follow") ? choose_subject(rest) : choose_layout(rest);
}

/* ---- Settings ---- */

static bool read_layout(const Setting *setting, const char *text) {
    return Layout_Parse(text, setting->value) == NULL;
}

static void write_layout(const Setting *setting, char text[SETTING_TEXT_SIZE]) {
    Layout_Format(*(const Layout *)setting->value, text);
}

/* From the menu, a layout with too few views still grows, but none is none. */
static void take_layout(const Setting *setting) {
    g_split_choice.may_grow = ((const Layout *)setting->value)->kind != LAYOUT_OFF;
    g_split_choice.shows_alone = false;
}

static const SettingWords LAYOUTS = {read_layout, write_layout};

static const Setting SETTINGS[] = {
    {NULL, "SplitLayout", "The split screen's layout", "auto", SETTING_WORDS, &g_split_choice.layout,
     .words = &LAYOUTS, .choices = "a layout as `split` takes it", .on_typed = take_layout,
     .default_of_0_1 = "off"},
    {NULL, "SplitMargin", "Pixels between and around the views", "10", SETTING_NUMBER, &g_split_choice.margin,
     .high = LAYOUT_MAX_MARGIN, .choices = "0 to 1000"},
};

const SettingTable SPLIT_SETTINGS = {SETTINGS, sizeof SETTINGS / sizeof *SETTINGS};
