/* Watches a running engine, and says how its run ended. */
#include "capture/digest.h"
#include "capture/engine_log.h"
#include "capture/launch.h"
#include "common/memory.h"
#include "common/system.h"

#include <stdlib.h>

enum {
    MOST_BOX_MS = 600000,
    MAX_SOUND_FRAMES = 3600 * FRAME_SOUND_RATE /* between two pictures */
};

typedef struct {
    const Player *player;
    const Route *route;
    Launch launch;
    int32_t timeout;
    int64_t deadline_ms;
    int32_t frames, tick, frames_in_tick, end_tick;
    bool has_shown_scene, hung, stopped_by_caller, ended, needs_symbols, garbled;
    int64_t draws;
    /* A read may be under way until the launch has ended, so what is read into lasts as long. */
    TapMessage message;
    FeedMessage fed;
    uint32_t *pixels;
    int16_t *sound;
    Digest digest;
} Watch;

static void extend_deadline(Watch *watch) {
    watch->deadline_ms = System_Milliseconds() + (int64_t)watch->timeout * 1000;
}

/* Returns false when the engine has gone, or when the time is up. */
static bool receive(Watch *watch, void *bytes, size_t size) {
    for (size_t have = 0; have < size;) {
        watch->hung = System_Milliseconds() >= watch->deadline_ms;
        const long got = watch->hung ? PROCESS_ENDED
                                     : Process_Read(watch->launch.process, (char *)bytes + have, size - have);
        if (got == PROCESS_ENDED)
            return false;
        if (got != PROCESS_SILENT)
            have += (size_t)got;
    }
    return true;
}

static bool receive_pixels(Watch *watch, int32_t w, int32_t h) {
    watch->garbled = w < 1 || h < 1 || w > DIGEST_MAX_WIDTH || h > DIGEST_MAX_WIDTH;
    if (watch->garbled)
        return false;
    const size_t count = (size_t)w * (size_t)h;
    watch->pixels = Memory_Resize(watch->pixels, count, sizeof *watch->pixels);
    return receive(watch, watch->pixels, count * sizeof *watch->pixels);
}

static bool receive_sound(Watch *watch, int32_t frames) {
    watch->garbled = frames < 0 || frames > MAX_SOUND_FRAMES;
    if (watch->garbled || frames == 0)
        return !watch->garbled;
    watch->sound = Memory_Resize(watch->sound, (size_t)frames, 2 * sizeof *watch->sound);
    return receive(watch, watch->sound, (size_t)frames * 2 * sizeof *watch->sound);
}

static bool receive_from_tap(Watch *watch) {
    TapMessage *message = &watch->message;
    return receive(watch, message, sizeof *message) &&
           (!message->w || receive_pixels(watch, message->w, message->h));
}

/* The feed sends every frame whole, since the engine has no hash. The rest of the tap's work is done here. */
static bool receive_from_feed(Watch *watch) {
    const FeedMessage *fed = &watch->fed;
    TapMessage *message = &watch->message;
    if (!receive(watch, &watch->fed, sizeof *fed))
        return false;
    *message = (TapMessage){.kind = fed->w ? TAP_FRAME : TAP_END,
                            .engine_ns = (int64_t)fed->engine_us * 1000,
                            .frame.tick = fed->game.tick,
                            .draws = fed->game.draws};
    if (message->kind == TAP_END)
        return true;
    if (!receive_pixels(watch, fed->w, fed->h) || !receive_sound(watch, fed->sound_frames))
        return false;
    if (!watch->player->skip_digest)
        Digest_Next(&watch->digest, (CinePicture){watch->pixels, fed->w, fed->h, fed->w});
    message->frame =
        (IndexFrame){.hash = watch->digest.hash, .change = watch->digest.change, .tick = fed->game.tick};
    IndexFrame_Describe(&message->frame, &fed->info);
    message->frame.controller = fed->game.camera;
    if (watch->player->wants_all_pixels || Route_Keeps(watch->route, watch->frames, fed->game.tick)) {
        message->w = fed->w;
        message->h = fed->h;
    }
    return true;
}

/* An open dialogue presents frames for ever, so only a new tick counts as a sign of life. Where the ticks
   are unknown, frames count until there have been as many as the route has ticks. With --scene the engine
   closes each box by itself, but a long line may take minutes to film. */
static void note_progress(Watch *watch, int32_t tick) {
    if (tick != watch->tick || (tick == INDEX_UNKNOWN && watch->frames < watch->route->ticks)) {
        extend_deadline(watch);
        watch->frames_in_tick = 0;
    } else if (watch->route->is_scene && watch->frames_in_tick < MOST_BOX_MS / watch->route->step) {
        extend_deadline(watch);
    }
    watch->tick = tick;
    watch->frames++;
    watch->frames_in_tick++;
}

static bool add_to_video(const Watch *watch) {
    const FeedMessage *fed = &watch->fed;
    const VideoFrame frame = {{watch->pixels, fed->w, fed->h, fed->w}, watch->sound, fed->sound_frames};
    return !watch->player->video || fed->game.tick < 0 || fed->game.is_outside_scene ||
           Video_Add(watch->player->video, frame);
}

static bool take_frame(Watch *watch, const TapMessage *message) {
    const CinePicture picture = {message->w ? watch->pixels : NULL, message->w, message->h, message->w};
    watch->stopped_by_caller =
        !watch->player->on_frame(watch->player->user, message, picture) || !add_to_video(watch);
    watch->has_shown_scene = watch->has_shown_scene || !watch->fed.game.is_outside_scene;
    note_progress(watch, message->frame.tick);
    return !watch->stopped_by_caller;
}

