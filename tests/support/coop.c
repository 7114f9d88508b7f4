#include "support/coop.h"

#include "CINE/fixed.h"
#include "common/memory.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A 64-bit engine, stock too, may mistake the checkpoint of a cube with few actors for an older kind of save,
 * and crash on a clover. The variable is its own switch for that. */
void CoopRun_Require(void) {
    Engine_Require();
    assert_int_equal(setenv("LBA2_SAVE_LOAD_ABI", "32", 1), 0);
}

const EngineRun *CoopRun_Play(CoopRoute route, const char *lines, ...) {
    enum {
        BESIDE = 800 /* a player joins this far to the hero's right */
    };
    const Stance hero = route.hero, second = route.second;
    const int32_t left = second.beta + ANGLE_TURN / 4;
    char script[4096];
    va_list args;
    va_start(args, lines);
    assert_true(vsnprintf(script, sizeof script, lines, args) < (int)sizeof script);
    va_end(args);
    const EngineRun *run = Engine_Run(
        PATCHED,
        "ticks = %d\n" SMALL AT_START "0 = coop 1; skipmodals 1; cube %d\n"
        "2 = teleport %d %d %d %d; player add\n3 = player; teleport %d %d %d %d\n%s%d = player; coop\n",
        route.ticks, route.cube, second.at.x + Fixed_Scale(BESIDE, Angle_Sin(left)), second.at.y,
        second.at.z + Fixed_Scale(BESIDE, Angle_Cos(left)), second.beta, hero.at.x, hero.at.y, hero.at.z,
        hero.beta, script, route.ticks - 1);
    assert_contains(run->log,
                    Scratch_Keep(Memory_Format(", at %d %d %d beta", second.at.x, second.at.y, second.at.z)));
    return run;
}

const char *CoopRun_Status(const EngineRun *run, int32_t line, int32_t player) {
    const char *opening = Scratch_Keep(Memory_Format("player %d has life ", player)), *found = NULL;
    int32_t count = 0;
    for (const char *at = run->log; (at = strstr(at, opening)) != NULL; at++)
        if (line == count++ || line < 0)
            found = at + strlen(opening);
    if (!found) {
        fail_msg("no line %d about player %d:\n%s", line, player, run->log);
        return "";
    }
    return Scratch_Keep(Memory_Format("%.*s", (int)strcspn(found, "\r\n"), found));
}

int32_t CoopRun_Life(const EngineRun *run, int32_t player) {
    return (int32_t)strtol(CoopRun_Status(run, -1, player), NULL, 10);
}

int32_t CoopRun_Apart(const EngineRun *run, int32_t a, int32_t b) {
    return CinePoint_Distance(Engine_Player(run, a), Engine_Player(run, b));
}
