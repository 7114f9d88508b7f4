#include "CINE/split.h"

#include "CINE/cutscene.h"
#include "CINE/director.h"
#include "CINE/players.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

enum {
    LAST_ACTOR = 99
};

static const Layout WHOLE_SCREEN = {LAYOUT_OFF, 0, 0, 0};
static const Subject HERO = {SUBJECT_ACTOR, 0};

static struct {
    Layout chosen; /* the stored one */
    int32_t margin;
    int shown_alone; /* it was typed with no extra player in, so it does not go when they do */
    int grown;       /* it had no view for a player who joined, so the usual layout stands in */
    Subject follows[LAYOUT_MAX_VIEWS];
    int32_t seats[PLAYERS_MAX + 1]; /* each extra player's view; 0, which is the hero's, for none */
    int borrowed;
    SplitPlan loan;
} s_split;

void Split_Reset(void) {
    memset(&s_split, 0, sizeof s_split);
    SplitViews_Cut();
    Players_Reset();
}

void Split_Note(HandoffCause cause) {
    if (cause >= HANDOFF_CLOVER) {
        Players_Regroup();
        SplitViews_Cut();
    }
}

int Split_InCutscene(void) {
    HostState state = Director_Host()->state();
    return s_split.borrowed || state.cutscene || Cutscene_Camera(&state.camera);
}

/* ---- Who gets which view ---- */

static int is_followed(int32_t player, int32_t views) {
    for (int32_t view = 0; view < views; view++)
        if (s_split.follows[view].kind == SUBJECT_PLAYER && s_split.follows[view].number == player)
            return 1;
    return 0;
}

static int is_free(int32_t view) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (s_split.seats[player] == view)
            return 0;
    return s_split.follows[view].kind == SUBJECT_UNSET;
}

/* Players keep the views that they have. Returns 0 if one is left without. */
static int seat_players(int32_t views) {
    int all_seated = 1;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        const int32_t seat = s_split.seats[player];
        if (!Players_HasJoined(player) || seat >= views || s_split.follows[seat].kind != SUBJECT_UNSET ||
            is_followed(player, views))
            s_split.seats[player] = 0;
    }
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        if (!Players_HasJoined(player) || is_followed(player, views))
            continue;
        for (int32_t view = 1; view < views && !s_split.seats[player]; view++)
            if (is_free(view))
                s_split.seats[player] = view;
        all_seated &= s_split.seats[player] != 0;
    }
    return all_seated;
}

static int32_t views_in(Layout layout) {
    return layout.kind == LAYOUT_VORONOI ? 2 : Layout_Count(layout);
}

static Layout chosen_layout(void) {
    if (s_split.chosen.kind == LAYOUT_VORONOI && Players_Count() > 2)
        return (Layout){LAYOUT_GRID, 2, 2, 0};
    return Players_Count() > 1 || s_split.shown_alone ? s_split.chosen : WHOLE_SCREEN;
}

/* Also seats the players in it. */
static Layout own_layout(void) {
    Layout layout = chosen_layout();
    for (int32_t views = 2; !seat_players(views_in(layout)) && s_split.grown && views <= LAYOUT_MAX_VIEWS;
         views++)
        layout = Layout_ForViews(views);
    return layout;
}

void Split_PlayerJoined(void) {
    s_split.grown = 1;
    (void)own_layout();
}

void Split_PlayerLeft(void) {
    for (Subject *follow = s_split.follows; follow < s_split.follows + LAYOUT_MAX_VIEWS; follow++)
        if (follow->kind == SUBJECT_PLAYER && !Players_HasJoined(follow->number))
            follow->kind = SUBJECT_UNSET;
    (void)own_layout();
}

static SplitPlan own_plan(void) {
    SplitPlan plan = {.layout = own_layout()};
    memcpy(plan.subjects, s_split.follows, sizeof plan.subjects);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (s_split.seats[player])
            plan.subjects[s_split.seats[player]] = (Subject){SUBJECT_PLAYER, player};
    return plan;
}

static int gives_way(const HostState *state) {
    if (s_split.borrowed)
        return state->cutscene;
    return Split_InCutscene() || (Players_Count() > 1 && Players_Host()->is_hero_away());
}

SplitPlan Split_Plan(const HostState *state) {
    SplitPlan plan = s_split.borrowed ? s_split.loan : own_plan();
    /* The screen may have shrunk since the layout was accepted. */
    plan.margin = Layout_FitMargin(plan.layout, state->screen_w, state->screen_h, s_split.margin);
    if (plan.margin < 0 || (plan.layout.kind != LAYOUT_OFF && gives_way(state)))
        plan = (SplitPlan){.layout = WHOLE_SCREEN};
    for (int32_t view = 0; view < LAYOUT_MAX_VIEWS; view++)
        if (plan.subjects[view].kind == SUBJECT_UNSET)
            plan.subjects[view] = view ? (Subject){SUBJECT_OVERVIEW, 0} : HERO;
    return plan;
}

void Split_Borrow(Layout layout, const int32_t *actors, int32_t count) {
    s_split.borrowed = 1;
    s_split.loan = (SplitPlan){.layout = layout};
    for (int32_t view = 0; view < count && view < LAYOUT_MAX_VIEWS; view++)
        s_split.loan.subjects[view] =
            actors[view] < 0 ? (Subject){SUBJECT_OVERVIEW, 0} : (Subject){SUBJECT_ACTOR, actors[view]};
}

void Split_Return(void) {
    s_split.borrowed = 0;
}

/* ---- The command ---- */

