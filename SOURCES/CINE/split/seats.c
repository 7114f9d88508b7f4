#include "CINE/split/seats.h"

#include "CINE/players/players.h"

#include <string.h>

static const Layout WHOLE_SCREEN = {LAYOUT_OFF, 0, 0, 0};
static const Subject HERO = {SUBJECT_ACTOR, 0};

SplitChoice g_split_choice;

static struct {
    int32_t of[PLAYERS_MAX + 1];        /* each extra player's view; 0, which is the hero's, for none */
    uint32_t joinings[PLAYERS_MAX + 1]; /* as last seen */
    int32_t party_count;
    Shot shot;
} s_seats;

void Seats_Reset(void) {
    memset(&g_split_choice, 0, sizeof g_split_choice);
    memset(&s_seats, 0, sizeof s_seats);
}

static bool is_followed(int32_t player, int32_t views) {
    for (int32_t view = 0; view < views; view++)
        if (g_split_choice.follows[view].kind == SUBJECT_PLAYER &&
            g_split_choice.follows[view].number == player)
            return true;
    return false;
}

static int32_t next_free(int32_t view, int32_t views) {
    while (view < views && g_split_choice.follows[view].kind != SUBJECT_UNSET)
        view++;
    return view;
}

/* Players sit in the order of their numbers. While there are views to spare, one stays empty for a player who
 * is out, so that nobody moves when they come. Returns false if one is left without. */
static bool seat_players(int32_t views) {
    int32_t spare = 0, view = next_free(1, views);
    for (int32_t each = view; each < views; each = next_free(each + 1, views))
        spare++;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        spare -= Party_Has(player) && !is_followed(player, views);
    const bool all_seated = spare >= 0;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        const bool sits = Party_Has(player) && !is_followed(player, views) && view < views;
        s_seats.of[player] = sits ? view : 0;
        if (sits || (!Party_Has(player) && spare-- > 0))
            view = next_free(view + 1, views);
    }
    return all_seated;
}

/* Of three views, the large one is the hero's. */
static Layout grown_to(int32_t views) {
    return views == 3 ? (Layout){LAYOUT_HEADED, 2, 2, 1} : Layout_ForViews(views);
}

int32_t Seats_ViewsIn(Layout layout) {
    return layout.kind == LAYOUT_VORONOI ? 2 : Layout_Count(layout);
}

static bool has_follows(void) {
    for (int32_t view = 0; view < LAYOUT_MAX_VIEWS; view++)
        if (g_split_choice.follows[view].kind != SUBJECT_UNSET)
            return true;
    return false;
}

/* The shared picture has no numbered views, so one that follows somebody else needs fixed ones. */
static Layout chosen_layout(void) {
    const LayoutKind kind = g_split_choice.layout.kind;
    if (kind == LAYOUT_AUTO || (kind == LAYOUT_VORONOI && Party_Count() > 2))
        return has_follows() ? grown_to(Party_Count()) : (Layout){LAYOUT_AUTO, 0, 0, 0};
    return Party_Count() > 1 || g_split_choice.shows_alone ? g_split_choice.layout : WHOLE_SCREEN;
}

Layout Seats_OwnLayout(void) {
    Layout layout = chosen_layout();
    if (layout.kind == LAYOUT_AUTO)
        return layout;
    for (int32_t views = 2;
         !seat_players(Seats_ViewsIn(layout)) && g_split_choice.may_grow && views <= LAYOUT_MAX_VIEWS;
         views++)
        layout = grown_to(views);
    return layout;
}

void Seats_Follow(const Shot *shot) {
    bool has_changed = s_seats.party_count != Party_Count();
    s_seats.shot = *shot;
    s_seats.party_count = Party_Count();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        if (s_seats.joinings[player] != Party_Joinings(player))
            g_split_choice.may_grow = has_changed = true;
        s_seats.joinings[player] = Party_Joinings(player);
    }
    if (!has_changed)
        return;
    for (Subject *follow = g_split_choice.follows; follow < g_split_choice.follows + LAYOUT_MAX_VIEWS;
         follow++)
        if (follow->kind == SUBJECT_PLAYER && !Party_Has(follow->number))
            follow->kind = SUBJECT_UNSET;
    (void)Seats_OwnLayout();
}

static SplitPlan own_plan(void) {
    SplitPlan plan = {.layout = Seats_OwnLayout()};
    memcpy(plan.subjects, g_split_choice.follows, sizeof plan.subjects);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (s_seats.of[player])
            plan.subjects[s_seats.of[player]] = (Subject){SUBJECT_PLAYER, player};
    return plan;
}

static SplitPlan plan_of(const Shot *shot) {
    SplitPlan plan = {.layout = shot->layout};
    for (int32_t view = 0; view < shot->actor_count; view++)
        plan.subjects[view] = shot->actors[view] < 0 ? (Subject){SUBJECT_OVERVIEW, 0}
                                                     : (Subject){SUBJECT_ACTOR, shot->actors[view]};
    return plan;
}

/* Whether the whole screen is needed for something else. */
static bool gives_way(const HostState *state) {
    if (s_seats.shot.has_screen)
        return state->games_cutscene;
    return Players_AreLeftOut() || (Party_Count() > 1 && Hosts_Players()->is_hero_away());
}

SplitPlan Seats_Plan(const HostState *state) {
    SplitPlan plan = s_seats.shot.has_screen ? plan_of(&s_seats.shot) : own_plan();
    /* The screen may have shrunk since the layout was accepted. */
    plan.margin = Layout_FitMargin(plan.layout, state->screen_w, state->screen_h, g_split_choice.margin);
    const bool must_give_way = plan.layout.kind != LAYOUT_OFF && gives_way(state);
    if (plan.margin < 0 || must_give_way)
        plan = (SplitPlan){.layout = WHOLE_SCREEN, .has_given_way = must_give_way};
    for (int32_t view = 0; view < LAYOUT_MAX_VIEWS; view++)
        if (plan.subjects[view].kind == SUBJECT_UNSET)
            plan.subjects[view] = view ? (Subject){SUBJECT_OVERVIEW, 0} : HERO;
    plan.shot = s_seats.shot;
    return plan;
}
