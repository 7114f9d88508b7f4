#include "CINE/avoid.h"

#include "CINE/fixed.h"

#include <stdlib.h>

enum {
    FINE = 256,
    SECOND = 1000,
    WHOLE_PULL = 1000,
    STEEPEST = 980,
    RISE_STEP = 24,
    CLOSEST = 4200,  /* from the eye to the pivot; any nearer and the player fills the picture */
    ROOM = 260,      /* kept round a line of sight: half a body */
    BODY_ROOM = 200, /* at which a wall stops a walk */
    INSTANTS = 4,    /* now, and three within the foresight */
    FASTEST_WALK = 25000,
    FASTEST_TURN = 5000,
    WIDEST_SWING = 700, /* of the yaw that is foreseen */
    /* A need further off than LEAD_MS can wait by what a gentle rise gains meanwhile. */
    LEAD_MS = 200,
    GENTLE_RISE = 420,
    /* In a second. */
    RISE_SPEED = 760,
    SINK_SPEED = 330,
    PULL_SPEED = 900,
    RELEASE_SPEED = 400,
    AT_REST = 12,
    /* Time constants. An approach never overshoots while the first is four times the second. */
    CLOSING_MS = 170,
    SPEEDING_MS = 42,
    WALK_MS = 80,
    HOLD_MS = 500,  /* before it eases back, so that a row of trees is one rise */
    YIELD_MS = 700, /* after the player's last tilt */
    LONGEST_STEP_MS = 16
};

typedef struct {
    int32_t rise, pull;
} Shift;

typedef struct { /* the scene at one instant */
    CamPose pose;
    CinePoint points[AVOID_MAX_POINTS], pivot;
    int32_t leeway; /* the rise that may wait */
} Instant;

static CinePoint middle_of(const CinePoint *points, int32_t count) {
    int64_t x = 0, y = 0, z = 0;
    for (int32_t i = 0; i < count; i++) {
        x += points[i].x;
        y += points[i].y;
        z += points[i].z;
    }
    count = count > 0 ? count : 1;
    return (CinePoint){(int32_t)(x / count), (int32_t)(y / count), (int32_t)(z / count)};
}

static CinePoint pivot_of(const AvoidScene *scene) {
    return scene->pivot ? *scene->pivot : middle_of(scene->points, scene->count);
}

static int32_t headroom(CamPose pose) {
    return Fixed_Clamp(STEEPEST - Angle_Arc(0, pose.alpha), 0, ANGLE_TURN);
}

/* The pull is in 16.16 here. */
static CamPose shifted(CamPose pose, CinePoint pivot, int32_t rise, int32_t pull) {
    if (!rise && !pull)
        return pose;
    rise = Fixed_Clamp(rise, 0, headroom(pose));
    const int32_t ahead_x = Angle_Sin(pose.beta), ahead_z = -Angle_Cos(pose.beta);
    const int32_t sin = Angle_Sin(rise), cos = Angle_Cos(rise);
    const int32_t ahead =
        Fixed_Scale(pose.at.x - pivot.x, ahead_x) + Fixed_Scale(pose.at.z - pivot.z, ahead_z);
    const int32_t up = pose.at.y - pivot.y;
    const int32_t further = Fixed_Scale(ahead, cos) + Fixed_Scale(up, sin) - ahead;
    pose.at = (CinePoint){Fixed_Mix(pose.at.x + Fixed_Scale(further, ahead_x), pivot.x, pull),
                          Fixed_Mix(pivot.y + Fixed_Scale(up, cos) - Fixed_Scale(ahead, sin), pivot.y, pull),
                          Fixed_Mix(pose.at.z + Fixed_Scale(further, ahead_z), pivot.z, pull)};
    pose.alpha = Angle_Wrap(pose.alpha + rise);
    pose.distance = Fixed_Mix(pose.distance, 0, pull);
    return pose;
}

/* ---- Looking ahead ---- */

