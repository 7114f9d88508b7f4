#include "verify/judge.h"

#include "verify/frame_pairs.h"
#include "verify/menu_pixels.h"
#include "verify/state_dump.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

enum {
    NS_IN_MS = 1000000,
    /* A play is slow if so many frames miss 30 a second, and take over twice the stock engine's time. */
    SLOW_FRAMES = 10,
    SLOW_NS = 33 * NS_IN_MS,
    MAX_MENU_FRAMES = 32
};

typedef struct {
    const Sighting *stock, *patched;
    FramePairs pairs;
    Finding first;
    Tallies tallies;
} Case;

/* Keeps the earliest finding, and of two in one tick the one that was noted first. */
static void note(Finding *first, FindingKind kind, int32_t tick, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
static void note(Finding *first, FindingKind kind, int32_t tick, const char *format, ...) {
    if (first->kind != FOUND_NOTHING && first->tick <= tick)
        return;
    *first = (Finding){.kind = kind, .tick = tick};
    va_list args;
    va_start(args, format);
    vsnprintf(first->detail, sizeof first->detail, format, args);
    va_end(args);
}

static int32_t fewer(int32_t a, int32_t b) {
    return a < b ? a : b;
}

Finding Judge_End(const Sighting *sighting) {
    Finding finding = {0};
    const int32_t tick = sighting->last_tick;
    if (sighting->end == RUN_WAITS)
        note(&finding, FOUND_HANG, tick, "it stays in a box or a menu that Esc and Enter did not end");
    else if (sighting->end == RUN_HUNG)
        note(&finding, FOUND_HANG, tick, "it hangs");
    else if (sighting->end == RUN_FAILED)
        note(&finding, FOUND_CRASH, tick, "it gives up with exit status %d", sighting->status);
    else if (sighting->end == RUN_CRASHED)
        note(&finding, FOUND_CRASH, tick, "it crashes");
    else
        note(&finding, FOUND_CRASH, tick, "it does not start, or shows nothing");
    return finding;
}

/* ---- The game ---- */

static void compare_states(Case *held) {
    const Sighting *stock = held->stock, *patched = held->patched;
    char where[sizeof held->first.detail];
    for (int32_t i = 0; i < fewer(stock->state_count, patched->state_count); i++) {
        if (StateDump_Differ(stock->states[i], patched->states[i], where, sizeof where)) {
            note(&held->first, FOUND_GAME, StateDump_Number(stock->states[i], "tick"), "%s", where);
            return;
        }
        held->tallies.of[TALLY_STATES]++;
    }
}

static void compare_draws(Case *held, int32_t tick, int64_t theirs, int64_t ours) {
    if (theirs != ours)
        note(&held->first, FOUND_GAME, tick,
             "the game has drawn %" PRId64 " random numbers, and in the stock engine %" PRId64, ours, theirs);
}

static void compare_recordings(Case *held) {
    const RecordedTicks *stock = &held->stock->ticks, *patched = &held->patched->ticks;
    for (int32_t tick = 0; tick < fewer(stock->count, patched->count); tick++) {
        const RecordedTick *theirs = &stock->list[tick], *ours = &patched->list[tick];
        compare_draws(held, tick, theirs->draws, ours->draws);
        if (theirs->digest != ours->digest || theirs->clock != ours->clock)
            note(&held->first, FOUND_GAME, tick, "the recordings' digests or clocks differ");
        else
            held->tallies.of[TALLY_DIGESTS]++;
    }
}

static void compare_lengths(Case *held) {
    const Sighting *stock = held->stock, *patched = held->patched;
    const int32_t tick = fewer(stock->last_tick, patched->last_tick);
    if (stock->ticks.count != patched->ticks.count)
        note(&held->first, FOUND_GAME, tick, "it records %d ticks, and the stock engine %d",
             patched->ticks.count, stock->ticks.count);
    if (stock->state_count != patched->state_count || stock->shot_count != patched->shot_count)
        note(&held->first, FOUND_GAME, tick, "it writes other dumps or screenshots than the stock engine");
}

/* ---- The picture ---- */

static void compare_picture(Case *held, int32_t number) {
    const SeenFrame *theirs = held->pairs.list[number].stock, *ours = held->pairs.list[number].patched;
    const bool follows_ours = number && SeenFrame_ShowsOurs(ours - 1);
    if (SeenFrame_ShowsOurs(ours)) {
        held->tallies.of[TALLY_OUR_FRAMES]++;
    } else if (theirs->is.hash != ours->is.hash) {
        note(&held->first, FOUND_PICTURE, ours->is.tick, "frame %d differs, %s", number,
             follows_ours ? "the first after our views" : "and shows nothing of ours");
    } else {
        held->tallies.of[TALLY_FRAMES]++;
        held->tallies.of[TALLY_FRAMES_AFTER_OURS] += follows_ours ? 1 : 0;
        held->tallies.of[TALLY_MENU_FRAMES] +=
            ours->is.tick > 0 && number && ours->is.tick == ours[-1].is.tick ? 1 : 0;
    }
}

static void compare_frames(Case *held) {
    const FramePairs *pairs = &held->pairs;
    for (int32_t number = 0; number < pairs->count; number++) {
        const SeenFrame *theirs = pairs->list[number].stock, *ours = pairs->list[number].patched;
        if (!pairs->list[number].is_extra) {
            compare_draws(held, ours->is.tick, theirs->draws, ours->draws);
            if (!CamPose_Equal(theirs->is.controller, ours->is.controller))
                note(&held->first, FOUND_GAME, ours->is.tick,
                     "the game's own camera stands elsewhere in frame %d", number);
        }
        compare_picture(held, number);
    }
    if (pairs->surplus)
        note(&held->first, FOUND_GAME, pairs->tick,
             "it presents %s frames in this tick than the stock engine",
             pairs->surplus > 0 ? "more" : "fewer");
}

static bool is_menu_over_ours(const FramePair *pair) {
    const SeenFrame *ours = pair->patched;
    return ours->is.shows == SHOWS_VIEWS && !ours->is.drew_views && ours->pixels && pair->stock->pixels;
}

static void compare_menus(Case *held) {
    const FramePair *list = held->pairs.list;
    const uint32_t *theirs[MAX_MENU_FRAMES], *ours[MAX_MENU_FRAMES];
    for (int32_t first = 0, count; first < held->pairs.count; first += count ? count : 1) {
        const int32_t most = fewer(MAX_MENU_FRAMES, held->pairs.count - first);
        for (count = 0; count < most && is_menu_over_ours(&list[first + count]); count++) {
            theirs[count] = list[first + count].stock->pixels;
            ours[count] = list[first + count].patched->pixels;
        }
        if (!count)
            continue;
        const MenuPixels pixels = MenuPixels_Compare(theirs, ours, count, held->stock->pixels_in_frame);
        if (pixels.unlike)
            note(&held->first, FOUND_MENU, list[first].patched->is.tick,
                 "a menu over our views draws %d of its %d moving pixels otherwise, in frames %d-%d",
                 pixels.unlike, pixels.moving, first, first + count - 1);
        else if (pixels.moving)
            held->tallies.of[TALLY_MENUS_OVER_OURS]++;
    }
}

static void compare_screenshots(Case *held) {
    const Sighting *stock = held->stock, *patched = held->patched;
    int32_t next_frame = 0;
    for (int32_t i = 0; i < fewer(stock->shot_count, patched->shot_count); i++) {
        const int32_t tick = patched->shots[i].tick;
        while (next_frame < patched->frame_count && patched->frames[next_frame].is.tick < tick)
            next_frame++;
        if (next_frame && SeenFrame_ShowsOurs(&patched->frames[next_frame - 1]))
            continue;
        if (stock->shots[i].hash == patched->shots[i].hash)
            held->tallies.of[TALLY_SCREENSHOTS]++;
        else
            note(&held->first, FOUND_PICTURE, tick, "a screenshot differs, and shows nothing of ours");
    }
}

/* ---- The whole ---- */

/* Where the stock engine gives no frames, this stands for its time. It includes a recording's waits. */
static int64_t mean_time_without_views(const Sighting *patched) {
    int64_t sum = 0, count = 0;
    for (int32_t i = 1; i < patched->frame_count; i++) {
        if (!patched->frames[i].is.drew_views && patched->frames[i - 1].is.tick > 0) {
            sum += patched->frames[i].cpu_ns;
            count++;
        }
    }
    return count ? sum / count : INT32_MAX;
}

static void check_speed(Case *held) {
    const Sighting *stock = held->stock, *patched = held->patched;
    const int64_t without_views = mean_time_without_views(patched);
    int32_t count = 0, first_tick = 0;
    int64_t sum = 0;
    for (int32_t i = 0; i < patched->frame_count; i++) {
        const SeenFrame *ours = &patched->frames[i];
        const int64_t usual = i < held->pairs.count ? held->pairs.list[i].stock->cpu_ns : without_views;
        if (ours->cpu_ns <= SLOW_NS || ours->cpu_ns <= 2 * usual ||
            !(stock->frame_count || ours->is.drew_views))
            continue;
        first_tick = count++ ? first_tick : ours->is.tick;
        sum += ours->cpu_ns;
    }
    if (count >= SLOW_FRAMES)
        note(&held->first, FOUND_SLOW, first_tick, "%d frames take %d ms each", count,
             (int)(sum / count / NS_IN_MS));
}

Finding Judge_Pair(const Sighting *stock, const Sighting *patched, Tallies *tallies) {
    Case held = {.stock = stock, .patched = patched, .pairs = FramePairs_Make(stock, patched)};
    if (!Sighting_IsSound(patched))
        held.first = Judge_End(patched);
    compare_states(&held);
    compare_recordings(&held);
    compare_frames(&held);
    compare_menus(&held);
    compare_screenshots(&held);
    if (Sighting_IsSound(patched))
        compare_lengths(&held);
    if (held.first.kind == FOUND_NOTHING)
        check_speed(&held);
    held.tallies.of[TALLY_TICKS] = fewer(stock->last_tick, patched->last_tick) + (stock->frame_count ? 1 : 0);
    for (int i = 0; tallies && i < TALLIES; i++)
        tallies->of[i] += held.tallies.of[i];
    free(held.pairs.list);
    return held.first;
}
