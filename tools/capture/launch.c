#include "capture/launch.h"

#include "capture/engine_file.h"
#include "capture/user_folder.h"
#include "common/memory.h"
#include "common/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SETUP_FILE "logger.setup"

/* The engine's limits on --exec-at. */
enum {
    ENGINE_TIMED_OPTIONS = 16
};
enum {
    ENGINE_OPTION_SIZE = 1024
};

/* Takes over the value. */
static void add_option(FileList *words, const char *name, char *value) {
    Files_AddToList(words, Memory_Format("%s", name));
    if (value)
        Files_AddToList(words, value);
}

static bool is_plain_line(const ScriptStep *step) {
    return !step->scancode && !step->delay;
}

/* The engine's own options take the script's first console lines, since they need nothing of a logger and
 * work in a stripped engine too. Returns the step from which the lines are left to the logger. */
static size_t add_timed_lines(FileList *words, const Script *script) {
    size_t next = 0;
    for (int used = 0; next < script->count && used < ENGINE_TIMED_OPTIONS;) {
        char lines[ENGINE_OPTION_SIZE];
        const int32_t tick = script->steps[next].tick;
        size_t length = 0;
        for (; next < script->count && script->steps[next].tick == tick; next++) {
            const ScriptStep *step = &script->steps[next];
            if (length + strlen(step->line) + sizeof ";" > sizeof lines)
                break;
            if (is_plain_line(step))
                length += (size_t)snprintf(lines + length, sizeof lines - length, "%s;", step->line);
        }
        if (length) {
            add_option(words, "--exec-at", Memory_Format("%d", tick));
            Files_AddToList(words, Memory_Format("%s", lines));
            used++;
        }
    }
    return next;
}

static void add_options(FileList *words, const Player *player, const Route *route) {
    add_option(words, route->sound == SOUND_NONE ? "--headless" : "--ignore-focus", NULL);
    add_option(words, "--no-autosave", NULL);
    add_option(words, "--exit", NULL);
    add_option(words, "--game-dir", Memory_Format("%s", player->game_dir));
    add_option(words, "--user-dir", Files_Join(player->folder, PLAYER_USER_FOLDER));
    add_option(words, "--dump-state", Files_Join(player->folder, PLAYER_STATE));
    add_option(words, "--fixed-dt", Memory_Format("%d", route->step));
    add_option(words, "--resolution", Memory_Format("%dx%d", route->w, route->h));
    add_option(words, "--tick", Memory_Format("%d", route->ticks ? route->ticks : SCRIPT_MAX_TICKS));
    add_option(words, "--exec",
               Memory_Format(";")); /* runs nothing, but sends the console's output to the log */
    if (route->load)
        add_option(words, "--load", Memory_Format("%s", route->load));
    if (route->replay)
        add_option(words, "--replay", Memory_Format("%s", route->replay));
    if (route->record)
        add_option(words, "--record", Files_Join(player->folder, PLAYER_RECORDING));
    for (const char *const *option = player->more_options; option && *option; option++)
        add_option(words, *option, NULL);
}

static bool is_for_logger(const Script *script, size_t step, size_t first_line) {
    return step >= first_line || !is_plain_line(&script->steps[step]);
}

static uint32_t count_logger_steps(const Script *script, size_t first_line) {
    uint32_t count = 0;
    for (size_t i = 0; i < script->count; i++)
        if (is_for_logger(script, i, first_line))
            count++;
    return count;
}

static bool write_setup(const Launch *launch, const Player *player, const Route *route, size_t first_line) {
    const Script *script = &route->script;
    TapSetup setup = {.route = {.step_count = count_logger_steps(script, first_line),
                                .ends_with_replay = !route->ticks && route->replay,
                                .ends_with_chain = route->is_scene},
                      .keep_frames = player->wants_all_pixels ? RANGES_ALL : route->keep_frames,
                      .keep_ticks = route->keep,
                      .skip_digest = player->skip_digest};
    snprintf(setup.route.stream, sizeof setup.route.stream, "%s", Process_Stream(launch->process));
    FILE *file = fopen(launch->setup, "wb");
    if (!file)
        return false;
    bool ok = launch->logger == LOGGER_OUTSIDE ? fwrite(&setup, sizeof setup, 1, file) == 1
                                               : fwrite(&setup.route, sizeof setup.route, 1, file) == 1;
    for (size_t i = 0; ok && i < script->count; i++)
        ok = !is_for_logger(script, i, first_line) || Schedule_WriteStep(&script->steps[i], file);
    return fclose(file) == 0 && ok;
}

