/* A mod's lines in the game's own box, and its choices in the game's own menu. */
#include "capture/player.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wave.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TINY "size = 320x200\n"
#define GUIDE "[actor guide]\nslot = 2\n"
#define CHOICE "[choice help]\ntext = Well?\nvar = 201\n5 = Yes.\n6 = No.\n7 = Later.\ndefault = 6\n"
#define FRENCH                       \
    "[cfg]\nLanguage = Fran\xC3\xA7" \
    "ais\n"
#define BESIDE_GUIDE "0 = cam_follow 1\n2 = teleport 13200 0 25700 0\n"
/* A talk at the start of the scene opens in the tick after this one. */
#define PLAY "10 = cine play scene\n"

enum {
    TALK_TICK = 11
};

static const CineRect BOX = {16, 342, 608, 120}, ABOVE_BOX = {0, 0, 640, 330};

static int32_t count_colour(CinePicture frame, CineRect part, uint32_t colour) {
    int32_t count = 0;
    for (int32_t y = part.y; y < part.y + part.h; y++)
        for (int32_t x = part.x; x < part.x + part.w; x++)
            count += (frame.pixels[y * frame.stride + x] & 0xFFFFFF) == colour;
    return count;
}

static int32_t frames_in(const EngineRun *run, int32_t tick) {
    return Engine_FrameNumber(run, tick + 1) - Engine_FrameNumber(run, tick);
}

/* Presses that key within a tick, again and again. */
static const char *presses(int32_t tick, const char *key, int32_t count, int32_t gap) {
    const char *lines = "";
    for (int32_t i = 1; i <= count; i++)
        lines = Scratch_Keep(Memory_Format("%s%d+%d = press %s\n", lines, (int)tick, (int)(i * gap), key));
    return lines;
}

/* The most common colour among the pixels of a part that are bright and differ between two frames. */
static uint32_t ink_of(CinePicture with, CinePicture without, CineRect part) {
    uint32_t ink = 0;
    int32_t most = 0;
    for (int32_t y = part.y + part.h / 8; y < part.y + part.h / 4; y++) {
        for (int32_t x = part.x; x < part.x + part.w; x += 3) {
            const uint32_t colour = with.pixels[y * with.stride + x] & 0xFFFFFF;
            const bool is_new = colour != (without.pixels[y * without.stride + x] & 0xFFFFFF) && colour != 0;
            const int32_t count =
                is_new ? count_colour(with, part, colour) - count_colour(without, part, colour) : 0;
            ink = count > most ? colour : ink;
            most = count > most ? count : most;
        }
    }
    return ink;
}

TEST(a_line_keeps_its_shot_moves_its_speaker_and_has_his_colour_as_a_subtitle_does) {
    const char *mod =
        Mod_Make(GUIDE "[timeline]\n0 = camera modify to=guide alpha=100 beta=2048 distance=3000\n"
                       "+0 = guide say text=\"MMMMM MMMMM\"\n+0 = guide say text=\"MMMMM MMMMM\" for=1\n");
    const EngineRun *run = Engine_Run(
        PATCHED,
        "ticks = 70\nstep = 40\nkeep = 10-11, 20\nmod = %s\n[script]\n" BESIDE_GUIDE PLAY "11+30 = press x\n",
        mod);
    const int32_t first = Engine_FrameNumber(run, TALK_TICK);
    const CinePicture early = Engine_Pixels(run, first + 1), late = Engine_Pixels(run, first + 28);
    assert_true(CamPose_Equal(run->index.frames[first + 28].shown, Engine_Frame(run, 10)->shown));
    assert_in_range(Engine_CountUnlikeIn(Engine_Pixels(run, first + 23), late, ABOVE_BOX), 200, 20000);
    const uint32_t ink = ink_of(late, early, BOX);
    assert_true(ink >> 16 > 0xC0 && (ink & 0xFF) < 0x80); /* the guide's orange */
    assert_true(Engine_CountColour(run, 20, (CineRect){0, 380, 640, 60}, ink) > 500);
    assert_contains(Engine_Reasons(run, 12), "blend:");
}

