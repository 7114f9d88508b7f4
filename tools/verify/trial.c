#include "verify/trial.h"

#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

/* An engine may fail before it has shown anything of a tick, so the one after the finding's stays too. */
static void cut_after(Play *play, int32_t tick) {
    Play_Cut(play, tick + 2);
}

static Play *copy_of(const Play *play) {
    Play *copy = Memory_Resize(NULL, 1, sizeof *copy);
    *copy = *play;
    return copy;
}

static void accuse_stock(Trial *trial, FindingKind kind, Finding finding, const Play *play) {
    Play *shown = copy_of(play);
    cut_after(shown, finding.tick);
    finding.kind = kind;
    free(trial->of[SIDE_STOCK].route);
    trial->of[SIDE_STOCK] = (Evidence){.finding = finding, .route = Play_Route(shown)};
    free(shown);
}

static bool survey_cube(Survey *survey, const Bench *bench, Play *play, Trial *trial) {
    const int32_t cube = survey->cube;
    RandomPlay_MakeSurvey(play, cube);
    Sighting seen = Sighting_Take(bench, SIDE_STOCK, play);
    const bool ok = seen.state_count && Survey_Parse(survey, cube, seen.log, seen.states[0]);
    if (!ok)
        accuse_stock(trial, FOUND_STOCK_FAILS,
                     Sighting_IsSound(&seen) ? (Finding){.detail = "it does not enter the cube"}
                                             : Judge_End(&seen),
                     play);
    Sighting_Free(&seen);
    return ok;
}

/* Changes the play until the stock engine gets through it: a talk that outlasts the closing keys is skipped,
 * and where the engine fails all the same, the play ends before that. */
static Sighting fit_to_stock(const Bench *bench, Play *play, Trial *trial) {
    Sighting seen = Sighting_Take(bench, SIDE_STOCK, play);
    if (seen.end == RUN_WAITS || seen.end == RUN_HUNG) {
        Play_Add(play, Play_BeatAt(play, seen.last_tick - 1), "skipmodals 1");
        Sighting_Free(&seen);
        seen = Sighting_Take(bench, SIDE_STOCK, play);
    }
    if (Sighting_IsSound(&seen))
        return seen;
    accuse_stock(trial, FOUND_STOCK_FAILS, Judge_End(&seen), play);
    if (seen.last_tick > 2) {
        Play_Cut(play, seen.last_tick - 1);
        Sighting_Free(&seen);
        seen = Sighting_Take(bench, SIDE_STOCK, play);
    }
    return seen;
}

/* Whether the play shows a fault of this kind, which then replaces it. A route with a line that is refused
 * would not run in `capture`. */
static bool shows(const Bench *bench, const Play *play, Finding *finding) {
    Sighting stock = Sighting_Take(bench, SIDE_STOCK, play), patched = {0};
    bool found = Sighting_IsSound(&stock);
    if (found) {
        patched = Sighting_Take(bench, SIDE_PATCHED, play);
        const Finding again = Judge_Pair(&stock, &patched, NULL);
        found = again.kind == finding->kind && patched.end != RUN_STOPPED &&
                !strstr(patched.log, "[cine] refused: ");
        if (found)
            *finding = again;
    }
    Sighting_Free(&patched);
    Sighting_Free(&stock);
    return found;
}

/* Leaves out ever shorter rows of lines, from the end, as long as the fault stays. */
static void shorten(const Bench *bench, Play *play, Finding *finding, int32_t tries) {
    Play *shorter = copy_of(play);
    for (int32_t row = (play->line_count + 1) / 2; row > 0; row = row > 1 ? (row + 1) / 2 : 0) {
        for (int32_t end = play->line_count; end > 0 && tries > 0; end -= row, tries--) {
            end = end < play->line_count ? end : play->line_count;
            const int32_t first = end > row ? end - row : 0;
            *shorter = *play;
            Play_Remove(shorter, first, end - first);
            if (!shows(bench, shorter, finding))
                continue;
            *play = *shorter;
            cut_after(play, finding->tick);
        }
    }
    free(shorter);
}

/* A difference says nothing of ours from the tick on at which the stock engine differs from itself. */
static bool stock_varies(const Bench *bench, const Play *play, const Sighting *stock, int32_t tick,
                         Trial *trial) {
    Sighting again = Sighting_Take(bench, SIDE_STOCK, play);
    const Finding finding = Judge_Pair(stock, &again, NULL);
    const bool varies = finding.kind != FOUND_NOTHING && finding.kind != FOUND_SLOW && finding.tick <= tick;
    if (varies)
        accuse_stock(trial, FOUND_STOCK_VARIES,
                     (Finding){.tick = finding.tick, .detail = "two runs of it differ"}, play);
    Sighting_Free(&again);
    return varies;
}

static Evidence make_sure(const Bench *bench, Play *play, Finding finding, int32_t tries) {
    if (finding.kind == FOUND_SLOW) /* once, it is a busy machine */
        return shows(bench, play, &finding) ? (Evidence){.finding = finding, .route = Play_Route(play)}
                                            : (Evidence){0};
    cut_after(play, finding.tick);
    const bool comes_back = shows(bench, play, &finding);
    if (comes_back)
        shorten(bench, play, &finding, tries);
    return (Evidence){finding, Play_Route(play), !comes_back && !Bench_IsStopped(bench)};
}

static void try_play(const Bench *bench, Play *play, int32_t tries, Trial *trial) {
    Sighting stock = fit_to_stock(bench, play, trial);
    Finding finding = {0};
    if (Sighting_IsSound(&stock)) {
        Sighting patched = Sighting_Take(bench, SIDE_PATCHED, play);
        finding = Judge_Pair(&stock, &patched, &trial->tallies);
        Sighting_Free(&patched);
    }
    if (finding.kind == FOUND_SLOW && play->is_plain)
        finding.kind = FOUND_NOTHING;
    const bool is_ours =
        finding.kind != FOUND_NOTHING && !stock_varies(bench, play, &stock, finding.tick, trial);
    Sighting_Free(&stock);
    trial->is_whole = !Bench_IsStopped(bench);
    if (is_ours && trial->is_whole)
        trial->of[SIDE_PATCHED] = make_sure(bench, play, finding, tries);
}

Trial Trial_Run(const Bench *bench, Survey *survey, PlayChoice choice, int32_t tries) {
    Trial trial = {0};
    Play *play = Memory_Resize(NULL, 1, sizeof *play);
    if (survey->is_made || survey_cube(survey, bench, play, &trial)) {
        RandomPlay_Make(play, survey, choice);
        try_play(bench, play, tries, &trial);
    } else {
        trial.is_whole = !Bench_IsStopped(bench);
    }
    trial.step = play->step;
    free(play);
    return trial;
}

void Trial_Free(Trial *trial) {
    for (int side = 0; side < SIDES; side++)
        free(trial->of[side].route);
}
