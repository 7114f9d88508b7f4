#include "CINE/split/shared_picture.h"

#include "CINE/fixed.h"
#include "CINE/layout.h"
#include "CINE/players/players.h"

enum {
    SLIDE_MS = 560,
    HANDOVER_MS =
        240, /* in which a player is framed by the pane that they leave, and by the one they go to */
    NO_PANE = -1,
    MERGING_STRAIN = FIXED_ONE * 55 / 100 /* well under the 1 that divides, so that nothing flickers */
};

typedef struct { /* what one drawing goes by */
    const HostState *state;
    CineView whole;
    int32_t margin, dt_ms;
    bool is_here[PLAYERS_MAX + 1];
    CinePoint feet[PLAYERS_MAX + 1];
} Moment;

/* ---- The panes' shapes ---- */

/* 0 for the whole screen, and 1 from half of it down. */
static int32_t narrowing(const Moment *now, CineRect rect) {
    const int64_t share = (int64_t)rect.w * rect.h * FIXED_ONE / now->state->screen_w / now->state->screen_h;
    return Fixed_Clamp(2 * (FIXED_ONE - share), 0, FIXED_ONE);
}

/* The whole screen has the game's lens, and a part frames alike at every height of screen. */
static int32_t focal_for(const Moment *now, CineRect rect) {
    const HostState *state = now->state;
    const int32_t part = CineView_Focal(rect, state->screen_w, state->screen_h) *
                         CineView_ShotFocal(state->screen_h, FIXED_ONE) / VIEW_GAME_FOCAL;
    return Fixed_Clamp(Fixed_Mix(now->whole.focal, part, narrowing(now, rect)), 1, INT32_MAX);
}

static CineRect rect_by(const Moment *now, const int32_t weights[PANES], int32_t place) {
    CineRect rects[PANES];
    Panes_Rects(weights, now->state->screen_w, now->state->screen_h, now->margin, rects);
    return rects[place];
}

/* Once all sliding is over, and were the pane `gone` closed too. */
static CineRect final_rect(const SharedPicture *shared, const Moment *now, int32_t place, int32_t gone) {
    int32_t weights[PANES];
    for (int32_t i = 0; i < PANES; i++)
        weights[i] = shared->panes[i].is_open && i != gone ? FIXED_ONE : 0;
    return rect_by(now, weights, place);
}

/* As it is now, or as if it had slid all the way in. */
static CineRect present_rect(const SharedPicture *shared, const Moment *now, int32_t place, bool as_if_in) {
    int32_t weights[PANES];
    for (int32_t i = 0; i < PANES; i++)
        weights[i] = Ease_At((Ease){.kind = EASE_SMOOTH}, shared->panes[i].slid_ms * FIXED_ONE / SLIDE_MS);
    if (as_if_in)
        weights[place] = FIXED_ONE;
    return rect_by(now, weights, place);
}

static bool is_shown(const Pane *pane) {
    return pane->rect.w >= LAYOUT_MIN_SIDE && pane->rect.h >= LAYOUT_MIN_SIDE;
}

/* ---- Who is with whom ---- */

/* A bit for each player who is in that pane. */
static uint32_t members_of(const SharedPicture *shared, int32_t place) {
    uint32_t members = 0;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        members |= shared->pane_of[player] == place ? 1u << player : 0;
    return members;
}

/* With those who have only just left it, while their own pane is too narrow to hold them. A room's picture
 * cannot stand back for them. */
static uint32_t framed_by(const SharedPicture *shared, const Moment *now, int32_t place) {
    uint32_t members = members_of(shared, place);
    for (int32_t other = 1; other < PANES && now->state->outdoors; other++)
        if (shared->panes[other].parent == place && shared->panes[other].slid_ms < HANDOVER_MS)
            members |= members_of(shared, other);
    return members;
}

/* The pane's leader, and then those members. */
static GroupScene group_in(const SharedPicture *shared, const Moment *now, int32_t place, uint32_t members,
                           CineRect rect) {
    const int32_t leader = shared->panes[place].leader;
    GroupScene scene = {now->state->outdoors ? focal_for(now, rect) : CineView_Lens(&now->whole, false),
                        rect.w,
                        rect.h,
                        1,
                        {Subject_Chest(now->feet[leader])},
                        Avoid_Rise(&shared->panes[place].avoid)};
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (player != leader && now->is_here[player] && (members >> player & 1))
            scene.chests[scene.count++] = Subject_Chest(now->feet[player]);
    return scene;
}

/* A pane's lens is wider than the screen's, but it must hold less and not more, or its players are specks. */
static int32_t strain_of(const SharedPicture *shared, const Moment *now, int32_t place, int32_t guests) {
    const uint32_t members = members_of(shared, place) | members_of(shared, guests);
    const CineRect rect = final_rect(shared, now, place, guests);
    GroupScene scene = group_in(shared, now, place, members, rect);
    if (now->state->outdoors)
        scene.focal = Fixed_Mix(now->whole.focal, CineView_ShotFocal(now->state->screen_h, FIXED_ONE),
                                narrowing(now, rect));
    return scene.count > 1 ? Group_Strain(&scene) : 0;
}

