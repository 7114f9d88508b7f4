/* rules.ini, in the engine. */
#include "common/memory.h"
#include "support/engine.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

/* Into the forced zone, and backwards out of it. */
#define THROUGH_THE_ZONE \
    "ticks = 190\nsize = 320x240\n" BEFORE_FORCED_ZONE "12 = input up 20\n90 = input down 40\n"

static const char *mod_with(const char *rules) {
    const char *folder = Scratch_Folder();
    Scratch_Write(Scratch_Keep(Memory_Format("%s/rules.ini", folder)), rules);
    return folder;
}

static const EngineRun *under(const char *rules, const char *more) {
    return Engine_Run(PATCHED, "mod = %s\n" THROUGH_THE_ZONE "%s", mod_with(rules), more);
}

static int32_t blend_length(const EngineRun *run, const char *reason) {
    const int32_t first = Engine_TickOf(run, reason);
    int32_t tick = first;
    while (Engine_Frame(run, tick)->blending)
        tick++;
    return tick - first;
}

TEST(a_zone_cuts_in_and_glides_out) {
    const EnginePair pair =
        Engine_RunBoth("mod = %s\n" THROUGH_THE_ZONE, mod_with("[cube 0 zone 1]\nin = cut\nout = 45\n"));
    const int32_t in = Engine_TickOf(pair.patched, "cut:zone_in");
    assert_true(Engine_Frame(pair.patched, in)->change > 20000);
    assert_int_equal(blend_length(pair.patched, "blend:zone_out"), 45);
    assert_differs_in_blends(pair);
    assert_int_equal(Engine_Compare(pair.stock, pair.patched)->range_count, 1);
}

TEST(a_zone_overrides_its_cube_key_by_key) {
    const EngineRun *run =
        under("[cube 0]\nin = 12\nout = 20\n[cube 0 zone 1]\nin = 50\n[cube 1]\nout = cut\n", "");
    assert_int_equal(blend_length(run, "blend:zone_in"), 50);
    assert_int_equal(blend_length(run, "blend:zone_out"), 20);
}

TEST(the_ease_shows_in_the_picture) {
    const EngineRun *slow = under("[cube 0]\nin = 30\nease = in\n", "");
    const EngineRun *fast = under("[cube 0]\nin = 30\nease = out\n", "");
    const int32_t in = Engine_TickOf(slow, "blend:zone_in");
    assert_true(Engine_PeakChange(fast, in + 1, in + 2) > 3 * Engine_PeakChange(slow, in + 1, in + 2));
    assert_true(Engine_PeakChange(slow, in + 28, in + 29) > 3 * Engine_PeakChange(fast, in + 28, in + 29));
}

TEST(the_trace_prints_a_heading_that_works_when_pasted) {
    const char *line = strstr(under("", "14 = cam_blend_trace 1\n")->log, "cam_blend: tick");
    assert_non_null(line);
    const char *heading = line + strcspn(line, "[");
    const char *rules = Scratch_Keep(Memory_Format("%.*s]\nin = 7\n", (int)strcspn(heading, "]"), heading));
    assert_int_equal(blend_length(under(rules, ""), "blend:zone_in"), 7);
}

TEST(a_zone_that_is_not_there_is_reported) {
    const EngineRun *run = under("[cube 0 zone 40]\nin = 5\n[cube 0 zone 3]\nin = 5\n", "");
    assert_contains(run->log, "rules.ini:1: warning: cube 0 has no zone 40");
    assert_contains(run->log, "rules.ini:3: warning: zone 3 of cube 0 is not a camera zone");
}

TEST(a_broken_file_is_reported_and_changes_nothing) {
    const EngineRun *run = under("[cube 0]\nin = 5\nout = soon\n", "");
    assert_contains(run->log, "rules.ini:3: ");
    assert_int_equal(blend_length(run, "blend:zone_in"), 60);
}

TEST(the_player_wins_over_mods_and_the_trace_says_whose_rule_it_was) {
    const char *folder = mod_with("[cube 0]\nout = 20\n");
    Scratch_Write(Scratch_Keep(Memory_Format("%s/alpha/alpha/rules.ini", folder)),
                  "[cube 0 zone 1]\nin = 12\nout = 40\n");
    Scratch_Write(Scratch_Keep(Memory_Format("%s/Zed/rules.ini", folder)), "[cube 0 zone 1]\nin = 50\n");
    const EngineRun *run =
        Engine_Run(PATCHED, "mod = %s\n" THROUGH_THE_ZONE "14 = cam_blend_trace 1\n", folder);
    assert_int_equal(blend_length(run, "blend:zone_in"), 12);
    assert_int_equal(blend_length(run, "blend:zone_out"), 20);
    assert_contains(run->log, "zone_in: blend 12 smooth (alpha/rules.ini)");
    assert_contains(run->log, "zone_out: blend 20 smooth (rules.ini)");
}

TEST(a_stock_recording_replays_under_rules) {
    const EngineRun *recorded = Engine_Run(STOCK, "record = yes\n" THROUGH_THE_ZONE);
    const EngineRun *replayed =
        Engine_Run(PATCHED, "size = 320x240\nmod = %s\nreplay = %s\n", mod_with("[cube 0]\nin = 50\n"),
                   Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    assert_int_equal(blend_length(replayed, "blend:zone_in"), 50);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_cuts_in_and_glides_out),
        cmocka_unit_test(a_zone_overrides_its_cube_key_by_key),
        cmocka_unit_test(the_ease_shows_in_the_picture),
        cmocka_unit_test(the_trace_prints_a_heading_that_works_when_pasted),
        cmocka_unit_test(a_zone_that_is_not_there_is_reported),
        cmocka_unit_test(a_broken_file_is_reported_and_changes_nothing),
        cmocka_unit_test(the_player_wins_over_mods_and_the_trace_says_whose_rule_it_was),
        cmocka_unit_test(a_stock_recording_replays_under_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
