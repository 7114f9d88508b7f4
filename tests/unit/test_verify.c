/* The parts of `verify` that need no engine: the plays that it makes, and what it reads and judges. */
#include "capture/route.h"
#include "common/blob.h"
#include "common/memory.h"
#include "support/test.h"
#include "verify/judge.h"
#include "verify/menu_pixels.h"
#include "verify/progress.h"
#include "verify/random_play.h"
#include "verify/state_dump.h"

#include <stdlib.h>
#include <string.h>

static const char STATE[] =
    "{\n  \"tick\": 4,\n  \"wall_ms\": 189,\n  \"clock_src_ms\": 363,\n  \"fps\": 0,\n"
    "  \"scene\": { \"island\": 2, \"cube\": 4, \"cube_mode\": \"interior\" },\n"
    "  \"hero\": { \"x\": 24064, \"y\": 256, \"z\": 16896, \"life\": 200 },\n  \"actors\": [\n"
    "    { \"index\": 0, \"x\": 24064, \"y\": 256, \"z\": 16896, \"life\": 200, \"body\": 0, \"flags\": 2119 "
    "},\n"
    "    { \"index\": 1, \"x\": 512, \"y\": 0, \"z\": 512, \"life\": 0, \"body\": -1, \"flags\": 576 },\n"
    "    { \"index\": 2, \"x\": 99999, \"y\": -5, \"z\": 700, \"life\": 255, \"body\": 16, \"flags\": 7 },\n"
    "    { \"index\": 3, \"x\": 1, \"y\": 2, \"z\": 3, \"life\": 255, \"body\": 16, \"flags\": 512 }\n  ],\n"
    "  \"vars\": { \"count\": 256, \"nonzero\": { \"251\": 1 } },\n  \"log\": [\"a line\"]\n}\n";
static const char LOG[] =
    "[control] zonelist: 4 zone(s) in cube 4; hero @ (24064,256,16896) ZoneSce=-1\r\n"
    "[control]   [ 0] cube      Num=6    box=(24576,256,16384)-(25088,6000,17408) info=1 flags=0x03\r\n"
    "[control]   [ 1] camera    Num=1    box=(-512,0,16696)-(40000,6000,17096) info=0 flags=0x01\r\n"
    "[control]   [ 2] rail      Num=1    box=(9728,0,17920)-(100,6000,19968) info=0 flags=0x01\r\n"
    "[control]   [ 3] message   Num=2    box=(1,2,3)-(4,5,6) info=0 flags=0x01\r\n";

static Survey s_survey;
static Play s_play;

TEST(a_survey_has_the_zones_and_the_actors_in_sight_within_the_cube) {
    assert_false(Survey_Parse(&s_survey, 5, LOG, STATE));
    assert_true(Survey_Parse(&s_survey, 4, LOG, STATE));
    assert_int_equal(s_survey.start.z, 16896);
    assert_int_equal(s_survey.zone_count, 3);
    assert_int_equal(s_survey.zones[0].kind, SURVEY_ZONE_EXIT);
    assert_int_equal(s_survey.zones[1].low.x, 0);
    assert_int_equal(s_survey.zones[1].high.x, 32767);
    assert_int_equal(s_survey.zones[2].kind, SURVEY_ZONE_SIGN);
    assert_int_equal(s_survey.actor_count, 1);
    assert_memory_equal(&s_survey.actors[0], (&(SurveyActor){2, {32767, 0, 700}}), sizeof(SurveyActor));
}

/* The engine takes 16 --exec-at of 1024 bytes, and holds 8 keys. */
static void assert_fits_the_engines_options(const Route *route) {
    int32_t beats = 0, keys = 0;
    size_t bytes = 0;
    for (size_t i = 0; i < route->script.count; i++) {
        const ScriptStep *step = &route->script.steps[i];
        if (!i || step->tick != step[-1].tick) {
            assert_string_equal(step->line, "key off");
            beats++;
            keys = -1;
            bytes = strlen("dumpstate;screenshot;skipmodals 1;");
        }
        bytes += strlen(step->line) + 1;
        keys += strncmp(step->line, "key ", 4) == 0 ? 1 : 0;
        assert_true(bytes < 1024 && keys <= 8 && !step->scancode && !step->delay);
    }
    assert_int_equal(beats, PLAY_MAX_BEATS);
}

