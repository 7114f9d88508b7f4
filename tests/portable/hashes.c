/* Prints hashes of the island's files, of the fillers that use vectors and of the stage's frames, which no
   compiler or processor may change. Its argument is a mod folder with scene.ini. */
#include "CINE/exact_fill.h"
#include "CINE/exact_plane.h"
#include "CINE/overlay.h"
#include "island/game_files.h"
#include "stage/stage.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAWN_EVERY = 7
};

static const struct {
    const char *line;
    int ticks;
} STEPS[] = {
    {"input up 330", 330},
    {"cam_blend_ease 0.3,-0.6,0.7,1.6", 0},
    {"teleport 21504 0 18000 0", 10},
    {"input up 70", 90},
    {"teleport 16384 0 8192 0", 10},
    {"cine play scene", 330},
    {"cam_blend_interior 1", 0},
    {"input up+left 60", 60},
    {"cube 1", 10},
    {"player add", 0},
    {"split voronoi", 0},
    {"player input 2 up+run 200", 200},
    {"split grid 4 4", 20},
};

static uint64_t add(uint64_t hash, uint32_t value) {
    return (hash ^ value) * 0x100000001B3u;
}

static void say(const char *line) {
    puts(line);
}

static uint64_t add_frame(uint64_t hash) {
    static uint32_t glass[4] = {0x80FF0000, 0x4000FF00, 0xC00000FF, 0x00FFFFFF};
    const CinePicture frame = Stage_Draw();
    Overlay_Image(frame, (CinePicture){glass, 2, 2, 2}, (CineRect){0, 0, 2, 2}, 30, 200, 40000);
    for (int32_t y = 0; y < frame.h; y++)
        for (int32_t x = 0; x < frame.w; x++)
            hash = add(hash, frame.pixels[y * frame.stride + x] & 0xFFFFFF);
    return hash;
}

static void print_island(void) {
    GameFiles game;
    GameFiles_Build(&game, 1);
    for (const GameFile *file = game.files; file < game.files + game.count; file++) {
        uint64_t hash = 0;
        for (size_t i = 0; i < file->blob.size; i++)
            hash = add(hash, file->blob.data[i]);
        printf("%s %016" PRIx64 "\n", file->name, hash);
    }
    GameFiles_Free(&game);
}

static uint16_t next_number(uint64_t *seed) {
    *seed = add(*seed, 0x9E3779B9);
    return (uint16_t)(*seed >> 24);
}

/* Flat triangles, and then rows of sea that pass before some and behind others. */
static void print_fillers(void) {
    enum {
        W = 150,
        H = 40
    };
    static uint8_t pixels[W * H], table[1 << 16];
    static uint16_t depth[W * H];
    const RasterTarget target = {pixels, depth, W, W, H};
    const ExactWindow window = {0, 0, W - 1, H - 1};
    const ExactPlane plane = {{300, 9000, (uint32_t)-7000, 900}, table, table, 0x7F7F, 9000, 300};
    uint64_t seed = 1, hash = 0;
    for (size_t i = 0; i < sizeof table; i++)
        table[i] = (uint8_t)next_number(&seed);
    memset(depth, 0xFF, sizeof depth);
    for (uint32_t colour = 0; colour < 60; colour++) {
        const ExactPaint paint = {{table, 0xFF, colour, 0, NULL, 0, 0}, EXACT_EVEN, false};
        RasterCorner corners[3] = {{0}}, *const list[] = {corners, corners + 1, corners + 2};
        for (int i = 0; i < 3; i++) {
            corners[i].x = (int16_t)(next_number(&seed) % (W + 20));
            corners[i].y = (int16_t)(next_number(&seed) % (H + 20));
            corners[i].z = next_number(&seed);
        }
        ExactFill_Polygon(&target, &window, &paint, list, 3);
    }
    for (ptrdiff_t y = 0; y < H; y += 2) {
        const ExactPlaneValues at = {400000, 9000000, 20000000, (uint32_t)next_number(&seed) << 7};
        ExactPlane_FillRow(&plane, pixels + y * W, depth + y * W, 0, W << 16, at);
    }
    for (int i = 0; i < W * H; i++)
        hash = add(hash, (uint32_t)(pixels[i] << 16 | depth[i]));
    printf("fillers %016" PRIx64 "\n", hash);
}

int main(int argc, char **argv) {
    if (argc != 2)
        return EXIT_FAILURE;
    print_island();
    print_fillers();
    Stage_Start(&(StageSetup){.w = 328, .h = 200, .rain = 1, .user_dir = argv[1], .print = say, .log = say});
    int fine = Stage_Run("cine_dir .");
    for (size_t step = 0; fine && step < sizeof STEPS / sizeof *STEPS; step++) {
        uint64_t hash = 0;
        fine = Stage_Run(STEPS[step].line);
        for (int tick = 0; tick < STEPS[step].ticks; tick++) {
            Stage_Tick(&(StageInput){.buttons = 0}, STAGE_TICK_MS);
            hash = tick % DRAWN_EVERY ? hash : add_frame(hash);
        }
        printf("%s: %016" PRIx64 "\n", STEPS[step].line, hash);
    }
    Stage_Stop();
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
