/* Cutting polygons to what a lens can project. */
#include "CINE/clip.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

static const ClipVolume VOLUME = {200, 20000, 600, 400};

/* Its texture and light follow from its place, so that every cut can be checked. */
static ClipCorner corner_at(CinePoint seen) {
    return (ClipCorner){seen, seen.x + 30000, seen.y + 30000, seen.z + 30000};
}

static ClipCorner random_corner(uint32_t *seed) {
    const int32_t x = Test_Random(seed, -9000, 9000), y = Test_Random(seed, -9000, 9000);
    return corner_at((CinePoint){x, y, Test_Random(seed, -9000, 25000)});
}

static double area(const ClipCorner *corners, int count) {
    double x = 0, y = 0, z = 0;
    for (int i = 0; i < count; i++) {
        const CinePoint a = corners[i].seen, b = corners[(i + 1) % count].seen;
        x += (double)a.y * b.z - (double)a.z * b.y;
        y += (double)a.z * b.x - (double)a.x * b.z;
        z += (double)a.x * b.y - (double)a.y * b.x;
    }
    return sqrt(x * x + y * y + z * z) / 2;
}

/* By counting points on a grid. */
static double share_within(const ClipCorner corners[3]) {
    enum {
        STEPS = 120
    };
    const CinePoint a = corners[0].seen, b = corners[1].seen, c = corners[2].seen;
    int within = 0, all = 0;
    for (int i = 0; i < STEPS; i++)
        for (int j = 0; i + j < STEPS; j++, all++) {
            const double s = (i + 0.33) / STEPS, t = (j + 0.33) / STEPS;
            const double x = a.x + s * (b.x - a.x) + t * (c.x - a.x),
                         y = a.y + s * (b.y - a.y) + t * (c.y - a.y);
            const double z = a.z + s * (b.z - a.z) + t * (c.z - a.z);
            if (z >= VOLUME.nearest && z <= VOLUME.farthest &&
                fmax(fabs(x), fabs(y)) * VOLUME.focal <= z * VOLUME.reach)
                within++;
        }
    return (double)within / all;
}

TEST(what_is_kept_is_the_part_within_the_volume) {
    uint32_t seed = 1;
    for (int round = 0; round < 500; round++) {
        ClipCorner corners[3], kept[CLIP_MAX_CORNERS];
        for (int i = 0; i < 3; i++)
            corners[i] = random_corner(&seed);
        const int count = Clip_Polygon(VOLUME, corners, 3, kept);
        assert_true(fabs(area(kept, count) / area(corners, 3) - share_within(corners)) < 0.02);
        for (int i = 0; i < count; i++) {
            const ClipCorner right = corner_at(kept[i].seen);
            assert_in_range(kept[i].seen.z, VOLUME.nearest, VOLUME.farthest);
            assert_true(
                abs(kept[i].u - right.u) + abs(kept[i].v - right.v) + abs(kept[i].light - right.light) <= 3);
        }
    }
}

TEST(a_floor_that_runs_behind_the_eye_faces_it_from_above_only) {
    const ClipCorner near_left = corner_at((CinePoint){-500, -300, -900}),
                     near_right = corner_at((CinePoint){500, -300, -900}),
                     ahead = corner_at((CinePoint){0, -300, 4000});
    assert_true(Clip_FacesEye((ClipCorner[]){near_left, near_right, ahead}));
    assert_false(Clip_FacesEye((ClipCorner[]){near_right, near_left, ahead}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_kept_is_the_part_within_the_volume),
        cmocka_unit_test(a_floor_that_runs_behind_the_eye_faces_it_from_above_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
