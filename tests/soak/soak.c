/* soak [TICKS [SEED]]: plays LBA2_ENGINE at random, with all that we add to it. It prints the engine's memory
 * as it goes, and fails if that grows, if a sanitiser's report names our code, or if the cube does not change
 * as asked. docs/maintaining.md has the build to use. */
#include "capture/player.h"
#include "common/files.h"
#include "common/memory.h"
#include "island/island.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/random_timeline.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    RANDOM_SCENES = 20,
    LOAD_TICKS = 8,
    PAGE_TICKS = 40,
    SAMPLES = 10,
    GROWTH_ALLOWED_KB = 8192 /* over the second half */
};

/* Everything at the ends of its range. */
static const char EXTREMES[] = "[actor hero]\nslot = 0\n[actor a]\nentity = 18\npos = 32767, 32767, "
                               "32767\n[actor b]\nentity = 0\npos = 0, 0, 0\n"
                               "[image card]\npath = blue.png\npos = -10000, -10000\n[text line]\ntext = Ça "
                               "va ?\nwidth = 16\n[timeline]\n"
                               "0 = camera move to=-16384,-16384,49151 alpha=2000 gamma=3000 distance=60000 "
                               "for=0.3\n0 = a move to=-32767,-32767,0 ref=local for=1\n"
                               "0.3 = camera move to=49151,49151,-16384 beta=1 distance=0 for=0.3\n0 = card "
                               "move to=10000,10000 for=1\n0 = b action anim=65535\n"
                               "0.6 = camera follow actor=a\n0 = line move to=-10000,10000 for=1 "
                               "ease=0,4,1,-4\n0.7 = screen split layout=grid columns=16 rows=1 follow=a,b\n"
                               "0 = hero move to=32767,0,0 for=0.5\n1 = hero modify pos=16384,256,16000\n";

static const char *const LINES[] = {"input up 40",
                                    "input up 40",
                                    "input up 90",
                                    "input up+left 30",
                                    "input right 20",
                                    "input down 20",
                                    "input 0x200 1",
                                    "input 0x200 1",
                                    "press backspace",
                                    "camnudge 60 5 10",
                                    "press space",
                                    "press space",
                                    "press w",
                                    "press t 30",
                                    "teleport 16384 1024 9900 0",
                                    "teleport 16384 1024 15000 0",
                                    "teleport 20480 1024 8192 0",
                                    "teleport 13056 1024 13568 0",
                                    "teleport 14300 1024 15872 3072",
                                    "savebug soak",
                                    "cine play gate",
                                    "cine play signal",
                                    "cine play courtyard",
                                    "cine play scene",
                                    "cine skip",
                                    "cine skip",
                                    "cine skip",
                                    "cine stop",
                                    "cine stop",
                                    "cine reload",
                                    "cine seek 0.5",
                                    "cine seek 6",
                                    "cine pause; cine pause",
                                    "vargame 200 0",
                                    "split off",
                                    "split off",
                                    "split off",
                                    "split off",
                                    "split grid 2 1",
                                    "split grid 4 4",
                                    "split horizontal 2 2 1",
                                    "split voronoi",
                                    "split auto",
                                    "split margin 3",
                                    "split follow 2 2",
                                    "split follow 2 auto",
                                    "player add",
                                    "player remove 2",
                                    "player remove 2",
                                    "player remove 3",
                                    "player remove 4",
                                    "player input 2 up+run 60",
                                    "player input 3 up+left 60",
                                    "cam_blend_interior 1; cam_blend_classic 1",
                                    "cam_follow 0",
                                    "cam_follow 1",
                                    "cam_follow 1",
                                    "cam_free 1",
                                    "cam_free 0",
                                    "cam_avoid 1",
                                    "cam_avoid 0",
                                    "coop 1; player add",
                                    "coop 1",
                                    "coop 0",
                                    "player input 2 up+search 40",
                                    "player input 2 behaviour 2",
                                    "player input 3 throw 20",
                                    "cine play ferry/meet",
                                    "cine answer help 1; cine play ferry/meet",
                                    "cine play ferry/bard",
                                    "cine labels 1",
                                    "cine labels 0"};

/* Each of these takes the keys until it is left. */
static const struct {
    const char *enter, *leave;
} PAGES[] = {{"cine menu", "press f11"}, {"cine edit gate", "cine edit"}, {"cine fly", "cine fly"}};

