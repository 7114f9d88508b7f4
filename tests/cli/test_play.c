/* The stage, from its command line. */
#include "CINE/png_picture.h"
#include "CINE/ui/ui.h"
#include "common/files.h"
#include "common/memory.h"
#include "stage/stage.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>

#define HEADLESS "play", "--headless", "--size", "320x240"
#define GATE SAMPLE_MOD "/gate.ini"

static CinePicture read_png(const char *path) {
    size_t size;
    const char *bytes = Scratch_ReadBytes(path, &size);
    CinePicture picture;
    assert_true(PngPicture_Decode(bytes, size, &picture));
    Scratch_Keep((char *)picture.pixels);
    return picture;
}

TEST(a_screenshot_has_the_size_asked_for_and_the_lines_effects) {
    const char *shot = Scratch_Path("shot.png");
    const RunResult result = RUN_CINE(HEADLESS, "--exec", "split margin 6", "--exec", "split grid 2 1; split",
                                      "--frames", "3", "--screenshot", shot);
    assert_status(result, 0);
    assert_contains(result.out, "view 2: 163 6 151 228");
    const CinePicture picture = read_png(shot);
    assert_true(picture.w == 320 && picture.h == 240);
    assert_int_equal(picture.pixels[120 * 320 + 160] & 0xFFFFFF, 0);
    assert_int_not_equal(picture.pixels[120 * 320 + 170] & 0xFFFFFF, 0);
}

TEST(walking_into_a_zone_blends) {
    const RunResult result =
        RUN_CINE(HEADLESS, "--exec", "cam_blend_trace 1; input up 100", "--frames", "100");
    assert_status(result, 0);
    assert_contains(result.err, "[cube 0 zone 0] zone_in: blend 60 smooth");
}

TEST(a_timeline_is_previewed_at_any_instant) {
    const char *shot = Scratch_Path("shot.png");
    const char *mod =
        Mod_Make("[image card]\npath = red.png\npos = 0, 220\n[timeline]\n0 = card move to=600,220 for=2\n");
    assert_status(RUN_CINE(HEADLESS, Scratch_Keep(Files_Join(mod, "scene.ini")), "--exec",
                           "cine seek 1; cine pause", "--screenshot", shot),
                  0);
    assert_int_equal(read_png(shot).pixels[120 * 320 + 160] & 0xFFFFFF, MOD_RED);
}

TEST(a_broken_timeline_or_a_refused_line_is_status_1) {
    const RunResult broken =
        RUN_CINE(HEADLESS, Scratch_Write("broken.ini", "[timeline]\n0 = camera mvoe beta=1\n"));
    assert_status(broken, 1);
    assert_contains(broken.err, "broken.ini:2: camera has no verb 'mvoe'; did you mean 'move'?");
    assert_status(RUN_CINE(HEADLESS, "--exec", "cam_blend_dur 601"), 1);
    assert_status(RUN_CINE(HEADLESS, Scratch_Path("missing.ini")), 1);
}

/* SDL's dummy drivers give it a window and a sound device that nobody sees or hears. */
TEST(in_a_window_a_save_is_taken_up_and_a_broken_one_keeps_the_last_good_version) {
    static const char SCRIPT[] =
        "\"$0\" play \"$1\" --size 320x200 >\"$1.log\" 2>&1 & stage=$!\n"
        "save() { for try in $(seq 600); do grep -q \"$3\" \"$1.log\" && return; echo \"$2 ; $try\" "
        ">>\"$1\"; sleep 0.5; done; }\n"
        "save \"$1\" '1 = game wait' reloaded; save \"$1\" '2 = game wiat' wiat; kill $stage; wait $stage";
    const char *scene = Scratch_Write("live/scene.ini", "[timeline]\n9 = game wait\n");
    const RunOptions options = {.env = WORDS("SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy")};
    assert_status(Run_Program(WORDS("sh", "-c", SCRIPT, CINE_PROGRAM, scene), &options), 0);
    assert_contains(Scratch_Read("live/scene.ini.log"), "reloaded");
    assert_contains(Scratch_Read("live/scene.ini.log"), "did you mean 'wait'?");
}

TEST(with_no_sound_device_it_goes_on) {
    const RunOptions options = {.env = WORDS("SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none-such")};
    const char *gate = GATE;
    assert_status(
        Run_Program(WORDS(CINE_PROGRAM, "play", gate, "--size", "320x200", "--frames", "5"), &options), 0);
}

