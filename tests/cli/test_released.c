/* What release 0.1 stored opens whole, and what its manual offered still works. tests/released/README.md
 * says how the files were made, and engine.released has the part that needs the engine. */
#include "capture/route.h"
#include "common/memory.h"
#include "patch/patch_set.h"
#include "support/engine.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <inttypes.h>

#define RELEASED CINE_SOURCE_DIR "/tests/released/0.1"

/* Runs a script in the release's folder, with lba2cine as $0. It must succeed, and complain of nothing. */
static const char *in_release(const char *script, const char *argument) {
    const RunResult run =
        Run_Program(WORDS("bash", "-euc", script, CINE_PROGRAM, argument), &(RunOptions){.folder = RELEASED});
    assert_string_equal(run.err, "");
    assert_status(run, 0);
    return run.out;
}

TEST(its_mod_is_clean_and_every_state_is_what_it_was) {
    assert_contains(in_release("\"$0\" check cfg/mod/*.ini cfg/mod/welcome", ""), "rules.ini: fine, 2 rules");
    const char *lost = in_release("sed -n 's/^== //p' states.txt | while read -r scene time; do\n"
                                  "    echo \"== $scene $time\"; \"$0\" check cfg/mod/$scene.ini --at $time\n"
                                  "done | diff states.txt - | sed -n 's/^< //p'",
                                  "");
    /* The changelog has this one: an actor who only turns no longer walks on the spot. */
    assert_string_equal(lost, "guide.anim = 1\n");
}

TEST(its_settings_and_bindings_are_taken) {
    const char *cfg = in_release("sed 's/: / = /' settings.cfg", "");
    const char *const route = "ticks = 40\nsize = 640x480\n[cfg]\n%s[script]\n"
                              "1 = cam_blend; cam_blend_dur; cam_blend_ease; cam_blend_classic\n"
                              "1 = cam_blend_interior; cam_free; cine_dir; player add\n"
                              "3 = split; press %s 30\n39 = player\n";
    const EngineRun *run = Engine_Run(STAGE, route, cfg, "e"), *unbound = Engine_Run(STAGE, route, cfg, "t");
    assert_contains(run->log,
                    "cam_blend = 0\ncam_blend_dur = 45\ncam_blend_ease = 0.42,0,0.58,1\n"
                    "cam_blend_classic = 1\ncam_blend_interior = 1\ncam_free = 1\ncine_dir = My Mods\n");
    assert_contains(run->log, "view 3: 4 242 632 234\n");
    assert_contains(run->log, "player 2: keys");
    assert_contains(run->log, "  run B  regroup G");
    assert_true(Engine_Player(run, 2).z > Engine_Player(unbound, 2).z + 200);
}

TEST(every_line_of_its_console_is_taken) {
    in_release("\"$0\" capture console.ini -o \"$1\"", Scratch_Folder());
}

TEST(its_routes_are_read_and_mean_what_they_meant) {
    static const char *const ROUTES[][2] = {
        {"console", "stage"},         {"session", "engine"},      {"cfg/routes/gate", NULL},
        {"cfg/routes/players", NULL}, {"cfg/routes/zones", NULL}, {"cfg/routes/whole-island", NULL},
    };
    for (size_t i = 0; i < sizeof ROUTES / sizeof *ROUTES; i++) {
        Route route;
        const char *path = Scratch_Keep(Memory_Format(RELEASED "/%s.ini", ROUTES[i][0]));
        assert_true(Route_Read(&route, path, &(Faults){.report = Faults_Print, .user = stderr}));
        if (ROUTES[i][1])
            assert_contains(
                Scratch_Read(Scratch_Keep(Memory_Format(RELEASED "/captures/%s/index.txt", ROUTES[i][1]))),
                Scratch_Keep(Memory_Format("\nroute %016" PRIx64 "\n", Route_Hash(&route))));
        Route_Free(&route);
    }
}

/* A report shows a kept picture only if it still has the hash in its index. */
TEST(its_captures_are_compared_and_their_pictures_shown) {
    const char *page = Scratch_Path("page.html");
    assert_string_equal(in_release("\"$0\" compare captures/engine captures/engine/index.txt", ""),
                        "identical: 171 frames\n");
    const RunResult run =
        RUN_CINE("compare", RELEASED "/captures/stage", RELEASED "/captures/engine", "--report", page);
    assert_status(run, 1);
    assert_contains(run.out, "an index of lba2cine 0.1 does not say how");
    assert_contains(Scratch_Read(page), "alt=\"A, frame 7\"");
}

TEST(its_hooks_file_is_read_and_its_patch_is_taken_out_whole) {
    PatchSet set;
    assert_true(PatchSet_Load(&set, CINE_SOURCE_DIR, WORDS(RELEASED "/cfg/hooks.ini")));
    PatchSet_Free(&set);
    const char *left =
        in_release("mkdir -p \"$1\"/{LIB386,SOURCES/{CINE,CONSOLE,3DEXT}}\n"
                   "cp checkout/manifest.txt \"$1/SOURCES/CINE/.lba2cine\"\n"
                   "cp cfg/hooks.ini \"$1/SOURCES/CINE\"\n"
                   "while IFS=: read -r file line; do\n"
                   "    printf '%s\\ntheirs\\n' \"$line\" >> \"$1/$file\"\n"
                   "done < checkout/hooked-lines.txt\n"
                   "\"$0\" patch revert \"$1\" > /dev/null\n"
                   "find \"$1\" -name CINE; find \"$1\" -type f -exec cat {} + | uniq -c | xargs",
                   Scratch_Folder());
    assert_string_equal(left, "52 theirs\n");
}

TEST(its_options_and_its_librarys_names_are_still_there) {
    assert_string_equal(
        in_release("while read -r command option; do\n"
                   "    \"$0\" $command --help | grep -E -- \" $option( |$)\" > /dev/null || echo $option\n"
                   "done < options.txt",
                   ""),
        "");
    assert_string_equal(
        in_release("grep -L '^/\\* Private to' ../../../LIB386/CINE/*.h | xargs grep -ohE '\\w+' |\n"
                   "sort -u | comm -13 - <(sort library.txt)",
                   ""),
        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_mod_is_clean_and_every_state_is_what_it_was),
        cmocka_unit_test(its_settings_and_bindings_are_taken),
        cmocka_unit_test(every_line_of_its_console_is_taken),
        cmocka_unit_test(its_routes_are_read_and_mean_what_they_meant),
        cmocka_unit_test(its_captures_are_compared_and_their_pictures_shown),
        cmocka_unit_test(its_hooks_file_is_read_and_its_patch_is_taken_out_whole),
        cmocka_unit_test(its_options_and_its_librarys_names_are_still_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
