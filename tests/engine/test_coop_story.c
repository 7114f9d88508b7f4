/* Co-op in the real engine: the story, the hero's part in it, saves and recordings. */
#include "support/coop.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    NORTH = 0,
    EAST = 1024,
    SOUTH = 2048,
    WEST = 3072
};

/* The vault's cube variables, and its game variables. */
enum {
    PRESSES,
    IS_PRESSED,
    HAS_TICKET,
    HAS_PASS,
    TURNED_AWAY,
    DOOR_STAGE,
    IS_RICH,
    SKIPS = 221,
    ESCAPES
};

static const Stance START = {{16384, 1024, 8192}, NORTH}, VAULT_DOOR = {{22528, 256, 16896}, WEST},
                    INN_DOOR = {{16384, 256, 11264}, NORTH};

#define HERO_LEADS "200: normal, ball, hero, leads"
#define SWAP(tick) #tick " = input 0x200 100; player input 2 regroup 100\n"

static void assert_story_is_whole(const EngineRun *run) {
    assert_int_equal(Engine_Var(run, SKIPS), 0);
    assert_int_equal(Engine_Var(run, ESCAPES), 0);
}

/* How many frames were shown while the ticks stood still, as they do in a dialogue. */
static int32_t held_frames(const EngineRun *run, int32_t from, int32_t to) {
    return Engine_FrameNumber(run, to) - Engine_FrameNumber(run, from) - (to - from);
}

TEST(he_talks_and_the_lead_goes_back) {
    const EngineRun *run = CoopRun_Play((CoopRoute){9, VAULT_DOOR, {{19968, 256, 16900}, SOUTH}, 160},
                                        "20 = player input 2 search 2\n30 = coop\n");
    assert_int_equal(Engine_CubeVar(run, HAS_PASS), 1);
    assert_contains(CoopRun_Status(run, 0, 2), "leads");
    assert_string_equal(CoopRun_Status(run, 1, 1), HERO_LEADS);
}

TEST(he_reads_a_sign_once_however_long_he_holds_the_key) {
    const CoopRoute route = {6, INN_DOOR, {{18944, 256, 13400}, NORTH}, 100};
    const int32_t tapped = held_frames(CoopRun_Play(route, "20 = player input 2 search 1\n"), 10, 99);
    assert_true(tapped > 0);
    assert_int_equal(held_frames(CoopRun_Play(route, "20 = player input 2 search 60\n"), 10, 99), tapped);
}

TEST(he_sets_off_a_cutscene_and_the_hero_joins_him_after_it) {
    const EngineRun *run = CoopRun_Play((CoopRoute){0, START, {{16384, 1024, 21500}, NORTH}, 500},
                                        "20 = player input 2 up 30\n100 = coop\n");
    assert_contains(CoopRun_Status(run, 0, 1), "watches");
    assert_int_equal(Engine_CubeVar(run, 0), 2);
    assert_true(CoopRun_Apart(run, 1, 2) < 1900);
}

TEST(he_sets_off_timelines_by_a_box_and_by_one_press_of_the_action_key) {
    const char *const scene = "[trigger]\ncube = 0\n%s\n[timeline]\n0 = game add var=200 value=1\n";
    const char *box = Mod_Make(scene, "box = 15000,0,24000, 18000,3000,25000"),
               *action = Mod_Make(scene, "box = 15000,0,23300, 18000,3000,25000\naction = yes");
    const CoopRoute route = {0, START, {{16384, 1024, 23500}, NORTH}, 100};
    assert_int_equal(
        Engine_Var(CoopRun_Play(route, "1 = cine_dir %s\n20 = player input 2 up 70\n", box), 200), 1);
    assert_int_equal(
        Engine_Var(CoopRun_Play(route, "1 = cine_dir %s\n60 = player input 2 search 1\n", action), 200), 1);
}

TEST(only_the_hero_takes_an_exit_and_he_takes_the_lead_back_for_it) {
    const Stance by_edge = {{16384, 1024, 31900}, NORTH}, by_gate = {{20480, 1024, 6800}, NORTH};
    const EngineRun *stays = CoopRun_Play((CoopRoute){0, START, by_edge, 100}, "20 = player input 2 up 70\n");
    const EngineRun *leaves = CoopRun_Play((CoopRoute){0, by_edge, by_gate, 140},
                                           "20 = player input 2 up 30\n60 = coop; input up 70\n");
    assert_int_equal(Engine_Number(stays, "scene.cube"), 0);
    assert_contains(CoopRun_Status(leaves, 0, 2), "leads");
    assert_int_equal(Engine_Number(leaves, "scene.cube"), 1);
}

