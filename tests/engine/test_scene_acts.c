/* Each kind of element of a timeline, in the real engine. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <glob.h>
#include <stdlib.h>

#define GUIDE "[actor guide]\nslot = 2\n"
#define GUEST "[actor guest]\nentity = 16\npos = 17408, 0, 9216\n"

enum {
    SOUTH_ACTORS = 5,
    WALK = 1 /* the guide's animation, as the engine's files number it */
};

static const EngineRun *play(int32_t ticks, const char *scene) {
    return Engine_Run(PATCHED, "ticks = %d\nkeep = 11, %d\nmod = %s\n" AT_START PLAY_AT_12, ticks, ticks - 1,
                      Mod_Make("%s", scene));
}

static int32_t count_colour(const EngineRun *run, CineRect part, uint32_t colour) {
    return Engine_CountColour(run, run->index.frames[run->index.count - 1].tick, part, colour);
}

TEST(a_moving_actor_faces_its_way_walks_and_lands_exactly) {
    const char *scene =
        GUIDE "pos = 16384, 0, 9216\n[timeline]\n0 = guide move to=2000,0,0 ref=local for=0.64\n";
    const EngineRun *midway = play(32, scene), *after = play(70, scene);
    assert_int_equal(Engine_Actor(midway, 2, "x"), 16384 + 1000);
    assert_int_equal(Engine_Actor(midway, 2, "beta"), 1024);
    assert_int_equal(Engine_Actor(midway, 2, "anim"), WALK);
    assert_int_equal(Engine_Actor(after, 2, "x"), 16384 + 2000);
    assert_int_equal(Engine_Actor(after, 2, "z"), 9216);
    assert_int_not_equal(Engine_Actor(after, 2, "anim"), WALK);
}

TEST(it_keeps_to_the_ground) {
    const EngineRun *driven = play(
        32, "[actor hero]\nslot = 0\n[timeline]\n0 = hero move to=26000,0,12000 for=0.2\n9 = game wait\n");
    const EngineRun *dropped = Engine_Run(STOCK, "ticks = 60\n" AT_START "1 = teleport 26000 %d 12000\n",
                                          Engine_Actor(driven, 0, "y") + 100);
    assert_true(Engine_Actor(driven, 0, "y") > 1200);
    assert_int_equal(Engine_Actor(driven, 0, "y"), Engine_Actor(dropped, 0, "y"));
}

TEST(a_scenes_own_actor_is_seen_and_goes_with_it) {
    const char *scene =
        GUEST "active = no\n[timeline]\n0.16 = guest modify spawn\n0.32 = game set var=200 value=1\n";
    const EngineRun *run = play(50, scene), *stock = Engine_Run(STOCK, "ticks = 50\n" AT_START);
    const Comparison *comparison = Engine_Compare(stock, run);
    assert_int_equal(Engine_Number(play(25, scene), "num_objects"), SOUTH_ACTORS + 1);
    assert_int_equal(Engine_Number(run, "num_objects"), SOUTH_ACTORS);
    assert_int_equal(comparison->range_count, 1);
    assert_int_equal(comparison->ranges[0].first, Engine_FrameNumber(run, 21));
    assert_int_equal(comparison->ranges[0].last, Engine_FrameNumber(run, 30));
}

TEST(an_action_plays_and_a_killed_actor_stays_dead) {
    const char *scene = GUIDE "[timeline]\n0 = guide action anim=15\n0.3 = guide modify kill\n";
    assert_int_equal(Engine_Actor(play(20, scene), 2, "anim"), 9);
    assert_int_equal(Engine_Actor(play(40, scene), 2, "life"), 0);
    assert_int_equal(Engine_Actor(play(40, scene), 2, "body"), -1);
}

TEST(a_driven_actor_fires_no_zone_and_goes_on_with_its_track_afterwards) {
    const EngineRun *crossing =
        play(60, "[actor hero]\nslot = 0\n[timeline]\n0 = hero move to=16384,0,24000 for=0.6\n");
    assert_int_equal(Engine_Actor(crossing, 0, "z"), 24000);
    assert_int_equal(Engine_CubeVar(crossing, 0), 0);

    const char *const route = "ticks = %d\nmod = %s\n" AT_START "0 = cube 2\n" PLAY_AT_12;
    const char *mod = Mod_Make(
        "[actor porter]\nslot = 2\npos = 12000, 256, 12416\n[timeline]\n0.5 = porter action anim=0\n");
    assert_int_equal(Engine_Actor(Engine_Run(PATCHED, route, 40, mod), 2, "x"), 12000);
    assert_true(Engine_Actor(Engine_Run(PATCHED, route, 80, mod), 2, "x") < 11500);
}

