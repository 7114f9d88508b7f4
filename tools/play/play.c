#include "CINE/scan.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/subcommand.h"
#include "play/messages.h"
#include "play/png_file.h"
#include "play/preview.h"
#include "play/session.h"
#include "play/shortcuts.h"
#include "play/speaker.h"
#include "play/switches.h"
#include "play/tour.h"
#include "play/tour_sheet.h"
#include "play/window.h"

#include <SDL.h>

#define NAME "play"

static const char HELP[] =
    "usage: lba2cine play [FILE] [OPTION...]\n"
    "\n"
    "The stage: shows blends, timelines and split screen on the test island, without the engine.\n"
    "With FILE it previews that timeline, and takes up every save of it. F1 lists the keys.\n"
    "\n"
    "  --tour             a short tour first; with no display, a picture of it instead\n"
    "  --size WxH         of the window or the frames (1280x720)\n"
    "  --rain             the island in the rain\n"
    "  --exec LINES       console lines to run before the first frame; may be repeated\n"
    "  --headless         no window and no sound; each frame is 16 ms\n"
    "  --frames N         quit after N frames (with --headless, 1)\n"
    "  --screenshot FILE  write the last frame as PNG; only an earlier screenshot is replaced\n"
    "  --hud              with --headless, draw the help, the plot and the time bar too\n"
    "\n"
    "Examples:\n"
    "  lba2cine play --exec \"cam_blend_dur 60\" --exec \"split grid 2 1\"\n"
    "  lba2cine play cfg/mod/gate.ini\n"
    "  lba2cine play cfg/mod/gate.ini --headless --exec \"cine seek 3\" --screenshot at-3.png\n";

enum {
    MAX_FRAMES = 10000000
};

typedef struct {
    const char *file, *screenshot;
    FileList lines;
    int32_t w, h, frames;
    bool tour, rain, headless, hud;
} Arguments;

static const struct option OPTIONS[] = {
    {"tour", no_argument, NULL, 't'},
    {"size", required_argument, NULL, 's'},
    {"rain", no_argument, NULL, 'r'},
    {"exec", required_argument, NULL, 'x'},
    {"headless", no_argument, NULL, 'H'},
    {"frames", required_argument, NULL, 'f'},
    {"screenshot", required_argument, NULL, 'o'},
    {"hud", no_argument, NULL, 'u'},
    {NULL, 0, NULL, 0},
};

static bool read_size(Arguments *arguments, const char *text) {
    return Scan_Decimal(&text, 0, &arguments->w) && arguments->w >= STAGE_MIN_SIDE &&
           arguments->w <= STAGE_MAX_SIDE && (Scan_Symbol(&text, 'x') || Scan_Symbol(&text, 'X')) &&
           Scan_IntegerIn(text, STAGE_MIN_SIDE, STAGE_MAX_SIDE, &arguments->h);
}

static int take_option(Arguments *arguments, int option) {
    if (option == 't')
        arguments->tour = true;
    if (option == 'r')
        arguments->rain = true;
    if (option == 'H')
        arguments->headless = true;
    if (option == 'u')
        arguments->hud = true;
    if (option == 'x')
        Files_AddToList(&arguments->lines, Memory_Format("%s", optarg));
    if (option == 'o')
        arguments->screenshot = optarg;
    if (option == 's' && !read_size(arguments, optarg))
        return Subcommand_Misuse(NAME, "--size takes WIDTHxHEIGHT, each from %d to %d", STAGE_MIN_SIDE,
                                 STAGE_MAX_SIDE);
    if (option == 'f' && !Scan_IntegerIn(optarg, 1, MAX_FRAMES, &arguments->frames))
        return Subcommand_Misuse(NAME, "--frames takes a number from 1 to %d", MAX_FRAMES);
    if (option == 'o' && !*optarg)
        return Subcommand_Misuse(NAME, "--screenshot needs a value");
    return option == OPTION_MISUSED ? STATUS_USAGE : STATUS_OK;
}

static int read_arguments(Arguments *arguments, int argc, char **argv) {
    for (int option; (option = Subcommand_NextOption(argc, argv, "", OPTIONS)) != OPTIONS_END;)
        if (take_option(arguments, option) != STATUS_OK)
            return STATUS_USAGE;
    arguments->file = argv[optind];
    if (argc - optind > (arguments->tour ? 0 : 1))
        return Subcommand_Misuse(NAME, "name one timeline, or --tour, or neither");
    return STATUS_OK;
}

/* In a window a broken timeline is shown and waited on, since its author is about to mend it. */
static bool begin(const Arguments *arguments) {
    if (arguments->file && !Preview_Open(arguments->file) &&
        (arguments->headless || !Files_IsFile(arguments->file)))
        return false;
    for (size_t i = 0; i < arguments->lines.count; i++)
        if (!Messages_Run(arguments->lines.names[i]))
            return false;
    if (arguments->tour)
        Tour_Start();
    return true;
}

static bool play(const Arguments *arguments) {
    const bool hud = !arguments->headless || arguments->hud;
    g_switches =
        (Switches){.help = hud && !arguments->file, .plot = hud, .path = hud, .bar = hud, .notes = hud};
    if (!begin(arguments))
        return false;
    if (arguments->headless && arguments->tour && !arguments->frames)
        return TourSheet_Write(arguments->screenshot);
    if (!arguments->headless)
        Window_Run(arguments->frames);
    for (int32_t frame = 0; arguments->headless && frame < SDL_max(arguments->frames, 1); frame++)
        Session_Step(&(StageInput){0}, STAGE_TICK_MS);
    return !arguments->screenshot || PngFile_Write(arguments->screenshot, Session_Draw());
}

static bool open_window(Arguments *arguments) {
    if (arguments->headless || Window_Open(arguments->w, arguments->h))
        return true;
    fprintf(stderr, "lba2cine play: no window (%s)%s\n", SDL_GetError(),
            arguments->tour ? ", so the tour becomes a picture" : "; --headless needs none");
    Window_Close(); /* or SDL would go on turning Ctrl+C into an event that nobody reads */
    arguments->headless = true;
    return arguments->tour;
}

static int run(int argc, char **argv) {
    Arguments arguments = {.w = 1280, .h = 720};
    int status = read_arguments(&arguments, argc, argv);
    if (status == STATUS_OK && arguments.screenshot && !PngFile_MayWrite(arguments.screenshot))
        status = STATUS_FAILED;
    if (status == STATUS_OK && !open_window(&arguments))
        status = STATUS_FAILED;
    if (status == STATUS_OK) {
        Stage_Start(&(StageSetup){arguments.w, arguments.h, arguments.rain, ".", Messages_Print, Messages_Log,
                                  arguments.headless ? NULL : Speaker_Open(), &SHORTCUTS_KEYBOARD});
        status = play(&arguments) ? STATUS_OK : STATUS_FAILED;
        Preview_Close();
        Stage_Stop();
        Speaker_Close();
    }
    Window_Close();
    Files_FreeList(&arguments.lines);
    return status;
}

extern const Subcommand play_subcommand;
const Subcommand play_subcommand = {NAME, "preview blends, timelines and split screen on the stage", HELP,
                                    run};