static bool is_settled(const Pane *pane) {
    return pane->is_open && pane->slid_ms == SLIDE_MS;
}

static void close_pane(SharedPicture *shared, int32_t place, int32_t host) {
    shared->panes[place].slid_ms += is_settled(&shared->panes[place]) ? HANDOVER_MS : 0;
    shared->panes[place].is_open = false;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (shared->pane_of[player] == place)
            shared->pane_of[player] = host;
}

/* One that the player has only just left slides back in. */
static int32_t pane_for(SharedPicture *shared, int32_t player) {
    for (int32_t place = 1; place < PANES; place++)
        if (!shared->panes[place].is_open && shared->panes[place].slid_ms &&
            shared->panes[place].leader == player)
            return place;
    for (int32_t place = 1; place < PANES; place++)
        if (!shared->panes[place].is_open && !shared->panes[place].slid_ms) {
            shared->panes[place] = (Pane){.leader = player};
            return place;
        }
    return NO_PANE;
}

static int32_t apart(const Moment *now, int32_t player, int32_t other) {
    return CinePoint_Distance(now->feet[player], now->feet[other]);
}

/* The one farthest from the leader goes, with those who are nearer to that one. Returns false if nobody
 * can. */
static bool divide(SharedPicture *shared, const Moment *now, int32_t place) {
    const int32_t leader = shared->panes[place].leader;
    int32_t farthest = leader;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (now->is_here[player] && shared->pane_of[player] == place &&
            apart(now, player, leader) > apart(now, farthest, leader))
            farthest = player;
    const int32_t own = farthest == leader ? NO_PANE : pane_for(shared, farthest);
    if (own == NO_PANE)
        return false;
    shared->panes[own].is_open = true;
    shared->panes[own].parent = place;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (now->is_here[player] && shared->pane_of[player] == place &&
            apart(now, player, farthest) < apart(now, player, leader))
            shared->pane_of[player] = own;
    return true;
}

static void regroup(SharedPicture *shared, const Moment *now) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        shared->pane_of[player] = now->is_here[player] ? shared->pane_of[player] : 0;
    for (int32_t place = PANES - 1; place > 0; place--) {
        if (shared->panes[place].is_open && !now->is_here[shared->panes[place].leader])
            close_pane(shared, place, 0);
        for (int32_t host = 0; host < place && is_settled(&shared->panes[place]); host++)
            if (shared->panes[host].is_open && strain_of(shared, now, host, place) < MERGING_STRAIN)
                close_pane(shared, place, host);
    }
    for (int32_t place = 0; place < PANES; place++)
        if (shared->panes[place].is_open && strain_of(shared, now, place, NO_PANE) > FIXED_ONE &&
            divide(shared, now, place))
            place = -1; /* every pane is smaller now */
}

/* ---- The panes' cameras ---- */

/* The leader's own camera avoids what hides the leader. This is for the others. */
static CamPose keep_all_in_sight(Pane *pane, const Moment *now, const GroupScene *group, CamPose pose) {
    const bool is_heros = pane->leader == 1;
    const CinePoint pivot = Group_Middle(&pane->group, group->chests[0]);
    AvoidScene scene = {.obstacles = group->count > 1 && now->state->outdoors ? Surroundings_Get() : NULL,
                        .pose = pose,
                        .count = group->count,
                        .follows = !is_heros || now->state->auto_camera,
                        .is_tilted = is_heros ? Camera_IsTilted() : pane->camera.rig.is_tilted,
                        .foresight_ms = AVOID_FORESIGHT_MS,
                        .pivot = &pivot};
    for (int32_t i = 0; i < group->count; i++) {
        const CinePoint chest = group->chests[i];
        scene.points[i] = Surroundings_Shoulders((CinePoint){chest.x, chest.y - CHASE_CHEST, chest.z});
    }
    return Avoid_Step(&pane->avoid, &scene, now->dt_ms);
}

/* While a pane is narrow it cannot hold everyone, and its leader comes first. */
static void keep_in_pane(CineView *view, int32_t focal, CinePoint chest) {
    CineRegion pan = {.rect = {0, 0, view->region.rect.w * 3 / 2, view->region.rect.h * 3 / 2}};
    Chase_KeepInView(&pan, focal, view->pose, chest);
    view->region.centre_x += pan.centre_x;
    view->region.centre_y += pan.centre_y;
}

