/* Loading and evaluating a timeline, and drawing over a frame. */
#include "CINE/fixed.h"
#include "CINE/overlay.h"
#include "CINE/playhead.h"
#include "bench/bench.h"
#include "common/memory.h"

#include <ini.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MANY = 100000,
    FEW = MANY / 10,
    ACTS_A_SECOND = 4
};

typedef struct {
    char *text;
    Timeline timeline;
    Playhead head;
} Sample;

static Sample s_many, s_few;

/* Each second has a move of the camera, an actor and a text, and a variable set. */
static void make_sample(Sample *sample, int acts) {
    size_t size;
    FILE *out = open_memstream(&sample->text, &size);
    fputs("[actor guide]\nentity = 14\n[text line]\ntext = Hello\n[timeline]\n", out);
    for (int i = 0; i < acts / ACTS_A_SECOND; i++)
        fprintf(out,
                "%d = camera move to=%d,1024,9216 beta=%d for=1 ease=smooth\n%d.25 = guide move to=%d,0,9216 "
                "for=0.5\n"
                "%d.5 = line move to=%d,400 for=1\n%d.75 = game set var=201 value=%d\n",
                i, i % 30000, i % 4096, i, i % 20000, i, i % 600, i, i % 100);
    fclose(out);
    if (!Timeline_Parse(&sample->timeline, sample->text, size,
                        &(Faults){Faults_Print, stderr, "sample", 0, 0}))
        exit(EXIT_FAILURE);
    Playhead_Start(&sample->head, &sample->timeline, &sample->head.start);
}

static size_t load(const Sample *sample) {
    Timeline timeline;
    const struct mallinfo2 before = mallinfo2();
    Timeline_Parse(&timeline, sample->text, strlen(sample->text), &(Faults){.file = "sample"});
    const struct mallinfo2 after = mallinfo2();
    Timeline_Free(&timeline);
    return after.uordblks + after.hblkhd - before.uordblks - before.hblkhd;
}

static void load_many(void *user) {
    *(size_t *)user = load(&s_many);
}

static void load_few_ten_times(void *user) {
    *(size_t *)user = 0;
    for (int i = 0; i < MANY / FEW; i++)
        *(size_t *)user += load(&s_few);
}

static int count_key(void *user, const char *section, const char *name, const char *value) {
    *(size_t *)user += section && name && value;
    return 1;
}

static void parse_bare(void *user) {
    ini_parse_string(s_many.text, count_key, user);
}

static void step(Sample *sample) {
    Playhead_Seek(&sample->head, sample->head.time < sample->timeline.duration ? sample->head.time + 16 : 0);
}

static void step_many(void *user) {
    (void)user;
    step(&s_many);
}

static void step_few(void *user) {
    (void)user;
    step(&s_few);
}

static void measure_timelines(void) {
    size_t many, few;
    make_sample(&s_many, MANY);
    make_sample(&s_few, FEW);
    Bench_Ratio("timeline: load 100,000 acts", "a bare inih parse", load_many, parse_bare, &many);
    Bench_Ratio("timeline: load time is linear", "10 loads of 10,000", load_many, load_few_ten_times, &many);
    load_many(&many);
    load_few_ten_times(&few);
    if (Bench_Wanted("timeline: memory is linear"))
        Bench_Row("timeline: memory is linear", "10 loads of 10,000", &(double){(double)many / (double)few},
                  1, "");
    Bench_Ratio("timeline: a frame of 100,000 acts", "a frame of 10,000", step_many, step_few, NULL);
}

/* ---- Overlays ---- */

typedef struct {
    CinePicture frame, other, image;
    int32_t effect;
} Screens;

static CinePicture make_picture(int32_t w, int32_t h, uint32_t alpha) {
    const CinePicture picture = {Memory_Resize(NULL, (size_t)w * (size_t)h, sizeof(uint32_t)), w, h, w};
    for (int32_t i = 0; i < w * h; i++)
        picture.pixels[i] = alpha << 24 | ((uint32_t)i * 2654435761u >> 8);
    return picture;
}

static void copy_frame(void *user) {
    const Screens *screens = user;
    memcpy(screens->frame.pixels, screens->other.pixels,
           (size_t)screens->frame.w * (size_t)screens->frame.h * sizeof(uint32_t));
}

static void wipe(void *user) {
    const Screens *screens = user;
    Overlay_Wipe(screens->frame, screens->effect, FIXED_ONE * 2 / 3);
}

static void composite(void *user) {
    const Screens *screens = user;
    Overlay_Bars(screens->frame, FIXED_ONE);
    Overlay_Image(screens->frame, screens->image, (CineRect){0, 0, screens->image.w, screens->image.h}, 0, 0,
                  FIXED_ONE);
}

static void measure_overlay(const char *what, BenchJob job, Screens *screens) {
    char row[64];
    snprintf(row, sizeof row, "%s, %dx%d", what, screens->frame.w, screens->frame.h);
    Bench_Ratio(row, "memcpy of the frame", job, copy_frame, screens);
}

static void measure_overlays(int32_t w, int32_t h) {
    static const char *const WIPES[] = {
        [WIPE_FADE] = "overlay: fade", [WIPE_CIRCLE] = "overlay: circle", [WIPE_STAR] = "overlay: star"};
    Screens screens = {make_picture(w, h, 255), make_picture(w, h, 255), make_picture(200, 200, 128), 0};
    for (; screens.effect <= WIPE_STAR; screens.effect++)
        measure_overlay(WIPES[screens.effect], wipe, &screens);
    measure_overlay("overlay: bars, see-through card", composite, &screens);
    free(screens.image.pixels);
    screens.image = make_picture(OVERLAY_WIDTH, OVERLAY_HEIGHT, 255);
    measure_overlay("overlay: bars, whole picture", composite, &screens);
    free(screens.image.pixels);
    free(screens.other.pixels);
    free(screens.frame.pixels);
}

int main(int argc, char **argv) {
    Bench_Start(argc, argv);
    measure_timelines();
    measure_overlays(640, 480);
    measure_overlays(1920, 1080);
    return EXIT_SUCCESS;
}
