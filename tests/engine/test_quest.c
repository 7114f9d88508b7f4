/* The sample quest ends the same however it is played, beside a mod that uses the same names.
 * CINE_QUEST_WHOLE=1 plays each branch again with the two languages changing places. */
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BY_GUIDE "13800 1024 25800"
#define BY_MERCHANT "18600 1024 9000"
#define TWIN_AT_END "twin.asked = 7\ntwin.oil = 0\ntwin.tune = 1\ntwin.way = 5\n"

enum {
    ARRIVAL = 3,   /* ticks of 0.1 s for a change of cube */
    PRESS = 6,     /* the tick of a visit in which the action key is pressed */
    UNDER_WAY = 9, /* one in which its scene is sure to be playing */
    SKIPPED = 20,  /* the ticks of a visit that is skipped */
    CLOVERS = 251, /* game variables */
    SENTRY_DRAWN = 220,
    SAVE_STAMP = 233, /* and the next: they tell one save from another */
    GAME_VARS = 256
};

typedef enum {
    ENGLISH,
    FRENCH
} Language;

/* What the player does to see one scene. */
typedef struct {
    const char *scene;
    const char *place;  /* NULL if the scene follows from the one before */
    const char *answer; /* to its choice, or NULL */
    int32_t cube;
    int32_t ticks; /* to watch it */
    bool presses;
} Visit;

static const Visit HAIL = {"hail", "15000 1024 26000", NULL, 0, 28, false},
                   REFUSE = {"refuse", BY_GUIDE, "help 0", 0, 122, true},
                   AGREE = {"agree", BY_GUIDE, "help 1", 0, 122, true},
                   BARD = {"bard", "14800 1024 16900", NULL, 0, 90, false},
                   STALL = {"stall", BY_MERCHANT, "buy 0", 1, 36, true},
                   POND = {"pond", "20480 1024 14336", NULL, 0, 55, false},
                   BUY = {"buy", BY_MERCHANT, "buy 1", 1, 36, true},
                   BOTH = {"both", NULL, NULL, 1, 60, false},
                   PLAN_SONG = {"plan", BY_GUIDE, "plan 1", 0, 36, true},
                   PLAN_LAMP = {"plan", BY_GUIDE, "plan 2", 0, 36, true},
                   SONG = {"song", NULL, NULL, 0, 220, false}, LAMP = {"lamp", NULL, NULL, 0, 165, false},
                   HOME = {"home", NULL, NULL, 12, 300, false},
                   THANKS = {"thanks", NULL, NULL, 0, 100, false},
                   AFTER = {"after", BY_GUIDE, NULL, 0, 20, true},
                   TWIN_HAIL = {"twinhail", "15000 1024 5000", NULL, 0, 20, false},
                   TWIN_MEET = {"twinmeet", "16384 1024 3000", "help 7", 0, 24, true};

typedef struct {
    const Visit *visits[16];
    const char *named;      /* the variables at the end */
    int32_t money, clovers; /* a new game has one clover */
} Branch;

static const Branch BY_SONG = {
    {&HAIL, &REFUSE, &TWIN_HAIL, &AGREE, &TWIN_MEET, &BARD, &PLAN_SONG, &SONG, &HOME, &THANKS, &AFTER},
    "ferry.asked = 1\nferry.oil = 0\nferry.tune = 1\nferry.way = 1\n" TWIN_AT_END,
    30,
    2};
static const Branch BY_LAMP = {{&TWIN_HAIL, &HAIL, &TWIN_MEET, &AGREE, &STALL, &POND, &BARD, &BUY, &BOTH,
                                &PLAN_LAMP, &LAMP, &HOME, &THANKS, &AFTER},
                               "ferry.asked = 1\nferry.oil = 1\nferry.tune = 1\nferry.way = 2\n" TWIN_AT_END,
                               12 - 10 + 30 + 20,
                               1};