TEST(every_play_is_a_route_that_fits_the_engines_own_options) {
    uint32_t seed = 1;
    for (int32_t i = 0; i < 400; i++) {
        const int32_t ticks =
            i % 2 ? RANDOM_PLAY_MIN_TICKS + i / 2 : Test_Random(&seed, 40, RANDOM_PLAY_MAX_TICKS);
        assert_true(Survey_Parse(&s_survey, 4, i % 5 ? LOG : "", STATE));
        s_survey.actor_count = i % 7 ? s_survey.actor_count : 0;
        RandomPlay_Make(&s_play, &s_survey, (PlayChoice){i, i % 4, ticks, 640, 480});
        assert_true(s_play.line_count + 2 * PLAY_MAX_BEATS < PLAY_MAX_LINES);
        Route route;
        char *text = Play_Route(&s_play);
        assert_true(
            Route_Parse(&route, text, strlen(text), ".", &(Faults){.report = Faults_Print, .user = stderr}));
        assert_fits_the_engines_options(&route);
        Route_Free(&route);
        free(text);
    }
}

TEST(three_rounds_have_the_three_steps) {
    for (s_survey.cube = 0; s_survey.cube < 3; s_survey.cube++) {
        int32_t product = 1;
        for (int32_t round = 0; round < 3; round++) {
            RandomPlay_Make(&s_play, &s_survey, (PlayChoice){1, round, 100, 640, 480});
            product *= s_play.step;
        }
        assert_int_equal(product, 7 * 16 * 40);
    }
}

static const char *difference(const char *from, const char *to) {
    static char where[192];
    const char *at = strstr(STATE, from);
    char *stock = Memory_Format("%s", STATE);
    char *patched = Memory_Format("%.*s%s%s", (int)(at - STATE), STATE, to, at + strlen(from));
    StateDump_KeepGame(stock);
    StateDump_KeepGame(patched);
    const bool differ = StateDump_Differ(stock, patched, where, sizeof where);
    free(stock);
    free(patched);
    return differ ? where : "";
}

TEST(a_difference_of_state_is_named_by_keys_and_numbers_alone) {
    assert_string_equal(difference("189", "5"), "");
    assert_string_equal(difference("363", "5"), "");
    assert_string_equal(difference("a line", "another"), "");
    assert_string_equal(difference("\"tick\": 4", "\"tick\": 41"), "tick is 41, and in the stock engine 4");
    assert_string_equal(difference("200", "20"), "life of hero is 20, and in the stock engine 200");
    assert_string_equal(difference("700", "-7"), "z of actor 2 is -7, and in the stock engine 700");
    assert_string_equal(difference("251\": 1", "251\": 2"), "251 of vars is 2, and in the stock engine 1");
    assert_string_equal(difference("251", "250"), "there is a difference in vars");
    assert_string_equal(difference("interior", "C:/Users/Zoe"), "there is a difference in scene");
}

