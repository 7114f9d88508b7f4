#include "CINE/camera/filter.h"

#include "CINE/camera/camera_settings.h"
#include "CINE/camera/surroundings.h"
#include "CINE/clearance.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/mods/mods.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    JUMP_POSITION = 2500,
    JUMP_YAW = 300,
    JUMP_DISTANCE = 3000,
    TELEPORT_DISTANCE = 30000,
    /* the Auto camera looks 2500 ahead of the hero, so an orbit can move that point so far */
    ORBIT_SWING = 5000,
    STEERED_MS = 3 * BLEND_FRAME_MS, /* and it does so a frame late */
    SETTLING_MS = 8 * BLEND_FRAME_MS,
    DITHER_MS = 1000,
    MAX_DITHERS = 2,
    MAX_WALK = 400, /* in a frame; beyond it the subject was put there, and has no speed */
    ARRIVAL_PITCH = 150,
    ARRIVAL_DISTANCE = 3000
};

/* It starts as slowly as the usual curve does in a blend of twice the length. */
static const Ease HESITANT = {EASE_BEZIER, 5800, 0, 8000, 10000};

static bool moves_games_camera(HandoffCause cause) {
    /* not in blend { */
    if (Handoff_Has(cause, HANDOFF_IS_OURS))
        return false;
    /* } not in blend */
    return cause != HANDOFF_NONE;
}

void CameraFilter_Note(CameraFilter *filter, HandoffCause cause, int32_t zone) {
    if (cause == HANDOFF_ZONE_IN)
        filter->pending_zone = zone;
    filter->pending = Handoff_Stronger(cause, filter->pending);
    if (moves_games_camera(cause))
        filter->followed = cause == HANDOFF_FOLLOW;
}

/* The hooks name the handoffs that we know of. This finds any other, by how far the camera has moved. */
static bool has_jumped(const CameraFilter *filter, CamPose to) {
    const CamPose from = filter->source;
    const int32_t moved = CinePoint_Distance(from.at, to.at);
    if (filter->steered_ms > 0)
        return moved > JUMP_POSITION + ORBIT_SWING;
    return moved > JUMP_POSITION || abs(Angle_Arc(from.beta, to.beta)) > JUMP_YAW ||
           llabs((int64_t)from.distance - to.distance) > JUMP_DISTANCE;
}

/* What this frame's handoff is, or HANDOFF_NONE. The first rule that fits decides, so their order matters. */
static HandoffCause find_cause(const CameraFilter *filter, const HostState *state) {
    HandoffCause cause = filter->pending;
    /* After a cut or an arrival there is no old picture to come from, whoever has the camera. */
    if (Handoff_Has(cause, HANDOFF_CUTS) || cause == HANDOFF_ARRIVAL)
        return cause;
    /* not in blend { */
    /* A timeline's shot hides whatever the game does with its own camera, and moves as fast as it likes. */
    if (filter->script.active)
        return cause == HANDOFF_TIMELINE ? cause : HANDOFF_NONE;
    /* Its end blends while the game is still settling, and from any distance. */
    if (cause == HANDOFF_TIMELINE && !state->games_cutscene)
        return cause;
    /* } not in blend */
    /* The game's cutscenes were cut by their authors, so nothing blends in one. */
    if (state->games_cutscene)
        return HANDOFF_CUTSCENE;
    /* The aims that follow a dialogue or a new cube are part of its cut. */
    if (filter->settling_ms > 0)
        return filter->settling;
    /* A blend across the whole cube would be a blur, whatever caused the move. */
    if (CinePoint_Distance(filter->source.at, state->camera.at) > TELEPORT_DISTANCE)
        return HANDOFF_TELEPORT;
    /* The follow camera aims on every frame. That is a handoff only when it takes the camera back. */
    if (cause == HANDOFF_FOLLOW && filter->holder == HANDOFF_FOLLOW)
        cause = HANDOFF_NONE;
    /* No hook sees a zone let go. It has done so when the game's own camera aims again. */
    if (filter->holder == HANDOFF_ZONE_IN && (cause == HANDOFF_FOLLOW || cause == HANDOFF_RECENTRE))
        return HANDOFF_ZONE_OUT;
    return cause == HANDOFF_NONE && filter->has_jumped ? HANDOFF_JUMP : cause;
}