static int print_views(void) {
    CineRect rects[LAYOUT_MAX_VIEWS];
    const HostState state = Director_Host()->state();
    const int32_t count = SplitViews_Rects(&state, rects);
    for (int32_t view = 0; view < count; view++)
        Director_Print("view %d: %d %d %d %d", (int)view + 1, (int)rects[view].x, (int)rects[view].y,
                       (int)rects[view].w, (int)rects[view].h);
    return 1;
}

static int fits(Layout layout, int32_t margin) {
    CineRect rects[LAYOUT_MAX_VIEWS];
    char name[LAYOUT_TEXT_SIZE];
    const HostState state = Director_Host()->state();
    const char *fault = Layout_Rects(layout, state.screen_w, state.screen_h, margin, rects);
    Layout_Format(layout, name);
    if (fault)
        Director_Print("split: %s (%s with margin %d at %d x %d)", fault, name, (int)margin,
                       (int)state.screen_w, (int)state.screen_h);
    return !fault;
}

static int choose_layout(const char *text) {
    Layout layout;
    const char *fault = Layout_Parse(text, &layout);
    if (fault)
        Director_Print("split: %s, not '%.40s'", fault, text);
    if (fault || !fits(layout, s_split.margin))
        return 0;
    s_split.chosen = layout;
    s_split.shown_alone = layout.kind != LAYOUT_OFF && (s_split.shown_alone || Players_Count() == 1);
    s_split.grown = 0;
    if (layout.kind == LAYOUT_VORONOI && Players_Count() == 1)
        Director_Print("split: voronoi divides the screen once a second player joins");
    return 1;
}

static int choose_margin(const char *text) {
    int32_t margin;
    if (Scan_AtEnd(text)) {
        Director_Print("split margin %d", (int)s_split.margin);
        return 1;
    }
    if (!Scan_IntegerIn(text, 0, LAYOUT_MAX_MARGIN, &margin)) {
        Director_Print("split: the margin stays %d: expected 0 to %d pixels", (int)s_split.margin,
                       LAYOUT_MAX_MARGIN);
        return 0;
    }
    if (!fits(own_layout(), margin))
        return 0;
    s_split.margin = margin;
    return 1;
}

static int parse_subject(const char *text, Subject *subject) {
    static const char *const PLAYERS[PLAYERS_MAX] = {"player1", "player2", "player3", "player4"};
    *subject = (Subject){SUBJECT_UNSET, 0};
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (Scan_Is(text, PLAYERS[player - 1]))
            *subject = player == 1 ? HERO : (Subject){SUBJECT_PLAYER, player};
    if (Scan_Is(text, "hero") || Scan_IntegerIn(text, 0, LAST_ACTOR, &subject->number))
        subject->kind = SUBJECT_ACTOR;
    if (Scan_Is(text, "none"))
        subject->kind = SUBJECT_OVERVIEW;
    return subject->kind != SUBJECT_UNSET || Scan_Is(text, "auto");
}

static int choose_subject(const char *text) {
    int32_t view;
    Subject subject;
    Stance stance;
    if (!Scan_Decimal(&text, 0, &view) || view < 1 || view > LAYOUT_MAX_VIEWS ||
        !parse_subject(text, &subject)) {
        Director_Print(
            "split: follow takes a view from 1 to %d, then an actor's slot, hero, player2 to player%d, "
            "none or auto",
            LAYOUT_MAX_VIEWS, PLAYERS_MAX);
        return 0;
    }
    if (subject.kind == SUBJECT_PLAYER && !Players_HasJoined(subject.number)) {
        Director_Print("split: player %d has not joined", (int)subject.number);
        return 0;
    }
    if (subject.kind == SUBJECT_ACTOR && subject.number &&
        !(Players_Host() && Players_Host()->actor_stance(subject.number, &stance))) {
        Director_Print("split: no actor %d is to be seen in this scene", (int)subject.number);
        return 0;
    }
    s_split.follows[view - 1] = subject;
    if (view > views_in(own_layout()))
        Director_Print("split: view %d shows once the layout has so many", (int)view);
    return 1;
}

int Split_Command(const char *rest) {
    if (Scan_AtEnd(rest))
        return print_views();
    if (Scan_Word(&rest, "margin"))
        return choose_margin(rest);
    return Scan_Word(&rest, "follow") ? choose_subject(rest) : choose_layout(rest);
}

/* ---- Settings ---- */

static int set_layout(const CineVar *var, const char *text) {
    return Layout_Parse(text, var->value) == NULL;
}

static void get_layout(const CineVar *var, char text[VAR_TEXT_SIZE]) {
    Layout_Format(*(const Layout *)var->value, text);
}

static int set_margin(const CineVar *var, const char *text) {
    return Scan_IntegerIn(text, 0, LAYOUT_MAX_MARGIN, var->value);
}

static void get_margin(const CineVar *var, char text[VAR_TEXT_SIZE]) {
    (void)snprintf(text, VAR_TEXT_SIZE, "%d", (int)*(const int32_t *)var->value);
}

const CineVar *Split_Var(int index) {
    static const CineVar VARS[] = {
        {NULL, "SplitLayout", "off", "a layout as `split` takes it", "The split screen's layout", set_layout,
         get_layout, &s_split.chosen},
        {NULL, "SplitMargin", "10", "0 to 1000", "Pixels between and around the views", set_margin,
         get_margin, &s_split.margin},
    };
    const int count = (int)(sizeof VARS / sizeof *VARS);
    return index < count ? &VARS[index] : Players_Var(index - count);
}
