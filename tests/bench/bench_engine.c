/* What a frame of the patched engine costs, against the stock engine's in the same place. docs/speed.md has
 * the method. */
#include "bench/bench.h"
#include "capture/player.h"
#include "common/memory.h"
#include "island/island.h"
#include "support/engine.h"
#include "support/run.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FORMAT(...) Scratch_Keep(Memory_Format(__VA_ARGS__))

enum {
    FIRST_TICK = 30,
    TICKS = 32,
    GROUPS = 3,
    FEWEST_TURNS = 2 * GROUPS,
    MOST_TURNS = 10 * GROUPS,
    MODS = 100,
    SCENES = 10
};
static const double WIDEST_SPREAD = 1.1;

/* ---- The rows ---- */

/* The hero walks all the while, so outdoors the Auto camera moves and the game redraws its picture. */
#define ROUTE                                      \
    "[route]\nticks = %d\nsize = %s\nmod = %s\n%s" \
    "[script]\n0 = cam_follow 1; cube %d\n1 = %s\n5 = input up 200\n24 = %s\n"

#define BLEND "cam_blend_dur 600; press backspace 4"
#define FOUR_VIEWS "split grid 2 2; split follow 2 2; split follow 3 5; split follow 4 8"
#define FOLLOW_HERO(a, b, c, d, e)                                                                 \
    "\n24 = split follow " #a " 0; split follow " #b " 0; split follow " #c " 0; split follow " #d \
    " 0; split follow " #e " 0"

typedef struct {
    const char *name;
    int cube;
    bool has_no_views;
    const char *lines;
    const char *keys;    /* of [route] */
    const char *arrival; /* a console line */
    const char *mod;
} Row;

static const Row ROWS[] = {
    {"idle", 1, .lines = "cam_blend 1", .has_no_views = true},
    {"idle with 100 mods", 1, .lines = "cam_blend 1", .mod = "many", .has_no_views = true},
    {"idle with 1,000 triggers", 1, .lines = "cam_blend 1", .mod = "near", .has_no_views = true},
    {"a blend", 1, .lines = BLEND},
    {"a blend at a step of 7 ms", 1, .lines = BLEND, .keys = "step = 7\n"},
    {"a blend in rain", 1, .lines = BLEND, .keys = "rain = yes\n"},
    {"a blend past a painted actor", 10, .lines = "cam_blend_dur 600; teleport 7936 1024 9400 0",
     .arrival = "teleport 10900 1024 8000 0"},
    {"a blend from land to open sea", 10, .lines = BLEND, .arrival = "teleport 7936 1024 9000 1024"},
    {"a blend in the crowd", 15, .lines = BLEND},
    {"a timeline with overlays", 1, .lines = "cine play overlays"},
    {"a wipe", 1, .lines = "cine play wipe", .has_no_views = true},
    {"2 views", 1, .lines = "split grid 2 1; split follow 2 2"},
    {"4 views", 1, .lines = FOUR_VIEWS},
    {"4 views in rain", 1, .lines = FOUR_VIEWS, .keys = "rain = yes\n"},
    {"4 views in the crowd", 15, .lines = FOUR_VIEWS},
    {"2 players", 1, .lines = "split grid 2 1; player add; player hold 2 up"},
    {"2 players indoors", 6, .lines = "split grid 2 1; player add; player hold 2 up"},
    {"4 players", 1,
     .lines = "split grid 2 2; player add; player add; player add\n25 = player hold 2 up; player hold 3 up; "
              "player hold 4 up"},
    {"16 views of which 12 are still", 1,
     .lines = "split grid 4 4; split follow 2 2; split follow 3 5; split follow 4 8"},
    {"16 moving views", 1,
     .lines = "split grid 4 4" FOLLOW_HERO(2, 3, 4, 5, 6) FOLLOW_HERO(7, 8, 9, 10, 11)
         FOLLOW_HERO(12, 13, 14, 15, 16)},
};