/* The setting that keeps this handoff a cut, or NULL. */
static const char *switched_off_by(HandoffCause cause, const HostState *state) {
    const CameraSettings *settings = Camera_Settings();
    if (!settings->blend)
        return "cam_blend is 0";
    /* not in blend { */
    if (cause == HANDOFF_TIMELINE)
        return NULL;
    /* } not in blend */
    if (!state->outdoors || cause == HANDOFF_ARRIVAL)
        return settings->blend_interior ? NULL : "cam_blend_interior is 0";
    return state->auto_camera || settings->blend_classic ? NULL : "cam_blend_classic is 0";
}

static bool concerns_zone(HandoffCause cause) {
    return cause == HANDOFF_ZONE_IN || cause == HANDOFF_ZONE_OUT;
}

/* not in blend { */
/* An ordinary zone aims the camera once and lets it go in the next frame, so that what the player sees of
 * the way in is the blend of the way out. */
static bool ends_way_in(const CameraFilter *filter, HandoffCause cause) {
    enum {
        PASSING_MS = 2 * BLEND_FRAME_MS /* an ordinary zone has let go by then */
    };
    HostZone zone;
    return cause == HANDOFF_ZONE_OUT &&
           (filter->zone_ms <= filter->step_ms || filter->zone_ms <= PASSING_MS) &&
           Hosts_Game()->zone(filter->zone, &zone) && !zone.forced;
}

/* Lays the mods' rules over *style. If one gives the length, *why becomes the name of its file. */
static void apply_rules(const CameraFilter *filter, HandoffCause cause, int32_t cube, BlendStyle *style,
                        const char **why) {
    const char *file = ModRules_Apply(cube, concerns_zone(cause) ? filter->zone : RULE_WHOLE_CUBE,
                                      cause == HANDOFF_ZONE_OUT ? RULE_OUT : RULE_IN, style);
    if (file)
        *why = file;
    file = ends_way_in(filter, cause) ? ModRules_Apply(cube, filter->zone, RULE_IN, style) : NULL;
    if (file)
        *why = file;
}

static void start_lens(LensBlend *lens, BlendStyle style, int32_t target) {
    *lens = (LensBlend){lens->shown, lens->shown - target, 0, style.frames * BLEND_FRAME_MS, style.ease};
}

static void step_lens(LensBlend *lens, int32_t target, int32_t least, int32_t most) {
    int32_t left = 0;
    if (lens->elapsed_ms < lens->duration_ms)
        left = FIXED_ONE - Ease_At(lens->ease, lens->elapsed_ms * FIXED_ONE / lens->duration_ms);
    lens->shown = Fixed_Clamp((int64_t)target + Fixed_Scale(lens->offset, left), least, most);
}

static void age_lenses(CameraFilter *filter, int32_t dt_ms) {
    LensBlend *lens = &filter->lens;
    lens->elapsed_ms = Camera_Settings()->blend
                           ? Fixed_Clamp((int64_t)lens->elapsed_ms + dt_ms, 0, lens->duration_ms)
                           : lens->duration_ms;
    filter->zoom.elapsed_ms = lens->elapsed_ms;
}

static void step_lenses(CameraFilter *filter) {
    step_lens(&filter->lens, filter->script.lens, 0, FIXED_ONE);
    step_lens(&filter->zoom, filter->script.zoom, Lens_Zoom(LENS_WIDEST_FOV) - FIXED_ONE,
              Lens_Zoom(LENS_NARROWEST_FOV) - FIXED_ONE);
}
/* } not in blend */

/* Returns why the style is what it is; 0 frames cut. */
static const char *choose_style(const CameraFilter *filter, HandoffCause cause, const HostState *state,
                                BlendStyle *style) {
    const char *why = Handoff_Has(cause, HANDOFF_CUTS) ? "always cuts" : switched_off_by(cause, state);
    *style = (BlendStyle){why ? 0 : Camera_Settings()->blend_frames, Camera_Settings()->blend_ease};
    if (why)
        return why;
    why = "cam_blend_dur";
    /* not in blend { */
    apply_rules(filter, cause, state->cube, style, &why);
    if (cause == HANDOFF_TIMELINE && style->frames == BLEND_FRAMES_AUTO)
        style->frames = BLEND_SHORTEST_AUTO; /* its author has timed the shots to that */
    /* } not in blend */
    if (style->frames == 1)
        style->frames = 0;
    /* A blend's early motion falls with the square of its length, so a hero on a zone's edge hardly stirs
     * it. */
    if (!concerns_zone(cause) || !filter->dithers || !style->frames)
        return why;
    if (style->frames != BLEND_FRAMES_AUTO)
        style->frames = Fixed_Clamp(style->frames << filter->dithers, 0, BLEND_MAX_FRAMES);
    else
        *style = (BlendStyle){BLEND_LONGEST_AUTO, filter->dithers == MAX_DITHERS ? HESITANT : style->ease};
    return "slowed at the zone's edge";
}

