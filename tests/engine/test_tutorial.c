/* The steps of docs/modding.md, with the files that it lists. */
#include "common/files.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tutorial.h"

#include <string.h>

#define ROUTE "step = 100\n" SMALL "mod = %s\n[script]\n0 = skipmodals 1\n"
#define AGREE "2 = teleport 13800 1024 25800; cine answer help 1\n5 = press space\n"
#define HEAR_BARD "55 = teleport 14800 1024 16900\n"
/* Enter takes the first answer that shows. */
#define REPORT                                                                                      \
    "85 = teleport 13800 1024 25800; skipmodals 0\n90 = press space\n90+40 = press enter\n90+80 = " \
    "press enter\n90+120 = press enter\n130 = cine vars\n"

enum {
    BARD_AFTER = 6 /* the south cube's variable */
};

TEST(the_first_scene_keeps_its_answer_until_it_is_taken_back) {
    const EngineRun *run = Engine_Run(
        PATCHED, "ticks = 60\n" ROUTE AGREE "55 = cine vars; cine set ferry asked 0\n56 = cine vars\n",
        Tutorial_Mods(2));
    const char *agreed = strstr(run->log, "ferry.asked = 1");
    assert_non_null(agreed);
    assert_contains(agreed, "ferry.asked = 0");
    assert_int_equal(Engine_Actor(run, 0, "z"), 24000);
}

TEST(a_flown_cut_and_a_glide_go_into_its_file) {
    const char *mod = Tutorial_Mods(2);
    Engine_Run(PATCHED,
               "ticks = 40\n" ROUTE "2 = cine edit ferry/meet\n6 = press p\n9 = cine seek 0\n12 = press f\n"
               "15 = press i\n20 = cine seek 3.5\n23 = press w\n27 = press shift 6\n29 = press i\n",
               mod);
    const char *file = Scratch_Read(Scratch_Keep(Files_Join(mod, "ferry/meet.ini")));
    assert_contains(file, "0 = camera modify to=");
    assert_contains(file, "for=3.5 ease=smooth");
}

TEST(only_a_hero_who_has_heard_the_bard_is_paid) {
    const char *mod = Tutorial_Mods(TUTORIAL_FILES);
    const EngineRun *heard = Engine_Run(PATCHED, "ticks = 132\n" ROUTE AGREE HEAR_BARD REPORT, mod);
    assert_contains(heard->log, "ferry.way = 1");
    assert_int_equal(Engine_Number(heard, "gold"), 30);
    const EngineRun *unheard = Engine_Run(PATCHED, "ticks = 132\n" ROUTE AGREE REPORT, mod);
    assert_contains(unheard->log, "ferry.way = 0");
    assert_int_equal(Engine_Number(unheard, "gold"), 0);
}

TEST(its_way_to_hold_a_script_is_safe_in_a_stock_engine) {
    const char *const route = "ticks = %d\n" SMALL "mod = %s\n" AT_BARD "12 = press w\n",
                      *mod = Mod_Make("%s", Tutorial_Listing(TUTORIAL_FILES));
    const EnginePair early = Engine_RunBoth(route, 30, mod);
    assert_int_equal(Engine_CubeVar(early.stock, BARD_AFTER), 1);
    assert_int_equal(Engine_CubeVar(early.patched, BARD_AFTER), 0);
    assert_int_equal(Engine_CubeVar(Engine_Run(PATCHED, route, 150, mod), BARD_AFTER), 1);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_scene_keeps_its_answer_until_it_is_taken_back),
        cmocka_unit_test(a_flown_cut_and_a_glide_go_into_its_file),
        cmocka_unit_test(only_a_hero_who_has_heard_the_bard_is_paid),
        cmocka_unit_test(its_way_to_hold_a_script_is_safe_in_a_stock_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