static CineView view_of(SharedPicture *shared, const Moment *now, int32_t place) {
    Pane *pane = &shared->panes[place];
    const CineRect framed = present_rect(shared, now, place, true);
    GroupScene group = group_in(shared, now, place, framed_by(shared, now, place), framed);
    CineView view = {now->whole.pose, CineRegion_FromRect(pane->rect), focal_for(now, framed), FIXED_ONE,
                     now->whole.room_scale};
    /* The game frames a room for its own scale. */
    int32_t centring = view.room_scale > 1 ? FIXED_ONE : narrowing(now, framed);
    const bool is_new = place > 0 ? pane->camera.subject.kind == SUBJECT_UNSET
                                  : view.room_scale > 1 && view.room_scale != shared->room_scale;
    if (place > 0) {
        Stance stance = pane->camera.stance;
        (void)Players_Stance(pane->leader, &stance);
        if (now->is_here[pane->leader])
            ViewCamera_Watch(&pane->camera, place, Subject_OfPlayer(pane->leader), stance);
        group.chests[0] = Subject_Chest(pane->camera.stance.at);
        view.pose = ViewCamera_Follow(&pane->camera, *now->state, now->dt_ms);
    } else if (CinePoint_Distance(now->state->subject, now->feet[1]) > 0) {
        group.count = 1; /* a script has given the game's camera to someone else */
        centring = 0;
    }
    if (place == 0) {
        const int32_t left = FIXED_ONE - narrowing(now, pane->rect);
        view.region.centre_x += Fixed_Scale(now->whole.region.centre_x - now->state->screen_w / 2, left);
        view.region.centre_y += Fixed_Scale(now->whole.region.centre_y - now->state->screen_h / 2, left);
    }
    view.pose = Group_Step(&pane->group, &group, view.pose, centring, is_new ? INT32_MAX : now->dt_ms);
    view.pose = keep_all_in_sight(pane, now, &group, view.pose);
    if (centring > 0)
        keep_in_pane(&view, group.focal, group.chests[0]);
    return view;
}

static Moment moment_of(const HostState *state, const CineView *whole, int32_t margin, int32_t dt_ms) {
    Moment now = {state, *whole, margin, dt_ms, {false}, {{0, 0, 0}}};
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        Stance stance = {state->subject, 0};
        now.is_here[player] = player == 1 && Party_Count() == 1 ? true : Players_Stance(player, &stance);
        now.feet[player] = now.is_here[player] ? stance.at : state->subject;
    }
    return now;
}

/* A layout that is chosen while the game stands still shows at once. */
static void slide(SharedPicture *shared, const Moment *now) {
    const int32_t ms = !shared->is_started && !now->dt_ms ? SLIDE_MS : now->dt_ms;
    for (Pane *pane = shared->panes + 1; pane < shared->panes + PANES; pane++)
        pane->slid_ms = Fixed_Clamp((int64_t)pane->slid_ms + (pane->is_open ? ms : -ms), 0,
                                    pane->is_open ? SLIDE_MS : INT32_MAX);
    for (int32_t place = 0; place < PANES; place++)
        shared->panes[place].rect = present_rect(shared, now, place, false);
    shared->is_started = true;
}

void SharedPicture_Show(SharedPicture *shared, const HostState *state, int32_t margin, int32_t dt_ms,
                        CineViews *views, uint32_t players[PANES]) {
    const Moment now = moment_of(state, &views->view[0], margin, dt_ms);
    shared->panes[0].leader = 1;
    shared->panes[0].is_open = true;
    shared->panes[0].slid_ms = SLIDE_MS;
    regroup(shared, &now);
    slide(shared, &now);

    int32_t count = 0, view_in[PANES] = {0};
    for (int32_t place = 0; place < PANES; place++) {
        if (!shared->panes[place].is_open && !shared->panes[place].slid_ms)
            continue;
        const CineView view = view_of(shared, &now, place);
        if (place > 0 && !is_shown(&shared->panes[place]))
            continue;
        view_in[place] = count;
        views->view[count++] = view;
    }
    shared->room_scale = now.whole.room_scale;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        players[view_in[shared->pane_of[player]]] |= Party_Has(player) ? 1u << player : 0;

    const bool is_heros_own =
        count == 1 && Party_Count() == 1 && CamPose_Equal(views->view[0].pose, now.whole.pose) &&
        shared->panes[0].rect.w == state->screen_w && shared->panes[0].rect.h == state->screen_h;
    if (is_heros_own) {
        views->view[0] = now.whole;
        return;
    }
    views->count = count;
    for (CineView *view = views->view; view < views->view + count; view++)
        view->pose = ViewCamera_AboveGround(state, view->pose);
}

void SharedPicture_Fold(SharedPicture *shared) {
    for (int32_t place = 1; place < PANES; place++) {
        shared->panes[place].slid_ms = 0;
        shared->panes[place].parent = NO_PANE;
    }
}

int32_t SharedPicture_Rects(const SharedPicture *shared, CineRect rects[PANES]) {
    int32_t count = 0;
    for (const Pane *pane = shared->panes; pane < shared->panes + PANES; pane++)
        if (pane == shared->panes || is_shown(pane))
            rects[count++] = pane->rect;
    return count;
}
