/* `check --game-dir` and the engine say the same of each number, on both sides of the edge of what is
 * valid. */
#include "common/memory.h"
#include "game/game.h"
#include "island/island.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define FORMAT(...) Scratch_Keep(Memory_Format(__VA_ARGS__))

enum {
    TICKS_A_CASE = 8,
    MAX_CASES = 64
};

typedef struct {
    const char *mod, *script;
    int count;
} Cases;

static void add(Cases *cases, int cube, const char *text) {
    Mod_Add(cases->mod, FORMAT("case%02d.ini", cases->count),
            FORMAT("[map m]\ncube = %d\n%s%s", cube, text, strstr(text, "[timeline]") ? "" : "[timeline]\n"));
    cases->script =
        FORMAT("%s%d = cine play case%02d\n", cases->script, 5 + TICKS_A_CASE * cases->count, cases->count);
    assert_true(++cases->count < MAX_CASES);
}

static const char *newcomers(int count) {
    const char *text = "";
    for (int i = 0; i < count; i++)
        text = FORMAT("%s[actor a%d]\nentity = 14\n", text, i);
    return text;
}

static void add_edges(Cases *cases, const GameData *game) {
    for (int past = 0; past < 2; past++) {
        add(cases, 0, FORMAT("[actor a]\nentity = %d\n", game->entities.count - 2 + past));
        add(cases, 0, FORMAT("[sound s]\nsample = %d\n", game->samples.count - 1 + past));
        add(cases, 0, FORMAT("[music s]\ntrack = %d\n", GAME_TRACKS - 1 + past));
        add(cases, 0, FORMAT("[actor a]\nslot = %d\n", past));
        add(cases, 0, newcomers(GAME_MAX_ACTORS - 1 - game->cubes[0].actor_count + past));
        add(cases, 0, FORMAT("[actor a]\nslot = %d\n", game->cubes[0].actor_count - 1 + past));
    }
    const char *acts = "[actor a]\nslot = 0\n[actor b]\nslot = 3\n[actor c]\nentity = 14\n[timeline]\n";
    for (int anim = 0; anim < 150; anim += 3)
        acts = FORMAT("%s0 = a action anim=%d\n0 = b action anim=%d\n0 = c action anim=%d\n", acts, anim,
                      anim, anim);
    add(cases, 0, acts);
    add(cases, 9, "");
    add(cases, 94, "");
    add(cases, 2, FORMAT("[actor a]\nslot = %d\n", game->cubes[2].actor_count - 1));
    add(cases, 1, FORMAT("[actor a]\nslot = %d\n", game->cubes[1].actor_count));
}

/* Each "caseNN.ini:LINE: " of `text`, with its next seven letters, is in `other`. Returns how many there
 * are. */
static int assert_also_said(const char *text, const char *other) {
    int count = 0;
    for (const char *at = text; (at = strstr(at, ".ini:")) != NULL; at++, count++)
        assert_contains(
            other, FORMAT("%.*s", (int)(strlen("case00") + strcspn(at, " ") + 8), at - strlen("case00")));
    return count;
}

TEST(check_and_the_engine_agree) {
    const char *island = Scratch_Path("checked-island");
    Faults faults = {Faults_Print, stderr, island, 0, 0};
    assert_true(Island_Write(island, 0));
    GameData *game = GameData_Read(island, &faults);
    assert_non_null(game);
    Cases cases = {Mod_Make("[timeline]\n"), "", 0};
    add_edges(&cases, game);
    GameData_Free(game);
    const EngineRun *run = Engine_Run(PATCHED, "ticks = %d\nmod = %s\n[script]\n%s",
                                      20 + TICKS_A_CASE * cases.count, cases.mod, cases.script);
    const RunResult checked = RUN_CINE("check", cases.mod, "--game-dir", island);
    const char *numbers = "";
    for (const char *line = checked.err; *line; line = strchr(line, '\n') + 1) {
        const char *one = FORMAT("%.*s\n", (int)strcspn(line, "\n"), line);
        if (!strstr(one, "starts unseen"))
            numbers = FORMAT("%s%s", numbers, one);
    }
    assert_true(assert_also_said(numbers, run->log) > 30);
    assert_also_said(run->log, numbers);
    for (int i = 0; i < 12; i++)
        assert_int_equal(strstr(checked.out, FORMAT("case%02d.ini: fine", i)) != NULL, i < 6);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_and_the_engine_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
