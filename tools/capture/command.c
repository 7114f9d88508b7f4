#include "CINE/scan.h"
#include "capture/capture.h"
#include "capture/engine_file.h"
#include "capture/expect.h"
#include "capture/scene_route.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/subcommand.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define NAME "capture"

static const char HELP[] =
    "usage: lba2cine capture ROUTE -o DIR [OPTION...]\n"
    "       lba2cine capture ROUTE --expect INDEX [-o DIR] [OPTION...]\n"
    "       lba2cine capture --scene MOD/NAME --mod DIR --video FILE [OPTION...]\n"
    "\n"
    "Plays a route without a window, and stores a hash of every presented frame in DIR/index.txt.\n"
    "ROUTE is a route file, such as those in cfg/routes, or a recording that the engine made.\n"
    "\n"
    "  -o, --output DIR   where the capture goes; it replaces an earlier one only if it succeeds\n"
    "  --expect INDEX     stop at the first frame that differs from this capture, and keep it; exit with 0\n"
    "                     if none does, 1 if one does, and 125 if the run fails, for `git bisect run`\n"
    "  --video FILE       also, or without -o only, make an .mp4, .mkv or .webm with sound, through ffmpeg\n"
    "  --scene MOD/NAME   in place of a route, play that chain from its start to its end\n"
    "  --answer CHOICE=N  answer that choice with N when it is next asked; may be repeated\n"
    "  --mod DIR          the mod folder, or one mod; in place of the route's\n"
    "  --load SAVE        start from this saved game; in place of the route's\n"
    "  --size WxH         the size of the frames (640x480); in place of the route's\n"
    "  --engine PROGRAM   the engine to run, patched or, on Linux, stock; without it, the stage\n"
    "  --game-dir DIR     the engine's game data; without it, the test island\n"
    "  --exec LINES       console lines to run at tick 0, after the route's own\n"
    "  --keep FRAMES      keep these frames as PNG: all, a list such as 10-20,35, or ticks:10-20,35\n"
    "  --keep-user-dir    keep the engine's user folder, with its cfg and saves, as DIR/user\n"
    "  --logger WHICH     who takes the frames: inside, a patched engine itself, or outside, on Linux;\n"
    "                     without it, inside if the engine's program can\n"
    "  --timeout SECONDS  give up on an engine that starts no tick for this long (30)\n"
    "\n"
    "Examples:\n"
    "  lba2cine capture cfg/routes/zones.ini -o stage --keep 20-50\n"
    "  lba2cine capture cfg/routes/zones.ini --engine ./lba2cc -o cuts --exec \"cam_blend 0\"\n"
    "  lba2cine capture cfg/routes/zones.ini --engine ./lba2cc --expect before -o after\n"
    "  lba2cine capture session.rec --engine ./lba2cc --game-dir ~/lba2 -o session\n"
    "  lba2cine capture --scene gate --mod cfg/mod --engine ./lba2cc --video gate.mp4\n";

enum {
    MAX_TIMEOUT = 86400
};
enum {
    MAX_EXECS = 16
};

typedef struct {
    CaptureOptions options;
    const char *route, *scene, *video, *expect, *mod, *load, *size;
    FileList keeps;
    GivenAnswers answers;
    const char *execs[MAX_EXECS];
    int exec_count;
} Arguments;

static const struct option OPTIONS[] = {
    {"output", required_argument, NULL, 'o'},   {"engine", required_argument, NULL, 'e'},
    {"game-dir", required_argument, NULL, 'g'}, {"exec", required_argument, NULL, 'x'},
    {"keep", required_argument, NULL, 'k'},     {"keep-user-dir", no_argument, NULL, 'u'},
    {"timeout", required_argument, NULL, 't'},  {"logger", required_argument, NULL, 'l'},
    {"video", required_argument, NULL, 'v'},    {"scene", required_argument, NULL, 's'},
    {"mod", required_argument, NULL, 'm'},      {"load", required_argument, NULL, 'd'},
    {"size", required_argument, NULL, 'z'},     {"expect", required_argument, NULL, 'p'},
    {"answer", required_argument, NULL, 'a'},   {NULL, 0, NULL, 0},
};