static void report(const CameraFilter *filter, HandoffCause cause, const HostState *state, BlendStyle style,
                   const char *why) {
    char place[40] = "", how[64] = "cut", ease[EASE_TEXT_SIZE];
    const CamBlend *blend = &filter->blend;
    if (filter->view == 0)
        FrameInfo_NoteHandoff(style.frames > 0, Handoff_Name(cause));
    if (!Camera_Settings()->trace)
        return;
    if (concerns_zone(cause))
        snprintf(place, sizeof place, " zone %d", (int)filter->zone);
    Ease_Format(style.ease, ease);
    if (style.frames)
        snprintf(how, sizeof how, "blend %d %s", (int)style.frames, ease);
    Message_Log("cam_blend: tick %d view %d [cube %d%s] %s: %s (%s)%s", (int)FrameInfo_Get()->tick,
                filter->view + 1, (int)state->cube, place, Handoff_Name(cause), how, why,
                blend->climb.height || blend->way.rise ? ", climbing" : "");
}

/* The follow camera will move as its subject does. */
static CinePoint subject_drift(const CameraFilter *filter, const HostState *state, int32_t dt_ms) {
    const CinePoint from = filter->subject, to = state->subject;
    const int32_t ms = dt_ms > BLEND_FRAME_MS ? dt_ms : BLEND_FRAME_MS; /* the game steps no faster */
    if (!filter->followed || CinePoint_Distance(from, to) > (int64_t)MAX_WALK * ms / BLEND_FRAME_MS)
        return (CinePoint){0, 0, 0};
    const int32_t per_frame = BLEND_FRAME_MS * FIXED_ONE / ms;
    return (CinePoint){Fixed_Scale(to.x - from.x, per_frame), Fixed_Scale(to.y - from.y, per_frame),
                       Fixed_Scale(to.z - from.z, per_frame)};
}

static void enter_zone(CameraFilter *filter) {
    const bool again = filter->zone == filter->pending_zone && filter->zone_ms < DITHER_MS;
    filter->dithers = again ? Fixed_Clamp(filter->dithers + 1, 0, MAX_DITHERS) : 0;
    filter->zone = filter->pending_zone;
    filter->zone_ms = 0;
}

static void hand_off(CameraFilter *filter, HandoffCause cause, const HostState *state, int32_t dt_ms) {
    BlendStyle style;
    const char *why = choose_style(filter, cause, state, &style);
    bool is_seen;
    if (style.frames) {
        const bool is_auto = style.frames == BLEND_FRAMES_AUTO;
        const CamHandoff how = {.duration_ms =
                                    (is_auto ? BLEND_SHORTEST_AUTO : style.frames) * BLEND_FRAME_MS,
                                .ease = style.ease,
                                .drift = subject_drift(filter, state, dt_ms),
                                .keeps_angles = filter->pending == HANDOFF_FOLLOW && cause != HANDOFF_JUMP,
                                .floor_at = state->outdoors ? Hosts_Game()->floor_at : NULL,
                                .obstacles = state->outdoors ? Surroundings_Get() : NULL,
                                .subject = Surroundings_Shoulders(state->subject),
                                .longest_ms = is_auto ? BLEND_LONGEST_AUTO * BLEND_FRAME_MS : 0};
        if (cause == HANDOFF_ARRIVAL) {
            CamPose above = state->camera;
            above.alpha += ARRIVAL_PITCH;
            above.distance += ARRIVAL_DISTANCE;
            CamBlend_Cut(&filter->blend, above);
        }
        is_seen = CamBlend_Handoff(&filter->blend, state->camera, dt_ms, &how);
        style.frames =
            is_seen ? filter->blend.duration_ms / BLEND_FRAME_MS : how.duration_ms / BLEND_FRAME_MS;
    } else {
        /* The game's cutscenes cut on every frame. Only those are reported in which the camera jumps. */
        const bool told = filter->pending != HANDOFF_NONE &&
                          (filter->pending != HANDOFF_FOLLOW || filter->holder != HANDOFF_FOLLOW);
        const bool moved = !CamPose_Equal(CamBlend_Shown(&filter->blend), state->camera);
        is_seen = Handoff_Has(filter->pending, HANDOFF_IS_ALWAYS_TOLD) ||
                  CamBlend_IsRunning(&filter->blend) || (moved && (told || filter->has_jumped));
        CamBlend_Cut(&filter->blend, state->camera);
    }
    /* not in blend { */
    if (is_seen || !style.frames || cause == HANDOFF_TIMELINE) {
        start_lens(&filter->lens, style, filter->script.lens);
        start_lens(&filter->zoom, style, filter->script.zoom);
    }
    /* } not in blend */
    if (is_seen)
        report(filter, cause, state, style, why);
}