static const char *trigger_anywhere(int scene) {
    return FORMAT("cube = %d\nzone = %d\n", scene % SCENES, 100 + scene / SCENES);
}

/* In the hero's own cube, and never true. */
static const char *trigger_close_by(int scene) {
    if (scene % 3 == 0)
        return FORMAT("cube = 1\nbox = %d, 0, 30000, %d, 9000, 31000\n", scene * 30, scene * 30 + 500);
    if (scene % 3 == 1)
        return FORMAT("cube = 1\nnear = %d, 200\naction = yes\n", 2 + scene % 7);
    return FORMAT("cube = 1\nif = 201 > %d, item.money >= 0\n", scene);
}

static void write_many_mods(const char *folder, const char *(*trigger)(int scene)) {
    for (int i = 0; i < MODS * SCENES; i++)
        Scratch_Write(FORMAT("%s/mod-%d/scene-%d.ini", folder, i / SCENES, i % SCENES),
                      FORMAT("[cutscene]\nbars = yes\n[trigger]\n%s[text line]\ntext = The fair is open.\n"
                             "[timeline]\n0 = camera move to=16384,1024,16000 beta=2400 for=2\n",
                             trigger(i)));
    assert_status(RUN_CINE("check", Scratch_Path("%s", folder)), 0);
}

static void write_mods(void) {
    size_t size;
    const char *card = Scratch_ReadBytes(CINE_SOURCE_DIR "/cfg/mod/card.png", &size);
    Scratch_WriteBytes("mod/card.png", card, size);
    Scratch_Write(
        "mod/overlays.ini",
        "[cutscene]\ncontrols = yes\nbars = yes\n"
        "[image card]\npath = card.png\npos = 20, 80\n"
        "[text line]\ntext = The fair is open, and the road runs north.\npos = 40, 360\nwidth = 560\n"
        "[timeline]\n0 = card move to=300,80 for=9\n"
        "0 = camera move to=16384,1024,16000 beta=2400 for=9\n");
    Scratch_Write(
        "mod/wipe.ini",
        "[cutscene]\ncontrols = yes\nbars = no\n[timeline]\n0 = screen change_scene effect=star for=3\n");
    write_many_mods("many", trigger_anywhere);
    write_many_mods("near", trigger_close_by);
}

/* ---- One run ---- */

typedef struct {
    double cpu_ms[TICKS];
    double wall_ms;  /* of all those ticks */
    double start_ms; /* from the launch to the first frame of the game */
} Times;

typedef struct {
    Times times;
    double launched, window_opened;
    int frames_without_views;
} Run;

static double wall_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int on_frame(void *user, const TapMessage *message, CinePicture pixels) {
    Run *run = user;
    const int32_t tick = message->frame.tick - FIRST_TICK;
    (void)pixels;
    if (message->frame.tick <= 0)
        run->times.start_ms = wall_ms() - run->launched;
    if (tick < 0)
        run->window_opened = wall_ms();
    if (tick < 0 || tick >= TICKS)
        return 1;
    run->times.cpu_ms[tick] += (double)message->engine_ns / 1e6;
    run->times.wall_ms = wall_ms() - run->window_opened;
    run->frames_without_views +=
        message->frame.shows == SHOWS_VIEWS || message->frame.shows == SHOWS_BOTH ? 0 : 1;
    return 1;
}

