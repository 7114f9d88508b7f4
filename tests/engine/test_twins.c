/* Our exact fillers and transforms give what the engine's own do, also for what the island never asks of
 * them. CINE_TWINS says how many polygons and bodies to try. */
#include "support/engine.h"
#include "support/places.h"
#include "support/scratch.h"
#include "support/test.h"
#include "witness/witness.h"

#include <stdlib.h>

TEST(random_polygons_and_bodies_come_out_alike) {
    const char *path = Scratch_Path("report"), *count = getenv("CINE_TWINS");
    setenv(TWINS_REPORT, path, 1);
    setenv(TWINS_COUNT, count ? count : "200000", 1);
    setenv("LD_PRELOAD", PRELOADED_FILE, 1);
    Engine_Run(PATCHED, "ticks = 20\n" SMALL AT_START "2 = input up 30\n12 = " QUARTER_TURN "\n");
    unsetenv("LD_PRELOAD");
    assert_string_equal(Scratch_Read(path), "done\n");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_polygons_and_bodies_come_out_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
