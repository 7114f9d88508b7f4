#include "CINE/lens.h"

#include "CINE/fixed.h"

/* Far past any screen, and small enough to be squared. */
enum {
    FAR_OFF = 1 << 28
};

int32_t Lens_ForRoom(int32_t scale) {
    return LENS_ISOMETRIC + 1 - scale;
}

int32_t Lens_RoomScale(int32_t focal) {
    return focal > LENS_ISOMETRIC ? 0 : LENS_ISOMETRIC + 1 - focal;
}

static void rotate(int32_t *a, int32_t *b, int32_t angle) {
    const int64_t sin = Angle_Sin(angle), cos = Angle_Cos(angle), old_a = *a;
    *a = (int32_t)Fixed_Divide(old_a * cos - *b * sin, FIXED_ONE);
    *b = (int32_t)Fixed_Divide(old_a * sin + *b * cos, FIXED_ONE);
}

CinePoint Lens_Turn(CamPose pose, CinePoint vector) {
    rotate(&vector.z, &vector.x, pose.beta);
    rotate(&vector.x, &vector.y, pose.gamma);
    rotate(&vector.y, &vector.z, pose.alpha);
    vector.z = -vector.z;
    return vector;
}

static LensOffset offset_of(int64_t x, int64_t y, int64_t scale) {
    return (LensOffset){Fixed_Clamp(Fixed_Divide(x * LENS_PIXEL, scale), -FAR_OFF, FAR_OFF),
                        Fixed_Clamp(Fixed_Divide(y * LENS_PIXEL, scale), -FAR_OFF, FAR_OFF)};
}

int Lens_Project(int32_t focal, CamPose pose, CinePoint point, LensOffset *offset) {
    const CinePoint gap = {point.x - pose.at.x, point.y - pose.at.y, point.z - pose.at.z};
    const int64_t scale = Lens_RoomScale(focal);
    if (scale) {
        /* A cell of 512 units spans 24 pixels across and 12 down; a layer of 256 rises by 15. */
        *offset = offset_of(scale * 24 * ((int64_t)gap.x - gap.z),
                            scale * (12 * ((int64_t)gap.x + gap.z) - 30 * (int64_t)gap.y), 512);
        return 1;
    }
    const CinePoint seen = Lens_Turn(pose, gap);
    const int64_t depth = (int64_t)pose.distance + seen.z;
    if (depth <= 0)
        return 0;
    *offset = offset_of((int64_t)seen.x * focal, -(int64_t)seen.y * focal, depth);
    return 1;
}

/* The tangent of half an angle is its sine over one plus its cosine. */
int32_t Lens_Zoom(int32_t fov) {
    const int64_t above = (int64_t)Angle_Sin(LENS_SHOT_FOV) * (FIXED_ONE + Angle_Cos(fov));
    const int64_t below = (int64_t)Angle_Sin(fov) * (FIXED_ONE + Angle_Cos(LENS_SHOT_FOV));
    return (int32_t)Fixed_Divide(above * FIXED_ONE, below);
}

int32_t Lens_Fov(int32_t zoom) {
    int32_t fov = LENS_NARROWEST_FOV;
    while (fov < LENS_WIDEST_FOV && (Lens_Zoom(fov) + Lens_Zoom(fov + 1)) / 2 > zoom)
        fov++;
    return fov;
}
