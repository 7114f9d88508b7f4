/* Seeded random play in every cube of the island, stock beside patched, which is what `verify` does.
 * CINE_PLAY_ROUNDS=3 plays each cube at every step, at full length. CINE_PLAY_SEED gives other
 * plays. */
#include "island/island.h"
#include "support/engine.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

static const char *setting(const char *name, const char *usual) {
    const char *value = getenv(name);
    return value ? value : usual;
}

/* A busy machine may make a play slow, so that is the one finding that does not count here. */
static void assert_plays_alike(bool rain, const char *cubes) {
    static const char *const FAULTS[] = {"the patched engine crashes", "the patched engine hangs", "differs",
                                         "does not repeat itself"};
    const char *island = Scratch_Path("island-%d", rain), *path = Scratch_Path("report-%d.txt", rain);
    assert_true(Island_Write(island, rain));
    Run_Program(WORDS(CINE_PROGRAM, "verify", "--game-dir", island, "--stock", Engine_Program(STOCK),
                      "--engine", Engine_Program(PATCHED), "-o", path, "--cubes", cubes, "--seed",
                      setting("CINE_PLAY_SEED", "1"), "--rounds", setting("CINE_PLAY_ROUNDS", "1"), "--ticks",
                      getenv("CINE_PLAY_ROUNDS") ? "300" : "60"),
                &(RunOptions){.seconds = 7200});
    const char *report = Scratch_Read(path);
    assert_contains(report, "\nFinished: ");
    assert_lacks(report, " 0 just after our views");
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++)
        assert_lacks(report, FAULTS[i]);
}

TEST(in_every_cube) {
    assert_plays_alike(false, "0-255");
}

TEST(in_the_rain) {
    assert_plays_alike(true, "0-1");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_cube),
        cmocka_unit_test(in_the_rain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
