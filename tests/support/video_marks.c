#include "support/video_marks.h"

#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SAMPLES_A_MS = 16,
    LOUD = 2500,
    COLOUR_LOSS = 24, /* what the encoder may take from a short flash */
    QUIET_MS = 60     /* before a click */
};

void VideoMarks_Require(void) {
    if (RUN("ffmpeg", "-version").status == 0)
        return;
    puts("skipped: ffmpeg is not installed");
    exit(77);
}

const char *VideoMarks_Scene(const char *head, int32_t count, int32_t gap_ms, const char *acts) {
    const char *text = Scratch_Keep(Memory_Format(
        "%s[image flash]\npath = red.png\npos = 300, 220\nactive = no\n[sound tone]\npath = tone.wav\n"
        "[sound chime]\nsample = 120\n[timeline]\n%s",
        head, acts));
    for (int i = 0; i < count; i++) {
        const double on = (i + 1) * gap_ms / 1000.0, off = on + 0.1;
        const char *sound = i % 2 ? "chime" : "tone";
        text = Scratch_Keep(
            Memory_Format("%s%.3f = flash enable\n%.3f = %s play\n%.3f = flash disable\n%.3f = %s stop\n",
                          text, on, on, sound, off, off, sound));
    }
    return text;
}

static void find_flashes(VideoMarks *marks, const char *path) {
    size_t size;
    const uint8_t *pixel = (const uint8_t *)Scratch_ReadBytes(path, &size);
    marks->picture_ms = (int32_t)(size / 3) * MARKS_STEP_MS;
    for (int32_t ms = 0, last = -100; ms < marks->picture_ms; ms += MARKS_STEP_MS, pixel += 3) {
        if (abs(pixel[0] - 0xE0) > COLOUR_LOSS || abs(pixel[1] - 0x20) > COLOUR_LOSS ||
            abs(pixel[2] - 0x10) > COLOUR_LOSS)
            continue;
        if (ms > last + MARKS_STEP_MS && marks->flash_count < MARKS_MAX)
            marks->flashes[marks->flash_count++] = ms;
        last = ms;
    }
}

static void find_clicks(VideoMarks *marks, const char *path) {
    size_t size;
    const int16_t *samples = (const int16_t *)(const void *)Scratch_ReadBytes(path, &size);
    marks->sound_ms = (int32_t)(size / 2 / SAMPLES_A_MS);
    for (int32_t i = 0, last = -1000; i < (int32_t)(size / 2); i++) {
        if (abs(samples[i]) < LOUD)
            continue;
        if (i / SAMPLES_A_MS > last + QUIET_MS && marks->click_count < MARKS_MAX)
            marks->clicks[marks->click_count++] = i / SAMPLES_A_MS;
        last = i / SAMPLES_A_MS;
    }
}

VideoMarks VideoMarks_Read(const char *video) {
    const char *pixels = Scratch_Path("pixels.raw"), *sound = Scratch_Path("sound.raw");
    assert_status(RUN("ffmpeg", "-v", "error", "-xerror", "-y", "-i", video, "-vf", "crop=4:4,scale=1:1",
                      "-fps_mode", "passthrough", "-pix_fmt", "rgb24", "-f", "rawvideo", pixels, "-ac", "1",
                      "-ar", "16000", "-f", "s16le", sound),
                  0);
    VideoMarks marks = {0};
    find_flashes(&marks, pixels);
    find_clicks(&marks, sound);
    return marks;
}

/* An encoder pads the sound to a whole block. */
int32_t VideoMarks_WorstGap(const VideoMarks *marks, int32_t count) {
    assert_int_equal(marks->flash_count, count);
    assert_int_equal(marks->click_count, count);
    assert_in_range(marks->sound_ms, marks->picture_ms - 1, marks->picture_ms + 24);
    int32_t worst = 0;
    for (int32_t i = 0; i < count; i++)
        if (abs(marks->clicks[i] - marks->flashes[i]) > worst)
            worst = abs(marks->clicks[i] - marks->flashes[i]);
    print_message("%d marks in %d ms, at worst %d ms apart\n", count, marks->picture_ms, worst);
    return worst;
}
