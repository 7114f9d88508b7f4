/* Seeded handoffs of every kind, each against the stock engine's cut. By default a few are played in a few
 * cubes. CINE_SWEEP_ROUNDS=N plays N of each kind in every cube, and CINE_SWEEP_SEED=N plays others. */
#include "CINE/fixed.h"
#include "common/blob.h"
#include "support/engine.h"
#include "support/island_map.h"
#include "support/places.h"
#include "support/tally.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    SET_UP = 3,      /* ticks from entering the cube to placing the hero */
    SETTLED = 14,    /* and to the trial itself */
    SECOND = 62,     /* in ticks */
    DOORSTEP = 250,  /* from a zone's edge */
    SEEN_CUT = 10000 /* ten times a walk's picture change. A smaller cut is lost in the walk itself */
};

typedef struct {
    Blob script;
    int cube;
    int32_t tick; /* at which the next trial starts */
    uint32_t seed;
} Trials;

static void start_trial(Trials *trials, bool is_classic, CinePoint at, int32_t heading) {
    Blob_AddFormat(&trials->script, "%d = " CLOVERS "; cam_follow %d; cube %d\n", trials->tick, !is_classic,
                   trials->cube);
    Blob_AddFormat(&trials->script, "%d = teleport %d %d %d %d; " CENTER_CAMERA "\n", trials->tick + SET_UP,
                   at.x, at.y, at.z, heading);
    Blob_AddFormat(&trials->script, "%d = ", trials->tick + SETTLED);
}

static void end_trial(Trials *trials, int32_t ticks_to_handoff) {
    Blob_AddText(&trials->script, "\n");
    trials->tick += SETTLED + ticks_to_handoff + SECOND + 4;
}

/* Over the edge on that side, inwards or outwards, and on for a while. */
static void cross_edge(Trials *trials, WorldArea zone, int side, bool leaves, bool is_classic) {
    const int32_t out = leaves ? -DOORSTEP : DOORSTEP;
    int32_t x = Test_Random(&trials->seed, zone.x0 + 400, zone.x1 - 400);
    int32_t z = Test_Random(&trials->seed, zone.z0 + 400, zone.z1 - 400);
    if (side % 2)
        x = side == 1 ? zone.x0 - out : zone.x1 + out;
    else
        z = side == 0 ? zone.z0 - out : zone.z1 + out;
    const int32_t heading = side * 1024 + (leaves ? 2048 : 0) + Test_Random(&trials->seed, -250, 250);
    if (IslandMap_IsOutdoors(trials->cube) && !IslandMap_IsOpen(trials->cube, x, z))
        return;
    start_trial(trials, is_classic, IslandMap_Ground(trials->cube, x, z), Angle_Wrap(heading));
    Blob_AddText(&trials->script, "input up 36");
    end_trial(trials, 16);
}

static void cross_zones(Trials *trials) {
    CameraArea zone;
    for (int index = 0; IslandMap_CameraArea(trials->cube, index, &zone); index++) {
        for (int side = 0; side < 4; side++)
            cross_edge(trials, zone.area, side, false, false);
        for (int kind = 1; kind < 4 && !zone.is_scripted; kind++)
            cross_edge(trials, zone.area, Test_Random(&trials->seed, 0, 3), kind & 1, kind & 2);
    }
}

static void press_keys(Trials *trials, bool is_classic) {
    const CinePoint at = IslandMap_NearDecor(trials->cube, &trials->seed);
    start_trial(trials, is_classic, at, Test_Random(&trials->seed, 0, 4095));
    Blob_AddFormat(&trials->script, "teleport %d %d %d %d; " CENTER_CAMERA, at.x, at.y, at.z,
                   Test_Random(&trials->seed, 0, 4095));
    end_trial(trials, 0);

    const CinePoint other = IslandMap_Anywhere(trials->cube, &trials->seed);
    start_trial(trials, is_classic, other, Test_Random(&trials->seed, 0, 4095));
    Blob_AddText(&trials->script, QUARTER_TURN);
    end_trial(trials, 0);
}

