/* The layout `auto`, in the frames that the engine presents. CINE_SWEEP_ROUNDS=N plays N walks in every cube,
 * and CINE_SWEEP_SEED=N plays others. */
#include "CINE/fixed.h"
#include "common/blob.h"
#include "support/engine.h"
#include "support/island_map.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/tally.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS = 500,
    SETTLED = 14,
    VIEWS = 4
};

/* Mostly running, so that they part. */
static void add_steps(Blob *script, int32_t player, uint32_t *seed) {
    for (int32_t tick = SETTLED, ticks; tick < TICKS; tick += ticks + 1) {
        const int32_t turn = Test_Random(seed, 1, 60);
        ticks = turn + Test_Random(seed, 60, 200);
        Blob_AddFormat(script, "%d = player input %d %s %d\n", tick, player, turn % 2 ? "left" : "right",
                       turn);
        if (tick + turn + 1 < TICKS)
            Blob_AddFormat(script, "%d = player input %d up+run %d\n", tick + turn + 1, player, ticks - turn);
    }
}

static bool is_in_any(const bool views[VIEWS + 1]) {
    return views[1] || views[2] || views[3] || views[4];
}

/* The ticks in which the trace has some player in no view. A view that has gone is last heard of as it
 * shrinks, with nobody in it. */
static int32_t count_lost(const EngineRun *run, int32_t players) {
    static const char OPENING[] = "cam_avoid: tick ";
    bool is_in[PLAYERS_MAX + 1][VIEWS + 1] = {{false}};
    int32_t lost = 0, before = SETTLED;
    for (char *at = strstr(run->log, OPENING);; at = strstr(at, OPENING)) {
        const int32_t tick = at ? (int32_t)strtol(at + strlen(OPENING), &at, 10) : TICKS;
        for (int32_t player = 1; player <= players && tick > before; player++)
            lost += is_in_any(is_in[player]) ? 0 : tick - before;
        before = Fixed_Clamp(tick, before, TICKS);
        if (!at)
            return lost;
        const int32_t view = Fixed_Clamp(strtol(at + strlen(" view "), &at, 10), 0, VIEWS);
        const int32_t player = Fixed_Clamp(strtol(at + strlen(" player "), &at, 10), 0, PLAYERS_MAX);
        is_in[player][view] = strncmp(at, ": out ", strlen(": out ")) != 0;
    }
}

TEST(nobody_is_lost_as_players_scatter) {
    static const int FEW[] = {1, 2};
    const int32_t rounds = Tally_Number("CINE_SWEEP_ROUNDS", 0);
    const int32_t walks = rounds ? rounds * ISLAND_PLAYED_CUBES : WORLD_COUNT(FEW);
    uint32_t seed = (uint32_t)Tally_Number("CINE_SWEEP_SEED", 1);
    int32_t lost = 0, divided = 0;
    for (int32_t walk = 0; walk < walks; walk++) {
        const int cube = rounds ? ISLAND_CUBES[walk % ISLAND_PLAYED_CUBES] : FEW[walk];
        const int32_t players = PLAYERS_MAX - walk % 3;
        Blob script = {0};
        for (int32_t player = 2; player <= players; player++) {
            Blob_AddText(&script, "5 = player add\n");
            add_steps(&script, player, &seed);
        }
        const EngineRun *run =
            Engine_Run(PATCHED, "ticks = %d\n" AT_START "0 = skipmodals 1; cam_blend_trace 1; cube %d\n%s",
                       TICKS, cube, Blob_Text(script));
        const int32_t lost_here = count_lost(run, players);
        if (lost_here)
            print_message("cube %d, %d players: lost in %d ticks\n", cube, players, lost_here);
        lost += lost_here;
        divided += strstr(run->log, " view 2 player ") != NULL;
        Blob_Free(&script);
    }
    print_message("%d walks, of which %d divided: a player was lost in %d ticks\n", walks, divided, lost);
    assert_true(divided > 0);
    assert_int_equal(lost, 0);
}

TEST(it_stands_further_back_as_it_rises_over_the_barn) {
    const EngineRun *run = Engine_Run(
        PATCHED, "ticks = 300\n" AT_START "0 = cam_blend_trace 1; cube 1\n5 = player add; player add\n"
                 "14 = player input 3 right 20\n35 = player input 3 up+run 190\n");
    assert_true(Engine_Frame(run, 299)->shown.alpha > 600);
    assert_int_equal(count_lost(run, 3), 0);
}

TEST(joining_dividing_and_leaving_change_the_picture_far_less_than_a_cut) {
    static const char ROUTE[] =
        "ticks = 420\n" SMALL AT_START "12 = player add\n14 = player input 2 up+run 300\n"
        "330 = split; player remove 2\n";
    const EngineRun *run = Engine_Run(PATCHED, "%s", ROUTE);
    const EngineRun *cut = Engine_Run(PATCHED, "%s13 = split grid 2 1\n", ROUTE);
    print_message("peak picture change %.1f, against %.1f for a typed layout\n",
                  Engine_PeakChange(run, 12, 419) / 1000.0, Engine_PeakChange(cut, 12, 419) / 1000.0);
    assert_contains(run->log, "view 2: ");
    assert_true(3 * Engine_PeakChange(run, 12, 419) < Engine_PeakChange(cut, 12, 419));
    assert_string_equal(Engine_State(run), Engine_State(cut));
}

static const char *stored_layout(const char *cfg, const char *line) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 3\n" SMALL "cfg = %s\n[script]\n1 = %s\n", cfg, line);
    return Engine_Path(run, "user/lba2.cfg");
}

TEST(the_layout_that_0_1_stored_by_default_becomes_auto_once) {
    const char *usual = Scratch_Write("usual.cfg", "SplitLayout: off\r\n");
    const char *chosen = Scratch_Write("chosen.cfg", "SplitLayout: voronoi\r\n");
    assert_contains(Scratch_Read(stored_layout(usual, "split")), "SplitLayout: auto");
    assert_contains(Scratch_Read(stored_layout(stored_layout(usual, "split off"), "split")),
                    "SplitLayout: off");
    assert_contains(Scratch_Read(stored_layout(chosen, "split")), "SplitLayout: voronoi");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_lost_as_players_scatter),
        cmocka_unit_test(it_stands_further_back_as_it_rises_over_the_barn),
        cmocka_unit_test(joining_dividing_and_leaving_change_the_picture_far_less_than_a_cut),
        cmocka_unit_test(the_layout_that_0_1_stored_by_default_becomes_auto_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