TEST(images_have_transparency_and_obey_their_layer) {
    const EngineRun *run =
        play(20, "[image front]\npath = blue.png\npos = 100, 100\nlayer = 2\n"
                 "[image back]\npath = red.png\npos = 110, 100\nlayer = 1\n[timeline]\n9 = game wait\n");
    assert_int_equal(Engine_Pixel(run, 19, 105, 110), Engine_Pixel(run, 11, 105, 110));
    assert_int_equal(Engine_Pixel(run, 19, 115, 110), MOD_RED);
    assert_int_equal(Engine_Pixel(run, 19, 125, 110), MOD_BLUE);
    assert_int_equal(Engine_Pixel(run, 19, 145, 110), MOD_RED);
}

#define WORDS_AT_100(text) \
    "[text line]\ntext = " text "\npos = 100, 100\nwidth = 200\ncolour = FF00FF\n[timeline]\n"

TEST(text_wraps_keeps_its_accents_and_stays_while_the_camera_moves) {
    const CineRect first = {100, 100, 200, 38}, second = {100, 138, 200, 38}, all = {0, 0, 640, 480};
    const EngineRun *plain = play(20, WORDS_AT_100("Ca va, tres bien merci") "9 = game wait\n");
    const EngineRun *french = play(20, WORDS_AT_100("Ça va, très bien merci") "9 = game wait\n");
    const EngineRun *moving =
        play(40, WORDS_AT_100("Ça va, très bien merci") "0 = camera move beta=0 for=1\n");
    assert_true(count_colour(plain, second, 0xFF00FF) > 100);
    assert_int_equal(count_colour(plain, first, 0xFF00FF) + count_colour(plain, second, 0xFF00FF),
                     count_colour(plain, all, 0xFF00FF));
    assert_true(count_colour(french, first, 0xFF00FF) > count_colour(plain, first, 0xFF00FF));
    assert_int_equal(count_colour(moving, first, 0xFF00FF), count_colour(french, first, 0xFF00FF));
}

TEST(bars_are_ours_and_leave_the_games_cinema_mode_alone) {
    const EngineRun *run = play(50, "[cutscene]\nbars = yes\n[timeline]\n9 = game wait\n");
    assert_int_equal(count_colour(run, (CineRect){0, 0, 640, 40}, 0), 640 * 40);
    assert_int_equal(count_colour(run, (CineRect){0, 440, 640, 40}, 0), 640 * 40);
    assert_int_equal(count_colour(run, (CineRect){0, 40, 640, 1}, 0), 0);
    assert_int_equal(Engine_Number(run, "camera.cine"), 0);
}

TEST(the_camera_blends_in_and_out_unless_the_scene_cuts) {
    const EngineRun *stock = Engine_Run(STOCK, "ticks = 100\n" AT_START);
    const EngineRun *blends =
        play(100, "[timeline]\n0 = camera move beta=1200 for=0\n0.7 = camera release\n");
    const EngineRun *cuts = play(100, "[timeline]\n0 = camera modify beta=1200\n0.7 = camera release cut\n");
    assert_string_equal(Engine_Reasons(blends, 12), "blend:timeline");
    assert_int_equal(Engine_Frame(blends, 50)->shown.beta, 1200);
    assert_int_equal(Engine_Frame(cuts, 12)->shown.beta, 1200);
    assert_true(2 * Engine_PeakChange(blends, 12, 99) < Engine_PeakChange(cuts, 12, 99));
    assert_same_from(stock, blends, 86);
    assert_same_from(stock, cuts, 55);
}

TEST(each_wipe_closes_at_half_its_time_and_opens_on_the_game) {
    static const char *const EFFECTS[] = {"circle", "star", "fade"};
    const EngineRun *stock = Engine_Run(STOCK, "ticks = 60\n" AT_START);
    for (int i = 0; i < 3; i++) {
        const char *mod = Mod_Make("[timeline]\n0 = screen change_scene effect=%s for=0.64\n", EFFECTS[i]);
        const EngineRun *run =
            Engine_Run(PATCHED, "ticks = 60\nkeep = 11, 26, 31\nmod = %s\n" AT_START PLAY_AT_12, mod);
        assert_int_equal(Engine_CountColour(run, 31, (CineRect){0, 0, 640, 480}, 0), 640 * 480);
        assert_int_equal(Engine_Pixel(run, 26, 5, 5) == 0, i < 2);
        assert_int_equal(Engine_Pixel(run, 26, 350, 240) == Engine_Pixel(run, 11, 350, 240), i < 2);
        assert_same_from(stock, run, 51);
    }
}