/* Towards the edge of a picture that does not follow. */
static void walk_off(Trials *trials) {
    const int32_t walk = IslandMap_LongestWalk(trials->cube, 130);
    const bool is_outdoors = IslandMap_IsOutdoors(trials->cube);
    const CinePoint at = IslandMap_Anywhere(trials->cube, &trials->seed);
    const int32_t heading = Test_Random(&trials->seed, is_outdoors ? 0 : 2800, is_outdoors ? 4095 : 3350);
    start_trial(trials, true, at, Angle_Wrap(heading + Test_Random(&trials->seed, 1300, 2800)));
    Blob_AddFormat(&trials->script, "teleport %d %d %d %d; input up %d", at.x, at.y, at.z, heading, walk);
    Blob_AddFormat(&trials->script, "\n%d = " CENTER_CAMERA, trials->tick + SETTLED + walk + SECOND);
    end_trial(trials, walk + SECOND);
}

static struct {
    Tally ratios, lengths, small_peaks;
    int lurches, flaws; /* ratios of a third or more: our own, and where the engine changes the sea's fog */
} s_found;

/* The engine fogs the open sea as the cube that it drew last, and orders the cubes by the quarter that the
 * camera faces. So where cubes differ in fog, the sea changes as any camera turns into the next quarter. */
static bool changes_quarter(const IndexFrame *frame) {
    return Angle_Wrap(frame[0].shown.beta) / 1024 != Angle_Wrap(frame[-1].shown.beta) / 1024;
}

static void judge_blend(EnginePair pair, int cube, int32_t first, int32_t end, int32_t last_handoff) {
    const IndexFrame *frames = pair.patched->index.frames;
    int32_t cut = 0, peak = 0, peak_within_quarters = 0;
    for (int32_t i = first; i <= end; i++) {
        if (frames[i].tick == frames[i - 1].tick) /* the game's fade, during which no camera moves */
            continue;
        cut = Fixed_Clamp(pair.stock->index.frames[i].change, cut, INT32_MAX);
        peak = Fixed_Clamp(frames[i].change, peak, INT32_MAX);
        if (!changes_quarter(&frames[i]))
            peak_within_quarters = Fixed_Clamp(frames[i].change, peak_within_quarters, INT32_MAX);
    }
    Tally_Add(&s_found.lengths, frames[end].tick - frames[last_handoff].tick);
    if (cut < SEEN_CUT) {
        Tally_Add(&s_found.small_peaks, peak / 1000.0);
        return;
    }
    Tally_Add(&s_found.ratios, (double)peak / cut);
    if (3 * peak < cut)
        return;
    const char *flaw = 3 * peak_within_quarters < cut ? ", where the sea's fog changes" : "";
    ++*(*flaw ? &s_found.flaws : &s_found.lurches);
    print_message("cube %d, tick %d, %s: %.1f against %.1f%s\n", cube, frames[first].tick,
                  frames[first].reason, peak / 1000.0, cut / 1000.0, flaw);
}

/* Blends that overlap count as one. One that a cut ends, as on drowning, does not count. */
static void judge_run(EnginePair pair, int cube) {
    const Index *index = &pair.patched->index;
    assert_int_equal(index->count, pair.stock->index.count);
    for (int32_t first = 1; first < index->count; first++) {
        if (strncmp(index->frames[first].reason, "blend:", 6) != 0)
            continue;
        int32_t end = first, last_handoff = first;
        for (; end + 1 < index->count && index->frames[end].blending; end++)
            if (index->frames[end].reason[0])
                last_handoff = end;
        if (strncmp(index->frames[end].reason, "cut:", 4) != 0)
            judge_blend(pair, cube, first, end, last_handoff);
        first = end;
    }
}

