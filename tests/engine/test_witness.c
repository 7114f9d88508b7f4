/* Our turns leave all of the engine as they found it, but for what tests/witness/entries.c excuses.
 * docs/witness.md says how this works, and what to do when it fails. */
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/scratch.h"
#include "support/test.h"
#include "witness/list.h"
#include "witness/witness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT(...) Scratch_Keep(Memory_Format(__VA_ARGS__))
#define TINY "size = 320x200\n"
#define QUICK_BLENDS "0 = cam_blend_dur 10; cam_blend_classic 1; cam_blend_interior 1\n"
#define WITH_MOD "mod = " SAMPLE_MOD "\n"

enum {
    MOST_FINDINGS = 4096,
    STRETCH = 16 /* ticks */
};

typedef struct {
    char turn[16], name[96];
} Finding;

/* Of all routes so far, each once. */
static Finding s_findings[MOST_FINDINGS];
static size_t s_finding_count;
static bool s_is_link_optimised;

/* ---- Witnessing one route ---- */

static void note(const Finding *finding) {
    for (size_t i = 0; i < s_finding_count; i++)
        if (!strcmp(s_findings[i].turn, finding->turn) && !strcmp(s_findings[i].name, finding->name))
            return;
    assert_true(s_finding_count < MOST_FINDINGS);
    s_findings[s_finding_count++] = *finding;
}

static bool is_excused(const Finding *finding) {
    const unsigned turn = List_TurnNamed(finding->turn);
    if (!strcmp(finding->name, WITNESS_SAW_TURN))
        return turn != 0;
    return (List_Excused(finding->name) & turn) != 0;
}

static int count_faults(const char *report) {
    int faults = 0, length;
    Finding finding;
    char tick[16], offset[16];
    for (; sscanf(report, "%15s %95s %15s %15s%n", finding.turn, finding.name, tick, offset, &length) == 4;
         report += length) {
        note(&finding);
        if (is_excused(&finding))
            continue;
        print_error("%s differs after the turn '%s', first at tick %s and byte %s\n", finding.name,
                    finding.turn, tick, offset);
        faults++;
    }
    return faults;
}

/* `rubbish` names the scratch to spoil, or is NULL. */
static void preload(const char *report, const char *rubbish) {
    setenv(WITNESS_REPORT, report, 1);
    if (rubbish)
        setenv(WITNESS_RUBBISH, rubbish, 1);
    else
        unsetenv(WITNESS_RUBBISH);
    setenv("LD_PRELOAD", PRELOADED_FILE, 1);
}

static const EngineRun *play(const char *route, const char *rubbish, const char **report) {
    const char *path = FORMAT("%s/report", Scratch_Folder());
    preload(path, rubbish);
    const EngineRun *run = Engine_Run(PATCHED, "%s", route);
    unsetenv("LD_PRELOAD");

    *report = Scratch_Read(path);
    s_is_link_optimised = !strncmp(*report, WITNESS_LINK_OPTIMISED, strlen(WITNESS_LINK_OPTIMISED));
    if (s_is_link_optimised)
        *report += strlen(WITNESS_LINK_OPTIMISED);
    assert_string_not_equal(*report, "");
    return run;
}

static void assert_untouched(const char *route) {
    const char *names = getenv("CINE_WITNESS_SPOIL"), *report;
    const EngineRun *watched = play(route, NULL, &report);
    int faults = count_faults(report);
    const EngineRun *spoiled = play(route, names ? names : "*", &report);
    faults += count_faults(report);
    assert_same_frames(watched, spoiled);
    assert_string_equal(Engine_State(spoiled), Engine_State(watched));
    assert_int_equal(faults, 0);
}

/* ---- The tours of the cubes ---- */

/* Each lasts one stretch, and undoes the one before. */
static const char *const WAYS_TO_SHOW[] = {
    "split off; player add; player input 2 up+left+run 16",
    "player remove 2; " QUARTER_TURN,
    "split grid 3 2",
    "split off; " QUARTER_TURN,
    "split voronoi; player add; player input 2 down+run 16",
    "split auto; player add; player add; player input 3 up 16",
    "player remove 4; player remove 3; player remove 2; split horizontal 2 2 1",
};
enum {
    WAYS = sizeof WAYS_TO_SHOW / sizeof *WAYS_TO_SHOW
};