TEST(a_scene_splits_the_screen_and_stores_nothing_of_it) {
    const EngineRun *run =
        play(20, GUEST
             "[timeline]\n0 = screen split layout=grid columns=2 rows=1 follow=-,guest\n9 = game wait\n");
    assert_int_equal(count_colour(run, (CineRect){315, 0, 10, 480}, 0), 10 * 480);
    assert_true(count_colour(run, (CineRect){325, 10, 305, 460}, 0) < 500);
    assert_contains(Scratch_Read(Engine_Path(run, "user/lba2.cfg")), "SplitLayout: auto");
}

TEST(indoors_the_camera_scrolls_and_warns_of_angles) {
    const char *mod = Mod_Make(
        "[map hall]\ncube = 2\n[timeline]\n0 = camera modify to=9000,256,15000 beta=0\n9 = game wait\n");
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 30\nmod = %s\n" AT_START PLAY_AT_12, mod);
    assert_int_equal(Engine_Number(run, "scene.cube"), 2);
    assert_int_equal(Engine_Frame(run, 29)->shown.at.x, 9000);
    assert_contains(run->log, "scene.ini:4: warning: indoors the camera only scrolls");
}

TEST(a_screenshot_shows_the_overlay) {
    const char *mod = Mod_Make("[image card]\npath = red.png\npos = 100, 100\n[timeline]\n9 = game wait\n");
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 20\nkeep = 15\nmod = %s\n" AT_START PLAY_AT_12 "16 = screenshot\n", mod);
    const CinePicture presented = Engine_Pixels(run, Engine_FrameNumber(run, 15));
    glob_t found;
    assert_int_equal(glob(Engine_Path(run, "user/*/*/*.png"), 0, NULL, &found), 0);
    assert_int_equal(rename(found.gl_pathv[0], Engine_Path(run, "frames/000000.png")), 0);
    globfree(&found);
    assert_int_equal(Engine_Pixel(run, 15, 110, 110), MOD_RED);
    assert_memory_equal(Engine_Pixels(run, 0).pixels, presented.pixels, sizeof *presented.pixels * 640 * 480);
}

TEST(the_sample_chain_plays_through_into_the_hall) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 930\nsize = 320x240\nmod = " SAMPLE_MOD "\n" AT_GATE
                                               "270 = press space\n");
    assert_lacks(run->log, ".ini:");
    assert_int_equal(Engine_Number(run, "scene.cube"), 2);
    assert_int_equal(Engine_Number(run, "num_objects"), 3);
    assert_int_equal(Engine_Actor(run, 0, "x"), 13824);
    assert_int_equal(Engine_Var(run, 200), 1);
    assert_int_equal(Engine_Var(run, 201), 7);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moving_actor_faces_its_way_walks_and_lands_exactly),
        cmocka_unit_test(it_keeps_to_the_ground),
        cmocka_unit_test(a_scenes_own_actor_is_seen_and_goes_with_it),
        cmocka_unit_test(an_action_plays_and_a_killed_actor_stays_dead),
        cmocka_unit_test(a_driven_actor_fires_no_zone_and_goes_on_with_its_track_afterwards),
        cmocka_unit_test(images_have_transparency_and_obey_their_layer),
        cmocka_unit_test(text_wraps_keeps_its_accents_and_stays_while_the_camera_moves),
        cmocka_unit_test(bars_are_ours_and_leave_the_games_cinema_mode_alone),
        cmocka_unit_test(the_camera_blends_in_and_out_unless_the_scene_cuts),
        cmocka_unit_test(each_wipe_closes_at_half_its_time_and_opens_on_the_game),
        cmocka_unit_test(a_scene_splits_the_screen_and_stores_nothing_of_it),
        cmocka_unit_test(indoors_the_camera_scrolls_and_warns_of_angles),
        cmocka_unit_test(a_screenshot_shows_the_overlay),
        cmocka_unit_test(the_sample_chain_plays_through_into_the_hall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
