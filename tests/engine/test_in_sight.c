/* Nobody is lost on a seeded random walk. By default a few are played in a few cubes. CINE_SWEEP_ROUNDS=N
 * plays N rounds in every cube, and CINE_SWEEP_SEED=N plays others. */
#include "CINE/fixed.h"
#include "common/blob.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/island_map.h"
#include "support/places.h"
#include "support/scratch.h"
#include "support/tally.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    WALK_TICKS = 400,
    SETTLED = 14,      /* ticks after the start of a walk */
    DYING = 150,       /* before a clover. From then on the game itself sinks the hero and makes him blink */
    PUMP_TICKS = 20,   /* a pitch that sinks again so soon after rising is pumping */
    BLEND_PEAK = 12000 /* a third of the median cut */
};

typedef struct {
    int32_t ticks, seen, outlined;
} Count;

static struct {
    Count count[2][2]; /* by player less 1, and by whether it is outdoors */
    Tally shares[2];   /* of each walk outdoors in which the player is seen */
    Tally peaks;       /* of the picture change in each move of the hero's camera */
    int32_t pumps;
} s_found;

static void add_steps(Blob *script, int cube, int32_t player, int32_t start, uint32_t *seed) {
    static const uint32_t STEPS[] = {
        PLAYER_UP,    PLAYER_UP,  PLAYER_UP | PLAYER_LEFT, PLAYER_UP | PLAYER_RIGHT, PLAYER_LEFT,
        PLAYER_RIGHT, PLAYER_DOWN};
    int32_t leash = IslandMap_LongestWalk(cube, WALK_TICKS);
    for (int32_t tick = start + SETTLED, ticks; tick < start + WALK_TICKS; tick += ticks + 1) {
        uint32_t buttons = STEPS[Test_Random(seed, 0, WORLD_COUNT(STEPS) - 1)];
        ticks = Fixed_Clamp(Test_Random(seed, 15, 70), 1, start + WALK_TICKS - tick);
        leash -= buttons & (PLAYER_UP | PLAYER_DOWN) ? ticks : 0;
        buttons = leash < 0 && player == 1 ? PLAYER_LEFT : buttons;
        Blob_AddFormat(script, "%d = %s 0x%x %d\n", tick, player == 1 ? "input" : "player input 2", buttons,
                       ticks);
    }
}

/* For each tick, the first letter of what the trace last said of that player in their own view. */
static char *read_sightings(const EngineRun *run, int32_t player, int32_t ticks) {
    static const char OPENING[] = "cam_avoid: tick ";
    const char *whose = Scratch_Keep(Memory_Format(" view %d player %d: ", player, player));
    char *sights = memset(Memory_Resize(NULL, (size_t)ticks + 1, 1), '?', (size_t)ticks + 1);
    for (char *at = strstr(run->log, OPENING); at; at = strstr(at, OPENING)) {
        const int32_t tick = Fixed_Clamp(strtol(at + strlen(OPENING), &at, 10), 0, ticks);
        const char *word = at + strlen(whose);
        if (!strncmp(at, whose, strlen(whose)))
            memset(sights + tick, !strncmp(word, "out ", 4) ? '?' : *word, (size_t)(ticks - tick));
    }
    return sights;
}

static int32_t end_of_walk(const EngineRun *run, int32_t start) {
    for (int32_t i = Engine_FrameNumber(run, start + SETTLED);
         i < run->index.count && run->index.frames[i].tick < start + WALK_TICKS + DYING; i++)
        if (!strcmp(run->index.frames[i].reason, "cut:clover"))
            return run->index.frames[i].tick - DYING;
    return start + WALK_TICKS;
}

/* The game's own cutscenes and dialogues do not count. */
static void count_walk(const EngineRun *run, const char *sights, int cube, int32_t player, int32_t start) {
    const int32_t end = end_of_walk(run, start);
    Count walk = {0, 0, 0};
    for (int32_t i = Engine_FrameNumber(run, start + SETTLED); i < run->index.count; i++) {
        const IndexFrame *frame = &run->index.frames[i];
        if (frame->tick >= end || frame->tick == frame[-1].tick || frame->shows == SHOWS_GAME)
            continue;
        walk.ticks++;
        walk.seen += sights[frame->tick] == 's';
        walk.outlined += sights[frame->tick] == 'o';
    }
    const bool is_outdoors = IslandMap_IsOutdoors(cube);
    Count *count = &s_found.count[player - 1][is_outdoors];
    *count = (Count){count->ticks + walk.ticks, count->seen + walk.seen, count->outlined + walk.outlined};
    if (is_outdoors && walk.ticks)
        Tally_Add(&s_found.shares[player - 1], -100.0 * walk.seen / walk.ticks);
    if (walk.seen + (is_outdoors ? 0 : walk.outlined) < walk.ticks)
        print_message("cube %d, player %d, from tick %d: outlined in %d ticks and lost in %d\n", cube, player,
                      start, walk.outlined, walk.ticks - walk.seen - walk.outlined);
}

