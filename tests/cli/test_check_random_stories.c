/* Random small stories, each also played here in every way by a plain search. `check` must say of each
 * exactly what the search finds of its choices and loops, and must call no condition dead that the search
 * sees hold. */
#include "check/value_set.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT(...) Scratch_Keep(Memory_Format(__VA_ARGS__))

enum {
    SCENES = 3,
    VARS = 2,
    VALUES = 5, /* tests go up to 3, so the last stands for all from 4 up */
    GAMES = VALUES * VALUES,
    END = SCENES,
    /* The lines of a scene's file that have a condition. */
    LINE_OF_TRIGGER = 5,
    LINE_OF_ANSWERS = 10, /* and 12 */
    LINE_OF_ASK = 14,
    LINE_OF_WRITE,
    LINE_OF_BRANCH,
    LINES
};

typedef struct {
    ConditionTest trigger, answers[2], write, branch; /* one that passes nothing is left out */
    int32_t asked, written, value;
    bool adds;
    int32_t if_so, otherwise;
} Scene;

typedef struct {
    Scene scenes[SCENES];
    bool can_play[SCENES + 1][GAMES]; /* END is between chains */
    bool holds[SCENES][LINES], lacks_answer[SCENES];
    /* By answer; -1 for none. The first that shows is the default. */
    int32_t next[SCENES][GAMES][2];
} Story;

static ConditionTest random_test(uint32_t *seed, int32_t share_left_out) {
    return (ConditionTest){Test_Random(seed, 0, VARS - 1),
                           Test_Random(seed, 1, 100) <= share_left_out ? 0 : Test_Random(seed, 1, 6),
                           Test_Random(seed, 0, VALUES - 2)};
}

static Scene random_scene(uint32_t *seed) {
    Scene scene;
    scene.trigger = random_test(seed, 50);
    scene.answers[0] = random_test(seed, 20);
    scene.answers[1] = random_test(seed, 20);
    scene.write = random_test(seed, 50);
    scene.branch = random_test(seed, 0);
    scene.asked = Test_Random(seed, 0, VARS - 1);
    scene.written = Test_Random(seed, 0, VARS - 1);
    scene.value = Test_Random(seed, 1, 3);
    scene.adds = Test_Random(seed, 0, 1);
    scene.if_so = Test_Random(seed, 0, END);
    scene.otherwise = scene.if_so != END && Test_Random(seed, 0, 3) ? END : Test_Random(seed, 0, END);
    return scene;
}

static const char *spelt(ConditionTest test, const char *before, const char *after) {
    static const char *const SIGNS[] = {"", "<", "=", "<=", ">", "!=", ">="};
    return test.passes ? FORMAT("%sv%d %s %d%s", before, test.var, SIGNS[test.passes], test.value, after)
                       : "";
}

static const char *path_to(int32_t scene) {
    return scene == END ? "" : FORMAT(" path=%d.ini", scene);
}

static const char *text_of(const Scene *scene) {
    return FORMAT(
        "[trigger]\ncube = 0\nnear = 2, 900\naction = yes\n%s\n[choice c]\ntext = Well?\nvar = v%d\n"
        "0 = A\n%s\n1 = B\n%s\n[timeline]\n0 = c ask\n0 = game %s var=v%d value=%d%s\n"
        "0 = screen change_scene%s%s\n0 = screen change_scene%s\n",
        spelt(scene->trigger, "if = ", ""), scene->asked, spelt(scene->answers[0], "if.0 = ", ""),
        spelt(scene->answers[1], "if.1 = ", ""), scene->adds ? "add" : "set", scene->written, scene->value,
        spelt(scene->write, " if=\"", "\""), path_to(scene->if_so), spelt(scene->branch, " if=\"", "\""),
        path_to(scene->otherwise));
}

/* ---- The search ---- */

static int32_t value_in(int32_t game, int32_t var) {
    return var ? game / VALUES : game % VALUES;
}

static int32_t with_value(int32_t game, int32_t var, int32_t value) {
    return game + ((value < VALUES ? value : VALUES - 1) - value_in(game, var)) * (var ? VALUES : 1);
}

static bool holds(Story *story, int32_t scene, int line, ConditionTest test, int32_t game) {
    const bool does = !test.passes || Condition_Passes(test, value_in(game, test.var));
    story->holds[scene][line] = story->holds[scene][line] || does;
    return does;
}

static int32_t finish(Story *story, int32_t index, int32_t game) {
    const Scene *scene = &story->scenes[index];
    if (holds(story, index, LINE_OF_WRITE, scene->write, game))
        game = with_value(game, scene->written,
                          scene->value + (scene->adds ? value_in(game, scene->written) : 0));
    const int32_t next =
        holds(story, index, LINE_OF_BRANCH, scene->branch, game) ? scene->if_so : scene->otherwise;
    story->can_play[next][game] = true;
    return next * GAMES + game;
}

static void play(Story *story, int32_t index, int32_t game) {
    const Scene *scene = &story->scenes[index];
    int32_t *next = story->next[index][game], shown = 0;
    next[1] = -1;
    for (int32_t answer = 0; answer < 2; answer++)
        if (holds(story, index, LINE_OF_ANSWERS + 2 * answer, scene->answers[answer], game))
            next[shown++] = finish(story, index, with_value(game, scene->asked, answer));
    if (!shown)
        next[0] = finish(story, index, game);
    story->lacks_answer[index] = story->lacks_answer[index] || !shown;
}