TEST(the_box_lies_over_a_picture_and_above_the_bars) {
    const char *mod = Mod_Make("[cutscene]\nbars = yes\n[image red]\npath = red.png\npos = 400, 350\n[image "
                               "top]\npath = red.png\npos = 9, 99\n"
                               "[timeline]\n0 = game say text=Hello.\n");
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 20\nstep = 100\nkeep = 12-16\nmod = %s\n[script]\n" PLAY "%s%s", mod,
                   presses(13, "x", 1, 15), presses(14, "x", 1, 15));
    int32_t tick = 12;
    while (frames_in(run, tick) < 5)
        tick++;
    const CinePicture frame = Engine_Pixels(run, Engine_FrameNumber(run, tick) + 10);
    assert_int_equal(count_colour(frame, (CineRect){0, 440, 640, 40}, 0), 640 * 40);
    assert_int_equal(count_colour(frame, ABOVE_BOX, MOD_RED), 40 * 40);
    assert_int_equal(count_colour(frame, BOX, MOD_RED >> 2 & 0x3F3F3F), 40 * 40);
    const CinePicture bare = Engine_Pixels(run, Engine_FrameNumber(run, tick) - 1);
    assert_true(Engine_CountUnlikeIn(frame, bare, (CineRect){20, 302, 200, 1}) == 200 &&
                Engine_CountUnlikeIn(frame, bare, (CineRect){20, 301, 200, 1}) == 0);
}

/* As they are, these would hang the game's box, divide by zero, overrun its line, or be taken for its
 * codes. */
TEST(any_text_is_shown_to_its_end_a_page_at_a_time) {
    static const struct {
        const char *piece;
        int32_t count, least_pages;
    } TEXTS[] = {{"W", 300, 2},
                 {"i ", 900, 2},
                 {"! ", 400, 1},
                 {"@P ", 5, 1},
                 {"\\n", 20, 6},
                 {"\"\" x ", 100, 1},
                 {"WWWWWWWWWWWWWWWWWWWW ", 12, 1},
                 {"%s%n", 3, 1}};
    static const char *const SIZES[] = {"320x200", "1920x1080"};
    for (size_t i = 0; i < 2 * sizeof TEXTS / sizeof *TEXTS; i += i < 6 ? 1 : 2) {
        char text[2001] = "";
        for (int32_t n = 0; n < TEXTS[i / 2].count; n++)
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s", TEXTS[i / 2].piece);
        const char *mod =
            Mod_Make("[timeline]\n0 = game say text=\"%s\"\n+0 = game set var=201 value=1\n", text);
        const EngineRun *run = Engine_Run(
            PATCHED, "ticks = 14\nstep = 1000\nsize = %s\nmod = %s\n[script]\n0 = cube 2\n" PLAY "%s",
            SIZES[i % 2], mod, presses(TALK_TICK, "x", 100, 6));
        assert_int_equal(Engine_Var(run, 201), 1);
        assert_true(i % 2 || frames_in(run, TALK_TICK) >= 6 * TEXTS[i / 2].least_pages);
    }
}

TEST(the_menu_takes_keys_and_a_pad_and_the_menu_key_answers_nothing) {
    const char *mod = Mod_Make(CHOICE "[timeline]\n0 = help ask\n");
    const char *const route = "ticks = 14\nstep = 100\n" TINY "mod = %s\n[script]\n" PLAY "%s";
    const EngineRun *keys = Engine_Run(
        PATCHED, route, mod,
        "11+30 = press esc\n11+40 = press 67\n11+50 = press 81\n11+60 = press 81\n11+70 = press 44\n");
    assert_int_equal(Engine_Var(keys, 201), 7);
    assert_true(frames_in(keys, TALK_TICK) > 50);
    /* 1047 is the left trigger, which means down. */
    const char *pad = "11+30 = key pad-start 2\n11+50 = key 1047 2\n11+70 = key pad-x 2\n";
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, pad), 201), 6);
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, "5 = cine answer help 7\n"), 201), 7);
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, "5 = skipmodals 1\n"), 201), 6);
}

TEST(the_menu_key_closes_one_line_and_held_it_skips_to_the_choice) {
    const char *mod = Mod_Make("[timeline]\n0 = game say text=One.\n+0 = game set var=202 value=1\n50 = game "
                               "say text=Two.\n+0 = screen change_scene path=b.ini\n");
    Mod_Add(mod, "b.ini",
            CHOICE
            "[timeline]\n50 = game set var=202 value=2\n+0 = help ask\n99 = game set var=202 value=3\n");
    const char *const route = "ticks = 40\nstep = 100\n" TINY
                              "mod = %s\n[script]\n5 = cine answer help 7\n" PLAY "11+5 = press esc %d\n";
    const EngineRun *tapped = Engine_Run(PATCHED, route, mod, 3), *held = Engine_Run(PATCHED, route, mod, 20);
    assert_true(Engine_Var(tapped, 202) == 1 && Engine_Var(tapped, 201) == 0);
    assert_true(Engine_Var(held, 202) == 2 && Engine_Var(held, 201) == 7);
}