static ProcessEnd watch_to_end(Watch *watch) {
    const TapMessage *message = &watch->message;
    extend_deadline(watch);
    while ((watch->launch.logger == LOGGER_INSIDE ? receive_from_feed(watch) : receive_from_tap(watch)) &&
           (message->kind != TAP_FRAME || take_frame(watch, message))) {
        watch->ended = message->kind == TAP_END;
        watch->needs_symbols = message->kind == TAP_NEEDS_SYMBOLS;
        watch->draws = message->draws;
        watch->end_tick = message->frame.tick;
    }
    const ProcessEnd end = Launch_End(&watch->launch);
    free(watch->pixels);
    free(watch->sound);
    return end;
}

/* The engine presents nothing in a tick in which nothing on screen changed, and that may be the last. */
static bool reached_the_end(const Watch *watch) {
    const int32_t ticks = watch->route->ticks;
    return watch->tick == INDEX_UNKNOWN || watch->tick >= ticks - 1 || watch->end_tick >= ticks;
}

static EndingKind judge(const Watch *watch, const ProcessEnd *end) {
    if (watch->stopped_by_caller)
        return ENDING_STOPPED;
    if (watch->needs_symbols || watch->garbled)
        return ENDING_NO_FRAMES;
    if (watch->hung)
        return ENDING_HUNG;
    if (end->crash[0])
        return ENDING_CRASHED;
    if (end->status)
        return end->status == PROCESS_CANNOT_START && !watch->frames ? ENDING_NOT_STARTED : ENDING_FAILED;
    if (watch->launch.logger == LOGGER_NONE)
        return ENDING_PLAYED;
    if (!watch->frames)
        return ENDING_NO_FRAMES;
    return watch->ended && reached_the_end(watch) ? ENDING_PLAYED : ENDING_QUIT_EARLY;
}

static const char *why_no_frames(const Watch *watch) {
    if (watch->needs_symbols)
        return "is stripped of its symbols. The outside logger then takes at most 16 timed console lines, no "
               "'press', no TICK+POLLS, and a recording only with 'ticks'. Use an unstripped or a patched "
               "build";
    if (watch->garbled)
        return "sent something that is no frame";
    if (watch->launch.logger == LOGGER_INSIDE)
        return "presented no frame. It must be patched with this lba2cine";
    return "presented no frame. It must be patched with this lba2cine, or linked with SDL3 as a shared "
           "library";
}

/* What went wrong, for free(). */
static char *describe(const Watch *watch, EndingKind kind, const ProcessEnd *end) {
    switch (kind) {
    case ENDING_NO_FRAMES:
        return Memory_Format("%s", why_no_frames(watch));
    case ENDING_HUNG:
        if (watch->frames_in_tick > 1)
            return Memory_Format(
                "hung: no new tick for %d s. A dialogue or menu may be waiting for a 'press'",
                watch->timeout);
        return Memory_Format("hung: no frame for %d s", watch->timeout);
    case ENDING_CRASHED:
        return Memory_Format("crashed: %s", end->crash);
    case ENDING_QUIT_EARLY:
        return Memory_Format("quit before the route's end");
    default:
        return Memory_Format("failed with exit status %d", end->status);
    }
}

static PlayerEnding play(const Player *player, const Route *route, IndexEnd *end, Faults *faults) {
    Watch watch = {.player = player, .route = route, .tick = INDEX_UNKNOWN, .draws = INDEX_UNKNOWN};
    watch.timeout = player->timeout ? player->timeout : PLAYER_DEFAULT_TIMEOUT;
    if (!Launch_Start(&watch.launch, player, route, faults))
        return (PlayerEnding){ENDING_NOT_STARTED, 0};
    const ProcessEnd process = watch_to_end(&watch);
    PlayerEnding ending = {judge(&watch, &process), process.status};
    if (ending.kind == ENDING_STOPPED)
        return ending;

    char *log = Files_Join(player->folder, PLAYER_LOG);
    char *fault = ending.kind == ENDING_PLAYED ? NULL : describe(&watch, ending.kind, &process);
    *end = (IndexEnd){watch.draws, INDEX_UNKNOWN, INDEX_UNKNOWN};
    if (!fault && route->replay && !EngineLog_Verdict(log, end)) {
        ending.kind = ENDING_QUIT_EARLY;
        fault = Memory_Format("did not replay the recording to its end");
    }
    if (!fault && route->is_scene && !watch.has_shown_scene) {
        ending.kind = ENDING_QUIT_EARLY;
        fault = Memory_Format("did not play the scene");
    }
    if (fault && watch.tick != INDEX_UNKNOWN)
        Faults_Error(faults, 0, "at tick %d, after %d frames, the engine %s", watch.tick, watch.frames,
                     fault);
    else if (fault)
        Faults_Error(faults, 0, "after %d frames the engine %s", watch.frames, fault);
    if (fault)
        EngineLog_Tail(log, faults);
    free(fault);
    free(log);
    return ending;
}

bool Player_InEngine(const Player *player, const Route *route, IndexEnd *end, Faults *faults) {
    const PlayerEnding ending = play(player, route, end, faults);
    if (player->ending)
        *player->ending = ending;
    return ending.kind == ENDING_PLAYED;
}