static int number_at(const char *text) {
    return (int)strtol(text, NULL, 10);
}

static const char *script_before(const char *file, int tick) {
    const char *script = "";
    for (const char *line = strstr(file, "[script]"); *line; line += strspn(line, "\n")) {
        const int length = (int)strcspn(line, "\n");
        if (number_at(line) < tick)
            script = FORMAT("%s%.*s\n", script, length, line);
        line += length;
    }
    return script;
}

/* Plays the start of a tour. CINE_WITNESS_WHOLE asks for all of it, and says when the stretches begin. */
static void assert_tour_untouched(const char *name, const char *head, int ticks) {
    static const char TICKS_KEY[] = "\nticks =";
    const char *file = Scratch_Read(FORMAT(CINE_SOURCE_DIR "/cfg/routes/%s.ini", name));
    const char *whole = getenv("CINE_WITNESS_WHOLE");
    if (whole)
        ticks = number_at(strstr(file, TICKS_KEY) + strlen(TICKS_KEY));
    const char *route = FORMAT("ticks = %d\n%s%s" QUICK_BLENDS, ticks, head, script_before(file, ticks));
    for (int way = 0, tick = whole ? number_at(whole) : 4; tick < ticks;
         way = (way + 1) % WAYS, tick += STRETCH)
        route = FORMAT("%s%d = %s\n", route, tick, WAYS_TO_SHOW[way]);
    assert_untouched(route);
}

#define TOUR(test, name, head, ticks)             \
    TEST(test) {                                  \
        assert_tour_untouched(name, head, ticks); \
    }

TOUR(the_first_cubes, "first-cubes", "size = 320x240\n", 200)
TOUR(the_course, "course", TINY, 200)
TOUR(the_mine, "mine", TINY "step = 48\n", 110)
TOUR(the_arena, "arena", "size = 320x240\n", 500)
TOUR(the_inn, "inn", "", 40)
TOUR(the_workshop, "workshop", TINY, 200)
TOUR(the_maze, "maze", TINY, 110)
TOUR(the_doors, "doors", TINY, 290)
TOUR(the_gallery, "gallery", "size = 320x240\n", 260)
TOUR(the_highland, "highland", TINY "step = 7\n", 160)
TOUR(the_harbour, "harbour", TINY, 110)
TOUR(the_lava, "lava", TINY, 130)
TOUR(the_dunes, "buggy", TINY, 110)
TOUR(the_crowd, "crowd", TINY, 70)
TOUR(the_holomap, "holomap", "", 13)
TOUR(the_rain, "zones", TINY "rain = yes\n", 110)

/* ---- What no tour has ---- */

TEST(a_chain_of_cutscenes_that_is_saved_in_its_shots) {
    assert_untouched("ticks = 150\nstep = 100\n" TINY WITH_MOD AT_GATE "30 = savebug a\n55 = press space\n"
                     "75 = savebug b\n120 = savebug c\n");
}

TEST(a_still_camera_and_the_menus_after_a_skipped_fill) {
    assert_untouched("ticks = 110\n" SMALL AT_START "1 = cube 13\n12 = " QUARTER_TURN "\n20 = press ctrl 5\n"
                     "50 = " QUARTER_TURN "\n58 = press shift\n58+20 = press esc\n"
                     "80 = cam_follow 0; cam_blend_classic 1; cam_blend_dur 10; " QUARTER_TURN "\n");
}

TEST(moving_water_after_a_skipped_fill) {
    assert_untouched("ticks = 50\n" TINY NORTH_AT(21500, 6500, 1024) "12 = " QUARTER_TURN "\n");
}

TEST(the_plain_way_of_drawing) {
    assert_tour_untouched("gallery", SMALL "[cfg]\nCineShortcuts = 0\n", 70);
}

TEST(floating_lines_as_text_and_as_bubbles) {
    for (int text = 0; text < 2; text++)
        assert_untouched(FORMAT("ticks = 30\n" SMALL "[cfg]\nFlagDisplayText = %s\n" AT_BARD
                                "2 = split grid 2 1\n12 = input action 1\n18 = press ctrl 5\n",
                                text ? "ON" : "OFF"));
}

