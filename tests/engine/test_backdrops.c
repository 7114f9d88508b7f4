/* A still view among many keeps its landscape, which must not show. */
#include "support/engine.h"
#include "support/places.h"
#include "support/test.h"

#define SIXTEEN "ticks = 60\n" AT_START "0 = cube 1\n12 = split grid 4 4; split follow 2 6; input up 48\n"

/* A change of margin has every view drawn afresh. */
TEST(a_kept_view_is_as_one_drawn_afresh) {
    const EngineRun *kept = Engine_Run(PATCHED, SIXTEEN);
    const EngineRun *fresh = Engine_Run(PATCHED, SIXTEEN "39 = split margin 12\n40 = split margin 10\n");
    assert_int_not_equal(Engine_Frame(kept, 39)->hash, Engine_Frame(fresh, 39)->hash);
    assert_int_not_equal(Engine_Frame(kept, 39)->hash, Engine_Frame(kept, 40)->hash);
    assert_same_from(kept, fresh, 40);
}

TEST(a_change_of_cube_keeps_nothing) {
    const EngineRun *kept = Engine_Run(PATCHED, SIXTEEN "30 = cube 0\n");
    const EngineRun *fresh =
        Engine_Run(PATCHED, SIXTEEN "28 = split margin 12\n30 = cube 0\n32 = split margin 10\n");
    assert_int_equal(Engine_Frame(kept, 32)->hash, Engine_Frame(fresh, 32)->hash);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kept_view_is_as_one_drawn_afresh),
        cmocka_unit_test(a_change_of_cube_keeps_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
