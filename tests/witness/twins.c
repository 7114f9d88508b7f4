/* Preloaded into a patched engine, this gives random polygons and points both to the engine's routines and to
 * our exact twins of them. It does so in a copy of the process, at a moment when ours stand in. */
#include "witness/variables.h"
#include "witness/witness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define GLOBAL(type, name) (*(type *)global(name))

enum {
    W = 328,
    H = 96,
    KINDS = 25,
    SEA = 24,
    WITH_DEPTHS = 5, /* the engine's numbers for its tables of fillers */
    WITHOUT_DEPTHS = 2,
    POINTS = 8
};

typedef struct {
    int16_t x, y;
    uint16_t u, v, light, z;
    int32_t w;
} Corner;

typedef struct {
    int16_t x, y, z, group;
} Point;

typedef int32_t Filler(int32_t count, Corner *corners, uint16_t colour);

typedef struct {
    void (*rotate)(float *matrix, int32_t x, int32_t y, int32_t z);
    int32_t (*project)(int32_t x, int32_t y, int32_t z);
    void (*place_body)(float *matrix, Point *placed, Point *points, int32_t count);
    void (*project_body)(int16_t *projected, Point *points, int32_t count, int32_t x, int32_t y, int32_t z);
} Transforms;

static struct {
    Filler *with_depths[KINDS], *without_depths[KINDS];
    Transforms transforms;
} s_engine;

static uint32_t s_seed = 1;

static int32_t roll(int32_t least, int32_t most) {
    s_seed = s_seed * 1664525 + 1013904223;
    return least + (int32_t)((s_seed >> 8) % (uint32_t)(most - least + 1));
}

/* The callers' names are literals, so each is sought once. */
static void *global(const char *name) {
    static struct {
        const char *name;
        void *place;
    } known[64];
    size_t i = 0;
    while (known[i].name && known[i].name != name)
        i++;
    if (!known[i].name) {
        known[i].name = name;
        known[i].place = Variables_Named(name)->bytes;
    }
    return known[i].place;
}

/* ---- Polygons ---- */

typedef struct {
    uint8_t pixels[H + 1][W];
    uint16_t depth[H + 1][W];
} Picture;

/* Round numbers give the whole quotients at which the engine's rounding shows. */
static uint16_t roll_value(int32_t most, bool is_round) {
    return (uint16_t)(is_round ? roll(0, most / 256) * 256 : roll(0, most));
}

static int roll_polygon(Corner corners[4]) {
    static const int32_t REACHES[] = {2, 6, 6, 20, 20, 60, 400, 15000};
    const int32_t reach = REACHES[roll(0, 7)], x = roll(-8, W + 8), y = roll(-8, H + 8);
    const int32_t distance = roll(1200, 40000), slant = roll(0, 1) ? roll(0, 40) : distance / 6;
    const bool is_round = roll(0, 1);
    for (int i = 0; i < 4; i++) {
        const int32_t z = distance + roll(-slant, slant);
        corners[i].x = (int16_t)(x + roll(0, reach) * (i < 2 ? -1 : 1));
        corners[i].y = (int16_t)(y + roll(0, reach) * (i % 3 ? 1 : -1));
        corners[i].u = roll_value(0xFFFF, is_round);
        corners[i].v = roll_value(0xFFFF, is_round);
        corners[i].light = roll_value(15 * 256, is_round);
        corners[i].z = (uint16_t)((uint32_t)z * GLOBAL(uint32_t, "Fill_ZBuffer_Factor") >> 16);
        corners[i].w = (int32_t)((1LL << 32) / z);
    }
    if (roll(0, 2) == 0)
        return 4;
    corners[roll(0, 2)] = corners[3]; /* which may turn its back to us */
    return 3;
}

static void choose_window(void) {
    const bool is_whole = roll(0, 1);
    GLOBAL(int32_t, "ClipXMin") = is_whole ? 0 : roll(0, 40);
    GLOBAL(int32_t, "ClipYMin") = is_whole ? 0 : roll(0, 20);
    GLOBAL(int32_t, "ClipXMax") = W - 1 - (is_whole ? 0 : roll(0, 40));
    GLOBAL(int32_t, "ClipYMax") = H - 1 - (is_whole ? 0 : roll(0, 20));
}

static bool fill(Filler *filler, Picture *picture, Corner *corners, int count, uint16_t colour) {
    GLOBAL(void *, "Log") = picture->pixels;
    GLOBAL(void *, "PtrZBuffer") = picture->depth;
    GLOBAL(int32_t, "Fill_LeftSlope") = 0;
    return filler(count, corners, colour) != 0;
}

static void set_stage(void) {
    static uint8_t noise[4 << 16];
    static uint32_t rows[H + 1];
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (uint8_t)(roll(0, 7) ? roll(0, 255) : 0);
    for (uint32_t y = 0; y <= H; y++)
        rows[y] = y * W;
    GLOBAL(void *, "PtrMap") = noise;
    GLOBAL(void *, "PtrCLUTFog") = noise + (1 << 16);
    GLOBAL(void *, "PtrCLUTGouraud") = noise + (2 << 16);
    memcpy(global("Fill_Logical_Palette"), noise + 999, 256);
    GLOBAL(void *, "PTR_TabOffLine") = rows;
    GLOBAL(uint32_t, "ScreenPitch") = W;
}