static const char *const TWIN[][2] = {
    {"twin/mod.ini", "[mod]\nname = twin\n[variables]\nasked = 0\ntune = 0\noil = 0\nway = 5\n"},
    {"twin/hail.ini", "[trigger]\ncube = 0\nnear = 3, 3000\nonce = yes\n[timeline]\n"
                      "0 = game say id=hail text=Ahoy. for=1\n+0 = game add var=tune value=1\n"},
    {"twin/meet.ini",
     "[trigger]\ncube = 0\nbox = 16000, 0, 2500, 17000, 2000, 3500\naction = yes\n"
     "if = asked = 0\n[choice help]\ntext = Well?\nvar = asked\n7 = Yes.\n0 = No.\n"
     "default = 0\n[timeline]\n1 = help ask\n+0 = game add var=207 value=1 if=\"asked = 7\"\n"},
    /* Only the quest's own variable ever becomes 1. */
    {"twin/both.ini", "[trigger]\nif = oil = 1\n[timeline]\n0 = game set var=way value=9\n"},
    {"twin/lang/fr.ini", "[text]\nhail = Salut.\nhelp = Alors ?\nhelp.7 = Oui.\nhelp.0 = Non.\n"},
};

static const char *s_with_twin;

static const char *copy_quest(void) {
    const char *folder = Scratch_Folder(), *quest = SAMPLE_MOD "/ferry";
    assert_status(RUN("cp", "-R", quest, folder), 0);
    return folder;
}

static int make_mods(void **state) {
    (void)state;
    s_with_twin = copy_quest();
    for (size_t i = 0; i < sizeof TWIN / sizeof *TWIN; i++)
        Mod_Add(s_with_twin, TWIN[i][0], TWIN[i][1]);
    return 0;
}

static Language other(Language language) {
    return language == FRENCH ? ENGLISH : FRENCH;
}

static const char *cfg_of(Language language) {
    return language == FRENCH ? "[cfg]\nLanguage = Français\n" : "";
}

static void write_start(FILE *script, const Visit *visit, int32_t tick, int32_t cube) {
    if (!visit->place)
        return;
    if (visit->cube != cube)
        (void)fprintf(script, "%d = cube %d\n", tick, visit->cube);
    (void)fprintf(script, "%d = teleport %s\n", tick + ARRIVAL, visit->place);
    if (visit->answer)
        (void)fprintf(script, "%d = cine answer %s\n", tick + ARRIVAL, visit->answer);
    if (visit->presses)
        (void)fprintf(script, "%d = press space\n", tick + PRESS);
}

typedef struct {
    const Visit *const *visits; /* up to a NULL */
    Language language;
    bool skips;       /* and saves each scene before it does, under the visit's name */
    const char *load; /* a save to start from, or NULL */
    int32_t cube;     /* where that save is */
} Play;

/* The console refuses a skip while no scene plays, which fails the run. */
static const EngineRun *play(Play how) {
    char *text;
    size_t size;
    FILE *script = open_memstream(&text, &size);
    int32_t tick = 1;
    for (const Visit *const *at = how.visits; *at; how.cube = (*at++)->cube) {
        write_start(script, *at, tick, how.cube);
        if (how.skips)
            (void)fprintf(script, "%d = savebug %s\n%d = cine skip\n", tick + UNDER_WAY, (*at)->scene,
                          tick + UNDER_WAY + 1);
        tick += how.skips ? SKIPPED : (*at)->ticks;
    }
    /* A key that does nothing in the game turns the pages of every box. */
    for (int32_t poll = 1; poll < 3 * tick; poll += 6)
        (void)fprintf(script, "0+%d = press j\n", poll);
    assert_int_equal(fclose(script), 0);
    return Engine_Run(
        PATCHED, "ticks = %d\nstep = 100\nsize = 320x200\nmod = %s\n%s%s\n%s[script]\n%s%d = cine vars\n",
        tick + 2, s_with_twin, how.load ? "load = " : "", how.load ? how.load : "", cfg_of(how.language),
        Scratch_Keep(text), tick);
}

static const char *ending(const EngineRun *run) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (const char *at = strstr(run->log, "] "); at; at = strstr(at + 1, "] "))
        if (strncmp(at, "] ferry.", 8) == 0 || strncmp(at, "] twin.", 7) == 0)
            (void)fprintf(out, "%.*s\n", (int)strcspn(at + 2, "\n"), at + 2);
    (void)fprintf(out, "money %d, cube %d, game variables", Engine_Number(run, "gold"),
                  Engine_Number(run, "scene.cube"));
    for (int32_t var = 0; var < GAME_VARS; var++)
        if (var != SENTRY_DRAWN && var != SAVE_STAMP && var != SAVE_STAMP + 1 && Engine_Var(run, var) != 0)
            (void)fprintf(out, " %d=%d", var, Engine_Var(run, var));
    assert_int_equal(fclose(out), 0);
    return Scratch_Keep(text);
}