static int32_t eased(int32_t speed, int64_t moved, int32_t fastest, int32_t dt_ms) {
    const int64_t latest = moved * SECOND / dt_ms;
    if (llabs(moved) * SECOND > (int64_t)fastest * (dt_ms > LONGEST_STEP_MS ? dt_ms : LONGEST_STEP_MS))
        return speed; /* a leap is no speed */
    return (int32_t)(((int64_t)speed * WALK_MS + latest * dt_ms) / ((int64_t)WALK_MS + dt_ms));
}

static void watch(Avoid *avoid, const AvoidScene *scene, int32_t dt_ms) {
    const int is_same = avoid->count == scene->count;
    if (is_same && dt_ms <= 0)
        return;
    for (int32_t i = 0; i < scene->count; i++) {
        const CinePoint from = avoid->points[i], to = scene->points[i], walk = avoid->walks[i];
        avoid->walks[i] = is_same ? (CinePoint){eased(walk.x, (int64_t)to.x - from.x, FASTEST_WALK, dt_ms), 0,
                                                eased(walk.z, (int64_t)to.z - from.z, FASTEST_WALK, dt_ms)}
                                  : (CinePoint){0, 0, 0};
        avoid->points[i] = to;
    }
    avoid->turn =
        is_same ? eased(avoid->turn, Angle_Arc(avoid->beta, scene->pose.beta), FASTEST_TURN, dt_ms) : 0;
    avoid->beta = scene->pose.beta;
    avoid->count = scene->count;
}

/* Up to the first wall, and at the same height over the ground. */
static CinePoint walk_on(const Obstacles *obstacles, CinePoint from, CinePoint walk, int32_t ms) {
    CinePoint to = {from.x + walk.x * ms / SECOND, from.y, from.z + walk.z * ms / SECOND};
    if (to.x == from.x && to.z == from.z)
        return from;
    const int32_t reach = Obstacles_Reach(obstacles, from, to, BODY_ROOM);
    to = (CinePoint){Fixed_Mix(from.x, to.x, reach), from.y, Fixed_Mix(from.z, to.z, reach)};
    to.y += obstacles->floor_at(to.x, to.z, FLOOR_GROUND_ONLY) -
            obstacles->floor_at(from.x, from.z, FLOOR_GROUND_ONLY);
    return to;
}

static Instant foresee(const Avoid *avoid, const AvoidScene *scene, int32_t ms) {
    Instant instant = {.pose = scene->pose,
                       .leeway = ms > LEAD_MS ? (ms - LEAD_MS) * GENTLE_RISE / SECOND : 0};
    for (int32_t i = 0; i < scene->count; i++)
        instant.points[i] = walk_on(scene->obstacles, scene->points[i], avoid->walks[i], ms);
    const CinePoint from = middle_of(scene->points, scene->count),
                    to = middle_of(instant.points, scene->count);
    const CinePoint pivot = pivot_of(scene);
    instant.pivot = (CinePoint){pivot.x + to.x - from.x, pivot.y + to.y - from.y, pivot.z + to.z - from.z};
    const int32_t swing = Fixed_Clamp((int64_t)avoid->turn * ms / SECOND, -WIDEST_SWING, WIDEST_SWING);
    if (scene->follows)
        instant.pose = CamPose_Carry(scene->pose, pivot, instant.pivot, swing);
    return instant;
}

/* ---- Choosing ---- */

static int is_clear(const AvoidScene *scene, const Instant *instant, Shift shift, int32_t room) {
    const CinePoint eye =
        CamPose_Eye(shifted(instant->pose, instant->pivot, shift.rise, shift.pull * FIXED_ONE / WHOLE_PULL));
    for (int32_t i = 0; i < scene->count; i++)
        if (Obstacles_Hide(scene->obstacles, instant->points[i], eye, room))
            return 0;
    return 1;
}

static int stays_clear(const AvoidScene *scene, const Instant *instants, int count, Shift shift) {
    for (const Instant *instant = instants; instant < instants + count; instant++)
        if (!is_clear(scene, instant, (Shift){shift.rise + instant->leeway, shift.pull}, ROOM) &&
            !(instant->leeway && is_clear(scene, instant, shift, ROOM)))
            return 0;
    return 1;
}