TEST(a_console_line_that_ends_the_scene_closes_its_menu) {
    const char *mod = Mod_Make(CHOICE "[timeline]\n0 = help ask\n");
    assert_int_equal(Engine_Var(Engine_Run(PATCHED,
                                           "ticks = 20\nstep = 100\n" TINY "mod = %s\n[script]\n" PLAY
                                           "11+40 = cine stop\n",
                                           mod),
                                201),
                     0);
}

TEST(a_recording_replays_its_answers_in_a_game_of_another_language) {
    const char *mod = Mod_Make(CHOICE "[timeline]\n0 = help ask\n+0 = game say id=a text=Hi. for=auto\n+0 = "
                                      "game give item=money count=50 if=\"201 = 6\"\n");
    Mod_Add(mod, "lang/fr.ini",
            "[text]\nhelp = Eh bien, que me dis-tu de cela ?\na = Bien le bonjour, voyageur.\n");
    const EngineRun *recorded =
        Engine_Run(PATCHED,
                   "ticks = 50\nstep = 100\nrecord = yes\n" TINY "mod = %s\n" FRENCH "[script]\n" PLAY
                   "11+30 = press 81\n11+40 = press 44\n12+30 = press 81\n12+40 = press 44\n",
                   mod);
    const EngineRun *replayed = Engine_Run(PATCHED, "step = 100\n" TINY "mod = %s\nreplay = %s\n", mod,
                                           Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    assert_int_equal(Engine_Number(recorded, "inventory.gold"),
                     Engine_Number(Engine_Run(PATCHED, "ticks = 2\n" TINY), "inventory.gold") + 50);
}

TEST(gifts_reach_the_hero_and_a_save_in_mid_scene_for_a_stock_engine) {
    const char *mod = Mod_Make("[timeline]\n1 = game give item=money count=7\n1 = game give item=keys "
                               "count=2\n1 = game give item=hearts count=-4\n"
                               "1 = game give item=magic count=-1\n1 = game give item=umbrella\n");
    const char *const route =
        "ticks = %d\nstep = 100\n" TINY "mod = %s\n[script]\n" PLAY "12 = savebug here\n";
    const EngineRun *before = Engine_Run(PATCHED, route, 14, mod),
                    *after = Engine_Run(PATCHED, route, 30, mod);
    const EngineRun *stock =
        Engine_Run(STOCK, "ticks = 3\n" TINY "load = %s\n", Engine_Path(before, "user/save/bugs/here.lba"));
    for (const EngineRun *run = after; run; run = run == after ? stock : NULL) {
        assert_int_equal(Engine_Number(run, "inventory.gold"), Engine_Number(before, "inventory.gold") + 7);
        assert_int_equal(Engine_Number(run, "inventory.zlitos"), 0);
        assert_int_equal(Engine_Number(run, "inventory.keys"), Engine_Number(before, "inventory.keys") + 2);
        assert_int_equal(Engine_Actor(run, 0, "life"), Engine_Actor(before, 0, "life") - 20);
        assert_int_equal(Engine_Var(run, 20), 1);
    }
}

/* When he is sporty the key makes him jump, and at a sign it reads. */
TEST(the_action_key_starts_a_scene_under_its_prompt_unless_the_game_uses_it) {
    const char *mod = Mod_Make(
        "[trigger]\ncube = 0\nnear = 2, 2000\naction = yes\n[timeline]\n0 = game add var=201 value=1\n");
    const char *const route = "ticks = 24\nkeep = 14\nmod = %s\n[script]\n" BESIDE_GUIDE "%s";
    const EngineRun *talked = Engine_Run(PATCHED, route, mod, "15 = press 44\n");
    assert_int_equal(Engine_Var(talked, 201), 1);
    assert_in_range(
        Engine_CountUnlike(talked, Engine_Run(PATCHED, route, Scratch_Folder(), ""), 14, ABOVE_BOX), 200,
        600);
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, "5 = press f6\n15 = press 44\n"), 201), 0);

    const char *at_sign = Mod_Make("[trigger]\ncube = 0\nbox = 0,0,0, 32767,9000,32767\naction = "
                                   "yes\n[timeline]\n0 = game add var=201 value=1\n");
    const EngineRun *read = Engine_Run(
        PATCHED, "ticks = 24\n" TINY "mod = %s\n" AT_SIGN "15 = press 44\n15+20 = press esc\n", at_sign);
    assert_true(frames_in(read, 15) > 5);
    assert_int_equal(Engine_Var(read, 201), 0);
}