static int take_option(Arguments *arguments, int option) {
    CaptureOptions *options = &arguments->options;
    switch (option) {
    case 'o':
        options->folder = optarg;
        return STATUS_OK;
    case 'e':
        options->engine = optarg;
        return STATUS_OK;
    case 'g':
        options->game_dir = optarg;
        return STATUS_OK;
    case 'v':
        arguments->video = optarg;
        return STATUS_OK;
    case 'p':
        arguments->expect = optarg;
        return STATUS_OK;
    case 's':
        arguments->scene = optarg;
        return STATUS_OK;
    case 'm':
        arguments->mod = optarg;
        return STATUS_OK;
    case 'd':
        arguments->load = optarg;
        return STATUS_OK;
    case 'z':
        arguments->size = optarg;
        return STATUS_OK;
    case 'u':
        options->keep_user_folder = true;
        return STATUS_OK;
    case 'x':
        if (arguments->exec_count == MAX_EXECS)
            return Subcommand_Misuse(NAME, "at most %d --exec: join lines with ';'", MAX_EXECS);
        arguments->execs[arguments->exec_count++] = optarg;
        return STATUS_OK;
    case 'k':
        Files_AddToList(&arguments->keeps, Memory_Format("%s", optarg));
        return STATUS_OK;
    case 'a':
        if (GivenAnswers_Parse(&arguments->answers, optarg))
            return STATUS_OK;
        return Subcommand_Misuse(
            NAME, "--answer takes a choice's name and a number, as in toll=1, at most %d times",
            GIVEN_ANSWERS_MAX);
    case 'l':
        options->logger = Scan_Is(optarg, "inside") ? LOGGER_INSIDE : LOGGER_OUTSIDE;
        if (Scan_Is(optarg, "inside") || Scan_Is(optarg, "outside"))
            return STATUS_OK;
        return Subcommand_Misuse(NAME, "--logger takes inside or outside");
    case 't':
        if (Scan_IntegerIn(optarg, 1, MAX_TIMEOUT, &options->timeout))
            return STATUS_OK;
        return Subcommand_Misuse(NAME, "--timeout takes whole seconds, from 1 to %d", MAX_TIMEOUT);
    default:
        return STATUS_USAGE;
    }
}

static bool add_keeps(Route *route, const FileList *keeps) {
    for (size_t i = 0; i < keeps->count; i++) {
        if (!Route_AddKeep(route, keeps->names[i], IN_FRAMES)) {
            Subcommand_Misuse(
                NAME, "--keep takes all, or up to %d frames and ranges such as 10-20,35, or ticks:10-20,35",
                RANGES_MAX);
            return false;
        }
    }
    return true;
}

static int read_arguments(Arguments *arguments, int argc, char **argv) {
    const CaptureOptions *options = &arguments->options;
    for (int option; (option = Subcommand_NextOption(argc, argv, "o:", OPTIONS)) != OPTIONS_END;)
        if (take_option(arguments, option) != STATUS_OK)
            return STATUS_USAGE;
    if (optind != (arguments->scene ? argc : argc - 1))
        return Subcommand_Misuse(NAME, "name one route, or a scene with --scene");
    if (arguments->scene && !arguments->mod)
        return Subcommand_Misuse(NAME, "--scene needs the folder that holds it, with --mod DIR");
    if (!add_keeps(&(Route){0}, &arguments->keeps))
        return STATUS_USAGE;
    if (arguments->expect && arguments->video)
        return Subcommand_Misuse(NAME, "--expect may stop the run, so it takes no --video");
    if (options->folder ? !*options->folder : !arguments->video && !arguments->expect)
        return Subcommand_Misuse(NAME, "name the capture's folder with -o DIR, or a video with --video FILE");
    if (!options->folder && (arguments->keeps.count > 0 || options->keep_user_folder))
        return Subcommand_Misuse(NAME, "--keep and --keep-user-dir need -o DIR");
    if ((arguments->scene || arguments->video) && options->logger == LOGGER_OUTSIDE)
        return Subcommand_Misuse(NAME, "--scene and --video need the inside logger");
    if (!options->engine && (options->game_dir || options->keep_user_folder || options->logger != LOGGER_ANY))
        return Subcommand_Misuse(NAME, "--game-dir, --keep-user-dir and --logger need --engine");
    arguments->route = argv[optind];
    return STATUS_OK;
}

static bool set_key(Route *route, const char *option, const char *value) {
    return !value ||
           Route_Set(route, option + strlen("--"), value, &(Faults){Faults_Print, stderr, option, 0, 0});
}

/* A recording replays only with the sound mode that it was made in. */
static bool make_route(Route *route, const Arguments *arguments, Faults *faults) {
    Route_Start(route);
    bool ok = (arguments->scene || Route_Read(route, arguments->route, faults)) &&
              set_key(route, "--mod", arguments->mod) && set_key(route, "--load", arguments->load) &&
              set_key(route, "--size", arguments->size) && add_keeps(route, &arguments->keeps) &&
              (!arguments->scene || SceneRoute_Add(route, arguments->scene, &arguments->answers, faults));
    const int32_t tick = arguments->scene ? SCENE_ROUTE_EXEC_TICK : 0;
    ok = ok && GivenAnswers_AddTo(&arguments->answers, route, tick, faults);
    for (int i = 0; ok && i < arguments->exec_count; i++)
        ok = Route_AddLinesAt(route, tick, arguments->execs[i],
                              &(Faults){Faults_Print, stderr, "--exec", 0, 0});
    if (ok && arguments->video && route->replay && route->sound == SOUND_NONE)
        Faults_Warning(faults, 0, "it was recorded without sound, so the video is silent");
    else if (ok && arguments->video && arguments->options.engine)
        route->sound = SOUND_DUMMY;
    return ok;
}