static void sweep_cube(int cube, int32_t round, bool is_whole) {
    Trials trials = {.cube = cube,
                     .seed = (uint32_t)(Tally_Number("CINE_SWEEP_SEED", 1) * 9973 + round * 31 + cube)};
    if (is_whole)
        cross_zones(&trials);
    if (IslandMap_IsOutdoors(cube))
        press_keys(&trials, false);
    if (IslandMap_IsOutdoors(cube) && is_whole)
        press_keys(&trials, true);
    if (is_whole || !IslandMap_IsOutdoors(cube))
        walk_off(&trials);
    judge_run(Engine_RunBoth("ticks = %d\n[cfg]\nFollowCamBlendClassic = 1\nFollowCamBlendInterior = 1\n"
                             "[script]\n0 = skipmodals 1\n%s",
                             trials.tick, Blob_Text(trials.script)),
              cube);
    Blob_Free(&trials.script);
}

TEST(no_handoff_is_a_lurch) {
    static const int FEW[] = {1, 2, 11, 15};
    const int32_t rounds = Tally_Number("CINE_SWEEP_ROUNDS", 0);
    for (int32_t round = 0; round < rounds; round++)
        for (int i = 0; i < ISLAND_PLAYED_CUBES; i++)
            sweep_cube(ISLAND_CUBES[i], round, true);
    for (int i = 0; !rounds && i < WORLD_COUNT(FEW); i++)
        sweep_cube(FEW[i], 0, false);

    print_message(
        "%d handoffs: median %.3f of the cut, worst %.3f, %d at a third or over, %d by the sea's fog\n",
        (int)s_found.ratios.count, Tally_Median(&s_found.ratios), Tally_Most(&s_found.ratios),
        s_found.lurches + s_found.flaws, s_found.flaws);
    print_message("%d with a cut under %d: median peak %.1f, worst %.1f\n", (int)s_found.small_peaks.count,
                  SEEN_CUT / 1000, Tally_Median(&s_found.small_peaks), Tally_Most(&s_found.small_peaks));
    print_message("lengths in ticks: median %.0f, longest %.0f\n", Tally_Median(&s_found.lengths),
                  Tally_Most(&s_found.lengths));
    assert_true(s_found.ratios.count >= 6);
    assert_true(Tally_Median(&s_found.ratios) < 0.25);
    assert_int_equal(s_found.lurches, 0);
    assert_true(Tally_Most(&s_found.lengths) <= SECOND);
    Tally_Free(&s_found.ratios);
    Tally_Free(&s_found.lengths);
    Tally_Free(&s_found.small_peaks);
}

/* The game paints the ground black where its camera stands in a hill. A blend draws that ground. */
TEST(a_hole_in_the_games_picture_dissolves_as_a_blend_leaves_it_or_ends_on_it) {
    static const struct {
        const char *place;
        int32_t tick_of_hole;
    } WALKS[] = {{"23037 1024 30458 1950", 13}, {"24326 1024 28581 935", 129}};
    const CineRect screen = {0, 0, 640, 480};
    for (int i = 0; i < WORLD_COUNT(WALKS); i++) {
        const int32_t tick = WALKS[i].tick_of_hole;
        const EnginePair pair = Engine_RunBoth("ticks = 130\nkeep = %d\n[script]\n0 = cam_follow 1; cube 10\n"
                                               "3 = teleport %s; " CENTER_CAMERA "\n14 = input up 36\n",
                                               tick, WALKS[i].place);
        const int32_t black = Engine_CountColour(pair.stock, tick, screen, 0);
        assert_true(black > screen.w * screen.h / 50);
        assert_int_equal(Engine_CountColour(pair.patched, tick, screen, 0), black);
        assert_true(4 * Engine_PeakChange(pair.patched, 14, 129) < Engine_PeakChange(pair.stock, 14, 129));
    }
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_handoff_is_a_lurch),
        cmocka_unit_test(a_hole_in_the_games_picture_dissolves_as_a_blend_leaves_it_or_ends_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