TEST(a_plate_stays_pressed_while_anybody_stands_on_it) {
    const Stance on_plate = {{23000, 256, 16200}, NORTH}, by_plate = {{23000, 256, 16900}, SOUTH};
    const EngineRun *run = CoopRun_Play((CoopRoute){9, on_plate, {{22300, 256, 16900}, WEST}, 200},
                                        "20 = player input 2 up 150\n180 = player input 2 search 2\n");
    assert_int_equal(Engine_CubeVar(run, PRESSES), 1);
    assert_int_equal(Engine_CubeVar(run, IS_PRESSED), 1);
    /* So the story cannot see him at the turnstile, and he waits at its edge. */
    assert_in_range(Engine_Player(run, 2).x, 21504, 21560);
    assert_int_equal(Engine_CubeVar(run, HAS_TICKET), 0);

    run = CoopRun_Play((CoopRoute){9, on_plate, by_plate, 300},
                       "20 = player input 2 up 20\n60 = input up 30\n");
    assert_true(Engine_Player(run, 1).z > 16900);
    assert_int_equal(Engine_CubeVar(run, PRESSES), 1);
    assert_int_equal(Engine_CubeVar(run, IS_PRESSED), 1);
}

TEST(one_who_follows_the_hero_through_a_zone_does_not_repeat_its_speech) {
    const CoopRoute route = {1, {{14080, 1024, 2750}, NORTH}, {{14080, 1045, 900}, NORTH}, 200};
    const int32_t once = held_frames(CoopRun_Play(route, "10 = input up 70\n"), 9, 199);
    const EngineRun *run = CoopRun_Play(route, "10 = input up 70\n25 = player input 2 up 130\n");
    assert_true(once > 0 && Engine_Player(run, 2).z > 4608);
    assert_int_equal(held_frames(run, 9, 199), once);
}

TEST(nobody_slips_past_a_guard_who_is_busy_with_another) {
    for (int32_t lag = 0; lag <= 40; lag += 10) {
        const EngineRun *run =
            CoopRun_Play((CoopRoute){9, {{22528, 256, 17400}, WEST}, {{22528, 256, 17000}, WEST}, 500},
                         "10 = input up 480\n%d = player input 2 up 440\n", 10 + lag);
        assert_true(Engine_CubeVar(run, TURNED_AWAY) > 1);
        assert_true(Engine_Player(run, 2).x > 17920);
        assert_story_is_whole(run);
    }
}

#define THROUGH_THE_TRAP "10 = varcube 3 1; player input 2 sporty 1\n12 = player input 2 up 175\n"

TEST(a_door_that_shuts_for_good_behind_one_player_leaves_nobody_outside) {
    const CoopRoute route = {9, {{22528, 256, 17400}, WEST}, VAULT_DOOR, 420};
    const char *const ENDINGS[] = {"", "250 = player input 2 regroup 1\n", "200 = input search 2\n",
                                   "250 = player remove 2\n300 = player add\n"};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        const EngineRun *run = CoopRun_Play(route, THROUGH_THE_TRAP "%s", ENDINGS[i]);
        assert_int_equal(Engine_CubeVar(run, DOOR_STAGE), 2);
        assert_true(Engine_Player(run, 1).x < 14848 && Engine_Player(run, 2).x < 14848);
        assert_story_is_whole(run);
    }
}

TEST(a_borrowed_lead_who_dies_spends_no_clover_and_rewinds_nothing) {
    /* He gives the plate its due, steps back, and walks into the water beside its bridge. */
    for (int32_t clovers = 0; clovers <= 2; clovers += 2) {
        const EngineRun *run =
            CoopRun_Play((CoopRoute){3, {{5400, 512, 15200}, WEST}, {{5300, 512, 16600}, WEST}, 400},
                         "3 = vargame 251 %d\n10 = player input 2 up 20\n35 = coop; player input 2 left 32\n"
                         "70 = player input 2 up 70\n150 = coop\n",
                         clovers);
        assert_contains(CoopRun_Status(run, 0, 2), "leads");
        assert_contains(CoopRun_Status(run, 1, 2), "down");
        assert_int_equal(CoopRun_Life(run, 2), 200);
        assert_int_equal(Engine_Var(run, COOP_CLOVERS), clovers);
        assert_int_equal(Engine_CubeVar(run, 0), 1);
    }
}

