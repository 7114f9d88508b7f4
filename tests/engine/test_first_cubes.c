/* Captures, recordings and saves made on the island of 0.1 must not notice what has been added to it. */
#include "support/engine.h"
#include "support/test.h"

/* The numbers are those of the stock engine on the island that 0.1 writes. */
TEST(cubes_0_to_2_keep_their_frames_and_random_draws) {
    const EngineRun *run = Engine_RunFile(STOCK, "first-cubes", NULL);
    assert_int_equal(run->index.count, 952);
    assert_int_equal(run->index.end.draws, 4571);
#ifdef __x86_64__ /* the engine's pixels match only on one architecture */
    uint64_t digest = 0;
    for (int32_t i = 0; i < run->index.count; i++)
        digest = 31 * digest + run->index.frames[i].hash;
    assert_int_equal(digest, 0xb41253cc707c2ff0u);
#endif
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cubes_0_to_2_keep_their_frames_and_random_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
