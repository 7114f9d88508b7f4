#include "check/checker.h"

#include "check/game_numbers.h"
#include "check/instant.h"
#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Messages ---- */

static bool is_new(Checker *checker, const char *message) {
    if (Files_IsListed(&checker->said, message))
        return false;
    Files_AddToList(&checker->said, Memory_Format("%s", message));
    return true;
}

static void say_once(void *checker, const char *message) {
    if (is_new(checker, message))
        fprintf(stderr, "%s\n", message);
}

Faults Checker_Faults(Checker *checker, const char *file) {
    return (Faults){say_once, checker, file, 0, 0};
}

/* A shell's wildcard can hand over any name. */
static void print_count(const char *path, int count, const char *thing) {
    char *name = Memory_Format("%s", path);
    Faults_MakePrintable(name);
    printf("%s: fine, %d %s%s", name, count, thing, count == 1 ? "" : "s");
    free(name);
}

void Checker_PrintFine(const char *path, int count, const char *thing) {
    print_count(path, count, thing);
    putchar('\n');
}

/* ---- Chains ---- */

typedef struct {
    Checker *checker;
    Languages *languages;
    CineLanguage language;
    Faults faults;
} Loading;

/* A language's file has been read before, so all that a chain can add of it is a line that cannot be used.
 * The game only warns of that, since it falls back on the timeline. */
static void say_in_language(void *user, const char *message) {
    static const char WARNING[] = "warning: ";
    Loading *loading = user;
    const char *path = loading->languages->of[loading->language].path;
    if (!is_new(loading->checker, message))
        return;
    const char *mark = strstr(message, WARNING);
    if (mark && strcmp(loading->faults.file, path) == 0) {
        fprintf(stderr, "%.*s%s\n", (int)(mark - message), message, mark + strlen(WARNING));
        loading->checker->has_failed = loading->languages->is_faulty[loading->language] = true;
    } else if (loading->language != loading->languages->plain) {
        fprintf(stderr, "%s (with lang/%s.ini)\n", message, Language_Code(loading->language));
    } else {
        fprintf(stderr, "%s\n", message);
    }
}

/* The caller frees the chain either way. */
static bool load(Checker *checker, CheckedChain checked, CineLanguage language, SceneChain *chain) {
    Loading loading = {
        checker, checked.languages, language, {say_in_language, &loading, checked.first, 0, 0}};
    const ChainDecoder decoder = Decoding_Decoder(&checker->decoding);
    checker->decoding.faults = &loading.faults;
    const bool is_fine = SceneChain_LoadIn(chain, checked.first, language, &decoder, &loading.faults) &&
                         (!checker->game || language != checked.languages->plain ||
                          GameNumbers_CheckChain(checker->game, chain, &loading.faults));
    checker->decoding.faults = NULL;
    return is_fine;
}

static bool load_translated(Checker *checker, CheckedChain checked) {
    SceneChain *chain = Memory_Resize(NULL, 1, sizeof *chain);
    bool is_fine = true;
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (!checked.languages->has_file[i] || i == (int)checked.languages->plain)
            continue;
        is_fine = load(checker, checked, (CineLanguage)i, chain) && is_fine;
        SceneChain_Free(chain);
    }
    free(chain);
    return is_fine;
}

static void claim_done_var(Checker *checker, const ChainScene *scene) {
    const TimelineTrigger *trigger = &scene->timeline.trigger;
    Faults faults = Checker_Faults(checker, scene->path);
    if (!trigger->line || trigger->done_var == TIMELINE_NONE)
        return;
    char **owner = &checker->done_var_owners[trigger->done_var];
    if (!*owner)
        *owner = Memory_Format("%s", scene->path);
    else if (strcmp(*owner, scene->path) != 0)
        Faults_Warning(&faults, trigger->line, "done_var %d is also that of %s", trigger->done_var, *owner);
}

static void print_result(const Checker *checker, const SceneChain *chain, const char *shown) {
    const Timeline *timeline = &chain->scenes[0].timeline;
    for (int32_t i = 1; i < chain->scene_count; i++)
        if (strcmp(chain->scenes[i].path, shown) == 0)
            timeline = &chain->scenes[i].timeline;
    if (checker->at >= 0) {
        Instant_Print(timeline, &chain->mod, checker->at);
        return;
    }
    print_count(shown, timeline->act_count, "act");
    printf(" in %d.%03d s\n", timeline->duration / 1000, timeline->duration % 1000);
}

bool Checker_Chain(Checker *checker, CheckedChain checked) {
    SceneChain *chain = Memory_Resize(NULL, 1, sizeof *chain);
    const bool is_fine =
        load(checker, checked, checked.languages->plain, chain) && load_translated(checker, checked);
    claim_done_var(checker, &chain->scenes[0]);
    for (int32_t i = 1; checked.reached && i < chain->scene_count; i++)
        Files_AddToList(checked.reached, Memory_Format("%s", chain->scenes[i].path));
    if (is_fine)
        print_result(checker, chain, checked.shown);
    else
        checker->has_failed = true;
    SceneChain_Free(chain);
    free(chain);
    return is_fine;
}

void Checker_Rules(Checker *checker, const char *path, const BlendRules *rules) {
    Faults faults = Checker_Faults(checker, path);
    if (checker->game)
        GameNumbers_CheckRules(checker->game, rules, &faults);
    Checker_PrintFine(path, rules->count, "rule");
}

void Checker_Free(Checker *checker) {
    GameData_Free(checker->game);
    Files_FreeList(&checker->said);
    Files_FreeList(&checker->decoding.passed);
    for (int i = 0; i < TIMELINE_GAME_VARS; i++)
        free(checker->done_var_owners[i]);
}