TEST(a_borrowed_lead_who_drives_into_the_sea_is_brought_back_with_the_buggy_for_no_clover) {
    const EngineRun *run =
        CoopRun_Play((CoopRoute){14, {{12000, 1024, 6000}, NORTH}, START, 620},
                     "3 = vargame 251 0\n20 = player input 2 search 2\n30 = player input 2 up 450\n"
                     "40 = key space 3 700\n");
    assert_contains(Engine_Reasons(run, 30), "clover");
    assert_int_equal(Engine_Var(run, COOP_CLOVERS), 0);
    assert_int_equal(Engine_Number(run, "scene.cube"), 14);
    assert_true(CoopRun_Life(run, 2) > 0);
}

TEST(the_hero_dies_at_the_cost_of_a_clover_whoever_leads) {
    const EngineRun *run = CoopRun_Play(
        (CoopRoute){3, {{25200, 512, 16896}, WEST}, {{5300, 512, 16600}, WEST}, 200},
        "3 = vargame 251 2\n10 = player input 2 up 20\n35 = coop; input up 40\n150+60 = press space\n");
    assert_contains(CoopRun_Status(run, 0, 2), "leads");
    assert_int_equal(Engine_Var(run, COOP_CLOVERS), 1);
    assert_in_range(Engine_Player(run, 1).x, 24576, 25200);
}

TEST(two_who_hold_the_button_swap_the_hero) {
    const Stance by_edge = {{16384, 1024, 31000}, NORTH};
    const CoopRoute route = {0, by_edge, by_edge, 260};
    const EngineRun *run = CoopRun_Play(route, SWAP(10) "90 = coop\n120 = coop; player input 2 up 120\n");
    assert_contains(CoopRun_Status(run, 0, 1), "hero");
    assert_contains(CoopRun_Status(run, 1, 2), "hero");
    assert_int_equal(Engine_Number(run, "scene.cube"), 1);
    assert_int_equal(Engine_Number(CoopRun_Play(route, SWAP(10) "120 = input up 120\n"), "scene.cube"), 0);
    assert_string_equal(CoopRun_Status(CoopRun_Play(route, SWAP(10) SWAP(130)), -1, 1), HERO_LEADS);
}

/* ---- Saves and recordings ---- */

static const EngineRun *load_in_stock(const EngineRun *saved) {
    return Engine_Run(STOCK, "ticks = 60\n" SMALL "load = %s\n",
                      Engine_Path(saved, "user/save/bugs/here.lba"));
}

TEST(a_save_holds_the_hero_alone_and_loads_in_a_stock_engine) {
    const CoopRoute route = {5, {{23040, 256, 16896}, WEST}, {{21504, 256, 18000}, SOUTH}, 190};
    const EngineRun *saved = CoopRun_Play(route, "3 = vargame 1 1\n10 = player input 2 search 2\n"
                                                 "20 = player input 2 throw 40\n64 = coop; savebug here\n");
    const EngineRun *loaded = load_in_stock(saved);
    assert_contains(CoopRun_Status(saved, 0, 2), "leads");
    assert_int_equal(Engine_Number(saved, "throws"), 1);
    assert_int_equal(Engine_Number(loaded, "hero.x"), 23040);
    assert_int_equal(Engine_Number(loaded, "scene.num_objects"), Engine_Number(saved, "scene.num_objects"));

    saved = CoopRun_Play(route, SWAP(10) "120 = player input 2 up 40\n180 = savebug here\n");
    assert_int_equal(Engine_Number(load_in_stock(saved), "hero.x"), Engine_Player(saved, 2).x);
    assert_int_equal(Engine_Player(saved, 1).x, 23040);
}

#define BRAWL \
    "10 = player input 2 aggressive 1; input up 100\n12 = player input 2 up 60\n80 = player hold 2 run\n"

