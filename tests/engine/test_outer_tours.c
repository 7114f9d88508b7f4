/* On each tour of the outer island, the patched engine plays the stock game and shows it outside its
 * blends. */
#include "support/engine.h"
#include "support/test.h"

#include <stdbool.h>

static bool has_blends(const EngineRun *run) {
    for (int32_t frame = 0; frame < run->index.count; frame++)
        if (run->index.frames[frame].blending)
            return true;
    return false;
}

static void assert_tour_unchanged(const char *name) {
    const EnginePair pair = {Engine_RunFile(STOCK, name, NULL), Engine_RunFile(PATCHED, name, NULL)};
    assert_string_equal(Engine_State(pair.patched), Engine_State(pair.stock));
    if (has_blends(pair.patched))
        assert_differs_in_blends(pair);
    else
        assert_same_frames(pair.stock, pair.patched);
}

TEST(the_gallery) {
    assert_tour_unchanged("gallery");
}

TEST(the_highland) {
    assert_tour_unchanged("highland");
}

TEST(the_harbour) {
    assert_tour_unchanged("harbour");
}

TEST(the_lava) {
    assert_tour_unchanged("lava");
}

TEST(the_buggy) {
    assert_tour_unchanged("buggy");
}

TEST(the_crowd) {
    assert_tour_unchanged("crowd");
}

TEST(the_holomap) {
    assert_tour_unchanged("holomap");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gallery), cmocka_unit_test(the_highland), cmocka_unit_test(the_harbour),
        cmocka_unit_test(the_lava),    cmocka_unit_test(the_buggy),    cmocka_unit_test(the_crowd),
        cmocka_unit_test(the_holomap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
