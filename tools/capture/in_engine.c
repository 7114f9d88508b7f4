#define _GNU_SOURCE
#include "capture/engine_log.h"
#include "capture/launch.h"
#include "common/files.h"
#include "common/memory.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const Player *player;
    const Route *route;
    Launch launch;
    int32_t timeout;
    int64_t deadline_ms;
    int32_t frames, tick, frames_in_tick;
    bool hung, stopped_by_caller, ended, needs_symbols;
    int64_t draws;
    uint32_t *pixels;
} Watch;

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void extend_deadline(Watch *watch) {
    watch->deadline_ms = now_ms() + (int64_t)watch->timeout * 1000;
}

/* Returns false at the end of the stream, or when the time is up. */
static bool receive(Watch *watch, void *bytes, size_t size) {
    for (size_t have = 0; have < size;) {
        struct pollfd pipe = {watch->launch.messages, POLLIN, 0};
        const int64_t left = watch->deadline_ms - now_ms();
        watch->hung = left <= 0 || poll(&pipe, 1, (int)left) == 0;
        const ssize_t got = watch->hung ? 0 : read(pipe.fd, (char *)bytes + have, size - have);
        if (got <= 0)
            return false;
        have += (size_t)got;
    }
    return true;
}

/* An open dialogue presents frames for ever, so only a new tick counts as a sign of life. Where the ticks
   are unknown, frames count until there have been as many as the route has ticks. */
static void note_progress(Watch *watch, int32_t tick) {
    if (tick != watch->tick || (tick == INDEX_UNKNOWN && watch->frames < watch->route->ticks)) {
        extend_deadline(watch);
        watch->frames_in_tick = 0;
    }
    watch->tick = tick;
    watch->frames++;
    watch->frames_in_tick++;
}

static bool take_frame(Watch *watch, const TapMessage *message) {
    const size_t count = (size_t)message->w * (size_t)message->h;
    if (count)
        watch->pixels = Memory_Resize(watch->pixels, count, sizeof *watch->pixels);
    if (!receive(watch, watch->pixels, count * sizeof *watch->pixels))
        return false;
    const CinePicture picture = {count ? watch->pixels : NULL, message->w, message->h, message->w};
    watch->stopped_by_caller = !watch->player->on_frame(watch->player->user, message, picture);
    note_progress(watch, message->frame.tick);
    return !watch->stopped_by_caller;
}

/* Returns the engine's wait status. */
static int watch_to_end(Watch *watch) {
    TapMessage message;
    int status = 0;
    extend_deadline(watch);
    while (receive(watch, &message, sizeof message) &&
           (message.kind != TAP_FRAME || take_frame(watch, &message))) {
        watch->ended = message.kind == TAP_END;
        watch->needs_symbols = message.kind == TAP_NEEDS_SYMBOLS;
        watch->draws = message.draws;
    }
    if (watch->hung || watch->stopped_by_caller)
        kill(-watch->launch.pid, SIGKILL);
    close(watch->launch.messages);
    waitpid(watch->launch.pid, &status, 0);
    free(watch->pixels);
    return status;
}

/* What went wrong, for free(), or NULL. */
static char *find_fault(const Watch *watch, int status) {
    if (watch->needs_symbols)
        return Memory_Format(
            "is stripped of its symbols. Such an engine takes at most 16 timed console lines, no "
            "'press', no TICK+POLLS, and a recording only with 'ticks'. Use an unstripped build");
    if (watch->hung && watch->frames_in_tick > 1)
        return Memory_Format("hung: no new tick for %d s. A dialogue or menu may be waiting for a 'press'",
                             watch->timeout);
    if (watch->hung)
        return Memory_Format("hung: no frame for %d s", watch->timeout);
    if (WIFSIGNALED(status))
        return Memory_Format("crashed: %s", strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status))
        return Memory_Format("failed with exit status %d", WEXITSTATUS(status));
    if (!watch->frames)
        return Memory_Format("presented no frame. It must be linked with SDL3 as a shared library");
    if (!watch->ended || (watch->tick != INDEX_UNKNOWN && watch->tick < watch->route->ticks - 1))
        return Memory_Format("quit before the route's end");
    return NULL;
}

bool Player_InEngine(const Player *player, const Route *route, IndexEnd *end, Faults *faults) {
    Watch watch = {.player = player, .route = route, .tick = INDEX_UNKNOWN};
    watch.timeout = player->timeout ? player->timeout : PLAYER_DEFAULT_TIMEOUT;
    if (!Launch_Start(&watch.launch, player, route, faults))
        return false;
    const int status = watch_to_end(&watch);
    if (watch.stopped_by_caller)
        return false;

    char *log = Files_Join(player->folder, PLAYER_LOG), *fault = find_fault(&watch, status);
    *end = (IndexEnd){watch.draws, INDEX_UNKNOWN, INDEX_UNKNOWN};
    if (!fault && route->replay && !EngineLog_Verdict(log, end))
        fault = Memory_Format("did not replay the recording to its end");
    if (fault && watch.tick != INDEX_UNKNOWN)
        Faults_Error(faults, 0, "at tick %d, after %d frames, the engine %s", watch.tick, watch.frames,
                     fault);
    else if (fault)
        Faults_Error(faults, 0, "after %d frames the engine %s", watch.frames, fault);
    if (fault)
        EngineLog_Tail(log, faults);
    const bool ok = !fault;
    free(fault);
    free(log);
    return ok;
}
