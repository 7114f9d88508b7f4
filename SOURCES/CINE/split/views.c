#include "CINE/split/views.h"

#include "CINE/clearance.h"
#include "CINE/fixed.h"
#include "CINE/players/players.h"
#include "CINE/split/rearranging.h"
#include "CINE/split/seats.h"
#include "CINE/split/second_half.h"
#include "CINE/split/shared_picture.h"
#include "CINE/split/view_camera.h"
#include "CINE/voronoi.h"

#include <string.h>

enum {
    OVERVIEW_ALPHA = 520,
    OVERVIEW_DISTANCE = 22000,
    OVERVIEW_TURN = 1565 /* the golden angle: however many overviews there are, no two look alike */
};

static struct {
    ViewCamera cameras[LAYOUT_MAX_VIEWS];
    uint32_t players[LAYOUT_MAX_VIEWS]; /* as SplitViews_Players */
    SharedPicture shared;
    Voronoi voronoi;
    VoronoiViews last_voronoi;
    SecondHalf second_half;
    bool has_middle;
    CinePoint middle;
} s_views;

void SplitViews_Cut(void) {
    memset(&s_views, 0, sizeof s_views);
    Rearranging_Cut();
}

void SplitViews_Fold(void) {
    SharedPicture_Fold(&s_views.shared);
}

static uint32_t player_bit(Subject subject) {
    return Subject_Player(subject) ? 1u << Subject_Player(subject) : 0;
}

/* One picture with only the hero in it keeps the game's scale. */
static int32_t room_scale(const SplitPlan *plan, const HostState *state) {
    const bool is_shared = plan->layout.kind != LAYOUT_OFF && Layout_FillsScreen(plan->layout)
                               ? Party_Count() > 1 || plan->shot.has_screen
                               : Layout_Count(plan->layout) > 1;
    return !state->outdoors && is_shared ? CineView_RoomScaleFor(state->screen_w, state->screen_h) : 0;
}

/* ---- Overviews ---- */

/* Where the cube's actors stood when it was first asked for, so that an overview holds still. */
static CinePoint cube_middle(const HostState *state) {
    int64_t x = 0, y = 0, z = 0, count = 0;
    if (s_views.has_middle)
        return s_views.middle;
    for (int32_t slot = 0; slot <= SUBJECT_LAST_ACTOR; slot++) {
        Stance stance;
        if (Subject_Find((Subject){SUBJECT_ACTOR, slot}, &stance)) {
            x += stance.at.x;
            y += stance.at.y;
            z += stance.at.z;
            count++;
        }
    }
    s_views.has_middle = true;
    s_views.middle = count ? (CinePoint){(int32_t)(x / count), (int32_t)(y / count), (int32_t)(z / count)}
                           : state->subject;
    return s_views.middle;
}

static CamPose overview(const HostState *state, int32_t view) {
    const CamPose pose = {cube_middle(state), OVERVIEW_ALPHA, Angle_Wrap(view * OVERVIEW_TURN), 0,
                          OVERVIEW_DISTANCE};
    return state->outdoors ? ViewCamera_AboveGround(state, CamClimb_Rescue(pose, Hosts_Game()->floor_at))
                           : (CamPose){.at = pose.at};
}

/* ---- Following someone ---- */

/* `view` comes with the camera that the whole screen would have had, which the hero keeps in view 1.
 * Indoors the picture cannot stand back, and that camera would leave him outside a small view. */
static void aim_view(CineView *view, int32_t index, Subject subject, const HostState *state, int32_t dt_ms) {
    Stance stance = {state->subject, 0};
    const bool is_heros = index == 0 && Subject_Player(subject) == 1;
    s_views.players[index] = player_bit(subject);
    if (!is_heros && !ViewCamera_FindFocus(&s_views.cameras[index], subject, &stance)) {
        s_views.cameras[index].subject.kind = SUBJECT_UNSET;
        view->pose = overview(state, index);
        return;
    }
    ViewCamera *camera = &s_views.cameras[index];
    ViewCamera_Watch(camera, index, subject, stance);
    if (!is_heros || !state->outdoors)
        view->pose = ViewCamera_AboveGround(state, ViewCamera_Follow(camera, *state, dt_ms));
    Rig_KeepInFrame(&camera->rig, state, view, stance.at, dt_ms);
}

/* ---- The layouts ---- */

static int32_t tile(const SplitPlan *plan, const HostState *state, CineRect rects[LAYOUT_MAX_VIEWS]) {
    rects[0] = (CineRect){0, 0, state->screen_w, state->screen_h};
    return Layout_Rects(plan->layout, state->screen_w, state->screen_h, plan->margin, rects)
               ? 1
               : Layout_Count(plan->layout);
}

/* A part of the screen frames alike at every height of screen, as a timeline's shots do. */
static int32_t screen_focal(const SplitPlan *plan, const HostState *state, const CineView *whole) {
    const bool is_part = Layout_Count(plan->layout) > 1 || plan->shot.layout.kind != LAYOUT_OFF;
    return state->outdoors && is_part ? CineView_ShotFocal(state->screen_h, FIXED_ONE) : whole->focal;
}

static void show_authored(CineView *view, const HostState *state, AuthoredCamera camera) {
    const CamPose pose = state->outdoors ? Clearance_Shot(camera.pose, Hosts_Game()->floor_at) : camera.pose;
    view->pose = ViewCamera_AboveGround(state, Camera_Shaken(state, pose, camera.shake));
    view->focal = Fixed_Clamp(Fixed_Scale(view->focal, camera.zoom), 1, INT32_MAX);
}