static const char *make_mod(uint32_t *seed) {
    const char *mod = Mod_Make("%s", EXTREMES), *sample = SAMPLE_MOD "/.";
    if (RUN("cp", "-r", sample, mod).status != 0)
        exit(EXIT_FAILURE);
    for (int i = 0; i < RANDOM_SCENES; i++)
        Mod_Add(mod, Scratch_Keep(Memory_Format("random%d.ini", i)), RandomTimeline_Make(seed));
    return mod;
}

/* After `loadbug` the engine still takes itself to be loading, and would load the save again at each change
 * of cube. Starting a recording reloads the game as it stands, and then ends that. */
static int32_t write_load(FILE *out, int32_t tick) {
    fprintf(out, "%d = loadbug soak\n%d = rec start soak.rec\n%d = rec stop\n", tick, tick + 2,
            tick + LOAD_TICKS);
    return LOAD_TICKS;
}

static int32_t write_page(FILE *out, int32_t tick, uint32_t *seed) {
    static const char *const KEYS[] = {"up", "down", "down", "left", "right", "space"};
    const int32_t page = Test_Random(seed, 0, (int32_t)(sizeof PAGES / sizeof *PAGES) - 1);
    fprintf(out, "%d = cine stop; %s\n", tick, PAGES[page].enter);
    for (int32_t later = 4; later < PAGE_TICKS; later += 4)
        fprintf(out, "%d = press %s\n", tick + later,
                KEYS[Test_Random(seed, 0, (int32_t)(sizeof KEYS / sizeof *KEYS) - 1)]);
    fprintf(out, "%d = %s\n", tick + PAGE_TICKS, PAGES[page].leave);
    return PAGE_TICKS;
}

/* Returns the ticks that the step needs to itself. */
static int32_t write_step(FILE *out, int32_t tick, uint32_t *seed) {
    static const char *const SIZES[] = {"320x200", "320x240", "400x200", "328x208"};
    static const int32_t CUBES[] = {0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15};
    const int32_t kind = Test_Random(seed, 0, 99);
    if (kind == 0)
        fprintf(out, "%d = resolution %s\n%d+8 = press y\n", tick, SIZES[Test_Random(seed, 0, 3)], tick);
    else if (kind < 5)
        fprintf(out, "%d = cine play random%d\n", tick, Test_Random(seed, 0, RANDOM_SCENES - 1));
    else if (kind < 7)
        return write_load(out, tick);
    else if (kind < 13)
        fprintf(out, "%d = vargame 251 9; cube %d\n", tick,
                CUBES[Test_Random(seed, 0, (int32_t)(sizeof CUBES / sizeof *CUBES) - 1)]);
    else if (kind < 16)
        return write_page(out, tick, seed);
    else /* Variable 251 counts clovers, with which the hero outlives a death. */
        fprintf(out, "%d = vargame 251 9; %s\n", tick,
                LINES[Test_Random(seed, 0, (int32_t)(sizeof LINES / sizeof *LINES) - 1)]);
    return 0;
}

static const char *make_route(int32_t ticks, uint32_t seed) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fprintf(out,
            "[route]\nticks = %d\nsize = 320x200\nsound = dummy\nmod = %s\n[script]\n0 = cam_follow 1; "
            "skipmodals 1; cubetrace 1\n5 = savebug soak\n",
            ticks, make_mod(&seed));
    for (int32_t tick = 10; tick < ticks - PAGE_TICKS - 10; tick += Test_Random(&seed, 2, 40))
        tick += write_step(out, tick, &seed);
    fclose(out);
    return Scratch_Keep(text);
}

typedef struct {
    int32_t ticks, frames, sampled;
    long kilobytes[SAMPLES];
    bool has_report[SAMPLES]; /* by then */
    const char *log_path;
} Soak;

static const char REPORT[] = "ERROR: AddressSanitizer";

/* The engine is our only child. */
static long engines_kilobytes(void) {
    char path[64], line[128] = "";
    snprintf(path, sizeof path, "/proc/self/task/%d/children", getpid());
    FILE *file = fopen(path, "r");
    if (file && fgets(line, sizeof line, file))
        snprintf(path, sizeof path, "/proc/%ld/status", strtol(line, NULL, 10));
    file = file ? freopen(path, "r", file) : NULL;
    while (file && fgets(line, sizeof line, file) && strncmp(line, "VmRSS:", 6) != 0)
        continue;
    if (file)
        fclose(file);
    return strtol(line + strcspn(line, " \t"), NULL, 10);
}

