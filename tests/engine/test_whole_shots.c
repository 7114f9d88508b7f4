/* Random shots, moves and releases have no holes and keep the hero, at any size.
 * CINE_SHOT_ROUNDS=N makes the sweep N times as long. */
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/view.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/scratch.h"
#include "support/test.h"
#include "world/terrain.h"
#include "world/world.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    FIRST_TICK = 12,
    SHOTS = 2, /* in a run */
    SHOT_TICKS = 48,
    RELEASE_TICK = 16,
    LAST_BLENDED_TICK = RELEASE_TICK + 28,
    MOST_FRAMES = 20000,
    CHEST = 876
};

static const CinePoint HERO = {16384, 1024, 8192};
static const CineRect SIZES[] = {{0, 0, 320, 200}, {0, 0, 640, 480}, {0, 0, 1280, 720}, {0, 0, 1920, 1080}};
/* Of each shot: the cut, the move, the first frames of the release, and the rest of it. */
static const int32_t LOOKED_AT[] = {0, 5, 10, 16, 18, 22, 30, LAST_BLENDED_TICK};

static Terrain s_terrain;

typedef struct {
    double values[MOST_FRAMES];
    int count;
} Figures;

static int by_size(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return first < second ? -1 : first > second ? 1 : 0;
}

static void note(Figures *figures, double value) {
    assert_true(figures->count < MOST_FRAMES);
    figures->values[figures->count++] = value;
}

static void report(const char *what, Figures *figures) {
    qsort(figures->values, (size_t)figures->count, sizeof *figures->values, by_size);
    print_message("%s, in %d frames: least %.3f, median %.3f, most %.3f\n", what, figures->count,
                  figures->values[0], figures->values[figures->count / 2],
                  figures->values[figures->count - 1]);
}

static int rounds(void) {
    const char *text = getenv("CINE_SHOT_ROUNDS");
    return text ? Fixed_Clamp(strtol(text, NULL, 10), 1, 100) : 1;
}

static const char *joined(const char *first, char *second) {
    return Scratch_Keep(Memory_Format("%s%s", first, (const char *)Scratch_Keep(second)));
}

static const char *angles(uint32_t *seed, int32_t nearest, int32_t farthest) {
    const int32_t alpha = Angle_Wrap(Test_Random(seed, -150, 500)), beta = Test_Random(seed, 0, 4095);
    return Scratch_Keep(
        Memory_Format("alpha=%d beta=%d distance=%d", alpha, beta, Test_Random(seed, nearest, farthest)));
}

static const char *anywhere(uint32_t *seed) {
    const int32_t x = Test_Random(seed, 2000, 30000), y = Test_Random(seed, 0, 3000),
                  z = Test_Random(seed, 2000, 40000);
    return Scratch_Keep(Memory_Format("to=%d,%d,%d %s", x, y, z, angles(seed, 500, 6000)));
}

/* Each cuts to a shot, moves or follows, and lets go. */
static const char *random_acts(uint32_t *seed, bool on_hero) {
    const char *acts = "";
    for (int shot = 0; shot < SHOTS; shot++) {
        const double start = shot * SHOT_TICKS * 0.016;
        const char *first = on_hero
                                ? joined("to=16384,1900,8192 ", Memory_Format("%s", angles(seed, 1200, 3000)))
                                : anywhere(seed);
        const char *second = on_hero ? angles(seed, 1200, 3000) : anywhere(seed);
        acts = joined(
            acts,
            Memory_Format("%.3f = camera modify %s\n%.3f = camera move %s for=0.24\n%.3f = camera release\n",
                          start, first, start, second, start + (RELEASE_TICK + 1) * 0.016));
        if (on_hero)
            acts = joined(acts, Memory_Format("%.3f = camera follow actor=hero for=0.1\n", start + 0.05));
    }
    return acts;
}

static int32_t tick_of(size_t look) {
    const size_t looks = sizeof LOOKED_AT / sizeof *LOOKED_AT;
    return look < SHOTS * looks ? FIRST_TICK + (int32_t)(look / looks) * SHOT_TICKS + LOOKED_AT[look % looks]
                                : 0;
}

static const EngineRun *play(CineRect size, const char *acts, bool with_hero) {
    const char *keep = "11";
    for (size_t look = 0; tick_of(look); look++)
        keep = joined(keep, Memory_Format(", %d", tick_of(look)));
    const char *mod =
        Mod_Make("[actor hero]\nslot = 0\npos = 16384, 0, 8192\nactive = %s\n[timeline]\n%s9 = game wait\n",
                 with_hero ? "yes" : "no", acts);
    return Engine_Run(PATCHED, "ticks = %d\nsize = %dx%d\nkeep = %s\nmod = %s\n" AT_START PLAY_AT_12,
                      FIRST_TICK + SHOTS * SHOT_TICKS, size.w, size.h, keep, mod);
}

/* In a blend the lens is somewhere between a shot's and the game's. */
static int32_t focal_of(const IndexFrame *frame, CineRect size, bool longest) {
    const int32_t shot = VIEW_GAME_FOCAL * size.h / 480;
    return frame->blending && (shot < VIEW_GAME_FOCAL) == longest ? VIEW_GAME_FOCAL : shot;
}