static void show_tiles(const SplitPlan *plan, const HostState *state, int32_t dt_ms,
                       const AuthoredCamera *authored, CineViews *views) {
    CineRect rects[LAYOUT_MAX_VIEWS];
    const CineView whole = views->view[0];
    const int32_t whole_focal = screen_focal(plan, state, &whole);
    views->count = tile(plan, state, rects);
    for (int32_t index = 0; index < views->count; index++) {
        const int32_t part = CineView_Focal(rects[index], state->screen_w, state->screen_h);
        const int32_t focal = Fixed_Clamp(part * whole_focal / VIEW_GAME_FOCAL, 1, INT32_MAX);
        views->view[index] =
            (CineView){whole.pose, CineRegion_FromRect(rects[index]), focal, FIXED_ONE, whole.room_scale};
        if (authored[index].is_given) {
            s_views.cameras[index].subject.kind = SUBJECT_UNSET;
            show_authored(&views->view[index], state, authored[index]);
        } else if (index > 0 || !plan->shot.has_camera) {
            aim_view(&views->view[index], index, plan->subjects[index], state, dt_ms);
        } else if (plan->shot.layout.kind != LAYOUT_OFF) { /* view 1 shows a timeline's camera as it is */
            views->view[index].focal = Fixed_Clamp(Fixed_Scale(focal, Camera_Zoom()), 1, INT32_MAX);
        }
    }
}

static void show_voronoi(const SplitPlan *plan, const HostState *state, int32_t dt_ms, CineViews *views) {
    const CineView whole = views->view[0];
    Stance first, second;
    if (!Subject_Find(plan->subjects[0], &first) || !Subject_Find(plan->subjects[1], &second)) {
        views->view[0].room_scale = 0; /* the game's own picture may stand */
        return;
    }
    const VoronoiScene pair = {whole.region.rect,
                               CineView_Lens(&whole, state->outdoors),
                               plan->margin,
                               whole.pose,
                               {Subject_Chest(first.at), Subject_Chest(second.at)}};
    s_views.last_voronoi = Voronoi_Step(&s_views.voronoi, &pair, dt_ms);
    views->count = s_views.last_voronoi.count;
    for (int32_t index = 0; index < 2; index++)
        s_views.players[index % views->count] |= player_bit(plan->subjects[index]);
    for (int32_t index = 0; index < views->count; index++)
        views->view[index] =
            (CineView){s_views.last_voronoi.poses[index], s_views.last_voronoi.regions[index], whole.focal,
                       FIXED_ONE, whole.room_scale};
    /* A timeline's halves keep the angle that its author gave them. */
    if (views->count == 2 && state->outdoors && !plan->shot.has_screen)
        SecondHalf_Aim(&s_views.second_half, &views->view[1], second, Subject_Look(plan->subjects[1]),
                       s_views.last_voronoi.apart, dt_ms);
    for (CineView *view = views->view; view < views->view + views->count; view++)
        view->pose = ViewCamera_AboveGround(state, view->pose);
}

void SplitViews_Make(const HostState *state, int32_t dt_ms, const AuthoredCamera authored[LAYOUT_MAX_VIEWS],
                     CineViews *views) {
    const SplitPlan plan = Seats_Plan(state);
    views->view[0].room_scale = room_scale(&plan, state);
    s_views.last_voronoi.count = 0;
    memset(s_views.players, 0, sizeof s_views.players);
    for (int32_t player = 1; plan.layout.kind == LAYOUT_OFF && player <= PLAYERS_MAX; player++)
        s_views.players[0] |= player_bit(Subject_OfPlayer(player));
    if (plan.layout.kind == LAYOUT_AUTO)
        SharedPicture_Show(&s_views.shared, state, plan.margin, dt_ms, views, s_views.players);
    else if (plan.layout.kind == LAYOUT_VORONOI)
        show_voronoi(&plan, state, dt_ms, views);
    else if (plan.layout.kind != LAYOUT_OFF)
        show_tiles(&plan, state, dt_ms, authored, views);

    /* A camera that sat out a frame has lost track of its subject. */
    if (plan.layout.kind != LAYOUT_AUTO && s_views.shared.is_started)
        s_views.shared = (SharedPicture){.is_started = false};
    const bool tiled = !Layout_FillsScreen(plan.layout);
    for (int32_t index = tiled ? views->count : 0; index < LAYOUT_MAX_VIEWS; index++)
        s_views.cameras[index].subject.kind = SUBJECT_UNSET;
    if (!s_views.last_voronoi.count)
        s_views.voronoi = (Voronoi){0};
    if (s_views.last_voronoi.count < 2)
        s_views.second_half = (SecondHalf){0};
    /* The game's own picture has no extra players in it. */
    if (!views->count && Players_AnyShown())
        views->count = 1;
}

uint32_t SplitViews_Players(int32_t view) {
    return s_views.players[view];
}

int32_t SplitViews_Rects(const HostState *state, CineRect rects[LAYOUT_MAX_VIEWS]) {
    const SplitPlan plan = Seats_Plan(state);
    if (plan.layout.kind == LAYOUT_AUTO && s_views.shared.is_started)
        return SharedPicture_Rects(&s_views.shared, rects);
    if (plan.layout.kind != LAYOUT_VORONOI || !s_views.last_voronoi.count)
        return tile(&plan, state, rects);
    for (int32_t index = 0; index < s_views.last_voronoi.count; index++)
        rects[index] = CineRegion_Bounds(&s_views.last_voronoi.regions[index]);
    return s_views.last_voronoi.count;
}
