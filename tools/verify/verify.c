#include "verify/verify.h"

#include "common/files.h"
#include "common/memory.h"
#include "game/hqr.h"
#include "verify/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const VerifyOptions *options;
    Bench bench;
    int32_t cubes[GAME_MAX_CUBES], cube_count;
    char *path;
    VerifyReport *report;
    Faults *faults;
} Tour;

static bool choose_cubes(Tour *tour) {
    const Ranges *wanted = &tour->options->cubes;
    Hqr scenes;
    const bool is_read = Hqr_Open(&scenes, tour->bench.game_dir, "scene.hqr", tour->faults);
    for (int32_t cube = 0; cube < GAME_MAX_CUBES; cube++)
        if (Hqr_Has(&scenes, cube + 1) && (!wanted->count || Ranges_Has(wanted, cube)))
            tour->cubes[tour->cube_count++] = cube;
    if (is_read && !tour->cube_count)
        Faults_Error(tour->faults, 0,
                     wanted->count ? "the game has none of the cubes that --cubes names"
                                   : "the game's scene.hqr holds no cube");
    tour->report->archive_hash = Blob_Hash(scenes.file.data, scenes.file.size);
    Hqr_Close(&scenes);
    return tour->cube_count > 0;
}

static bool make_new_file(const char *path) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return file >= 0 && close(file) == 0;
}

/* Not even an earlier report is replaced: it may hold hours of work. */
static bool claim_path(Tour *tour) {
    const char *named = tour->options->report_path;
    tour->path = Memory_Format("%s", named ? named : VERIFY_REPORT_STEM ".txt");
    for (int number = 2; !make_new_file(tour->path); number++) {
        if (named || errno != EEXIST) {
            Faults_Error(tour->faults, 0, "cannot make the report %s: %s", tour->path,
                         errno == EEXIST ? "it exists, and is never replaced" : strerror(errno));
            return false;
        }
        free(tour->path);
        tour->path = Memory_Format(VERIFY_REPORT_STEM "-%d.txt", number);
    }
    return true;
}

static bool save_report(const Tour *tour) {
    Blob text = VerifyReport_Text(tour->report);
    const bool ok = Files_Write(tour->path, text.data, text.size);
    if (!ok)
        Faults_Error(tour->faults, 0, "cannot write the report %s: %s", tour->path, strerror(errno));
    Blob_Free(&text);
    return ok;
}

static bool play_all(const Tour *tour) {
    VerifyReport *report = tour->report;
    const time_t start = time(NULL);
    bool ok = save_report(tour), is_stopped = false;
    Survey *surveys = Memory_Resize(NULL, (size_t)tour->cube_count, sizeof *surveys);
    for (int32_t i = 0; i < tour->cube_count; i++)
        surveys[i] = (Survey){.cube = tour->cubes[i]};
    for (int32_t play = 0; ok && !is_stopped && play < report->plays_planned; play++) {
        Survey *survey = &surveys[play % tour->cube_count];
        const int32_t cube = survey->cube;
        PlayChoice choice = tour->options->choice;
        choice.round = play / tour->cube_count;
        if (tour->options->shows_progress)
            Progress_Show(&(Progress){play, report->plays_planned, cube, report->faults, time(NULL) - start});
        Trial trial = Trial_Run(&tour->bench, survey, choice, tour->options->tries);
        is_stopped = Bench_IsStopped(&tour->bench);
        if (trial.is_whole) {
            VerifyReport_Add(report, cube, choice.round, &trial);
            ok = save_report(tour);
        }
        Trial_Free(&trial);
    }
    if (tour->options->shows_progress)
        Progress_Clear();
    free(surveys);
    return ok;
}

char *Verify_Run(const VerifyOptions *options, VerifyReport *report, Faults *faults) {
    Tour tour = {.options = options, .bench = options->bench, .report = report, .faults = faults};
    *report = (VerifyReport){.choice = options->choice, .rounds = options->rounds};
    if (!choose_cubes(&tour))
        return NULL;
    char *temporary = Files_TempFolder();
    if (!temporary) {
        Faults_Error(faults, 0, "cannot make a temporary folder: %s", strerror(errno));
        return NULL;
    }
    char *folder = Files_Join(temporary, "run");
    tour.bench.folder = folder;
    bool ok = Engines_Meet(&tour.bench, &report->names, faults) && claim_path(&tour);
    report->method = tour.bench.method;
    report->plays_planned = tour.cube_count * options->rounds;
    ok = ok && play_all(&tour);
    Files_RemoveTree(temporary);
    free(folder);
    free(temporary);
    if (!ok)
        free(tour.path);
    return ok ? tour.path : NULL;
}
