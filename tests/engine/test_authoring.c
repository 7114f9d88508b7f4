/* `cine edit`, `cine fly` and the commands that find numbers, in the real engine. */
#include "CINE/ui/input.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/virtual_pads/play.h"

#include <stdio.h>
#include <string.h>

#define TINY "size = 320x200\n"

enum {
    PAD_STICK_UP = 1039
};

static const CineRect WHOLE = {0, 0, 320, 200};

static const char *line_with(const EngineRun *run, const char *start) {
    const char *line = strstr(run->log, start);
    assert_non_null(line);
    return Scratch_Keep(Memory_Format("%.*s", (int)strcspn(line, "\r\n"), line));
}

static void assert_same_actors(const EngineRun *a, const EngineRun *b, int32_t count) {
    static const char *const KEYS[] = {"x", "y", "z", "beta", "life"};
    for (int32_t slot = 0; slot < count; slot++)
        for (size_t key = 0; key < sizeof KEYS / sizeof *KEYS; key++)
            assert_int_equal(Engine_Actor(a, slot, KEYS[key]), Engine_Actor(b, slot, KEYS[key]));
}

TEST(editing_leaves_the_game_as_it_found_it) {
    const char *mod = Mod_Make("[trigger]\ncube = 0\nvar = 205\nvalue = 1\nonce = yes\ndone_var = 206\n"
                               "[actor hero]\nslot = 0\n[actor keeper]\nslot = 3\n[timeline]\n"
                               "0 = hero move to=2000,0,0 ref=local for=0.3\n0.1 = keeper modify kill\n"
                               "0.2 = game set var=207 value=1\n0.4 = screen change_scene path=next.ini\n");
    Mod_Add(mod, "next.ini", "[map m]\ncube = 2\n[timeline]\n0.1 = game set var=208 value=1\n");
    const char *const route = "ticks = %d\nstep = 50\n" TINY "mod = %s\n[script]\n1 = vargame 209 7\n%s";
    const char *const edit = "2 = cine edit scene\n20 = key 78 2\n35 = key 78 2\n43 = key esc 2 3\n";
    const EngineRun *within = Engine_Run(PATCHED, route, 44, mod, edit);
    assert_int_equal(Engine_Number(within, "scene.cube"), 2);
    assert_int_equal(Engine_Var(within, 208), 1);

    const EngineRun *left = Engine_Run(PATCHED, route, 60, mod, edit);
    const EngineRun *untouched = Engine_Run(PATCHED, route, 60, mod, "");
    assert_int_equal(Engine_Number(left, "scene.cube"), 0);
    for (int32_t var = 205; var <= 209; var++)
        assert_int_equal(Engine_Var(left, var), Engine_Var(untouched, var));
    assert_same_actors(left, untouched, 2);
    assert_int_equal(Engine_Actor(left, 3, "life"), Engine_Actor(untouched, 3, "life"));

    const EngineRun *played =
        Engine_Run(PATCHED, route, 130, mod, Scratch_Keep(Memory_Format("%s55 = vargame 205 1\n", edit)));
    assert_int_equal(Engine_Var(played, 208), 1);
}

TEST(a_fault_is_on_screen_while_editing) {
    const char *mod = Mod_Make("[timeline]\n1 = game sit\n");
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 10\nkeep = 8\n" TINY "mod = %s\n[script]\n2 = cine edit scene\n", mod);
    const uint32_t panel = Engine_Pixel(run, 8, 10, 190);
    assert_true(panel >> 16 > 0x80 && (panel >> 8 & 0xFF) < 0x40);
}

TEST(a_key_of_the_editors_closes_a_box_and_leaves_its_line_to_come) {
    const char *mod = Mod_Make("[timeline]\n0.1 = game say text=Hello.\n+0 = game set var=207 value=1\n");
    const char *const route =
        "ticks = 30\nstep = 100\n" TINY "mod = %s\n[script]\n2 = cine edit scene\n3+20 = press p 8\n%s";
    const EngineRun *paused = Engine_Run(PATCHED, route, mod, "");
    assert_int_equal(Engine_Var(paused, 207), 0);
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, "20 = press p\n20+20 = press space\n"), 207),
                     1);
}

TEST(a_click_on_the_time_bar_counts_however_short_it_is) {
    const char *mod = Mod_Make("[timeline]\n1 = game set var=207 value=1\n8 = game set var=207 value=2\n");
    const char *route =
        Scratch_Keep(Memory_Format("ticks = 20\n" TINY "mod = %s\n[script]\n4 = cine edit scene\n", mod));
    assert_int_equal(Engine_Var(VirtualPads_Play(route, "12 160 click;"), 207), 1);
    assert_int_equal(Engine_Var(VirtualPads_Play(route, "2 160 click;"), 207), 0);
}

TEST(flying_holds_the_game_and_leaving_puts_all_back) {
    const char *const route = "ticks = %d\nkeep = %d\n" TINY "[script]\n0 = cube %d\n%s";
    const int32_t cubes[] = {0, 2, 15};
    for (size_t i = 0; i < sizeof cubes / sizeof *cubes; i++) {
        const EngineRun *flown =
            Engine_Run(PATCHED, route, 80, 78, cubes[i],
                       "20 = cine fly\n22 = key 26 20; key 48 20; key 27 20\n50 = cine fly\n");
        const EngineRun *still = Engine_Run(PATCHED, route, 50, 48, cubes[i], "");
        assert_same_actors(flown, still, 3);
        assert_int_equal(Engine_Frame(flown, 78)->hash, Engine_Frame(still, 48)->hash);
    }
}

