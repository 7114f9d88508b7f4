#include "capture/arguments.h"

#include "CINE/scan.h"
#include "common/memory.h"
#include "common/subcommand.h"

#define NAME "capture"

const char CAPTURE_HELP[] =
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

static int take_option(CaptureArguments *arguments, int option) {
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
        if (arguments->exec_count == CAPTURE_MAX_EXECS)
            return Subcommand_Misuse(NAME, "at most %d --exec: join lines with ';'", CAPTURE_MAX_EXECS);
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

bool CaptureArguments_AddKeeps(const CaptureArguments *arguments, Route *route) {
    const FileList *keeps = &arguments->keeps;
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

int CaptureArguments_Read(CaptureArguments *arguments, int argc, char **argv) {
    const CaptureOptions *options = &arguments->options;
    for (int option; (option = Subcommand_NextOption(argc, argv, "o:", OPTIONS)) != OPTIONS_END;)
        if (take_option(arguments, option) != STATUS_OK)
            return STATUS_USAGE;
    if (optind != (arguments->scene ? argc : argc - 1))
        return Subcommand_Misuse(NAME, "name one route, or a scene with --scene");
    if (arguments->scene && !arguments->mod)
        return Subcommand_Misuse(NAME, "--scene needs the folder that holds it, with --mod DIR");
    if (!CaptureArguments_AddKeeps(arguments, &(Route){0}))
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