static int32_t coarse(const AvoidAxis *axis) {
    return (int32_t)Fixed_Divide(axis->value, FINE);
}

/* Moving in is for one person, since a group would leave the picture. It is only begun along a clear line,
 * so that the eye never goes through what it avoids. */
static int32_t deepest_pull(const Avoid *avoid, const AvoidScene *scene, const Instant *now, int is_cut) {
    const int32_t away = CinePoint_Distance(CamPose_Eye(scene->pose), scene->points[0]);
    if (scene->count > 1 || away <= CLOSEST || !scene->follows)
        return 0;
    const int32_t deepest = WHOLE_PULL - CLOSEST * WHOLE_PULL / away;
    return is_cut || is_clear(scene, now, (Shift){coarse(&avoid->rise), coarse(&avoid->pull)}, 0)
               ? deepest
               : Fixed_Clamp(avoid->pull.goal, 0, deepest);
}

/* The least shift that is clear at those instants. Returns 0 if there is none. */
static int search(const Avoid *avoid, const AvoidScene *scene, const Instant *instants, int count,
                  int32_t deepest, Shift *best) {
    static const int32_t PULLS[] = {0, 300, 450, 600};
    enum {
        PULL_COST = 60, /* as a rise: for any pull, which then costs half its thousandths more */
        LOYALTY = 70    /* and for another pull than the last */
    };
    const int32_t highest = headroom(scene->pose);
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < sizeof PULLS / sizeof *PULLS && PULLS[i] <= deepest; i++) {
        const int32_t cost =
            (i ? PULL_COST + PULLS[i] / 2 : 0) + (i && PULLS[i] == avoid->pull.goal ? 0 : LOYALTY);
        for (int32_t rise = 0; rise < highest + RISE_STEP && cost + rise < least; rise += RISE_STEP)
            if (stays_clear(scene, instants, count, (Shift){rise, PULLS[i]})) {
                least = cost + rise;
                *best = (Shift){rise, PULLS[i]};
            }
    }
    return least < INT32_MAX;
}

/* Where no line is clear, moving would only add to the confusion, and the goal stays. */
static Shift find_need(const Avoid *avoid, const AvoidScene *scene, int is_cut) {
    Instant instants[INSTANTS];
    const int count = scene->foresight_ms > 0 ? INSTANTS : 1;
    Shift need = {0, 0};
    if (!scene->obstacles)
        return need;
    for (int i = 0; i < count; i++)
        instants[i] = foresee(avoid, scene, scene->foresight_ms * i / (INSTANTS - 1));
    if (stays_clear(scene, instants, count, need))
        return need;
    const int32_t deepest = deepest_pull(avoid, scene, instants, is_cut);
    for (int used = count; used > 0; used--)
        if (search(avoid, scene, instants, used, deepest, &need))
            return need;
    return is_cut ? need : (Shift){avoid->rise.goal, avoid->pull.goal};
}

/* A need that has passed is not chased any further than the axis takes to stop. */
static void hold(AvoidAxis *axis, int32_t need) {
    const int32_t stop =
        (axis->value + Fixed_Clamp(axis->speed, 0, INT32_MAX) * CLOSING_MS / SECOND / 2) / FINE + 1;
    axis->goal = Fixed_Clamp(stop < axis->goal ? stop : axis->goal, need, INT32_MAX);
}

/* More is granted at once. Less is, if it is worth a move, once the camera has been at rest for a while; and
 * a camera that is easing back goes on doing so. */