/* With --logger inside, the program may be a script around the engine. */
static bool has_feed(const Arguments *arguments) {
    const CaptureOptions *options = &arguments->options;
    if (!options->engine || (!arguments->scene && !arguments->video) || options->logger == LOGGER_INSIDE)
        return true;
    const EngineFile engine = EngineFile_Examine(options->engine);
    free(engine.path);
    if (engine.is_read && !engine.has_feed)
        Faults_Error(&(Faults){Faults_Print, stderr, options->engine, 0, 0}, 0,
                     "--scene and --video need an engine that is patched with this lba2cine");
    return !engine.is_read || engine.has_feed;
}

static bool report(const CaptureResult *result, const char *folder, Faults *faults) {
    const IndexEnd *end = &result->end;
    if (folder) {
        printf("%s: captured %d frames", folder, result->frames);
        if (end->replay_checked != INDEX_UNKNOWN)
            printf(", and checked %" PRId64 " ticks against the recording", end->replay_checked);
        putchar('\n');
    }
    if (end->replay_mismatch == INDEX_UNKNOWN)
        return true;
    Faults_Error(faults, 0, "the game left the recording at tick %" PRId64 "; %s/" PLAYER_LOG " says how",
                 end->replay_mismatch, folder ? folder : "with -o DIR, DIR");
    return false;
}

static bool capture(const Route *route, const CaptureOptions *options, Faults *faults) {
    CaptureResult result;
    return Capture_Run(route, options, &result, faults) &&
           report(&result, options->is_temporary ? NULL : options->folder, faults);
}

static bool make_video(const Route *route, CaptureOptions options, const char *path, Faults *faults) {
    options.video = Video_Open(path, route->step, faults);
    const bool ok = options.video && capture(route, &options, faults) && Video_Finish(options.video);
    if (ok)
        printf("%s: a video of %.3f s\n", path, (double)Video_Milliseconds(options.video) / 1000);
    Video_Free(options.video);
    return ok;
}

static int play_into(const char *folder, const Route *route, const Arguments *arguments, Faults *faults) {
    CaptureOptions options = arguments->options;
    options.folder = folder;
    options.is_temporary = !arguments->options.folder;
    if (arguments->expect)
        return Expect_Run(route, options, arguments->expect, faults);
    const bool ok = arguments->video ? make_video(route, options, arguments->video, faults)
                                     : capture(route, &options, faults);
    return ok ? STATUS_OK : STATUS_FAILED;
}

/* Without -o, the capture goes to a temporary folder. */
static int play(const Arguments *arguments) {
    Faults faults = {.report = Faults_Print, .user = stderr, .file = arguments->scene};
    Route route;
    const char *named = arguments->options.folder;
    char *temporary = named ? NULL : Files_TempFolder();
    int status = arguments->expect ? EXPECT_NO_VERDICT : STATUS_FAILED;
    if (make_route(&route, arguments, &faults) && has_feed(arguments) &&
        (named || temporary || Files_Complain("a temporary folder")))
        status = play_into(named ? named : temporary, &route, arguments, &faults);
    if (temporary)
        Files_RemoveTree(temporary);
    free(temporary);
    Route_Free(&route);
    return status;
}

/* `git bisect run` would take the usual status of a misuse for a verdict. Reading may have stopped before
 * --expect, so the words are searched for it. */
static int misuse_status(char **argv) {
    for (; *argv; argv++)
        if (strncmp(*argv, "--expect", strlen("--expect")) == 0)
            return EXPECT_NO_VERDICT;
    return STATUS_USAGE;
}

static volatile sig_atomic_t s_signal;

/* A second Ctrl+C ends the program at once. */
static void note_signal(int number) {
    s_signal = number;
    signal(number, SIG_DFL);
}

/* No later run would clear away temporary files, so a run that has some removes them before it obeys. */
static void put_off_signal(int number) {
    if (signal(number, note_signal) == SIG_IGN)
        signal(number, SIG_IGN);
}

static int run(int argc, char **argv) {
    Arguments arguments = {.options = {.progress = stderr, .interrupted = &s_signal}};
    const bool is_understood = read_arguments(&arguments, argc, argv) == STATUS_OK;
    if (arguments.video || !arguments.options.folder) {
        put_off_signal(SIGINT);
        put_off_signal(SIGTERM);
    }
    const int status = is_understood ? play(&arguments) : misuse_status(argv);
    Files_FreeList(&arguments.keeps);
    if (s_signal)
        raise(s_signal);
    return status;
}

extern const Subcommand capture_subcommand;
const Subcommand capture_subcommand = {NAME, "record a hash of every frame of a route", HELP, run};