static const char *assert_watched(const Branch *branch, Language language) {
    const EngineRun *run = play((Play){.visits = branch->visits, .language = language});
    assert_contains(ending(run), branch->named);
    assert_int_equal(Engine_Number(run, "gold"), branch->money);
    assert_int_equal(Engine_Var(run, CLOVERS), branch->clovers);
    assert_int_equal(Engine_Var(run, 207), 1);
    assert_lacks(run->log, ".ini");
    return ending(run);
}

/* It is watched in one language, skipped and saved in the other, and loaded in the first again. */
static const char *assert_one_ending(const Branch *branch, Language language) {
    const char *watched = assert_watched(branch, language);
    const EngineRun *skipped =
        play((Play){.visits = branch->visits, .language = other(language), .skips = true});
    assert_string_equal(ending(skipped), watched);
    for (const Visit *const *at = branch->visits; *at; at++) {
        const char *save =
            Engine_Path(skipped, Scratch_Keep(Memory_Format("user/save/bugs/%s.lba", (*at)->scene)));
        /* A save before a choice holds the answer that decides nothing, so the player comes back to it. */
        const Visit *const *rest = (*at)->answer ? at : at + 1;
        const char *loaded = ending(play((Play){rest, language, true, save, (*at)->cube}));
        if (strcmp(loaded, watched) != 0)
            fail_msg("saved in %s:\n%s\nwatched:\n%s", (*at)->scene, loaded, watched);
    }
    return watched;
}

static void assert_branch(const Branch *branch, Language language) {
    const char *first = assert_one_ending(branch, language);
    if (getenv("CINE_QUEST_WHOLE"))
        assert_string_equal(assert_one_ending(branch, other(language)), first);
}

TEST(the_song_ends_alike_watched_skipped_or_saved_and_loaded_in_any_scene) {
    assert_branch(&BY_SONG, ENGLISH);
}

TEST(so_does_the_lamp) {
    assert_branch(&BY_LAMP, FRENCH);
}

static const EngineRun *hail(const char *mod, Language language) {
    return Engine_Run(PATCHED,
                      "ticks = 10\nstep = 100\nsize = 320x200\nmod = %s\n%s[script]\n2 = teleport %s\n", mod,
                      cfg_of(language), HAIL.place);
}

TEST(a_line_is_translated_by_its_own_mod) {
    const char *alone = copy_quest();
    const EngineRun *french = hail(alone, FRENCH);
    assert_int_not_equal(Engine_Compare(french, hail(alone, ENGLISH))->range_count, 0);
    assert_same_frames(french, hail(s_with_twin, FRENCH));
}

/* The player takes the first answer that shows. */
static const char *after_asking_for_oil(int32_t money) {
    const char *mod = copy_quest();
    Mod_Add(mod, "purse.ini",
            Scratch_Keep(Memory_Format("[timeline]\n0 = game give item=money count=%d\n", money)));
    return ending(Engine_Run(PATCHED,
                             "ticks = 40\nstep = 100\nsize = 320x200\nmod = %s\n[script]\n"
                             "0 = cube 1\n3 = cine set ferry asked 1; cine play purse; teleport " BY_MERCHANT
                             "\n"
                             "6 = press space\n9 = cine skip\n9+50 = press enter\n9+90 = press enter\n"
                             "9+130 = press enter\n9+170 = press enter\n38 = cine vars\n",
                             mod));
}

TEST(oil_is_offered_only_to_a_hero_who_can_pay) {
    assert_contains(after_asking_for_oil(9), "ferry.oil = 0\nferry.tune = 0\nferry.way = 0\nmoney 9,");
    assert_contains(after_asking_for_oil(10), "ferry.oil = 1\nferry.tune = 0\nferry.way = 0\nmoney 0,");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_song_ends_alike_watched_skipped_or_saved_and_loaded_in_any_scene),
        cmocka_unit_test(so_does_the_lamp),
        cmocka_unit_test(a_line_is_translated_by_its_own_mod),
        cmocka_unit_test(oil_is_offered_only_to_a_hero_who_can_pay),
    };
    return cmocka_run_group_tests(tests, make_mods, NULL);
}