static int on_frame(void *user, const TapMessage *message, CinePicture pixels) {
    Soak *soak = user;
    (void)pixels;
    soak->frames++;
    if (soak->sampled < SAMPLES &&
        message->frame.tick >= (soak->ticks - 100) / SAMPLES * (soak->sampled + 1)) {
        const int32_t now = soak->sampled++;
        soak->kilobytes[now] = engines_kilobytes();
        soak->has_report[now] = strstr(Scratch_Read(soak->log_path), REPORT) != NULL;
        printf("tick %d, frame %d: %ld KiB%s\n", message->frame.tick, soak->frames, soak->kilobytes[now],
               soak->has_report[now] ? ", after a report" : "");
        fflush(stdout);
    }
    return 1;
}

/* A report is ours if the access that it starts with passed through our code. */
static int count_our_reports(const char *log) {
    int all = 0, ours = 0;
    for (const char *report = log; (report = strstr(report, REPORT)) != NULL; report++, all++) {
        const char *end = strstr(report, "\n\n"), *frame = strstr(report, "/CINE/");
        printf("%.*s\n", end ? (int)(end - report) : 2000, report);
        ours += frame && (!end || frame < end);
    }
    printf("%d reports, %d of them through our code\n", all, ours);
    return ours;
}

static int count_lines(const char *text, const char *start, const char *end) {
    int count = 0;
    for (; (text = strstr(text, start)) != NULL; text++) {
        const char *line_end = text + strcspn(text, "\n");
        count +=
            line_end - text >= (ptrdiff_t)strlen(end) && !strncmp(line_end - strlen(end), end, strlen(end));
    }
    return count;
}

/* The engine's `cubetrace` logs each entry into a cube, and says if it was a load. Doors and deaths
 * add changes, and each of the route's loads is made twice. */
static bool changed_cube_as_asked(const char *route, const char *log) {
    static const char ENTRY[] = "[control] [cube] ";
    const int asked = count_lines(route, "; cube ", ""), loads_asked = count_lines(route, "loadbug ", "");
    const int loads = count_lines(log, ENTRY, " (load)"), changes = count_lines(log, ENTRY, "") - loads;
    printf("%d changes of cube for %d asked, and %d loads for %d asked\n", changes, asked, loads,
           2 * loads_asked);
    return loads <= 2 * loads_asked && changes >= asked;
}

/* For its first report the sanitiser reads the program's symbols into memory, so that sample is left out. */
static long growth_in_second_half(const Soak *soak) {
    long growth = 0;
    for (int i = SAMPLES / 2; i < SAMPLES; i++)
        if (soak->has_report[i] == soak->has_report[i - 1])
            growth += soak->kilobytes[i] - soak->kilobytes[i - 1];
    return growth;
}

int main(int argc, char **argv) {
    Soak soak = {.ticks = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 200000};
    const char *text = make_route(soak.ticks, argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1);
    Faults faults = {.report = Faults_Print, .user = stderr, .file = "soak"};
    const Player player = {.folder = Scratch_Folder(),
                           .on_frame = on_frame,
                           .user = &soak,
                           .engine = Engine_Program(PATCHED),
                           .game_dir = Scratch_Path("island"),
                           .skip_digest = 1};
    Route route;
    IndexEnd end;
    soak.log_path = Scratch_Keep(Files_Join(player.folder, PLAYER_LOG));
    if (!player.engine) {
        fputs("set LBA2_ENGINE to a patched engine's program\n", stderr);
        return EXIT_FAILURE;
    }
    setenv("ASAN_OPTIONS", "halt_on_error=0:detect_leaks=0:quarantine_size_mb=16", 0);
    const int played = Route_Parse(&route, text, strlen(text), Scratch_Path("."), &faults) &&
                       Island_Write(player.game_dir, 0) && Player_InEngine(&player, &route, &end, &faults);
    Route_Free(&route);
    const char *log = Scratch_Read(soak.log_path);
    const bool is_clean = count_our_reports(log) == 0, has_travelled = changed_cube_as_asked(text, log);
    const long growth = growth_in_second_half(&soak);
    printf("%ld KiB of growth in the second half\n", growth);
    return played && is_clean && has_travelled && soak.kilobytes[0] > 0 && growth <= GROWTH_ALLOWED_KB
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