static void try_polygons(FILE *report, long tries) {
    static const int32_t MASKS[] = {0xFFFF, 0xFFFF, 0x7F7F, 0x1F3F, 0x0F00, 0x3D7E};
    static Picture engines, ours;
    Filler *twin;
    memcpy(&twin, &Variables_Function("_Z14CineExact_FilliP11Struc_Pointt")->bytes, sizeof twin);
    set_stage();
    for (long i = 0; i < tries; i++) {
        if (i % 16 == 0) {
            memset(&engines, 0xFF, sizeof engines);
            ours = engines;
        }
        const bool has_depths = roll(0, 3) != 0;
        const int32_t kind = has_depths && roll(0, 7) == 0 ? SEA : roll(0, 15);
        const uint16_t colour = (uint16_t)roll(0, kind < 8 ? 255 : 15);
        Corner first[4], second[4];
        const int count = roll_polygon(first);
        memcpy(second, first, sizeof second);
        choose_window();
        ((void (**)(void))global("Table_Switch"))[has_depths ? WITH_DEPTHS : WITHOUT_DEPTHS]();
        GLOBAL(int32_t, "Fill_Type") = kind;
        GLOBAL(int32_t, "RepMask") = MASKS[roll(0, 5)];
        Filler *const own = (has_depths ? s_engine.with_depths : s_engine.without_depths)[kind];
        const bool answers_alike =
            fill(own, &engines, first, count, colour) == fill(twin, &ours, second, count, colour);
        if (!answers_alike || memcmp(&engines, &ours, sizeof ours) != 0 ||
            (count == 3 && memcmp(first, second, sizeof first) != 0)) {
            fprintf(report, "polygon %ld, of kind %d %s depths, differs\n", i, kind,
                    has_depths ? "with" : "without");
            ours = engines;
        }
    }
}

/* ---- Points ---- */

static Transforms transforms_in_use(void) {
    Transforms transforms;
    memcpy(&transforms.rotate, global("LongRotatePoint"), sizeof transforms.rotate);
    memcpy(&transforms.project, global("LongProjectPoint"), sizeof transforms.project);
    memcpy(&transforms.place_body, global("RotTransList"), sizeof transforms.place_body);
    memcpy(&transforms.project_body, global("ProjectList"), sizeof transforms.project_body);
    return transforms;
}

static const char *const RESULTS[] = {"X0",         "Y0",         "Z0",         "Xp",        "Yp",
                                      "ScreenXMin", "ScreenYMin", "ScreenXMax", "ScreenYMax"};
enum {
    RESULT_COUNT = sizeof RESULTS / sizeof *RESULTS
};

typedef struct {
    int32_t is_seen, after_point[RESULT_COUNT], after_body[RESULT_COUNT];
    Point placed[POINTS];
    int16_t projected[2 * POINTS];
} Outcome;

static Outcome transform(const Transforms *with, float *matrix, Point *points, int32_t distance) {
    Outcome outcome = {0};
    for (int i = 0; i < RESULT_COUNT; i++)
        GLOBAL(int32_t, RESULTS[i]) = 100;
    with->rotate(matrix, points->x * 20, points->y * 5, points->z * 20);
    outcome.is_seen = with->project(GLOBAL(int32_t, "X0"), GLOBAL(int32_t, "Y0"), GLOBAL(int32_t, "Z0"));
    for (int i = 0; i < RESULT_COUNT; i++)
        outcome.after_point[i] = GLOBAL(int32_t, RESULTS[i]);
    with->place_body(matrix, outcome.placed, points, POINTS);
    with->project_body(outcome.projected, outcome.placed, POINTS, points[1].x, points[1].y, distance);
    for (int i = 0; i < RESULT_COUNT; i++)
        outcome.after_body[i] = GLOBAL(int32_t, RESULTS[i]);
    return outcome;
}

static void try_points(FILE *report, long tries) {
    const Transforms ours = transforms_in_use();
    if (ours.rotate == s_engine.transforms.rotate)
        fputs("our transforms did not stand in\n", report);
    for (long i = 0; i < tries; i++) {
        const int32_t grain = roll(0, 1) ? 1 << 22 : 10;
        float matrix[12];
        Point points[POINTS];
        for (int j = 0; j < 12; j++)
            matrix[j] = j < 9 ? (float)roll(-grain, grain) / (float)grain : (float)roll(-900, 900);
        for (int j = 0; j < POINTS; j++)
            points[j] = (Point){(int16_t)roll(-3000, 3000), (int16_t)roll(-3000, 3000),
                                (int16_t)roll(-3000, 3000), 0};
        const int32_t distance = roll(0, 30000);
        const Outcome first = transform(&s_engine.transforms, matrix, points, distance),
                      second = transform(&ours, matrix, points, distance);
        if (memcmp(&first, &second, sizeof first) != 0)
            fprintf(report, "body %ld differs\n", i);
    }
}

/* ---- In the engine ---- */

static void on_turn(const char *name, bool begins) {
    static bool is_done;
    const char *path = getenv(TWINS_REPORT), *count = getenv(TWINS_COUNT);
    if (is_done || !path || !count || !begins || strcmp(name, "subject") != 0)
        return;
    is_done = true;
    const pid_t child = fork();
    if (child) {
        waitpid(child, NULL, 0);
        return;
    }
    FILE *report = fopen(path, "w");
    if (!report)
        _exit(EXIT_FAILURE);
    try_points(report, strtol(count, NULL, 10));
    try_polygons(report, strtol(count, NULL, 10));
    fputs("done\n", report);
    _exit(fclose(report));
}

__attribute__((constructor)) static void start(void) {
    Variables_Read();
    memcpy(s_engine.with_depths, global("Fill_FogZBuf_Table_Jumps"), sizeof s_engine.with_depths);
    memcpy(s_engine.without_depths, global("Fill_Fog_Table_Jumps"), sizeof s_engine.without_depths);
    s_engine.transforms = transforms_in_use();
    *(void (**)(const char *, bool))global("_ZN8Borrowed9s_witnessE") = on_turn;
}
