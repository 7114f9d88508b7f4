#include "CINE/way.h"

#include "CINE/fixed.h"
#include "CINE/flow.h"

#include <stdlib.h>

enum {
    STEEPEST = 1000,
    WIDE_BERTH = 2200, /* kept between the eye and all else, in the middle of the way */
    NEARLY_HALF_TURN = 1500,
    /* Costs, as flows. */
    CALM = 120 * FLOW_PIXEL,    /* a straight way under this is taken at once */
    HIDDEN = 40 * FLOW_PIXEL,   /* for each step at which the subject is out of sight */
    GRAZING = 120 * FLOW_PIXEL, /* and at which the eye touches something */
    DETOUR_SHARE = 16           /* a way must gain this part of the cost to be taken for a plainer one */
};

int32_t CamWay_Along(const CamWay *way, int32_t progress) {
    if (progress <= 0 || progress >= FIXED_ONE)
        return progress;
    const int32_t step = progress * WAY_STEPS / FIXED_ONE;
    return progress + Fixed_Mix(way->lead[step], way->lead[step + 1], progress * WAY_STEPS % FIXED_ONE);
}

/* Two half parabolas that meet at the crest. */
static int32_t swell(const CamWay *way, int32_t along) {
    const int32_t crest = FIXED_ONE / 2 + way->crest;
    const int64_t off = (int64_t)(along - crest) * FIXED_ONE / (along < crest ? crest : FIXED_ONE - crest);
    return Fixed_Clamp(FIXED_ONE - off * off / FIXED_ONE, 0, FIXED_ONE);
}

CamPose CamWay_Apply(const CamWay *way, CamPose pose, int32_t along) {
    const int32_t share = swell(way, along);
    const int32_t room = Fixed_Clamp(STEEPEST - Angle_Arc(0, pose.alpha), 0, ANGLE_TURN);
    if (way->rise)
        pose.alpha = Angle_Wrap(pose.alpha + Fixed_Clamp(Fixed_Scale(way->rise, share), 0, room));
    pose.distance += Fixed_Scale(Fixed_Scale(pose.distance, way->reach), share);
    return pose;
}

static CinePoint walked(CinePoint point, CinePoint walk, int32_t share) {
    return (CinePoint){point.x + Fixed_Scale(walk.x, share), point.y + Fixed_Scale(walk.y, share),
                       point.z + Fixed_Scale(walk.z, share)};
}

static CamPose pose_at(const WayEnds *ends, const CamWay *way, int32_t along) {
    const CamPose to = ends->target, offset = ends->offset;
    const int32_t left = FIXED_ONE - along;
    const CamPose straight = {
        walked(walked(to.at, ends->walk, along), offset.at, left), to.alpha + Fixed_Scale(offset.alpha, left),
        to.beta + Fixed_Scale(offset.beta + way->turns * ANGLE_TURN, left),
        to.gamma + Fixed_Scale(offset.gamma, left), to.distance + Fixed_Scale(offset.distance, left)};
    return CamWay_Apply(way, straight, along);
}

/* The two ends may be as tight as they like, so the berth narrows towards them. */
static int32_t penalty(const WayEnds *ends, const Obstacles *obstacles, CinePoint eye, int step) {
    const int32_t from_end = step < WAY_STEPS - step ? step : WAY_STEPS - step;
    const int32_t berth = Fixed_Clamp(WIDE_BERTH * from_end / 4, 1, WIDE_BERTH);
    const int32_t lack = Fixed_Clamp((int64_t)berth - Obstacles_Gap(obstacles, eye), 0, 2 * WIDE_BERTH);
    const CinePoint subject = walked(ends->subject, ends->walk, step * FIXED_ONE / WAY_STEPS);
    return GRAZING * lack / berth + (Obstacles_Hide(obstacles, subject, eye, 0) ? HIDDEN : 0);
}

typedef struct {
    CamWay way;
    int32_t flows[WAY_STEPS];
    int32_t cost;
} Trial;

