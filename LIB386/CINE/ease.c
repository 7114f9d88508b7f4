#include "CINE/ease.h"

#include "CINE/fixed.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PLACES = 4,
    UNIT = 10000,
    Y_LIMIT = 4 * UNIT
};

static const char *const NAMES[] = {"linear", "smooth", "in", "out"};

const char EASE_CHOICES[] = "linear, smooth, in, out, or x1,y1,x2,y2 with x from 0 to 1 and y from -4 to 4";

int Ease_Parse(const char *text, Ease *ease) {
    for (int kind = EASE_LINEAR; kind < EASE_BEZIER; kind++) {
        if (Scan_Is(text, NAMES[kind])) {
            *ease = (Ease){(EaseKind)kind, 0, 0, 0, 0};
            return 1;
        }
    }
    int32_t point[4];
    for (int i = 0; i < 4; i++) {
        if ((i > 0 && !Scan_Symbol(&text, ',')) || !Scan_Decimal(&text, PLACES, &point[i]))
            return 0;
        if (i % 2 ? abs(point[i]) > Y_LIMIT : point[i] < 0 || point[i] > UNIT)
            return 0;
    }
    if (!Scan_AtEnd(text))
        return 0;
    *ease = (Ease){EASE_BEZIER, point[0], point[1], point[2], point[3]};
    return 1;
}

void Ease_Format(Ease ease, char text[EASE_TEXT_SIZE]) {
    if (ease.kind != EASE_BEZIER) {
        snprintf(text, EASE_TEXT_SIZE, "%s", NAMES[ease.kind]);
        return;
    }
    const int32_t point[4] = {ease.x1, ease.y1, ease.x2, ease.y2};
    int length = 0;
    for (int i = 0; i < 4; i++) {
        length += snprintf(text + length, (size_t)(EASE_TEXT_SIZE - length), "%s%s%d.%04d", i ? "," : "",
                           point[i] < 0 ? "-" : "", abs(point[i]) / UNIT, abs(point[i]) % UNIT);
        while (text[length - 1] == '0')
            length--;
        length -= text[length - 1] == '.';
    }
    text[length] = '\0';
}

/* One coordinate of the curve at parameter s of STEPS, in units of 1 / (UNIT * STEPS^3). It is exact,
 * which matters where the curve stands upright and the least error in x is a large one in y. */
enum {
    STEPS = 1 << 15
};
static int64_t bezier(int64_t first, int64_t second, int64_t s) {
    const int64_t rest = STEPS - s;
    return 3 * rest * s * (rest * first + s * second) + s * s * s * UNIT;
}

static int32_t bezier_at(Ease ease, int32_t t) {
    const int64_t per_fixed = (int64_t)STEPS * STEPS * STEPS / FIXED_ONE * UNIT;
    int64_t low = 0, high = STEPS;
    while (high - low > 1) {
        const int64_t middle = (low + high) / 2;
        *(bezier(ease.x1, ease.x2, middle) <= t * per_fixed ? &low : &high) = middle;
    }
    return (int32_t)Fixed_Divide(bezier(ease.y1, ease.y2, low), per_fixed);
}

/* It accelerates a third harder than the usual 3t^2 - 2t^3 does at its ends, but its top speed is 7/6 of
 * the mean instead of 3/2, and top speed is what makes a camera move hard to follow. */
static int32_t smooth_first_half(int64_t t) {
    if (7 * t < FIXED_ONE)
        return (int32_t)Fixed_Divide(49 * t * t, 12 * (int64_t)FIXED_ONE);
    return (int32_t)Fixed_Divide(14 * t - FIXED_ONE, 12);
}

int32_t Ease_At(Ease ease, int32_t t) {
    if (t <= 0 || t >= FIXED_ONE)
        return t <= 0 ? 0 : FIXED_ONE;
    switch (ease.kind) {
    case EASE_SMOOTH:
        return t <= FIXED_ONE / 2 ? smooth_first_half(t) : FIXED_ONE - smooth_first_half(FIXED_ONE - t);
    case EASE_IN:
        return Fixed_Scale(t, t);
    case EASE_OUT:
        return FIXED_ONE - Fixed_Scale(FIXED_ONE - t, FIXED_ONE - t);
    case EASE_BEZIER:
        return bezier_at(ease, t);
    case EASE_LINEAR:
        break;
    }
    return t;
}