TEST(a_recording_cut_anywhere_gives_its_whole_ticks) {
    Blob file = {0};
    Blob_AddText(&file, "LBA2REC 13\nengine=0.13\n\n");
    PUT8(&file, 0x70, 2, 0, 0, 0, 7, 7, 2, 0, 0, 0, 1, 2, 3, 4); /* a save of two bytes */
    size_t ends[3];
    for (int32_t tick = 0; tick < 3; tick++) {
        PUT8(&file, 15, 1, 4, 0, 1); /* a poll with every part */
        Blob_Join(&file, Blob_Filled(28, 0x80));
        PUT8(&file, 0x60, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40, 0, 0, 0, 0, 2, 0, 'h', 'i', 0x80);
        PUT32(&file, tick, 16 * tick, 100 + tick, 0);
        PUT8(&file, 0x50, 0, 0, 0, 0, 1, 0, 9, 9, 9, 9, 0x51, 0, 0, 0, 0);
        PUT16(&file, 338);
        PUT32(&file, -1, 50 + tick);
        Blob_Join(&file, Blob_Filled((size_t)4 * 336, 1));
        ends[tick] = file.size;
    }
    for (size_t size = 0, whole = 0; size <= file.size; size++) {
        whole += size == ends[whole] ? 1 : 0;
        const RecordedTicks ticks = RecordedTicks_Parse(file.data, size);
        assert_int_equal(ticks.count, whole);
        for (int32_t i = 0; i < ticks.count; i++)
            assert_memory_equal(&ticks.list[i],
                                (&(RecordedTick){100u + (uint32_t)i, 16u * (uint32_t)i, 50u + (uint32_t)i}),
                                sizeof *ticks.list);
        free(ticks.list);
    }
    file.data[strlen("LBA2REC 1")] = '4';
    assert_int_equal(RecordedTicks_Parse(file.data, file.size).count, 0);
    Blob_Free(&file);
}

enum {
    FRAMES = 12
};

/* A menu of one white pixel and one more, whose colour in each frame is a letter. */
static MenuPixels menu(const char *stock, const char *patched, bool fades) {
    uint32_t pixels[2][FRAMES][2];
    const uint32_t *frames[2][FRAMES];
    for (int side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < FRAMES; i++) {
            pixels[side][i][0] = 0xFFFFFF - (fades ? i : 0);
            pixels[side][i][1] = (uint8_t)(side ? patched : stock)[i];
            frames[side][i] = pixels[side][i];
        }
    }
    return MenuPixels_Compare(frames[0], frames[1], FRAMES, 2);
}

TEST(only_what_a_menu_itself_moves_is_held_against_the_stock_engine) {
    assert_int_equal(menu("abcdefghijkl", "abcdefghijkl", false).moving, 1);
    assert_int_equal(menu("abcdefghijkl", "abcdefghijkl", false).unlike, 0);
    assert_int_equal(menu("abcdefghijkl", "ABCDEFGHIJKL", false).unlike, 1);
    assert_int_equal(menu("abcdefghijkl", "ABCDEFGHIJKL", true).unlike, 0);  /* a fade */
    assert_int_equal(menu("sasbscsdsese", "PaPbPcPdPePe", false).unlike, 0); /* a figure's edge */
    assert_int_equal(menu("ssstttsssttt", "PPPQQQPPPQQQ", false).unlike, 0); /* a box that shades */
}

/* A frame is its tick's digit and its picture's letter. A capital was drawn with our views. */
static Sighting frames_of(const char *text, SeenFrame *frames) {
    Sighting seen = {.frames = frames};
    for (; *text; text += text[2] ? 3 : 2) {
        const bool is_ours = text[1] < 'a';
        frames[seen.frame_count++] = (SeenFrame){.is = {.tick = text[0] - '0',
                                                        .hash = (uint64_t)text[1],
                                                        .shows = is_ours ? SHOWS_VIEWS : SHOWS_GAME,
                                                        .drew_views = is_ours}};
    }
    return seen;
}

static FindingKind judge_frames(const char *stock, const char *patched) {
    SeenFrame frames[SIDES][16];
    const Sighting theirs = frames_of(stock, frames[SIDE_STOCK]),
                   ours = frames_of(patched, frames[SIDE_PATCHED]);
    return Judge_Pair(&theirs, &ours, NULL).kind;
}