TEST(a_flown_shot_gives_the_same_picture_as_its_line) {
    static const UiKey KEYS[] = {UI_KEY_W,    UI_KEY_A, UI_KEY_S,     UI_KEY_D,
                                 UI_KEY_Q,    UI_KEY_E, UI_KEY_LEFT,  UI_KEY_UP,
                                 UI_KEY_DOWN, UI_KEY_X, UI_KEY_RIGHT, UI_KEY_RIGHT_BRACKET};
    static const int32_t CUBES[] = {0, 2, 11, 3, 10, 1};
    for (uint32_t trial = 0; trial < sizeof CUBES / sizeof *CUBES; trial++) {
        uint32_t seed = trial + 1;
        char keys[200] = "";
        for (int i = 0; i < 4; i++)
            snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%d = key %d %d\n", 94 + i,
                     (int)KEYS[Test_Random(&seed, 0, sizeof KEYS / sizeof *KEYS - 1)],
                     (int)Test_Random(&seed, 2, 16));
        const char *const route =
            "ticks = 122\nkeep = 89,117\nstep = 40\n" TINY "mod = %s\n[script]\n0 = cube %d\n%s%s";
        const EngineRun *flown =
            Engine_Run(PATCHED, route, Mod_Make("[timeline]\n1 = game wait\n"), CUBES[trial],
                       "90 = cine fly\n92 = key 11 2\n118 = cine pose\n", keys);
        const char *mod = Mod_Make("[cutscene]\nbars = no\n[timeline]\n%s\n9 = game wait\n",
                                   line_with(flown, "0 = camera modify"));
        const EngineRun *played = Engine_Run(PATCHED, route, mod, CUBES[trial], "85 = cine play scene\n", "");
        /* The game was held as tick 89 left it. By then the labels of a cube's start, which flying hides,
         * have gone. A pond may be a step on. */
        assert_in_range(Engine_CountUnlikeIn(Engine_Pixels(played, Engine_FrameNumber(played, 89)),
                                             Engine_Pixels(flown, Engine_FrameNumber(flown, 117)), WHOLE),
                        0, CUBES[trial] == 0 ? 300 : 0);
    }
}

TEST(a_pad_takes_a_photo_with_no_card_and_steps_the_game) {
    const char *const route = "ticks = 40\n" TINY "[script]\n2 = cine fly\n4 = key %d 5\n%s";
    const EngineRun *run = Engine_Run(PATCHED, route, PAD_STICK_UP, "12 = key pad-a 2\n16 = key pad-a 2\n");
    assert_false(CamPose_Equal(Engine_Frame(run, 3)->shown, Engine_Frame(run, 11)->shown));
    size_t size, second_size;
    const char *photo = Scratch_ReadBytes(Engine_Path(run, "user/save/shoot/photo-0001.png"), &size);
    const char *second = Scratch_ReadBytes(Engine_Path(run, "user/save/shoot/photo-0002.png"), &second_size);
    assert_int_equal(size, second_size); /* the first one's notice is not in it */
    assert_memory_equal(photo, second, size);

    const EngineRun *stepped = Engine_Run(
        PATCHED, route, PAD_STICK_UP,
        "10 = key pad-y 2\n22 = key pad-x 1\n24 = key pad-x 1\n26 = key pad-x 1\n28 = key pad-x 1\n");
    assert_int_equal(Engine_Frame(stepped, 20)->hash, Engine_Frame(stepped, 15)->hash);
    assert_int_not_equal(Engine_Frame(stepped, 30)->hash, Engine_Frame(stepped, 20)->hash);
    assert_int_equal(Engine_Frame(stepped, 30)->hash, Engine_Frame(stepped, 38)->hash);
}

TEST(actors_and_their_animations_can_be_found_and_tried) {
    const char *const route = "ticks = 30\nkeep = 28\n" TINY "[script]\n2 = cine actors\n%s";
    const EngineRun *plain = Engine_Run(PATCHED, route, "");
    assert_non_null(strstr(line_with(plain, "slot 3: entity "), " at 12800 0 "));
    assert_non_null(strstr(line_with(plain, "slot 0: entity 0 body 0 at "), ", anims 0 1 "));
    assert_true(Engine_CountUnlike(plain, Engine_Run(PATCHED, route, "4 = cine anim 0 28\n"), 28, WHOLE) > 0);
    const EngineRun *labelled = Engine_Run(PATCHED, route, "4 = cine labels 1\n");
    assert_true(Engine_CountColour(labelled, 28, WHOLE, 0x50E0F0) > 100);
    assert_string_equal(Engine_State(labelled), Engine_State(plain));
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editing_leaves_the_game_as_it_found_it),
        cmocka_unit_test(a_fault_is_on_screen_while_editing),
        cmocka_unit_test(a_key_of_the_editors_closes_a_box_and_leaves_its_line_to_come),
        cmocka_unit_test(a_click_on_the_time_bar_counts_however_short_it_is),
        cmocka_unit_test(flying_holds_the_game_and_leaving_puts_all_back),
        cmocka_unit_test(a_flown_shot_gives_the_same_picture_as_its_line),
        cmocka_unit_test(a_pad_takes_a_photo_with_no_card_and_steps_the_game),
        cmocka_unit_test(actors_and_their_animations_can_be_found_and_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
