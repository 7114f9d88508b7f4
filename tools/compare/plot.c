#include "compare/plot.h"

#include "capture/digest.h"

enum {
    LEFT = 56
};
enum {
    WIDTH = 1000
};
enum {
    TOP = 8
};
enum {
    HEIGHT = 96
};
enum {
    TURN = 4096
};
enum {
    MOST_MARKS = 12
};

typedef enum {
    SERIES_CHANGE,
    SERIES_X,
    SERIES_Y,
    SERIES_Z,
    SERIES_ALPHA,
    SERIES_BETA,
    SERIES_GAMMA,
    SERIES_DISTANCE,
    SERIES_COUNT
} Series;

static const char *const TITLES[SERIES_COUNT] = {
    "Picture change",        "Camera: looks at x", "Camera: looks at y",   "Camera: looks at z",
    "Camera: pitch (alpha)", "Camera: yaw (beta)", "Camera: roll (gamma)", "Camera: distance",
};

/* Walks one side's values. */
typedef struct {
    const Index *index;
    Series series;
    int32_t frame, known;
    int64_t value;
    int32_t length; /* of the plot */
} Walk;

typedef struct {
    int64_t low, high;
    int32_t length;
} Scale;

static Walk start_walk(const Comparison *comparison, int side, Series series) {
    return (Walk){
        .index = comparison->sides[side], .series = series, .frame = -1, .length = comparison->length};
}

/* An angle goes on past the full turn, so that crossing it does not look like a cut. */
static void take_value(Walk *walk, const IndexFrame *frame) {
    const CamPose pose = frame->has_shown ? frame->shown : frame->controller;
    const int64_t values[SERIES_COUNT] = {frame->change, pose.at.x, pose.at.y,  pose.at.z,
                                          pose.alpha,    pose.beta, pose.gamma, pose.distance};
    if (walk->known && walk->series >= SERIES_ALPHA && walk->series <= SERIES_GAMMA)
        walk->value += ((values[walk->series] - walk->value + TURN / 2) & (TURN - 1)) - TURN / 2;
    else
        walk->value = values[walk->series];
    walk->known = true;
}

/* Start-up is left out: it has no camera, and its change from black would flatten the rest. */
static bool next_value(Walk *walk) {
    const Index *index = walk->index;
    const bool has_ticks = index->frames[index->count - 1].tick > 0;
    while (++walk->frame < index->count && walk->frame < walk->length) {
        const IndexFrame *frame = &index->frames[walk->frame];
        if ((!has_ticks || frame->tick > 0) && (walk->series == SERIES_CHANGE || frame->has_controller)) {
            take_value(walk, frame);
            return true;
        }
    }
    return false;
}

static Scale find_scale(const Comparison *comparison, Series series) {
    Scale scale = {series == SERIES_CHANGE ? 0 : INT64_MAX, INT64_MIN, comparison->length};
    for (int side = 0; side < 2; side++)
        for (Walk walk = start_walk(comparison, side, series); next_value(&walk);) {
            scale.low = walk.value < scale.low ? walk.value : scale.low;
            scale.high = walk.value > scale.high ? walk.value : scale.high;
        }
    return scale;
}

static double x_of(const Scale *scale, double frame) {
    return LEFT + frame * WIDTH / scale->length;
}

static double y_of(const Scale *scale, int64_t value) {
    return TOP + HEIGHT * (double)(scale->high - value) / (double)(scale->high - scale->low);
}

/* A long capture has many frames to a column. Keeping each column's least and greatest keeps every spike. */
static void write_line(FILE *out, const Scale *scale, Walk walk, char side) {
    fprintf(out, "<polyline class=\"%c\" points=\"", side);
    for (int more = next_value(&walk); more;) {
        const double x = x_of(scale, walk.frame + 0.5);
        int64_t low = walk.value, high = walk.value;
        while ((more = next_value(&walk)) && x_of(scale, walk.frame + 0.5) < x + 0.5) {
            low = walk.value < low ? walk.value : low;
            high = walk.value > high ? walk.value : high;
        }
        fprintf(out, "%.1f,%.1f ", x, y_of(scale, low));
        if (high != low)
            fprintf(out, "%.1f,%.1f ", x, y_of(scale, high));
    }
    fputs("\"/>\n", out);
}

static void write_axes(FILE *out, const Scale *scale, Series series) {
    const double unit = series == SERIES_CHANGE ? DIGEST_CHANGE_UNIT : 1;
    int32_t step = 1;
    for (int i = 0; scale->length / step > MOST_MARKS; i++) /* 1, 2, 5, 10, 20... */
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    fprintf(out, "<rect class=\"box\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>", LEFT, TOP, WIDTH,
            HEIGHT);
    fprintf(out, "<text class=\"y\" x=\"%d\" y=\"%d\">%g</text>", LEFT - 6, TOP + 6,
            (double)scale->high / unit);
    fprintf(out, "<text class=\"y\" x=\"%d\" y=\"%d\">%g</text>", LEFT - 6, TOP + HEIGHT,
            (double)scale->low / unit);
    for (int32_t frame = 0; frame < scale->length; frame += step)
        fprintf(out, "<text x=\"%.1f\" y=\"%d\">%d</text>", x_of(scale, frame + 0.5), TOP + HEIGHT + 15,
                frame);
}

static void write_bands(FILE *out, const Scale *scale, const Comparison *comparison) {
    double covered = 0;
    for (int32_t i = 0; i < comparison->range_count; i++) {
        const double left = x_of(scale, comparison->ranges[i].first),
                     right = x_of(scale, comparison->ranges[i].last + 1);
        if (right <= covered)
            continue;
        covered = right > left + 1 ? right : left + 1;
        fprintf(out, "<rect class=\"band\" x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\"/>", left, TOP,
                covered - left, HEIGHT);
    }
}

void Plot_WriteAll(FILE *out, const Comparison *comparison) {
    for (Series series = 0; series < SERIES_COUNT; series++) {
        const Scale scale = find_scale(comparison, series);
        if (scale.high <= scale.low)
            continue;
        fprintf(out, "<h3>%s</h3>\n<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s by frame\">\n",
                TITLES[series], LEFT + WIDTH + 20, TOP + HEIGHT + 20, TITLES[series]);
        write_bands(out, &scale, comparison);
        write_axes(out, &scale, series);
        write_line(out, &scale, start_walk(comparison, 0, series), 'a');
        write_line(out, &scale, start_walk(comparison, 1, series), 'b');
        fputs("</svg>\n", out);
    }
}