TEST(only_our_views_and_their_going_excuse_a_frame_more) {
    assert_int_equal(judge_frames("0a 1b 2c", "0a 1X 2c"), FOUND_NOTHING);
    assert_int_equal(judge_frames("0a 3c", "0a 1X 2Y 3c 4Z"), FOUND_NOTHING);
    assert_int_equal(judge_frames("0a 1b 4c", "0a 1X 2b 4c"), FOUND_NOTHING);
    assert_int_equal(judge_frames("0a 1b 2c 2d", "0a 1X 2b 2c 2d"),
                     FOUND_NOTHING); /* a box opens as they go */
    assert_int_equal(judge_frames("0a 1b 2c 2d", "0a 1X 2c 2d 2Y"), FOUND_NOTHING);
    assert_int_equal(judge_frames("0a 1b 4c", "0a 1X 2z 4c"), FOUND_PICTURE); /* not what the game had left */
    assert_int_equal(judge_frames("0a 1b 2c", "0a 1X 2b"), FOUND_PICTURE);
    assert_int_equal(judge_frames("0a 2b", "0a 1a 2b"), FOUND_GAME);
    assert_int_equal(judge_frames("0a 1b", "0a 1X 2b 3b"), FOUND_GAME);
    assert_int_equal(judge_frames("0a 1b 2c", "0a 2c"), FOUND_GAME);
    assert_int_equal(judge_frames("0a 1b 1c", "0a 1X"), FOUND_GAME);
    assert_int_equal(judge_frames("0a 1b", "0a"), FOUND_GAME);
}

static FindingKind judge_speed(int32_t slow_frames, int64_t patched_ms, int64_t stock_ms) {
    SeenFrame frames[SIDES][30] = {0};
    for (int32_t i = 0; i < 30; i++) {
        frames[SIDE_STOCK][i] = (SeenFrame){.is.tick = i, .cpu_ns = stock_ms * 1000000};
        frames[SIDE_PATCHED][i] = frames[SIDE_STOCK][i];
        frames[SIDE_PATCHED][i].is.drew_views = i < slow_frames;
        if (i < slow_frames)
            frames[SIDE_PATCHED][i].cpu_ns = patched_ms * 1000000;
    }
    const Sighting patched = {.frames = frames[SIDE_PATCHED], .frame_count = 30};
    const FindingKind kind =
        Judge_Pair(&(Sighting){.frames = frames[SIDE_STOCK], .frame_count = 30}, &patched, NULL).kind;
    assert_int_equal(Judge_Pair(&(Sighting){0}, &patched, NULL).kind,
                     kind); /* without the stock engine's frames */
    return kind;
}

TEST(slow_is_many_frames_under_30_a_second_that_the_stock_engine_draws_quickly) {
    assert_int_equal(judge_speed(10, 34, 5), FOUND_SLOW);
    assert_int_equal(judge_speed(9, 500, 5), FOUND_NOTHING);
    assert_int_equal(judge_speed(20, 33, 1), FOUND_NOTHING);
    assert_int_equal(judge_speed(20, 80, 40), FOUND_NOTHING);
}

TEST(the_estimate_follows_the_plays_so_far) {
    char line[PROGRESS_LINE_SIZE];
    Progress_Format(&(Progress){.total = 666}, line);
    assert_string_equal(line, "[                    ] 0/666, cube 0, 0 found");
    Progress_Format(&(Progress){111, 666, 111, 2, 900}, line);
    assert_string_equal(line, "[###                 ] 111/666, cube 111, 2 found, about 1 h 15 min left");
    Progress_Format(&(Progress){665, 666, 221, 2, 6650}, line);
    assert_string_equal(line, "[################### ] 665/666, cube 221, 2 found, about 1 min left");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_has_the_zones_and_the_actors_in_sight_within_the_cube),
        cmocka_unit_test(every_play_is_a_route_that_fits_the_engines_own_options),
        cmocka_unit_test(three_rounds_have_the_three_steps),
        cmocka_unit_test(a_difference_of_state_is_named_by_keys_and_numbers_alone),
        cmocka_unit_test(a_recording_cut_anywhere_gives_its_whole_ticks),
        cmocka_unit_test(only_what_a_menu_itself_moves_is_held_against_the_stock_engine),
        cmocka_unit_test(only_our_views_and_their_going_excuse_a_frame_more),
        cmocka_unit_test(slow_is_many_frames_under_30_a_second_that_the_stock_engine_draws_quickly),
        cmocka_unit_test(the_estimate_follows_the_plays_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