static void set_goals(Avoid *avoid, Shift need, int32_t dt_ms) {
    const int is_giving_way = avoid->rise.speed > AT_REST * FINE || avoid->pull.speed > AT_REST * FINE;
    const int is_easing_back = avoid->rise.speed < 0 || avoid->pull.speed < 0;
    const int wants_more = need.rise > avoid->rise.goal || need.pull > avoid->pull.goal;
    const int wants_less =
        need.rise < avoid->rise.goal - 2 * RISE_STEP || !need.rise || need.pull < avoid->pull.goal;
    avoid->calm_ms = is_giving_way || wants_more || (!wants_less && !is_easing_back)
                         ? 0
                         : Fixed_Clamp((int64_t)avoid->calm_ms + dt_ms, 0, HOLD_MS);
    if (avoid->calm_ms == HOLD_MS) {
        avoid->rise.goal = need.rise;
        avoid->pull.goal = need.pull;
    } else {
        hold(&avoid->rise, need.rise);
        avoid->pull.goal = Fixed_Clamp(need.pull, avoid->pull.goal, WHOLE_PULL);
    }
}

/* ---- Moving ---- */

static void approach(AvoidAxis *axis, int32_t up_speed, int32_t down_speed, int32_t dt_ms) {
    const int32_t gap = axis->goal * FINE - axis->value;
    const int32_t wanted =
        Fixed_Clamp((int64_t)gap * SECOND / CLOSING_MS, -down_speed * FINE, up_speed * FINE);
    axis->speed += (wanted - axis->speed) * dt_ms / (SPEEDING_MS + dt_ms);
    axis->value = Fixed_Clamp(axis->value + axis->speed * dt_ms / SECOND, 0, INT32_MAX);
    if (abs(gap) < FINE / 2)
        *axis = (AvoidAxis){axis->goal, axis->goal * FINE, 0};
}

/* The eye does not back out of a clear line into one that is blocked, but rises first. */
static void move(Avoid *avoid, const AvoidScene *scene, int32_t dt_ms) {
    for (int32_t left = Fixed_Clamp(dt_ms, 0, SECOND); left > 0; left -= LONGEST_STEP_MS) {
        const int32_t ms = left < LONGEST_STEP_MS ? left : LONGEST_STEP_MS;
        int32_t release_speed = RELEASE_SPEED;
        if (scene->obstacles && avoid->pull.goal * FINE < avoid->pull.value) {
            const Instant now = foresee(avoid, scene, 0);
            if (!is_clear(scene, &now, (Shift){coarse(&avoid->rise), avoid->pull.goal}, 0))
                release_speed = 0;
        }
        approach(&avoid->rise, RISE_SPEED, SINK_SPEED, ms);
        approach(&avoid->pull, PULL_SPEED, release_speed, ms);
    }
}

static CamPose shown(const Avoid *avoid, const AvoidScene *scene) {
    return shifted(scene->pose, pivot_of(scene), coarse(&avoid->rise),
                   avoid->pull.value * (FIXED_ONE / FINE) / WHOLE_PULL);
}

static void halt(AvoidAxis *axis) {
    *axis = (AvoidAxis){coarse(axis), axis->value, 0};
}

CamPose Avoid_Step(Avoid *avoid, const AvoidScene *scene, int32_t dt_ms) {
    watch(avoid, scene, dt_ms);
    avoid->yield_ms =
        scene->is_tilted ? YIELD_MS : Fixed_Clamp((int64_t)avoid->yield_ms - dt_ms, 0, YIELD_MS);
    if (avoid->yield_ms) {
        halt(&avoid->rise);
        halt(&avoid->pull);
    } else if (dt_ms > 0) {
        set_goals(avoid, find_need(avoid, scene, 0), dt_ms);
        move(avoid, scene, dt_ms);
    }
    return shown(avoid, scene);
}

CamPose Avoid_Cut(Avoid *avoid, const AvoidScene *scene, int32_t dt_ms) {
    watch(avoid, scene, dt_ms);
    avoid->turn = avoid->calm_ms = avoid->yield_ms = avoid->pull.goal = 0;
    const Shift need = find_need(avoid, scene, 1);
    avoid->rise = (AvoidAxis){need.rise, need.rise * FINE, 0};
    avoid->pull = (AvoidAxis){need.pull, need.pull * FINE, 0};
    return shown(avoid, scene);
}

int32_t Avoid_Rise(const Avoid *avoid) {
    return Fixed_Clamp(coarse(&avoid->rise), avoid->rise.goal, INT32_MAX);
}
