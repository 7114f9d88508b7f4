#include "CINE/fixed.h"

#include <stdlib.h>

enum {
    QUARTER = ANGLE_TURN / 4
};

int64_t Fixed_Divide(int64_t numerator, int64_t denominator) {
    return (numerator + (numerator < 0 ? -denominator : denominator) / 2) / denominator;
}

int32_t Fixed_Scale(int32_t value, int32_t fraction) {
    return (int32_t)Fixed_Divide((int64_t)value * fraction, FIXED_ONE);
}

int32_t Fixed_Mix(int32_t from, int32_t to, int32_t fraction) {
    return (int32_t)(from + Fixed_Divide(((int64_t)to - from) * fraction, FIXED_ONE));
}

int32_t Fixed_Clamp(int64_t value, int32_t low, int32_t high) {
    if (value < low)
        return low;
    return value > high ? high : (int32_t)value;
}

uint32_t Fixed_Sqrt(uint64_t value) {
    uint32_t root = 0;
    for (uint32_t bit = 1u << 31; bit; bit >>= 1)
        if ((uint64_t)(root | bit) * (root | bit) <= value)
            root |= bit;
    return root;
}

int32_t Angle_Wrap(int32_t angle) {
    return (int32_t)((uint32_t)angle % ANGLE_TURN);
}

int32_t Angle_Arc(int32_t from, int32_t to) {
    return Angle_Wrap(Angle_Wrap(to) - Angle_Wrap(from) + ANGLE_TURN / 2) - ANGLE_TURN / 2;
}

/* Taylor's series to the eleventh power, nested, in 2.30. */
static int32_t quarter_sin(int32_t angle) {
    const int64_t one = 1 << 30, half_pi = 1686629713;
    const int64_t x = half_pi * angle / QUARTER, square = x * x / one;
    int64_t sum = one;
    for (int64_t power = 11; power > 1; power -= 2)
        sum = one - sum * square / one / (power * (power - 1));
    return (int32_t)Fixed_Divide(sum * x / one, one / FIXED_ONE);
}

int32_t Angle_Sin(int32_t angle) {
    const int32_t wrapped = Angle_Wrap(angle), half = wrapped % (2 * QUARTER);
    const int32_t size = quarter_sin(half > QUARTER ? 2 * QUARTER - half : half);
    return wrapped == half ? size : -size;
}

int32_t Angle_Cos(int32_t angle) {
    return Angle_Sin(Angle_Wrap(angle) + QUARTER);
}

/* Positive once `angle` has turned past the direction (across, along). */
static int64_t overshoot(int32_t angle, int64_t across, int64_t along) {
    return along * quarter_sin(angle) - across * quarter_sin(QUARTER - angle);
}

int32_t Angle_Heading(int32_t dx, int32_t dz) {
    const int64_t across = llabs(dx), along = llabs(dz);
    int32_t low = 0, high = QUARTER;
    while (high - low > 1) {
        const int32_t middle = (low + high) / 2;
        *(overshoot(middle, across, along) < 0 ? &low : &high) = middle;
    }
    const int32_t angle = -overshoot(low, across, along) <= overshoot(high, across, along) ? low : high;
    const int32_t unsigned_angle = dz < 0 ? 2 * QUARTER - angle : angle;
    return Angle_Wrap(dx < 0 ? -unsigned_angle : unsigned_angle);
}