TEST(with_no_display_the_tour_becomes_a_picture) {
    const RunOptions options = {.env =
                                    WORDS("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR",
                                          Scratch_Keep(Memory_Format("TMPDIR=%s", Scratch_Folder())))};
    const RunResult result = Run_Program(WORDS(CINE_PROGRAM, "play", "--tour"), &options);
    assert_status(result, 0);
    assert_contains(result.out, "The tour is in ");
    const char *path = strchr(strstr(result.out, "The tour is in "), '/');
    assert_true(read_png(Scratch_Keep(Memory_Format("%.*s", (int)strcspn(path, "\n"), path))).w > 1900);
}

TEST(with_no_display_a_signal_still_ends_it) {
    static const char SCRIPT[] = "\"$0\" play --tour --frames 9999999 --exec where >\"$1\" 2>&1 &\n"
                                 "until grep -qs 'hero at' \"$1\"; do sleep 0.05; done; kill $!; wait $!";
    const RunOptions options = {
        .env = WORDS("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")};
    assert_status(Run_Program(WORDS("sh", "-c", SCRIPT, CINE_PROGRAM, Scratch_Path("where.log")), &options),
                  128 + SIGTERM);
}

/* The heading is the only white in the plot's first line. */
static void assert_plot_heading(const char *lines, const char *heading) {
    enum {
        W = 240,
        H = INK_LINE
    };
    uint32_t wanted[H][W] = {{0}};
    Ink_Text((CinePicture){.pixels = wanted[0], .w = W, .h = H, .stride = W}, (CineRect){0, 0, INK_WIDEST, 0},
             INK_SMALL, INK_WHITE, heading);
    const char *shot = Scratch_Path("plot.png");
    assert_status(RUN_CINE("play", "--headless", "--hud", "--exec", lines, "--screenshot", shot), 0);
    const CinePicture frame = read_png(shot);
    const CinePicture line = Ink_Part(frame, (CineRect){frame.w - W - 2 * INK_GAP, INK_GAP * 3 / 2, W, H});
    int whites = 0;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) {
            const bool is_white = (wanted[y][x] & 0xFFFFFF) == 0xFFFFFF;
            assert_int_equal((line.pixels[y * line.stride + x] & 0xFFFFFF) == 0xFFFFFF, is_white);
            whites += is_white;
        }
    assert_true(whites > 20);
}

TEST(the_plot_names_the_blends_length_and_curve) {
    Stage_Start(&(StageSetup){.w = 320, .h = 200, .user_dir = Scratch_Folder()}); /* for its font */
    assert_plot_heading("cam_blend_dur auto", "blend auto, smooth");
    assert_plot_heading("cam_blend_dur 45; cam_blend_ease out", "blend 45 frames, out");
    assert_plot_heading("cam_blend 0", "blend off");
    Stage_Stop();
}

TEST(wrong_usage_is_status_2) {
    assert_status(RUN_CINE("play", "--size", "huge"), 2);
    assert_status(RUN_CINE("play", "--frames", "0"), 2);
    assert_status(RUN_CINE("play", "a.ini", "b.ini"), 2);
}

TEST(a_screenshot_replaces_only_a_screenshot) {
    const char *mod = Mod_Make("[timeline]\n1 = game wait\n"),
               *scene = Scratch_Keep(Files_Join(mod, "scene.ini"));
    const char *const theirs[] = {scene, Scratch_Keep(Files_Join(mod, "red.png"))};
    for (int i = 0; i < 2; i++) {
        size_t size, size_after;
        const char *before = Scratch_ReadBytes(theirs[i], &size);
        assert_status(RUN_CINE(HEADLESS, scene, "--screenshot", theirs[i]), 1);
        assert_status(RUN_CINE(HEADLESS, "--tour", "--screenshot", theirs[i]), 1);
        assert_memory_equal(Scratch_ReadBytes(theirs[i], &size_after), before, size);
    }
    const char *shot = Scratch_Path("again.png");
    assert_status(RUN_CINE(HEADLESS, "--screenshot", shot), 0);
    assert_status(RUN_CINE(HEADLESS, "--size", "200x100", "--screenshot", shot), 0);
    assert_int_equal(read_png(shot).w, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screenshot_has_the_size_asked_for_and_the_lines_effects),
        cmocka_unit_test(walking_into_a_zone_blends),
        cmocka_unit_test(a_timeline_is_previewed_at_any_instant),
        cmocka_unit_test(a_broken_timeline_or_a_refused_line_is_status_1),
        cmocka_unit_test(in_a_window_a_save_is_taken_up_and_a_broken_one_keeps_the_last_good_version),
        cmocka_unit_test(with_no_sound_device_it_goes_on),
        cmocka_unit_test(with_no_display_the_tour_becomes_a_picture),
        cmocka_unit_test(with_no_display_a_signal_still_ends_it),
        cmocka_unit_test(the_plot_names_the_blends_length_and_curve),
        cmocka_unit_test(wrong_usage_is_status_2),
        cmocka_unit_test(a_screenshot_replaces_only_a_screenshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
