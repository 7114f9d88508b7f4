/* Integer maths, so that every platform computes the same frame. */
#ifndef CINE_FIXED_H
#define CINE_FIXED_H
#include <stdint.h>

enum {
    FIXED_ONE = 65536, /* 1.0 in the 16.16 fractions used throughout */
    ANGLE_TURN = 4096  /* the engine's angle unit: heading 0 faces +Z, 1024 faces +X */
};

/* numerator / denominator to the nearest whole number, halves away from zero. denominator > 0. */
int64_t Fixed_Divide(int64_t numerator, int64_t denominator);
/* value times a 16.16 fraction, rounded. */
int32_t Fixed_Scale(int32_t value, int32_t fraction);
/* Exactly `from` at 0 and exactly `to` at FIXED_ONE. */
int32_t Fixed_Mix(int32_t from, int32_t to, int32_t fraction);
int32_t Fixed_Clamp(int64_t value, int32_t low, int32_t high);
/* The square root, rounded down. */
uint32_t Fixed_Sqrt(uint64_t value);

/* Any angle as 0..4095. */
int32_t Angle_Wrap(int32_t angle);
/* The shortest signed way from one angle to another, -2048..2047. */
int32_t Angle_Arc(int32_t from, int32_t to);
/* In 16.16, within one unit of the true value. */
int32_t Angle_Sin(int32_t angle);
int32_t Angle_Cos(int32_t angle);
/* The heading that faces along (dx, dz); 0 for no direction. */
int32_t Angle_Heading(int32_t dx, int32_t dz);

#endif