static void search(Story *story) {
    story->can_play[END][0] = true;
    for (int round = 0; round < (SCENES + 1) * GAMES; round++) {
        for (int32_t state = 0; state < SCENES * GAMES; state++) {
            const int32_t scene = state / GAMES, game = state % GAMES;
            if (story->can_play[END][game] &&
                holds(story, scene, LINE_OF_TRIGGER, story->scenes[scene].trigger, game))
                story->can_play[scene][game] = true;
            if (story->can_play[scene][game])
                play(story, scene, game);
        }
    }
}

static bool has_trap(const Story *story, int answers) {
    bool gets_out[SCENES * GAMES] = {false}, has_one = false;
    for (int round = 0; round <= SCENES * GAMES; round++) {
        has_one = false;
        for (int32_t state = 0; state < SCENES * GAMES; state++) {
            const int32_t *next = story->next[state / GAMES][state % GAMES];
            if (!story->can_play[state / GAMES][state % GAMES])
                continue;
            for (int i = 0; i < answers && next[i] >= 0; i++)
                gets_out[state] = gets_out[state] || next[i] >= END * GAMES || gets_out[next[i]];
            has_one = has_one || !gets_out[state];
        }
    }
    return has_one;
}

/* ---- The tests ---- */

typedef struct {
    int dead, unanswered, traps, bad_defaults;
} Tally;

static void compare(const Story *story, const char *said, Tally *tally) {
    const bool is_plain_trap = strstr(said, "this loop has no way out") != NULL;
    const bool is_trap = strstr(said, "can come into this loop") != NULL;
    const bool has_bad_default = strstr(said, "never leads out") != NULL;
    for (int32_t i = 0; i < SCENES; i++) {
        assert_int_equal(strstr(said, FORMAT("/%d.ini:%d: warning: 'c' has no", i, LINE_OF_ASK)) != NULL,
                         story->lacks_answer[i]);
        for (int line = 0; line < LINES; line++)
            if (story->holds[i][line])
                assert_lacks(said, FORMAT("/%d.ini:%d: warning: 'v", i, line));
    }
    assert_true(!is_trap || has_trap(story, 2));
    assert_true(!has_bad_default || has_trap(story, 1));
    assert_true(!has_trap(story, 2) || is_trap || is_plain_trap);
    assert_true(!has_trap(story, 1) || is_trap || is_plain_trap || has_bad_default);
    tally->dead += strstr(said, "can never hold") != NULL;
    tally->unanswered += strstr(said, "has no answer") != NULL;
    tally->traps += is_trap;
    tally->bad_defaults += has_bad_default;
}

/* CINE_STORIES widens the sweep. */
TEST(check_agrees_with_a_plain_search) {
    const char *wanted = getenv("CINE_STORIES");
    const long count = wanted ? strtol(wanted, NULL, 10) : 150;
    uint32_t seed = 16;
    Tally tally = {0, 0, 0, 0};
    Scratch_Write("m/mod.ini", "[mod]\nname = m\n[variables]\nv0 = 0\nv1 = 0\n");
    for (long round = 0; round < count; round++) {
        Story story = {.lacks_answer = {false}};
        for (int32_t i = 0; i < SCENES; i++) {
            story.scenes[i] = random_scene(&seed);
            Scratch_Write(FORMAT("m/%d.ini", i), text_of(&story.scenes[i]));
        }
        search(&story);
        const RunResult result = RUN_CINE("check", Scratch_Path("m"));
        assert_status(result, 0);
        compare(&story, result.err, &tally);
    }
    printf("of %ld stories, %d had a dead condition, %d a choice with no answer, %d a trap and %d a bad "
           "default\n",
           count, tally.dead, tally.unanswered, tally.traps, tally.bad_defaults);
    assert_true(tally.dead && tally.unanswered && tally.traps && tally.bad_defaults);
}

/* Values near the top of the range, where an add stops. */
TEST(a_value_set_holds_whatever_its_writes_can_give) {
    uint32_t seed = 5;
    for (int round = 0; round < 20000; round++) {
        const int32_t middle = (round % 3 - 1) * (VAR_HIGHEST - 12);
        int32_t value = middle + Test_Random(&seed, -5, 5);
        ValueSet set = {NULL, 0, 0, 0, 0};
        ValueSet_Give(&set, value);
        for (int32_t adds = Test_Random(&seed, 0, 3); adds > 0; adds--) {
            const int32_t amount = Test_Random(&seed, -6, 6), times = Test_Random(&seed, 1, 4);
            ValueSet_Add(&set, amount, times);
            value += amount * Test_Random(&seed, 0, times);
            value = value < VAR_LOWEST ? VAR_LOWEST : (value > VAR_HIGHEST ? VAR_HIGHEST : value);
        }
        ConditionTest tests[3];
        for (int count = 0; count < 3;) {
            tests[count] = (ConditionTest){0, Test_Random(&seed, 1, 6), value + Test_Random(&seed, -3, 3)};
            count += Condition_Passes(tests[count], value) && tests[count].value >= VAR_LOWEST &&
                     tests[count].value <= VAR_HIGHEST;
        }
        assert_true(ValueSet_CanPass(&set, 0, tests, 3));
        ValueSet_Free(&set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_agrees_with_a_plain_search),
        cmocka_unit_test(a_value_set_holds_whatever_its_writes_can_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
