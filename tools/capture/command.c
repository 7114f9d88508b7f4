#include "capture/arguments.h"
#include "capture/engine_file.h"
#include "capture/expect.h"
#include "capture/scene_route.h"
#include "common/files.h"
#include "common/subcommand.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool set_key(Route *route, const char *option, const char *value) {
    return !value ||
           Route_Set(route, option + strlen("--"), value, 0, &(Faults){Faults_Print, stderr, option, 0, 0});
}

/* A recording replays only with the sound mode that it was made in. */
static bool make_route(Route *route, const CaptureArguments *arguments, Faults *faults) {
    Route_Start(route);
    bool ok = (arguments->scene || Route_Read(route, arguments->route, faults)) &&
              set_key(route, "--mod", arguments->mod) && set_key(route, "--load", arguments->load) &&
              set_key(route, "--size", arguments->size) && CaptureArguments_AddKeeps(arguments, route) &&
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
static bool has_feed(const CaptureArguments *arguments) {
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

static int play_into(const char *folder, const Route *route, const CaptureArguments *arguments,
                     Faults *faults) {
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
static int play(const CaptureArguments *arguments) {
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
    CaptureArguments arguments = {.options = {.progress = stderr, .interrupted = &s_signal}};
    const bool is_understood = CaptureArguments_Read(&arguments, argc, argv) == STATUS_OK;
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
const Subcommand capture_subcommand = {"capture", "record a hash of every frame of a route", CAPTURE_HELP,
                                       run};
