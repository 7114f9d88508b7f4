#define _GNU_SOURCE
#include "capture/launch.h"

#include "common/files.h"
#include "common/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

/* The engine's limits on --exec-at. */
enum {
    ENGINE_TIMED_OPTIONS = 16
};
enum {
    ENGINE_OPTION_SIZE = 1024
};
enum {
    CFG_MAX_BYTES = 1 << 20
};
enum {
    CANNOT_START = 127
};

/* The tap travels inside this program, so it is always the right one and needs no installing. */
__asm__(".pushsection .rodata\n"
        "tap_start: .incbin \"" CINE_TAP_FILE "\"\n"
        "tap_end:\n"
        ".popsection");
extern const char tap_start[] __attribute__((visibility("hidden")));
extern const char tap_end[] __attribute__((visibility("hidden")));

/* Takes over the value. */
static void add_option(FileList *words, const char *name, char *value) {
    Files_AddToList(words, Memory_Format("%s", name));
    if (value)
        Files_AddToList(words, value);
}

static bool is_plain_line(const ScriptStep *step) {
    return !step->scancode && !step->delay;
}

/* The engine's own options take the script's first console lines, since they need nothing of the tap and work
   in a stripped engine too. Returns the step from which the lines are left to the tap. */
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
    add_option(words, player->engine, NULL);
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
}

/* The engine takes the first of two lines with one key, so the route's keys go above its cfg file. */
static bool write_cfg(const char *path, const Route *route) {
    size_t size = 0;
    char *start = route->cfg ? Files_Read(route->cfg, CFG_MAX_BYTES, &size) : Memory_Format("%s", "");
    FILE *out = start ? fopen(path, "wb") : NULL;
    if (out) {
        for (int i = 0; i < route->setting_count; i++)
            fprintf(out, "%s: %s\r\n", route->settings[i].key, route->settings[i].value);
        fprintf(out, "%s\r\n", start);
    }
    free(start);
    return out && fclose(out) == 0;
}

/* A cfg is always written, so that one beside the game's data or the engine's template changes less. */
static bool make_user_folder(const Player *player, const Route *route) {
    char *user = Files_Join(player->folder, PLAYER_USER_FOLDER);
    char *cfg = Files_Join(user, "lba2.cfg"), *mod = Files_Join(user, "cine");
    const bool ok =
        Files_MakeFolders(user) && write_cfg(cfg, route) && (!route->mod || symlink(route->mod, mod) == 0);
    free(mod);
    free(cfg);
    free(user);
    return ok;
}

static bool write_all(int file, const void *bytes, size_t size) {
    return write(file, bytes, size) == (ssize_t)size;
}

static bool is_for_tap(const Script *script, size_t step, size_t first_line) {
    return step >= first_line || !is_plain_line(&script->steps[step]);
}

static bool write_setup(int file, const Player *player, const Route *route, size_t first_line) {
    const Script *script = &route->script;
    TapSetup setup = {player->keep, route->keep, !route->ticks, player->skip_digest, 0};
    for (size_t i = 0; i < script->count; i++)
        if (is_for_tap(script, i, first_line))
            setup.step_count++;
    bool ok = write_all(file, &setup, sizeof setup);
    for (size_t i = 0; ok && i < script->count; i++)
        ok = !is_for_tap(script, i, first_line) || write_all(file, &script->steps[i], sizeof *script->steps);
    return ok && lseek(file, 0, SEEK_SET) == 0;
}

/* These three run in the child, and leave their memory and descriptors to exec. */
static bool prepend_variable(const char *name, const char *value) {
    const char *before = getenv(name);
    return setenv(name, before ? Memory_Format("%s:%s", value, before) : value, 1) == 0;
}

static bool set_variables(const Player *player, const Route *route, int tap, int setup, int messages) {
    return setenv(TAP_VARIABLE, Memory_Format("%d %d", setup, messages), 1) == 0 &&
           prepend_variable("LD_PRELOAD", Memory_Format("/proc/self/fd/%d", tap)) &&
           prepend_variable("ASAN_OPTIONS",
                            "verify_asan_link_order=0") && /* lets a sanitised engine take the tap */
           setenv("SDL_VIDEO_DRIVER", "dummy", 1) == 0 &&
           setenv("SDL_AUDIO_DRIVER", route->sound == SOUND_DISK ? "disk" : "dummy", 1) == 0 &&
           setenv("SDL_AUDIO_DISK_OUTPUT_FILE", Files_Join(player->folder, PLAYER_SOUND), 1) == 0;
}

static void become_engine(const Player *player, const Route *route, int messages) {
    FileList words = {0};
    add_options(&words, player, route);
    const size_t first_line = add_timed_lines(&words, &route->script);
    Files_AddToList(&words, NULL);

    const int log =
        open(Files_Join(player->folder, PLAYER_LOG), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    const int tap = memfd_create("tap", 0), setup = memfd_create("setup", 0);
    if (dup2(log, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0 && setpgid(0, 0) == 0 &&
        prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
        write_all(tap, tap_start, (uintptr_t)tap_end - (uintptr_t)tap_start) &&
        write_setup(setup, player, route, first_line) &&
        set_variables(player, route, tap, setup, dup(messages)))
        execvp(player->engine, words.names);
    dprintf(STDERR_FILENO, "cannot start %s: %s\n", player->engine, strerror(errno));
    _exit(CANNOT_START);
}

bool Launch_Start(Launch *launch, const Player *player, const Route *route, Faults *faults) {
    int ends[2];
    if (!make_user_folder(player, route) || pipe2(ends, O_CLOEXEC) != 0) {
        Faults_Error(faults, 0, "cannot set up the run in %s: %s", player->folder, strerror(errno));
        return false;
    }
    *launch = (Launch){fork(), ends[0]};
    if (launch->pid == 0)
        become_engine(player, route, ends[1]);
    if (launch->pid < 0) {
        Faults_Error(faults, 0, "cannot start the engine: %s", strerror(errno));
        close(ends[0]);
    }
    close(ends[1]);
    return launch->pid > 0;
}
