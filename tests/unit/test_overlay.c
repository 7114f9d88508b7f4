#include "CINE/fixed.h"
#include "CINE/overlay.h"
#include "CINE/pixels.h"
#include "CINE/timeline.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    GREY = 0x808080
};

static uint32_t pixels[1300 * 720];
static CineFont font;

static CinePicture grey_frame(int32_t w, int32_t h) {
    for (int32_t i = 0; i < (w + 3) * h; i++)
        pixels[i] = GREY;
    return (CinePicture){pixels, w, h, w + 3};
}

static uint32_t at(CinePicture frame, int32_t x, int32_t y) {
    return frame.pixels[y * frame.stride + x] & 0xFFFFFF;
}

static int32_t count(CinePicture frame, uint32_t colour) {
    int32_t found = 0;
    for (int32_t y = 0; y < frame.h; y++) {
        assert_int_equal(frame.pixels[y * frame.stride + frame.w], GREY); /* the padding */
        for (int32_t x = 0; x < frame.w; x++)
            found += at(frame, x, y) == colour;
    }
    return found;
}

TEST(blending_matches_the_formula) {
    uint32_t seed = 1, top[37], under[37], before[37];
    for (int round = 0; round < 3000; round++) {
        for (int i = 0; i < 37; i++) {
            const int32_t alpha = round % 3 ? Test_Random(&seed, 0, 255) : round % 2 * 255;
            top[i] = (uint32_t)alpha << 24 | (uint32_t)Test_Random(&seed, 0, 0xFFFFFF);
            before[i] = under[i] = (uint32_t)Test_Random(&seed, 0, 0xFFFFFF);
        }
        Pixels_Over(under, top, 37);
        for (int i = 0; i < 37 * 3; i++) {
            const int shift = i % 3 * 8;
            const double alpha = (top[i / 3] >> 24) / 255.0;
            const double wanted =
                (top[i / 3] >> shift & 255) * alpha + (before[i / 3] >> shift & 255) * (1 - alpha);
            assert_true(fabs((under[i / 3] >> shift & 255) - wanted) <= (round % 3 ? 1.5 : 0));
        }
    }
}

TEST(an_image_is_cut_scaled_centred_and_dimmed) {
    uint32_t source[] = {0xFFFF0000, 0xFF00FF00, 0x000000FF, 0xFFFF0000, 0xFF00FF00, 0x000000FF};
    const CinePicture image = {source, 3, 2, 3};
    CinePicture frame = grey_frame(1280, 720);
    Overlay_Image(frame, image, (CineRect){1, 0, 2, 2}, 100, 200, FIXED_ONE);
    assert_int_equal(at(frame, 160 + 150, 300), 0x00FF00);
    assert_int_equal(count(frame, 0xFF0000) + count(frame, 0x0000FF), 0);
    frame = grey_frame(640, 480);
    Overlay_Image(frame, image, (CineRect){0, 0, 3, 2}, 639, -1, FIXED_ONE / 2);
    assert_int_equal(count(frame, 0x7F0000), 1);
    assert_int_equal(count(frame, GREY), 640 * 480 - 1);
}

TEST(wipes_close_steadily_from_nothing_to_all) {
    for (int32_t effect = WIPE_CIRCLE; effect <= WIPE_STAR; effect++) {
        int32_t open = 161 * 90;
        for (int32_t closed = 0; closed <= FIXED_ONE; closed += FIXED_ONE / 32) {
            const CinePicture frame = grey_frame(161, 90);
            Overlay_Wipe(frame, effect, closed);
            assert_in_range(count(frame, GREY), closed ? 0 : open, open);
            assert_true(open - count(frame, GREY) < 161 * 90 / 6);
            open = count(frame, GREY);
        }
        assert_int_equal(open, 0);
    }
}

TEST(wipes_have_their_shapes) {
    CinePicture frame = grey_frame(640, 480);
    Overlay_Wipe(frame, WIPE_CIRCLE, FIXED_ONE * 3 / 4);
    assert_true(fabs(count(frame, GREY) / (M_PI * 100 * 100) - 1) < 0.01);
    frame = grey_frame(640, 480);
    Overlay_Wipe(frame, WIPE_STAR, FIXED_ONE * 3 / 4);
    assert_int_equal(at(frame, 320, 240 - 200), GREY); /* a point above, a notch below */
    assert_int_equal(at(frame, 320, 240 + 110), 0);
    frame = grey_frame(641, 480);
    Overlay_Wipe(frame, WIPE_FADE, FIXED_ONE / 2);
    assert_int_equal(count(frame, 0x404040), 641 * 480);
    Overlay_Bars(frame, FIXED_ONE);
    assert_int_equal(count(frame, 0), 641 * 80);
}

static const char *wrapped(const char *letters, int32_t width) {
    static char out[128];
    char *end = out;
    for (LetteringLine line; Lettering_NextLine(&font, &letters, width, &line); *end++ = '|') {
        memcpy(end, line.letters, (size_t)line.count);
        end += line.count;
        assert_int_equal(line.width, line.count * 10);
    }
    *end = '\0';
    return out;
}

TEST(text_wraps_at_spaces_then_within_words) {
    assert_string_equal(wrapped("one two  three", 70), "one two|three|");
    assert_string_equal(wrapped("abcdefgh i\n\nj", 50), "abcde|fgh i||j|");
    assert_string_equal(wrapped("ab", 1), "a|b|");
}

TEST(accents_are_kept_and_typographic_marks_made_plain) {
    char letters[64];
    assert_null(Lettering_Convert("Ça été ñ ß ¿ “l’œuf”…", letters));
    assert_string_equal(letters, "\x80"
                                 "a \x82t\x82 \xA4 \xE1 \xA8 \"l'oeuf\"...");
    assert_string_equal(Lettering_Convert("5 € ł", letters), "€ ł");
}

