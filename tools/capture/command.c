#include "CINE/scan.h"
#include "capture/capture.h"
#include "common/subcommand.h"

#include <inttypes.h>

#define NAME "capture"

static const char HELP[] =
    "usage: lba2cine capture ROUTE -o DIR [OPTION...]\n"
    "\n"
    "Plays a route without a window, and stores a hash of every presented frame in DIR/index.txt.\n"
    "ROUTE is a route file, such as those in cfg/routes, or a recording that the engine made.\n"
    "\n"
    "  -o, --output DIR   where the capture goes; it replaces an earlier one only if it succeeds\n"
    "  --engine PROGRAM   the engine to run, patched or, on Linux, stock; without it, the stage\n"
    "  --game-dir DIR     the engine's game data; without it, the test island\n"
    "  --exec LINES       console lines to run at tick 0, after the route's own\n"
    "  --keep FRAMES      keep these frames as PNG: all, or a list such as 10-20,35\n"
    "  --keep-user-dir    keep the engine's user folder, with its cfg and saves, as DIR/user\n"
    "  --logger WHICH     who takes the frames: inside, a patched engine itself, or outside, on Linux;\n"
    "                     without it, inside if the engine's program can\n"
    "  --timeout SECONDS  give up on an engine that starts no tick for this long (30)\n"
    "\n"
    "Examples:\n"
    "  lba2cine capture cfg/routes/zones.ini -o stage --keep 20-50\n"
    "  lba2cine capture cfg/routes/zones.ini --engine ./lba2cc -o cuts --exec \"cam_blend 0\"\n"
    "  lba2cine capture session.rec --engine ./lba2cc --game-dir ~/lba2 -o session\n";

enum {
    MAX_TIMEOUT = 86400
};
enum {
    MAX_EXECS = 16
};

typedef struct {
    CaptureOptions options;
    const char *route;
    const char *execs[MAX_EXECS];
    int exec_count;
} Arguments;

static const struct option OPTIONS[] = {
    {"output", required_argument, NULL, 'o'},
    {"engine", required_argument, NULL, 'e'},
    {"game-dir", required_argument, NULL, 'g'},
    {"exec", required_argument, NULL, 'x'},
    {"keep", required_argument, NULL, 'k'},
    {"keep-user-dir", no_argument, NULL, 'u'},
    {"timeout", required_argument, NULL, 't'},
    {"logger", required_argument, NULL, 'l'},
    {NULL, 0, NULL, 0},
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
    case 'u':
        options->keep_user_folder = true;
        return STATUS_OK;
    case 'x':
        if (arguments->exec_count == MAX_EXECS)
            return Subcommand_Misuse(NAME, "at most %d --exec: join lines with ';'", MAX_EXECS);
        arguments->execs[arguments->exec_count++] = optarg;
        return STATUS_OK;
    case 'k':
        if (Ranges_Parse(&options->keep, optarg))
            return STATUS_OK;
        return Subcommand_Misuse(NAME, "--keep takes all, or up to %d frames and ranges such as 10-20,35",
                                 RANGES_MAX);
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

static int read_arguments(Arguments *arguments, int argc, char **argv) {
    const CaptureOptions *options = &arguments->options;
    for (int option; (option = Subcommand_NextOption(argc, argv, "o:", OPTIONS)) != OPTIONS_END;)
        if (take_option(arguments, option) != STATUS_OK)
            return STATUS_USAGE;
    if (optind != argc - 1)
        return Subcommand_Misuse(NAME, "name one route");
    if (!options->folder || !*options->folder)
        return Subcommand_Misuse(NAME, "name the capture's folder with -o DIR");
    if (!options->engine && (options->game_dir || options->keep_user_folder || options->logger != LOGGER_ANY))
        return Subcommand_Misuse(NAME, "--game-dir, --keep-user-dir and --logger need --engine");
    arguments->route = argv[optind];
    return STATUS_OK;
}

static int report(const CaptureResult *result, const char *folder, Faults *faults) {
    const IndexEnd *end = &result->end;
    printf("%s: captured %d frames", folder, result->frames);
    if (end->replay_checked != INDEX_UNKNOWN)
        printf(", and checked %" PRId64 " ticks against the recording", end->replay_checked);
    putchar('\n');
    if (end->replay_mismatch == INDEX_UNKNOWN)
        return STATUS_OK;
    Faults_Error(faults, 0, "the game left the recording at tick %" PRId64 "; %s/" PLAYER_LOG " says how",
                 end->replay_mismatch, folder);
    return STATUS_FAILED;
}

static int run(int argc, char **argv) {
    Arguments arguments = {.options.progress = stderr};
    if (read_arguments(&arguments, argc, argv) != STATUS_OK)
        return STATUS_USAGE;

    Faults faults = {.report = Faults_Print, .user = stderr};
    CaptureResult result;
    Route route;
    bool ok = Route_Read(&route, arguments.route, &faults);
    for (int i = 0; ok && i < arguments.exec_count; i++)
        ok = Route_AddLines(&route, arguments.execs[i], &(Faults){Faults_Print, stderr, "--exec", 0, 0});
    ok = ok && Capture_Run(&route, &arguments.options, &result, &faults);
    Route_Free(&route);
    return ok ? report(&result, arguments.options.folder, &faults) : STATUS_FAILED;
}

extern const Subcommand capture_subcommand;
const Subcommand capture_subcommand = {NAME, "record a hash of every frame of a route", HELP, run};