/* The loudest sample on each side. */
static void hear(const EngineRun *run, int32_t peaks[2], int32_t *gap_ms) {
    enum {
        FRAMES_A_MS = 44,
        QUIET = 20
    };
    size_t size, silent = 0, longest = 0;
    const int16_t *samples = (const void *)Scratch_ReadBytes(Engine_Path(run, PLAYER_SOUND), &size);
    peaks[0] = peaks[1] = 0;
    for (size_t i = 0; i < size / sizeof *samples; i++) {
        const bool is_left_heard = i % 2 == 0 && abs(samples[i]) > QUIET;
        longest = is_left_heard && peaks[0] > QUIET && silent > longest ? silent : longest;
        silent = is_left_heard ? 0 : silent + i % 2;
        peaks[i % 2] = abs(samples[i]) > peaks[i % 2] ? abs(samples[i]) : peaks[i % 2];
    }
    *gap_ms = (int32_t)(longest / FRAMES_A_MS);
}

TEST(a_voice_follows_its_own_slider_and_music_plays_on_under_the_box) {
    const char *const route = "ticks = 30\nrecord = yes\nsound = disk\n" TINY
                              "mod = %s\n[cfg]\n%s\n[script]\n0 = cube 1\n" PLAY "%s%s";
    const char *voiced = Mod_Make("[timeline]\n0 = game say text=Hi. voice=hum.wav\n");
    const char *with_music =
        Mod_Make("[music m]\npath = hum.wav\n[timeline]\n0 = m play\n0 = game say text=Hi.\n9 = game wait\n");
    const char *keys = presses(11, "x", 1, 60), *more = presses(12, "x", 1, 60);
    int32_t loud[2], soft[2], gap_ms;
    Wave_Write(voiced, "hum.wav", Wave_Make(44100, 2, 22050, 50));
    Wave_Write(with_music, "hum.wav", Wave_Make(44100, 2, 22050, 50));
    hear(Engine_Run(PATCHED, route, voiced, "VoiceVolume = 120\nWaveVolume = 0\nMusicVolume = 0", keys, more),
         loud, &gap_ms);
    hear(Engine_Run(PATCHED, route, voiced, "VoiceVolume = 30\nWaveVolume = 0\nMusicVolume = 0", keys, more),
         soft, &gap_ms);
    assert_true(soft[0] > 100);
    assert_in_range(loud[0] * 10, soft[0] * 38, soft[0] * 42);
    hear(Engine_Run(PATCHED, route, with_music, "WaveVolume = 0", keys, more), loud, &gap_ms);
    assert_true(loud[0] > 100 && gap_ms < 400); /* the box is up for a second */
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_keeps_its_shot_moves_its_speaker_and_has_his_colour_as_a_subtitle_does),
        cmocka_unit_test(the_box_lies_over_a_picture_and_above_the_bars),
        cmocka_unit_test(any_text_is_shown_to_its_end_a_page_at_a_time),
        cmocka_unit_test(the_menu_takes_keys_and_a_pad_and_the_menu_key_answers_nothing),
        cmocka_unit_test(the_menu_key_closes_one_line_and_held_it_skips_to_the_choice),
        cmocka_unit_test(a_console_line_that_ends_the_scene_closes_its_menu),
        cmocka_unit_test(a_recording_replays_its_answers_in_a_game_of_another_language),
        cmocka_unit_test(gifts_reach_the_hero_and_a_save_in_mid_scene_for_a_stock_engine),
        cmocka_unit_test(the_action_key_starts_a_scene_under_its_prompt_unless_the_game_uses_it),
        cmocka_unit_test(a_voice_follows_its_own_slider_and_music_plays_on_under_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
