#include "CINE/split/views.h"

#include "CINE/camera/camera.h"
#include "CINE/chase.h"
#include "CINE/clearance.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/players/players.h"
#include "CINE/split/seats.h"
#include "CINE/voronoi.h"

#include <string.h>

enum {
    NO_ZONE = -1,
    ACTOR_SLOTS = 100,
    LEAP = 4000, /* further than anyone moves between two frames */
    OVERVIEW_ALPHA = 520,
    OVERVIEW_DISTANCE = 22000,
    OVERVIEW_TURN = 1565 /* the golden angle: however many overviews there are, no two look alike */
};

typedef struct { /* all zero cuts to the next subject */
    Subject subject;
    uint32_t arrivals;
    Stance stance;
    bool recentres; /* the player holds that button */
    int32_t zone;
    Chase chase;
    Rig rig;
} ViewCamera;

static struct {
    ViewCamera cameras[LAYOUT_MAX_VIEWS];
    uint32_t players[LAYOUT_MAX_VIEWS]; /* as SplitViews_Players */
    Voronoi voronoi;
    VoronoiViews last_voronoi;
    bool has_middle;
    CinePoint middle;
} s_views;

void SplitViews_Cut(void) {
    memset(&s_views, 0, sizeof s_views);
}

static bool find_subject(Subject subject, Stance *stance) {
    const PlayerHost *host = Hosts_Players();
    if (subject.kind == SUBJECT_PLAYER)
        return Players_Stance(subject.number, stance);
    return subject.kind == SUBJECT_ACTOR && host && host->actor_stance(subject.number, stance);
}

static bool is_same(Subject a, Subject b) {
    return a.kind == b.kind && a.number == b.number;
}

/* 0 for anyone who is not a player. */
static int32_t player_of(Subject subject) {
    if (subject.kind == SUBJECT_PLAYER)
        return Party_Has(subject.number) ? subject.number : 0;
    return subject.kind == SUBJECT_ACTOR && subject.number == 0;
}

static uint32_t player_bit(Subject subject) {
    return player_of(subject) ? 1u << player_of(subject) : 0;
}

static CinePoint chest_of(CinePoint feet) {
    return (CinePoint){feet.x, feet.y + CHASE_CHEST, feet.z};
}

static int32_t lens_of(const HostState *state, int32_t focal) {
    return state->outdoors ? focal : LENS_ISOMETRIC;
}

static CamPose above_ground(const HostState *state, CamPose pose) {
    return state->outdoors ? Clearance_Guard(pose, Hosts_Game()->floor_at, FIXED_ONE) : pose;
}

/* ---- Overviews ---- */