/* Outside blends and cuts, the pitch moves only to avoid something. */
static void judge_moves(const EngineRun *run, int32_t start) {
    const int32_t end = end_of_walk(run, start);
    int32_t peak = 0, last_rise = -PUMP_TICKS;
    for (int32_t i = Engine_FrameNumber(run, start + SETTLED); i < run->index.count; i++) {
        const IndexFrame *frame = &run->index.frames[i];
        const bool is_own = frame->tick < end && frame->tick != frame[-1].tick && !frame->blending &&
                            !frame[-1].blending && !frame->reason[0] && frame->shows != SHOWS_GAME;
        const int32_t rise = is_own ? frame->shown.alpha - frame[-1].shown.alpha : 0;
        if (rise || (is_own && frame->shown.distance != frame[-1].shown.distance))
            peak = Fixed_Clamp(frame->change, peak, INT32_MAX);
        s_found.pumps += rise < 0 && frame->tick - last_rise < PUMP_TICKS;
        last_rise = rise > 0 ? frame->tick : rise < 0 ? -PUMP_TICKS : last_rise;
    }
    if (peak)
        Tally_Add(&s_found.peaks, peak / 1000.0);
}

static void walk_in(int cube, int32_t player, int32_t walks, uint32_t seed) {
    Blob script = {0};
    for (int32_t start = 0; start < walks * WALK_TICKS; start += WALK_TICKS) {
        const CinePoint at = IslandMap_NearDecor(cube, &seed);
        Blob_AddFormat(&script, "%d = " CLOVERS "; cube %d\n%d = teleport %d %d %d %d; " CENTER_CAMERA "\n",
                       start, cube, start + 3, at.x, at.y, at.z, Test_Random(&seed, 0, 4095));
        if (player > 1)
            Blob_AddFormat(&script, "%d = player input 2 0x%x 1\n", start + 5, PLAYER_REGROUP);
        /* Players walk through each other, and no camera can show one who stands inside the hero. */
        const CinePoint away = IslandMap_Anywhere(cube, &seed);
        if (player > 1)
            Blob_AddFormat(&script, "%d = teleport %d %d %d\n", start + 8, away.x, away.y, away.z);
        add_steps(&script, cube, player, start, &seed);
    }
    const EngineRun *run = Engine_Run(
        PATCHED, "ticks = %d\n[script]\n0 = skipmodals 1; cam_follow 1; cam_blend_trace 1; %s\n%s",
        walks * WALK_TICKS, player == 1 ? "cam_avoid 1" : "player add; split grid 2 1", Blob_Text(script));
    char *sights = read_sightings(run, player, walks * WALK_TICKS);
    for (int32_t start = 0; start < walks * WALK_TICKS; start += WALK_TICKS) {
        count_walk(run, sights, cube, player, start);
        if (player == 1 && IslandMap_IsOutdoors(cube))
            judge_moves(run, start);
    }
    free(sights);
    Blob_Free(&script);
}

static void sweep(int32_t player) {
    static const int FEW[] = {1, 2, 15};
    const int32_t rounds = Tally_Number("CINE_SWEEP_ROUNDS", 0), seed = Tally_Number("CINE_SWEEP_SEED", 1);
    for (int i = 0; i < (rounds ? ISLAND_PLAYED_CUBES : WORLD_COUNT(FEW)); i++) {
        const int cube = rounds ? ISLAND_CUBES[i] : FEW[i];
        walk_in(cube, player,
                !rounds                      ? 1
                : IslandMap_IsOutdoors(cube) ? 3 * rounds
                                             : rounds,
                (uint32_t)(seed * 9973 + cube * 31 + player));
    }
    const Count *indoors = &s_found.count[player - 1][0], *outdoors = &s_found.count[player - 1][1];
    Tally *shares = &s_found.shares[player - 1];
    print_message(
        "outdoors, of %d ticks: seen in %d, outlined in %d. Of a walk, median %.1f%%, worst %.1f%%\n",
        outdoors->ticks, outdoors->seen, outdoors->outlined, -Tally_Median(shares), -Tally_Most(shares));
    print_message("indoors, of %d ticks: seen in %d, outlined in %d\n", indoors->ticks, indoors->seen,
                  indoors->outlined);
    Tally_Free(shares);
    assert_true(outdoors->ticks >= WALK_TICKS && indoors->ticks >= WALK_TICKS / 2);
    assert_int_equal(outdoors->seen + outdoors->outlined, outdoors->ticks);
    assert_int_equal(indoors->seen + indoors->outlined, indoors->ticks);
    assert_true(100 * outdoors->seen >= 99 * outdoors->ticks);
}

TEST(the_hero_is_always_seen_with_cam_avoid) {
    sweep(1);
}

TEST(his_camera_neither_hurries_nor_pumps) {
    print_message("in %d walks it moved. Peak picture change: median %.1f, worst %.1f. It pumped %d times\n",
                  (int)s_found.peaks.count, Tally_Median(&s_found.peaks), Tally_Most(&s_found.peaks),
                  s_found.pumps);
    assert_true(s_found.peaks.count > 0);
    assert_true(Tally_Most(&s_found.peaks) * 1000 <= BLEND_PEAK);
    assert_int_equal(s_found.pumps, 0);
    Tally_Free(&s_found.peaks);
}

TEST(so_is_an_extra_player_without_it) {
    sweep(2);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_is_always_seen_with_cam_avoid),
        cmocka_unit_test(his_camera_neither_hurries_nor_pumps),
        cmocka_unit_test(so_is_an_extra_player_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