static void add_variables(FileList *variables, const Launch *launch, const Player *player,
                          const Route *route) {
    add_option(variables, FRAME_FEED_VARIABLE,
               Memory_Format("%s", launch->logger == LOGGER_INSIDE ? launch->setup : ""));
    if (launch->logger == LOGGER_OUTSIDE)
        add_option(variables, TAP_VARIABLE, Memory_Format("%s", launch->setup));
    add_option(variables, FEED_SOUND_VARIABLE, Memory_Format("%s", player->video ? "1" : ""));
    add_option(variables, "SDL_VIDEO_DRIVER", Memory_Format("dummy"));
    add_option(variables, "SDL_AUDIO_DRIVER",
               Memory_Format("%s", route->sound == SOUND_DISK ? "disk" : "dummy"));
    add_option(variables, "SDL_AUDIO_DISK_OUTPUT_FILE", Files_Join(player->folder, PLAYER_SOUND));
}

/* The setup has a full path, since a script around the engine may change folder. */
static bool prepare(Launch *launch, const Player *player, const Route *route, size_t first_line) {
    char *folder = System_RealPath(player->folder), *user = Files_Join(player->folder, PLAYER_USER_FOLDER);
    launch->setup = folder ? Files_Join(folder, SETUP_FILE) : NULL;
    const bool ok = folder && UserFolder_Make(user, route) && UserFolder_WriteCfg(user, route) &&
                    (launch->process = Process_New()) != NULL &&
                    write_setup(launch, player, route, first_line);
    free(user);
    free(folder);
    return ok;
}

static bool start(Launch *launch, const EngineFile *engine, const Player *player, const Route *route,
                  Faults *faults) {
    char *log = Files_Join(player->folder, PLAYER_LOG);
    ProcessCommand command = {.log = log, .with_tap = launch->logger == LOGGER_OUTSIDE};
    if (engine->is_for_windows && PROCESS_NEEDS_WINE)
        add_option(&command.words, "wine", NULL);
    add_option(&command.words, engine->path, NULL);
    add_options(&command.words, player, route);
    const size_t first_line = add_timed_lines(&command.words, &route->script);
    const int errors = faults->errors;
    if (launch->logger == LOGGER_NONE && count_logger_steps(&route->script, first_line)) {
        Faults_Error(faults, 0,
                     "with no logger a route has lines on at most %d ticks, no 'press' and no TICK+POLLS",
                     ENGINE_TIMED_OPTIONS);
    } else if (!prepare(launch, player, route, first_line)) {
        Faults_Error(faults, 0, "cannot set up the run in %s: %s", player->folder, strerror(errno));
    } else {
        add_variables(&command.variables, launch, player, route);
        if (!Process_Start(launch->process, &command))
            Faults_Error(faults, 0, "cannot start %s: %s", player->engine, strerror(errno));
    }
    Files_FreeList(&command.variables);
    Files_FreeList(&command.words);
    free(log);
    return faults->errors == errors;
}

bool Launch_Start(Launch *launch, const Player *player, const Route *route, Faults *faults) {
    EngineFile engine = EngineFile_Examine(player->engine);
    const char *why_not = EngineFile_WhyNot(&engine, player->logger);
    *launch = (Launch){.logger = EngineFile_Logger(&engine, player->logger)};
    if (why_not)
        Faults_Error(faults, 0, "%s: %s", player->engine, why_not);
    const bool ok = !why_not && start(launch, &engine, player, route, faults);
    if (!ok)
        Launch_End(launch);
    free(engine.path);
    return ok;
}

ProcessEnd Launch_End(Launch *launch) {
    const ProcessEnd end = launch->process ? Process_End(launch->process) : (ProcessEnd){0, ""};
    if (launch->setup)
        remove(launch->setup);
    free(launch->setup);
    return end;
}