TEST(an_accent_saved_apart_from_its_letter_is_the_same_character) {
    char whole[256], apart[256];
    assert_null(Lettering_Convert("ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝàáâãäåçèéêëìíîïñòóôõöùúûüýÿ", whole));
    assert_null(Lettering_Convert(
        "A\u0300A\u0301A\u0302A\u0303A\u0308A\u030AC\u0327E\u0300E\u0301E\u0302E\u0308I\u0300I\u0301I\u0302"
        "I\u0308N\u0303O\u0300O\u0301O\u0302O\u0303O\u0308U\u0300U\u0301U\u0302U\u0308Y\u0301a\u0300a\u0301"
        "a\u0302a\u0303a\u0308a\u030Ac\u0327e\u0300e\u0301e\u0302e\u0308i\u0300i\u0301i\u0302i\u0308n\u0303"
        "o\u0300o\u0301o\u0302o\u0303o\u0308u\u0300u\u0301u\u0302u\u0308y\u0301y\u0308",
        apart));
    assert_string_equal(apart, whole);
}

TEST(text_is_aligned_and_kept_on_screen) {
    const CinePicture frame = grey_frame(640, 480);
    font.ink['a'][0] = 3;
    Overlay_Text(frame, &font, "a\na", (OverlayText){100, 470, 110, TEXT_CENTRE, 0x123456, 1}, FIXED_ONE);
    assert_int_equal(count(frame, 0x123456), 4);
    assert_int_equal(at(frame, 150, 440), 0x123456);
    assert_int_equal(at(frame, 151, 460), 0x123456);
}

static void show_full_picture(CinePicture frame, uint32_t edge, int32_t x) {
    static uint32_t picture[OVERLAY_WIDTH * OVERLAY_HEIGHT];
    for (int32_t i = 0; i < OVERLAY_WIDTH * OVERLAY_HEIGHT; i++)
        picture[i] = i % OVERLAY_WIDTH && i >= OVERLAY_WIDTH ? 0xFF123456 : edge;
    Overlay_Image(frame, (CinePicture){picture, OVERLAY_WIDTH, OVERLAY_HEIGHT, OVERLAY_WIDTH},
                  (CineRect){0, 0, OVERLAY_WIDTH, OVERLAY_HEIGHT}, x, 0, FIXED_ONE);
}

TEST(a_picture_that_fills_the_canvas_has_black_round_it) {
    uint32_t seed = 5;
    for (int round = 0; round < 30; round++) {
        const int32_t w = Test_Random(&seed, 200, 1280), h = Test_Random(&seed, 200, 720);
        const CinePicture frame = grey_frame(w, h);
        show_full_picture(frame, 0xFF123456, 0);
        assert_int_equal(count(frame, 0x123456) + count(frame, 0), w * h);
    }
    const CinePicture wide = grey_frame(1280, 720);
    show_full_picture(wide, 0xFF123456, 0);
    assert_int_equal(count(wide, 0), 320 * 720);
}

TEST(one_with_a_clear_edge_or_out_of_place_leaves_the_game_round_it) {
    CinePicture frame = grey_frame(1280, 720);
    show_full_picture(frame, 0, 0);
    assert_int_equal(count(frame, 0), 0);
    frame = grey_frame(1280, 720);
    show_full_picture(frame, 0xFF123456, 1);
    assert_int_equal(count(frame, 0), 0);
}

/* Returns the first row that it touches. */
static int32_t check_prompt(int32_t w, int32_t h, uint32_t clock_ms) {
    const CinePicture frame = grey_frame(w, h);
    int32_t top = 0;
    Overlay_Prompt(frame, clock_ms, FIXED_ONE);
    assert_true(count(frame, 0xFFFFFF) >= 20);
    for (int32_t y = h - 1; y >= 0; y--)
        for (int32_t x = 0; x < w; x++) {
            top = at(frame, x, y) == GREY ? top : y;
            if (at(frame, x, y) == 0xFFFFFF)
                assert_false(at(frame, x - 1, y) == GREY || at(frame, x + 1, y) == GREY ||
                             at(frame, x, y - 1) == GREY || at(frame, x, y + 1) == GREY);
        }
    assert_true(top >= h - h * OVERLAY_BAR / OVERLAY_HEIGHT);
    return top;
}

TEST(the_prompt_is_white_within_black_and_nods_within_the_lower_bar) {
    uint32_t seed = 6;
    for (uint32_t round = 0; round < 30; round++) {
        const int32_t w = Test_Random(&seed, 320, 1280), h = Test_Random(&seed, 200, 720);
        check_prompt(w, h, round * 77);
    }
    assert_int_equal(check_prompt(640, 480, 256) - check_prompt(640, 480, 768), 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blending_matches_the_formula),
        cmocka_unit_test(an_image_is_cut_scaled_centred_and_dimmed),
        cmocka_unit_test(wipes_close_steadily_from_nothing_to_all),
        cmocka_unit_test(wipes_have_their_shapes),
        cmocka_unit_test(text_wraps_at_spaces_then_within_words),
        cmocka_unit_test(accents_are_kept_and_typographic_marks_made_plain),
        cmocka_unit_test(an_accent_saved_apart_from_its_letter_is_the_same_character),
        cmocka_unit_test(text_is_aligned_and_kept_on_screen),
        cmocka_unit_test(a_picture_that_fills_the_canvas_has_black_round_it),
        cmocka_unit_test(one_with_a_clear_edge_or_out_of_place_leaves_the_game_round_it),
        cmocka_unit_test(the_prompt_is_white_within_black_and_nods_within_the_lower_bar),
    };
    memset(font.advance, 10, sizeof font.advance);
    font.line_height = 20;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