static Times play(EngineKind kind, const Row *row, const char *size) {
    Run run = {.launched = wall_ms()};
    Faults faults = {.report = Faults_Print, .user = stderr, .file = "route"};
    const char *text = FORMAT(ROUTE, FIRST_TICK + TICKS, size,
                              Scratch_Path("%s", row->mod ? row->mod : "mod"), row->keys ? row->keys : "",
                              row->cube, row->arrival ? row->arrival : "cam_blend 1", row->lines);
    Route route;
    IndexEnd end;
    if (!Route_Parse(&route, text, strlen(text), Scratch_Path("."), &faults))
        exit(EXIT_FAILURE);
    const Player player = {.folder = Scratch_Folder(),
                           .on_frame = on_frame,
                           .user = &run,
                           .engine = Engine_Program(kind),
                           .game_dir = Scratch_Path("island-%d", route.rain),
                           .logger = LOGGER_OUTSIDE,
                           .skip_digest = 1};
    if (!Player_InEngine(&player, &route, &end, &faults))
        exit(EXIT_FAILURE);
    Route_Free(&route);
    if (kind == PATCHED && !row->has_no_views && run.frames_without_views) {
        fprintf(stderr, "%s: %d frames did not show our views\n", row->name, run.frames_without_views);
        exit(EXIT_FAILURE);
    }
    return run.times;
}

/* ---- Runs by turns ---- */

/* Every run does the same work in each tick, and a busy machine can only add to its time. */
static void keep_least(Times *least, const Times *times, bool is_first) {
    if (is_first)
        *least = *times;
    for (int i = 0; i < TICKS; i++)
        least->cpu_ms[i] = fmin(least->cpu_ms[i], times->cpu_ms[i]);
    least->wall_ms = fmin(least->wall_ms, times->wall_ms);
    least->start_ms = fmin(least->start_ms, times->start_ms);
}

static double mean_cpu_ms(const Times *times) {
    double sum = 0;
    for (int i = 0; i < TICKS; i++)
        sum += times->cpu_ms[i];
    return sum / TICKS;
}

typedef struct {
    Times stock, patched;
} Sides;

static void take_turn(Sides *group, Sides *all, int turn, const Row *row, const char *size) {
    const Times stock = play(STOCK, row, size), patched = play(PATCHED, row, size);
    keep_least(&group->stock, &stock, turn < GROUPS);
    keep_least(&group->patched, &patched, turn < GROUPS);
    keep_least(&all->stock, &stock, turn == 0);
    keep_least(&all->patched, &patched, turn == 0);
}

static void measure(const char *name, const Row *row, const char *size) {
    Sides groups[GROUPS], all;
    double ratios[GROUPS];
    int turns = 0;
    do {
        for (int i = 0; i < GROUPS; i++) {
            take_turn(&groups[i], &all, turns++, row, size);
            ratios[i] = mean_cpu_ms(&groups[i].patched) / mean_cpu_ms(&groups[i].stock);
        }
        Bench_Median(ratios, GROUPS);
    } while (turns < FEWEST_TURNS || (turns < MOST_TURNS && ratios[GROUPS - 1] > WIDEST_SPREAD * ratios[0]));

    const char *note = FORMAT("%.2f ms, stock %.2f ms; wall time %.2f; %d turns", mean_cpu_ms(&all.patched),
                              mean_cpu_ms(&all.stock), all.patched.wall_ms / all.stock.wall_ms, turns);
    if (row->mod)
        note = FORMAT("%s; starts %.0f ms later", note, all.patched.start_ms - all.stock.start_ms);
    Bench_Row(name, "a stock frame", ratios, GROUPS, note);
}

int main(int argc, char **argv) {
    static const char *const SIZES[] = {"640x480", "1920x1080"};
    Bench_Start(argc, argv);
    if (!Engine_Program(STOCK) || !Engine_Program(PATCHED)) {
        fputs("the engine's rows need LBA2_ENGINE and LBA2_STOCK\n", stderr);
        return EXIT_SUCCESS;
    }
    Engine_Require();
    write_mods();
    for (int rain = 0; rain < 2; rain++)
        if (!Island_Write(Scratch_Path("island-%d", rain), rain))
            return EXIT_FAILURE;
    for (size_t size = 0; size < sizeof SIZES / sizeof *SIZES; size++)
        for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
            const char *name = FORMAT("%s at %s", ROWS[i].name, SIZES[size]);
            if (Bench_Wanted(name))
                measure(name, &ROWS[i], SIZES[size]);
        }
    return EXIT_SUCCESS;
}
