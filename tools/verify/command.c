#include "CINE/scan.h"
#include "common/subcommand.h"
#include "verify/verify.h"

#include <stdlib.h>

#define NAME "verify"

static const char HELP[] =
    "usage: lba2cine verify --game-dir DIR --stock PROGRAM --engine PROGRAM [OPTION...]\n"
    "\n"
    "Plays at random in every cube of your game, in a stock engine and in a patched one, and writes a "
    "report\n"
    "of each cube that differs, crashes, hangs or is slow. The report holds no picture or text of the game\n"
    "and no path of yours. Your saves and settings are not used. Ctrl+C stops it, and keeps the report.\n"
    "\n"
    "  --game-dir DIR     the folder with the game's HQR files\n"
    "  --stock PROGRAM    the engine without the patch\n"
    "  --engine PROGRAM   the same version of it with the patch\n"
    "  -o, --output FILE  the report, a new file (" VERIFY_REPORT_STEM ".txt, or the next free number)\n"
    "  --cubes LIST       only these, such as 0-20,35 (all)\n"
    "  --seed NUMBER      another seed gives other plays (1)\n"
    "  --rounds COUNT     plays in each cube; they take turns at steps of 7, 16 and 40 ms (3)\n"
    "  --ticks COUNT      the length of a play, from 40 to 3000 (300)\n"
    "  --size WxH         the size of the picture (640x480)\n"
    "  --shorten RUNS     spend up to so many more runs on making each fault's route shorter (0)\n"
    "  --timeout SECONDS  an engine that starts no tick for this long hangs (30)\n"
    "  --by-recording     compare recordings and screenshots, as on Windows, even where frames can be had\n"
    "\n"
    "Examples:\n"
    "  lba2cine verify --game-dir ~/lba2 --stock stock/lba2cc --engine patched/lba2cc\n"
    "  lba2cine verify --game-dir ~/lba2 --stock stock/lba2cc --engine patched/lba2cc --cubes 42 --shorten "
    "200\n";

static const struct option OPTIONS[] = {
    {"game-dir", required_argument, NULL, 'g'},
    {"stock", required_argument, NULL, 's'},
    {"engine", required_argument, NULL, 'e'},
    {"output", required_argument, NULL, 'o'},
    {"cubes", required_argument, NULL, 'c'},
    {"seed", required_argument, NULL, 'd'},
    {"rounds", required_argument, NULL, 'r'},
    {"ticks", required_argument, NULL, 'k'},
    {"size", required_argument, NULL, 'z'},
    {"shorten", required_argument, NULL, 'n'},
    {"timeout", required_argument, NULL, 't'},
    {"by-recording", no_argument, NULL, 'b'},
    {NULL, 0, NULL, 0},
};

static volatile sig_atomic_t s_stop;

/* The first signal lets the run clear up, and a second ends it at once. */
static void ask_to_stop(int number) {
    s_stop = 1;
    signal(number, SIG_DFL);
}

static int take_number(const char *option, int32_t low, int32_t high, int32_t *value) {
    return Scan_IntegerIn(optarg, low, high, value)
               ? STATUS_OK
               : Subcommand_Misuse(NAME, "%s takes a whole number from %d to %d", option, low, high);
}

static int take_size(PlayChoice *choice) {
    return Route_ScanSize(optarg, &choice->w, &choice->h)
               ? STATUS_OK
               : Subcommand_Misuse(NAME, "--size takes " ROUTE_SIZES);
}

static int take_option(VerifyOptions *options, int option) {
    switch (option) {
    case 'g':
        options->bench.game_dir = optarg;
        return STATUS_OK;
    case 's':
    case 'e':
        options->bench.engines[option == 's' ? SIDE_STOCK : SIDE_PATCHED] = optarg;
        return STATUS_OK;
    case 'o':
        options->report_path = optarg;
        return STATUS_OK;
    case 'b':
        options->bench.method = BY_RECORDING;
        return STATUS_OK;
    case 'c':
        return Ranges_Parse(&options->cubes, optarg)
                   ? STATUS_OK
                   : Subcommand_Misuse(
                         NAME, "--cubes takes all, or up to %d cubes and ranges such as 0-20,35", RANGES_MAX);
    case 'd':
        return take_number("--seed", 0, INT32_MAX, &options->choice.seed);
    case 'r':
        return take_number("--rounds", 1, 1000, &options->rounds);
    case 'k':
        return take_number("--ticks", RANDOM_PLAY_MIN_TICKS, RANDOM_PLAY_MAX_TICKS, &options->choice.ticks);
    case 'n':
        return take_number("--shorten", 0, 10000, &options->tries);
    case 't':
        return take_number("--timeout", 1, 86400, &options->bench.timeout);
    case 'z':
        return take_size(&options->choice);
    default:
        return STATUS_USAGE;
    }
}

static int read_arguments(VerifyOptions *options, int argc, char **argv) {
    const Bench *bench = &options->bench;
    for (int option; (option = Subcommand_NextOption(argc, argv, "o:", OPTIONS)) != OPTIONS_END;)
        if (take_option(options, option) != STATUS_OK)
            return STATUS_USAGE;
    if (optind != argc)
        return Subcommand_Misuse(NAME, "'%s' belongs to no option: put a path with spaces in quotes",
                                 argv[optind]);
    if (!bench->game_dir || !bench->engines[SIDE_STOCK] || !bench->engines[SIDE_PATCHED])
        return Subcommand_Misuse(NAME,
                                 "name the game with --game-dir, and the engines with --stock and --engine");
    return STATUS_OK;
}

static int run(int argc, char **argv) {
    VerifyOptions options = {.bench = {.timeout = PLAYER_DEFAULT_TIMEOUT, .stop = &s_stop},
                             .choice = {.seed = 1, .ticks = 300, .w = 640, .h = 480},
                             .rounds = 3,
                             .shows_progress = true};
    if (read_arguments(&options, argc, argv) != STATUS_OK)
        return STATUS_USAGE;
    signal(SIGINT, ask_to_stop);
    signal(SIGTERM, ask_to_stop);
    VerifyReport report;
    char *path = Verify_Run(&options, &report, &(Faults){.report = Faults_Print, .user = stderr});
    const bool is_clean =
        path && !report.faults && report.plays_done == report.plays_planned && report.tallies.of[TALLY_TICKS];
    if (path) {
        Blob summary = VerifyReport_Summary(&report);
        printf("%sThe report is %s\n", Blob_Text(summary), path);
        Blob_Free(&summary);
    }
    free(path);
    VerifyReport_Free(&report);
    return is_clean ? STATUS_OK : STATUS_FAILED;
}

extern const Subcommand verify_subcommand;
const Subcommand verify_subcommand = {NAME, "hold a patched engine against a stock one in your own game",
                                      HELP, run};