TEST(sounds_that_another_player_hears) {
    assert_untouched(
        "ticks = 60\nstep = 100\nsound = dummy\n" TINY NORTH_AT(19700, 3000, 0) "5 = player add\n"
                                                                                "6 = player input 2 up 28\n");
}

/* ---- The list and the witness themselves ---- */

static bool was_found(const char *names, unsigned turns) {
    for (const Finding *finding = s_findings; finding < s_findings + s_finding_count; finding++)
        if ((List_TurnNamed(finding->turn) & turns) && List_IsAmong(finding->name, names))
            return true;
    return false;
}

TEST(every_kind_of_turn_was_seen) {
    for (int i = 0; i < TURN_KINDS; i++)
        if (!was_found(WITNESS_SAW_TURN, 1U << i))
            fail_msg("no route had the turn '%s'", TURN_NAMES[i]);
}

/* Scratch may name a turn that left it alone, since the rubbish tries that claim too. */
static int count_idle_excuses(const ListEntry *entry) {
    int idle = 0, length;
    char name[96];
    for (const char *rest = entry->names; sscanf(rest, "%95s%n", name, &length) == 1; rest += length)
        if (!was_found(name, entry->turns)) {
            print_error("%s is in the list, but never differed or does not exist\n", name);
            idle++;
        }
    for (int i = 0; entry->excuse != SCRATCH && i < TURN_KINDS; i++)
        if ((entry->turns & 1U << i) && !was_found(entry->names, 1U << i)) {
            print_error("the turn '%s' never changed any of: %s\n", TURN_NAMES[i], entry->names);
            idle++;
        }
    return idle;
}

TEST(the_list_excuses_only_what_differed) {
    int idle = 0;
    if (s_is_link_optimised)
        skip();
    for (const ListEntry *entry = LIST; entry < LIST + LIST_COUNT; entry++)
        idle += count_idle_excuses(entry);
    assert_int_equal(idle, 0);
}

TEST(no_variable_of_the_engine_is_taken_for_ours) {
    const char *path = Scratch_Path("stock-report");
    preload(path, NULL);
    Engine_Run(STOCK, "ticks = 1\n" TINY);
    unsetenv("LD_PRELOAD");
    assert_string_equal(Scratch_Read(path), "");
}

TEST(rubbish_in_what_is_no_scratch_shows) {
    const char *route = "ticks = 12\n" TINY AT_START "2 = split grid 2 1\n8 = split off\n", *report;
    const EngineRun *clean = play(route, NULL, &report), *spoiled = play(route, "*GroundTexture", &report);
    assert_int_not_equal(Engine_Frame(clean, 11)->hash, Engine_Frame(spoiled, 11)->hash);
}

int main(int argc, char **argv) {
    Engine_Require();
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_cubes),
        cmocka_unit_test(the_course),
        cmocka_unit_test(the_mine),
        cmocka_unit_test(the_arena),
        cmocka_unit_test(the_inn),
        cmocka_unit_test(the_workshop),
        cmocka_unit_test(the_maze),
        cmocka_unit_test(the_doors),
        cmocka_unit_test(the_gallery),
        cmocka_unit_test(the_highland),
        cmocka_unit_test(the_harbour),
        cmocka_unit_test(the_lava),
        cmocka_unit_test(the_dunes),
        cmocka_unit_test(the_crowd),
        cmocka_unit_test(the_holomap),
        cmocka_unit_test(the_rain),
        cmocka_unit_test(a_chain_of_cutscenes_that_is_saved_in_its_shots),
        cmocka_unit_test(a_still_camera_and_the_menus_after_a_skipped_fill),
        cmocka_unit_test(moving_water_after_a_skipped_fill),
        cmocka_unit_test(the_plain_way_of_drawing),
        cmocka_unit_test(floating_lines_as_text_and_as_bubbles),
        cmocka_unit_test(sounds_that_another_player_hears),
        cmocka_unit_test(every_kind_of_turn_was_seen),
        cmocka_unit_test(the_list_excuses_only_what_differed),
        cmocka_unit_test(no_variable_of_the_engine_is_taken_for_ours),
        cmocka_unit_test(rubbish_in_what_is_no_scratch_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