TEST(a_recording_states_the_mode_and_replays_exactly_whatever_is_set) {
    const EngineRun *recorded =
        Engine_Run(PATCHED, "ticks = 300\nrecord = yes\n" SMALL "[cfg]\nCoop = 1\n" AT_START
                            "0 = cube 5\n3 = player add\n" BRAWL);
    const EngineRun *replayed =
        Engine_Run(PATCHED, SMALL "replay = %s\n", Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    assert_int_equal(Engine_Frame(recorded, 290)->hash, Engine_Frame(replayed, 290)->hash);
    assert_lacks(Scratch_Read(Engine_Path(replayed, "user/lba2.cfg")), "Coop: 1");
}

TEST(a_recording_that_begins_while_player_2_is_the_hero_and_leads_replays) {
    const char *path = Scratch_Path("begun-late.rec");
    const EngineRun *recorded =
        CoopRun_Play((CoopRoute){9, VAULT_DOOR, {{22528, 256, 16600}, WEST}, 400},
                     SWAP(5) "110 = player input 2 up 36\n150 = coop; rec start %s\n"
                             "170 = player input 2 up 50; input down 20\n250 = rec stop\n260 = rec play %s\n",
                     path, path);
    assert_contains(CoopRun_Status(recorded, 0, 2), "hero, leads");
    assert_contains(recorded->log, "98 ticks checked, first hash mismatch -1");
}

TEST(its_digest_covers_every_player) {
    const EngineRun *recorded = Engine_Run(PATCHED, "ticks = 40\nrecord = yes\n" SMALL AT_START
                                                    "0 = coop 1\n3 = player add; player add; player add\n");
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        const EngineRun *replayed =
            Engine_Run(PATCHED, SMALL "replay = %s\n[script]\n20 = player input %d left 5\n",
                       Engine_Path(recorded, "recording.rec"), player);
        assert_in_range(replayed->index.end.replay_mismatch, 18, 26);
    }
}

TEST(with_coop_0_a_recording_replays_on_a_stock_engine) {
    const EngineRun *recorded = Engine_Run(PATCHED, "ticks = 200\nrecord = yes\n" SMALL AT_START
                                                    "0 = cube 5\n3 = player add\n" BRAWL);
    assert_replayed(recorded,
                    Engine_Run(STOCK, SMALL "replay = %s\n", Engine_Path(recorded, "recording.rec")));
}

TEST(alone_coop_1_changes_nothing) {
    const EnginePair pair =
        Engine_RunBoth("ticks = 200\n" SMALL "[script]\n0 = cube 5; coop 1\n10 = input up 150\n");
    assert_same_frames(pair.stock, pair.patched);
    assert_string_equal(Engine_State(pair.stock), Engine_State(pair.patched));
}

int main(void) {
    CoopRun_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_talks_and_the_lead_goes_back),
        cmocka_unit_test(he_reads_a_sign_once_however_long_he_holds_the_key),
        cmocka_unit_test(he_sets_off_a_cutscene_and_the_hero_joins_him_after_it),
        cmocka_unit_test(he_sets_off_timelines_by_a_box_and_by_one_press_of_the_action_key),
        cmocka_unit_test(only_the_hero_takes_an_exit_and_he_takes_the_lead_back_for_it),
        cmocka_unit_test(a_plate_stays_pressed_while_anybody_stands_on_it),
        cmocka_unit_test(one_who_follows_the_hero_through_a_zone_does_not_repeat_its_speech),
        cmocka_unit_test(nobody_slips_past_a_guard_who_is_busy_with_another),
        cmocka_unit_test(a_door_that_shuts_for_good_behind_one_player_leaves_nobody_outside),
        cmocka_unit_test(a_borrowed_lead_who_dies_spends_no_clover_and_rewinds_nothing),
        cmocka_unit_test(
            a_borrowed_lead_who_drives_into_the_sea_is_brought_back_with_the_buggy_for_no_clover),
        cmocka_unit_test(the_hero_dies_at_the_cost_of_a_clover_whoever_leads),
        cmocka_unit_test(two_who_hold_the_button_swap_the_hero),
        cmocka_unit_test(a_save_holds_the_hero_alone_and_loads_in_a_stock_engine),
        cmocka_unit_test(a_recording_states_the_mode_and_replays_exactly_whatever_is_set),
        cmocka_unit_test(a_recording_that_begins_while_player_2_is_the_hero_and_leads_replays),
        cmocka_unit_test(its_digest_covers_every_player),
        cmocka_unit_test(with_coop_0_a_recording_replays_on_a_stock_engine),
        cmocka_unit_test(alone_coop_1_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