/* Black is where the engine gave up. The bare backdrop is a hole in the rows that meet the sea well before
 * the fog, and before the edge of the world. */
static double percent_undrawn(const EngineRun *run, int32_t tick, CineRect size) {
    enum {
        SURELY_DRAWN = 12000
    };
    const IndexFrame *frame = Engine_Frame(run, tick);
    const CinePicture picture = Engine_Pixels(run, Engine_FrameNumber(run, tick));
    const WorldRgb fog = World_Rgb(WORLD_FOG_COLOUR);
    const uint32_t backdrop = (uint32_t)(fog.r << 16 | fog.g << 8 | fog.b);
    const double sine = Angle_Sin(frame->shown.alpha) / (double)FIXED_ONE,
                 cosine = Angle_Cos(frame->shown.alpha) / (double)FIXED_ONE;
    int32_t undrawn = 0;
    for (int32_t y = 0; y < size.h; y++) {
        const double below = y - size.h / 2.0,
                     fall = sine + cosine * below / focal_of(frame, size, below > 0);
        const bool meets_sea = fall * SURELY_DRAWN > CamPose_Eye(frame->shown).y;
        for (int32_t x = 0; x < size.w; x++) {
            const uint32_t pixel = picture.pixels[y * picture.stride + x] & 0xFFFFFF;
            undrawn += pixel == 0 || (meets_sea && pixel == backdrop) ? 1 : 0;
        }
    }
    return 100.0 * undrawn / size.w / size.h;
}

/* His pixels as an area where he stands, in cells of 512 by 512. Negative if he is out of the picture. */
static double area_of_hero(const EngineRun *with, const EngineRun *without, int32_t tick, CineRect size) {
    const IndexFrame *frame = Engine_Frame(with, tick);
    const CamPose pose = frame->shown;
    const CinePoint chest = {HERO.x, HERO.y + CHEST, HERO.z};
    const double depth =
        pose.distance +
        Lens_Turn(pose, (CinePoint){chest.x - pose.at.x, chest.y - pose.at.y, chest.z - pose.at.z}).z;
    const double pixel = depth / focal_of(frame, size, false) / 512;
    LensOffset offset;
    if (!Lens_Project(focal_of(frame, size, true), pose, chest, &offset) ||
        abs(offset.x) / LENS_PIXEL > size.w / 3 || abs(offset.y) / LENS_PIXEL > size.h / 3)
        return -1;
    return Engine_CountUnlike(with, without, tick, size) * pixel * pixel;
}

static double eye_height(const EngineRun *run, int32_t tick) {
    const CinePoint eye = CamPose_Eye(Engine_Frame(run, tick)->shown);
    return eye.y - Fixed_Clamp(Terrain_Height(&s_terrain, eye.x, eye.z), 0, INT32_MAX);
}

static size_t size_count(void) {
    return sizeof SIZES / sizeof *SIZES - (rounds() == 1 ? 1 : 0);
}

TEST(flights_anywhere_stay_above_the_ground_and_have_no_holes) {
    static Figures undrawn, heights;
    uint32_t seed = 11;
    for (size_t round = 0; round < (size_t)rounds() * size_count(); round++) {
        const CineRect size = SIZES[round % size_count()];
        const EngineRun *run = play(size, random_acts(&seed, false), true);
        for (size_t look = 0; tick_of(look); look++)
            note(&undrawn, percent_undrawn(run, tick_of(look), size));
        for (int32_t tick = FIRST_TICK; tick < FIRST_TICK + SHOTS * SHOT_TICKS; tick++)
            note(&heights, eye_height(run, tick));
    }
    report("percent undrawn", &undrawn);
    report("the eye's height over the ground", &heights);
    assert_true(undrawn.values[undrawn.count - 1] < 0.1);
    assert_true(heights.values[0] > VIEW_CLOSEST_NEAR);
}

TEST(close_shots_and_the_blends_out_of_them_keep_the_hero_whole) {
    static Figures undrawn, areas;
    uint32_t seed = 12;
    for (size_t round = 0; round < (size_t)rounds() * size_count(); round++) {
        const CineRect size = SIZES[round % size_count()];
        const char *acts = random_acts(&seed, true);
        const EngineRun *with = play(size, acts, true), *without = play(size, acts, false);
        for (size_t look = 0; tick_of(look); look++) {
            const double area = area_of_hero(with, without, tick_of(look), size);
            note(&undrawn, percent_undrawn(with, tick_of(look), size));
            if (area >= 0)
                note(&areas, area);
        }
    }
    report("percent undrawn", &undrawn);
    report("the hero's area", &areas);
    assert_true(undrawn.values[undrawn.count - 1] < 0.1);
    assert_true(areas.count > undrawn.count / 2 && areas.values[0] > 0.7);
}

int main(void) {
    Engine_Require();
    Terrain_Build(&s_terrain);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flights_anywhere_stay_above_the_ground_and_have_no_holes),
        cmocka_unit_test(close_shots_and_the_blends_out_of_them_keep_the_hero_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
