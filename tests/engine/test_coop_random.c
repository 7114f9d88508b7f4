/* Seeded random play by four in every cube. The story's variables must end as one player could have left
 * them, and the recording must replay. CINE_COOP_SEEDS=20 plays each cube that often, and for longer.
 * CINE_COOP_SEED is the first seed, and CINE_COOP_CUBE chooses one cube. */
#include "support/coop.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "world/rooms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ANY = INT16_MAX,
    VARIABLES = 256,
    CALM_TICKS = 30 /* at the end */
};

/* ---- What one player can reach, from the scripts in tools/world ---- */

/* The highest value of each of a cube's first variables. The others stay 0. */
static const struct {
    int32_t cube, most[8];
} CUBE_VARIABLES[] = {
    {CUBE_SOUTH, {2, 1, 1, 1, 1, ANY, ANY}},
    {CUBE_NORTH, {1, 1, 1, 1}},
    {CUBE_COURSE, {1, 1}},
    {CUBE_MINE, {4, ANY}},
    {CUBE_ARENA, {4, ANY, 1}},
    {CUBE_INN, {2}},
    {CUBE_WORKSHOP, {ANY, ANY, 4, ANY, 1}},
    {CUBE_MAZE, {1}},
    {CUBE_VAULT, {ANY, 1, 1, 1, ANY, 2, 1}},
    {15, {1}},
};

/* Those of the game, past the inventory. The vault counts its faults in two that are not listed. */
static const struct {
    int32_t var, most;
} GAME_VARIABLES[] = {{200, 1}, {210, 1}, {220, ANY}, {230, ANY}, {COOP_CLOVERS, 9}};

static int32_t most_of_cube_var(int32_t cube, int32_t var) {
    for (int i = 0; i < WORLD_COUNT(CUBE_VARIABLES); i++)
        if (CUBE_VARIABLES[i].cube == cube && var < WORLD_COUNT(CUBE_VARIABLES[i].most))
            return CUBE_VARIABLES[i].most[var];
    return 0;
}

static int32_t most_of_game_var(int32_t var) {
    for (int i = 0; i < WORLD_COUNT(GAME_VARIABLES); i++)
        if (GAME_VARIABLES[i].var == var)
            return GAME_VARIABLES[i].most;
    return var <= ITEM_PROTECTION ? ANY : 0;
}

#define assert_implies(condition, consequence) assert_true(!(condition) || (consequence))

static void assert_one_could_have_reached(const EngineRun *run) {
    const int32_t cube = Engine_Number(run, "scene.cube");
    int32_t vars[VARIABLES];
    for (int32_t var = 0; var < VARIABLES; var++) {
        vars[var] = Engine_CubeVar(run, var);
        if (vars[var] > most_of_cube_var(cube, var) || Engine_Var(run, var) > most_of_game_var(var))
            fail_msg("variable %d is %d in cube %d, and %d in the game", var, vars[var], cube,
                     Engine_Var(run, var));
    }
    /* Bars are up just while the cutscene runs, and the bard's script is never cut short. */
    assert_implies(cube == CUBE_SOUTH, (vars[0] == 1) == (Engine_Number(run, "camera.cine") != 0));
    assert_implies(cube == CUBE_SOUTH, vars[5] == vars[6]);
    /* The hero is in one zone at a time. */
    assert_implies(cube == CUBE_NORTH, vars[1] + vars[2] + vars[3] <= 1);
    /* The gate's key is the brute's. */
    assert_implies(cube == CUBE_ARENA && vars[2], Engine_Actor(run, 2, "life") == 0);
    /* Ticket, pass, door, treasure. */
    assert_implies(cube == CUBE_VAULT, vars[2] >= vars[3] && vars[3] >= (vars[5] > 0) && vars[5] >= vars[6]);
}

/* ---- Making a route ---- */

typedef struct {
    FILE *script;
    uint32_t seed;
    int32_t cube;
} Maker;

static bool chance(Maker *maker, int32_t percent) {
    return Test_Random(&maker->seed, 1, 100) <= percent;
}

/* In the vault's corridor they mostly keep their heading, or they would never get to its end. */
static uint32_t random_buttons(Maker *maker) {
    const int32_t turns = maker->cube == CUBE_VAULT ? 2 : 20;
    uint32_t buttons = chance(maker, 65) ? PLAYER_UP : (chance(maker, 45) ? PLAYER_DOWN : 0);
    buttons |= chance(maker, turns) ? PLAYER_LEFT : (chance(maker, turns) ? PLAYER_RIGHT : 0);
    buttons |= chance(maker, 15) ? PLAYER_RUN : 0;
    buttons |= chance(maker, 25) ? PLAYER_SEARCH : 0;
    buttons |= chance(maker, 8) ? PLAYER_THROW : 0;
    return buttons | (chance(maker, 12) ? (uint32_t)PLAYER_NORMAL << Test_Random(&maker->seed, 0, 3) : 0);
}