static int32_t count_down(int32_t ms, int32_t dt_ms) {
    return ms > dt_ms ? ms - dt_ms : 0;
}

static void pass_time(CameraFilter *filter, const HostState *state, int32_t dt_ms) {
    filter->steered_ms = state->steering ? STEERED_MS : count_down(filter->steered_ms, dt_ms);
    filter->zone_ms = Fixed_Clamp((int64_t)filter->zone_ms + dt_ms, 0, DITHER_MS);
    /* not in blend { */
    filter->step_ms = dt_ms;
    age_lenses(filter, dt_ms);
    /* } not in blend */
}

/* This goes by what the hooks told, and not by the cause that was found: a zone that takes the camera while
 * the game is still settling is not blended to, but it holds that camera all the same. */
static void remember_frame(CameraFilter *filter, const HostState *state, int32_t dt_ms) {
    const HandoffCause told = filter->pending;
    filter->settling_ms = count_down(filter->settling_ms, dt_ms);
    if (Handoff_Has(told, HANDOFF_SETTLES)) {
        filter->settling = told;
        filter->settling_ms = SETTLING_MS;
    }
    /* Zones are numbered anew in each cube, so the next one is not the last one again. */
    if (Handoff_Has(told, HANDOFF_IS_NEW_CUBE) || told == HANDOFF_ARRIVAL)
        filter->zone_ms = DITHER_MS;
    if (moves_games_camera(told))
        filter->holder = filter->followed ? HANDOFF_FOLLOW : told;
    filter->pending = HANDOFF_NONE;
    filter->subject = state->subject;
}

HandoffCause CameraFilter_Begin(CameraFilter *filter, const HostState *state, int32_t dt_ms) {
    if (!filter->started) {
        filter->zone_ms = DITHER_MS;
        filter->subject = state->subject;
        filter->source = state->camera;
    }
    /* Time passes first, since entering a zone asks how long ago it was last entered. The zone is then known
     * before the handoff, whose style depends on it. */
    pass_time(filter, state, dt_ms);
    if (filter->pending == HANDOFF_ZONE_IN)
        enter_zone(filter);

    filter->has_jumped = has_jumped(filter, state->camera);
    const HandoffCause cause = find_cause(filter, state);
    filter->source = state->camera;
    return cause;
}

CamPose CameraFilter_End(CameraFilter *filter, HandoffCause cause, const HostState *state, int32_t dt_ms) {
    if (!filter->started)
        CamBlend_Cut(&filter->blend, state->camera);
    filter->started = true;
    if (cause != HANDOFF_NONE)
        hand_off(filter, cause, state, dt_ms);
    else if (Camera_Settings()->blend)
        CamBlend_Follow(&filter->blend, state->camera, dt_ms);
    else
        CamBlend_Cut(&filter->blend, state->camera);
    step_lenses(filter); /* not in blend */

    /* Last, since finding the cause compares this frame with the one before. */
    remember_frame(filter, state, dt_ms);
    const CamPose shown = CamBlend_Shown(&filter->blend);
    if (!state->outdoors || !CamBlend_IsRunning(&filter->blend))
        return shown;
    return Clearance_Guard(shown, Hosts_Game()->floor_at, CameraFilter_Closeness(filter));
}

int32_t CameraFilter_Closeness(const CameraFilter *filter) {
    /* not in blend { */
    enum {
        CLOSE_LENS = FIXED_ONE / 16 /* below this, the near plane recedes again */
    };
    const int64_t for_lens = (int64_t)filter->lens.shown * FIXED_ONE / CLOSE_LENS;
    if (for_lens > filter->blend.departure)
        return Fixed_Clamp(for_lens, 0, FIXED_ONE);
    /* } not in blend */
    return filter->blend.departure;
}