/* Where the cube's actors stood when it was first asked for, so that an overview holds still. */
static CinePoint cube_middle(const HostState *state) {
    int64_t x = 0, y = 0, z = 0, count = 0;
    if (s_views.has_middle)
        return s_views.middle;
    for (int32_t slot = 0; slot < ACTOR_SLOTS; slot++) {
        Stance stance;
        if (find_subject((Subject){SUBJECT_ACTOR, slot}, &stance)) {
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
    return state->outdoors ? above_ground(state, CamClimb_Rescue(pose, Hosts_Game()->floor_at))
                           : (CamPose){.at = pose.at};
}

/* ---- Following someone ---- */

static int32_t ground_at(int32_t x, int32_t z) {
    return Hosts_Game()->floor_at(x, z, FLOOR_GROUND_ONLY);
}

static int32_t zone_at(CinePoint feet, CamPose *shot) {
    const int32_t y = feet.y < 0 ? 0 : feet.y; /* zones stop at sea level, and someone wading is below it */
    HostZone zone;
    for (int32_t index = 0; Hosts_Game()->zone(index, &zone); index++) {
        if (zone.is_camera && zone.enabled && feet.x >= zone.min.x && feet.x < zone.max.x &&
            y >= zone.min.y && y <= zone.max.y && feet.z >= zone.min.z && feet.z < zone.max.z) {
            *shot = zone.shot;
            return index;
        }
    }
    return NO_ZONE;
}

static ViewCamera *camera_for(int32_t view, Subject subject, Stance stance) {
    ViewCamera *camera = &s_views.cameras[view];
    const uint32_t arrivals = subject.kind == SUBJECT_PLAYER ? Players_Arrivals(subject.number) : 0;
    if (!is_same(camera->subject, subject) || camera->arrivals != arrivals ||
        CinePoint_Distance(camera->stance.at, stance.at) > LEAP)
        *camera =
            (ViewCamera){.subject = subject, .arrivals = arrivals, .zone = NO_ZONE, .rig.filter.view = view};
    camera->stance = stance;
    return camera;
}

/* An extra player's right stick, unless a zone has their camera. Returns whether it moved. */
static bool steer(ViewCamera *camera, int32_t dt_ms) {
    const bool may_steer = player_of(camera->subject) > 1 && camera->zone == NO_ZONE;
    const PlayerLook look =
        may_steer ? PlayerDevices_Look(camera->subject.number) : (PlayerLook){0, 0, false};
    if (look.recentres && !camera->recentres) {
        camera->chase = (Chase){.started = 0};
        CameraFilter_Note(&camera->rig.filter, HANDOFF_CENTER, 0);
    }
    camera->recentres = look.recentres;
    camera->rig.is_tilted = look.tilt != 0;
    Chase_Steer(&camera->chase, look.orbit, look.tilt, dt_ms);
    return look.orbit || look.tilt;
}

static CamPose follow(ViewCamera *camera, HostState state, Stance stance, int32_t dt_ms) {
    state.steering = state.outdoors && steer(camera, dt_ms);
    state.camera =
        Chase_Step(&camera->chase, stance.at, stance.beta, state.outdoors ? ground_at : NULL, dt_ms);
    const int32_t zone = state.outdoors && FreeCamera_IsOn() ? NO_ZONE : zone_at(stance.at, &state.camera);
    if (!state.outdoors)
        state.camera = (CamPose){.at = state.camera.at};
    state.subject = stance.at;
    state.auto_camera = true; /* whichever camera the hero has, this one follows */

    if (zone != camera->zone)
        CameraFilter_Note(&camera->rig.filter, zone == NO_ZONE ? HANDOFF_ZONE_OUT : HANDOFF_ZONE_IN, zone);
    if (zone == NO_ZONE)
        CameraFilter_Note(&camera->rig.filter, HANDOFF_FOLLOW, 0);
    camera->zone = zone;
    camera->rig.filter.script = (CameraScript){.active = false};
    camera->rig.watched = 1;
    camera->rig.feet[0] = stance.at;
    return Rig_Step(&camera->rig, &state, dt_ms);
}

/* A player with no place in the cube will come back beside the hero. While he is not to be seen either, the
 * view stays where it is. */
static bool find_focus(const ViewCamera *camera, Subject subject, Stance *stance) {
    if (find_subject(subject, stance) || (player_of(subject) && Players_Stance(1, stance)))
        return true;
    *stance = camera->stance;
    return player_of(subject) && is_same(camera->subject, subject);
}

/* `view` comes with the camera that the whole screen would have had, which the hero keeps in view 1.
 * Indoors the picture cannot be scaled, and that camera would leave him outside a small view. */
static void aim_view(CineView *view, int32_t index, Subject subject, const HostState *state, int32_t dt_ms) {
    Stance stance = {state->subject, 0};
    const bool is_heros = index == 0 && player_of(subject) == 1;
    s_views.players[index] = player_bit(subject);
    if (!is_heros && !find_focus(&s_views.cameras[index], subject, &stance)) {
        s_views.cameras[index].subject.kind = SUBJECT_UNSET;
        view->pose = overview(state, index);
        return;
    }
    ViewCamera *camera = camera_for(index, subject, stance);
    if (!is_heros || !state->outdoors)
        view->pose = above_ground(state, follow(camera, *state, stance, dt_ms));
    Rig_KeepInFrame(&camera->rig, state, view, stance.at, dt_ms);
}

/* ---- The layouts ---- */

static int32_t tile(const SplitPlan *plan, const HostState *state, CineRect rects[LAYOUT_MAX_VIEWS]) {
    rects[0] = (CineRect){0, 0, state->screen_w, state->screen_h};
    return Layout_Rects(plan->layout, state->screen_w, state->screen_h, plan->margin, rects)
               ? 1
               : Layout_Count(plan->layout);
}

/* A timeline's split is authored as its shots are, and has their lens. */
static int32_t screen_focal(const SplitPlan *plan, const HostState *state, const CineView *whole) {
    const bool is_authored = state->outdoors && plan->shot.layout.kind != LAYOUT_OFF;
    return is_authored ? CineView_ShotFocal(state->screen_h, FIXED_ONE) : whole->focal;
}

static void show_authored(CineView *view, const HostState *state, AuthoredCamera camera) {
    const CamPose pose = state->outdoors ? Clearance_Shot(camera.pose, Hosts_Game()->floor_at) : camera.pose;
    view->pose = above_ground(state, Camera_Shaken(state, pose, camera.shake));
    view->focal = Fixed_Clamp(Fixed_Scale(view->focal, camera.zoom), 1, INT32_MAX);
}

static void show_tiles(const SplitPlan *plan, const HostState *state, int32_t dt_ms,
                       const AuthoredCamera *authored, CineViews *views) {
    CineRect rects[LAYOUT_MAX_VIEWS];
    const CamPose whole = views->view[0].pose;
    const int32_t whole_focal = screen_focal(plan, state, &views->view[0]);
    views->count = tile(plan, state, rects);
    for (int32_t index = 0; index < views->count; index++) {
        const int32_t part = CineView_Focal(rects[index], state->screen_w, state->screen_h);
        const int32_t focal = Fixed_Clamp(part * whole_focal / VIEW_GAME_FOCAL, 1, INT32_MAX);
        views->view[index] = (CineView){whole, CineRegion_FromRect(rects[index]), focal, FIXED_ONE};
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
    if (!find_subject(plan->subjects[0], &first) || !find_subject(plan->subjects[1], &second))
        return;
    const VoronoiScene pair = {whole.region.rect,
                               lens_of(state, whole.focal),
                               plan->margin,
                               whole.pose,
                               {chest_of(first.at), chest_of(second.at)}};
    s_views.last_voronoi = Voronoi_Step(&s_views.voronoi, &pair, dt_ms);
    views->count = s_views.last_voronoi.count;
    for (int32_t index = 0; index < 2; index++)
        s_views.players[index % views->count] |= player_bit(plan->subjects[index]);
    for (int32_t index = 0; index < views->count; index++)
        views->view[index] = (CineView){above_ground(state, s_views.last_voronoi.poses[index]),
                                        s_views.last_voronoi.regions[index], whole.focal, FIXED_ONE};
}

void SplitViews_Make(const HostState *state, int32_t dt_ms, const AuthoredCamera authored[LAYOUT_MAX_VIEWS],
                     CineViews *views) {
    const SplitPlan plan = Seats_Plan(state);
    s_views.last_voronoi.count = 0;
    memset(s_views.players, 0, sizeof s_views.players);
    for (int32_t player = 1; plan.layout.kind == LAYOUT_OFF && player <= PLAYERS_MAX; player++)
        s_views.players[0] |=
            player_bit(player == 1 ? (Subject){SUBJECT_ACTOR, 0} : (Subject){SUBJECT_PLAYER, player});
    if (plan.layout.kind == LAYOUT_VORONOI)
        show_voronoi(&plan, state, dt_ms, views);
    else if (plan.layout.kind != LAYOUT_OFF)
        show_tiles(&plan, state, dt_ms, authored, views);

    /* A camera that sat out a frame has lost track of its subject. */
    const bool tiled = plan.layout.kind != LAYOUT_OFF && plan.layout.kind != LAYOUT_VORONOI;
    for (int32_t index = tiled ? views->count : 0; index < LAYOUT_MAX_VIEWS; index++)
        s_views.cameras[index].subject.kind = SUBJECT_UNSET;
    if (!s_views.last_voronoi.count)
        s_views.voronoi = (Voronoi){0};
    /* The game's own picture has no extra players in it. */
    if (!views->count && Players_AnyShown())
        views->count = 1;
}

uint32_t SplitViews_Players(int32_t view) {
    return s_views.players[view];
}

int32_t SplitViews_Rects(const HostState *state, CineRect rects[LAYOUT_MAX_VIEWS]) {
    const SplitPlan plan = Seats_Plan(state);
    if (plan.layout.kind != LAYOUT_VORONOI || !s_views.last_voronoi.count)
        return tile(&plan, state, rects);
    for (int32_t index = 0; index < s_views.last_voronoi.count; index++)
        rects[index] = CineRegion_Bounds(&s_views.last_voronoi.regions[index]);
    return s_views.last_voronoi.count;
}