/* Beside a zone or an actor. The vault's order must be walked. */
static void teleport(Maker *maker, int32_t tick) {
    const WorldCube *cube = World_Cube(maker->cube);
    const int32_t choice = Test_Random(&maker->seed, 0, cube->zone_count + cube->actor_count);
    WorldPoint to = cube->start;
    if (choice < cube->actor_count) {
        to = cube->actors[choice].at;
        to.x += 600;
    } else if (choice < cube->actor_count + cube->zone_count &&
               cube->zones[choice - cube->actor_count].kind == ZONE_SCENARIO) {
        const WorldArea area = cube->zones[choice - cube->actor_count].area;
        to = (WorldPoint){(area.x0 + area.x1) / 2, to.y, area.z0 - 300};
    }
    (void)fprintf(maker->script, "%d = teleport %d %d %d %d\n", tick, to.x, to.y, to.z,
                  Test_Random(&maker->seed, 0, 3) * 1024);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (chance(maker, 60))
            (void)fprintf(maker->script, "%d = player input %d regroup 1\n", tick, player);
}

static void add_beat(Maker *maker, int32_t tick, int32_t length) {
    /* These keys come due only if a question or a clover's pause stops the ticks. */
    (void)fprintf(maker->script, "%d = key off; key enter 3 60; key enter 3 120; key enter 3 180; coop\n",
                  tick);
    (void)fprintf(maker->script, "%d = vargame %d 9\n", tick, COOP_CLOVERS);
    const uint32_t heros = random_buttons(maker);
    if (heros)
        (void)fprintf(maker->script, "%d = input 0x%x %d\n", tick, heros, length);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        const uint32_t rare =
            (chance(maker, 5) ? PLAYER_WEAPON : 0) | (chance(maker, 4) ? PLAYER_REGROUP : 0);
        (void)fprintf(maker->script, "%d = player hold %d 0x%x\n", tick, player,
                      random_buttons(maker) | rare);
    }
    if (chance(maker, 3)) {
        const int32_t player = Test_Random(&maker->seed, 2, PLAYERS_MAX);
        (void)fprintf(maker->script, "%d = player remove %d\n%d = player add %d\n", tick + 2, player,
                      tick + 5, player);
    }
    if (maker->cube != CUBE_VAULT && chance(maker, 20))
        teleport(maker, tick + 7);
}

static const char *make_script(int32_t cube, uint32_t seed, int32_t ticks) {
    char *text;
    size_t size;
    Maker maker = {open_memstream(&text, &size), seed * 1000 + (uint32_t)cube, cube};
    assert_non_null(maker.script);
    (void)fprintf(maker.script, "[script]\n0 = coop 1; skipmodals 1; cube %d; vargame 1 1; vargame 10 1\n",
                  cube);
    if (cube == CUBE_VAULT)
        (void)fprintf(maker.script, "2 = teleport 22528 256 17300 3072\n");
    (void)fprintf(maker.script, "3 = player add; player add; player add; split off\n");
    for (int32_t tick = 5, length; tick < ticks - CALM_TICKS; tick += length) {
        length = Test_Random(&maker.seed, 10, 30);
        add_beat(&maker, tick, length);
    }
    assert_int_equal(fclose(maker.script), 0);
    return Scratch_Keep(text);
}

/* ---- Playing ---- */

static int32_t setting(const char *name, int32_t usual) {
    const char *value = getenv(name);
    return value ? (int32_t)strtol(value, NULL, 10) : usual;
}

/* How often a `coop` line found another player leading than the one before. */
static int32_t changes_of_lead(const EngineRun *run) {
    int32_t changes = 0;
    char last = '1';
    for (const char *at = run->log; (at = strstr(at, " has life ")) != NULL; at++) {
        const char *leads = strstr(at, ", leads");
        if (leads && leads < strchr(at, '\n') && at[-1] != last) {
            last = at[-1];
            changes++;
        }
    }
    return changes;
}

static int32_t play(int32_t cube, uint32_t seed, int32_t ticks, bool replays) {
    const char *script = make_script(cube, seed, ticks);
    Scratch_Write("last-script.ini", script); /* for CINE_KEEP_SCRATCH */
    print_message("cube %d, seed %u: ", cube, seed);
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = %d\nstep = 32\nrecord = yes\n" SMALL "%s", ticks, script);
    print_message("%d changes of lead, ends in cube %d with", changes_of_lead(run),
                  Engine_Number(run, "scene.cube"));
    for (int32_t var = 0; var < 7; var++)
        print_message(" %d", Engine_CubeVar(run, var));
    print_message("\n");
    assert_one_could_have_reached(run);
    if (replays)
        assert_replayed(
            run, Engine_Run(PATCHED, "step = 32\n" SMALL "replay = %s\n", Engine_Path(run, "recording.rec")));
    return changes_of_lead(run);
}

TEST(four_players_leave_the_story_as_one_could_have) {
    const int32_t first = setting("CINE_COOP_SEED", 1), seeds = setting("CINE_COOP_SEEDS", 0);
    int32_t changes = 0;
    for (int32_t seed = first; seed < first + (seeds ? seeds : 1); seed++)
        for (int32_t cube = 0; cube < CUBE_OPEN_SEA; cube++)
            if (World_Cube(cube) && setting("CINE_COOP_CUBE", cube) == cube)
                changes += play(cube, (uint32_t)seed, seeds || cube == CUBE_VAULT ? 1000 : 200,
                                seeds || cube == CUBE_ARENA || cube == CUBE_VAULT);
    assert_true(changes > 0);
}

int main(void) {
    CoopRun_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_players_leave_the_story_as_one_could_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