/* It gives up once the cost is past `limit`. */
static Trial try_way(const WayEnds *ends, const Obstacles *obstacles, CamWay way, int32_t limit) {
    Glimpse glimpses[2];
    Trial trial = {way, {0}, 0};
    trial.way.flow = 0;
    Glimpse_Take(&glimpses[0], pose_at(ends, &way, 0), obstacles);
    for (int step = 1; step <= WAY_STEPS && trial.cost <= limit; step++) {
        Glimpse *now = &glimpses[step % 2];
        Glimpse_Take(now, pose_at(ends, &way, step * FIXED_ONE / WAY_STEPS), obstacles);
        trial.flows[step - 1] = Glimpse_Flow(&glimpses[(step - 1) % 2], now);
        trial.way.flow += trial.flows[step - 1];
        trial.cost +=
            trial.flows[step - 1] + (step < WAY_STEPS ? penalty(ends, obstacles, now->eye, step) : 0);
    }
    return trial;
}

static void consider(Trial *best, const WayEnds *ends, const Obstacles *obstacles, CamWay way) {
    const int32_t limit = best->cost - best->cost / DETOUR_SHARE;
    const Trial trial = try_way(ends, obstacles, way, limit);
    if (trial.cost <= limit)
        *best = trial;
}

static void consider_swells(Trial *best, const WayEnds *ends, const Obstacles *obstacles, int32_t turns) {
    static const struct {
        int32_t rise, reach_percent;
    } SWELLS[] = {
        {0, 0},
        {100, 0},
        {0, 40},
        {100, 40},
        {200, 0},
        {200, 40},
        {100, 100},
        {350, 0},
        {350, 40},
        {250, 100},
        {500, 40},
        {100, -35},
    };
    for (size_t i = turns ? 0 : 1; i < sizeof SWELLS / sizeof *SWELLS; i++) {
        const int32_t reach = SWELLS[i].reach_percent * FIXED_ONE / 100;
        consider(best, ends, obstacles, (CamWay){.rise = SWELLS[i].rise, .reach = reach, .turns = turns});
    }
}

/* Each step gets time by its flow, evened out with its neighbours' so that the speed never leaps. */
static void set_pace(CamWay *way, const int32_t flows[WAY_STEPS]) {
    int64_t ends[WAY_STEPS + 1] = {0};
    for (int step = 0; step < WAY_STEPS; step++)
        ends[step + 1] = ends[step] + 1 + way->flow / WAY_STEPS + flows[step > 0 ? step - 1 : 0] +
                         2 * (int64_t)flows[step] + flows[step + 1 < WAY_STEPS ? step + 1 : step];
    for (int part = 1, step = 0; part < WAY_STEPS; part++) {
        const int64_t time = ends[WAY_STEPS] * part / WAY_STEPS;
        while (ends[step + 1] < time)
            step++;
        const int64_t within = (time - ends[step]) * FIXED_ONE / (ends[step + 1] - ends[step]);
        way->lead[part] = (int32_t)(((int64_t)(step - part) * FIXED_ONE + within) / WAY_STEPS);
    }
}

CamWay CamWay_Plan(const WayEnds *ends, const Obstacles *obstacles) {
    Trial best = try_way(ends, obstacles, (CamWay){.rise = 0}, INT32_MAX);
    if (best.cost < CALM)
        return best.way;
    consider_swells(&best, ends, obstacles, 0);
    if (abs(ends->offset.beta) > NEARLY_HALF_TURN)
        consider_swells(&best, ends, obstacles, ends->offset.beta > 0 ? -1 : 1);
    const CamWay level = best.way;
    for (int32_t side = -1; (level.rise || level.reach) && side <= 1; side += 2) {
        CamWay skewed = level;
        skewed.crest = side * FIXED_ONE / 5;
        consider(&best, ends, obstacles, skewed);
    }
    set_pace(&best.way, best.flows);
    return best.way;
}
