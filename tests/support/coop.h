/* Routes in co-op, and what they say of the players. */
#ifndef CINE_TEST_COOP_H
#define CINE_TEST_COOP_H
#include "CINE/core/host_players.h"
#include "support/engine.h"

/* In place of Engine_Require, where a clover may be used. */
void CoopRun_Require(void);

/* Puts the hero at one place and player 2 at another by tick 4, and plays `lines` from there. In the last
 * tick it lists the players. The place to player 2's left must be firm, and in the same zone. */
typedef struct {
    int32_t cube;
    Stance hero, second;
    int32_t ticks;
} CoopRoute;

const EngineRun *CoopRun_Play(CoopRoute route, const char *lines, ...)
    __attribute__((format(printf, 2, 3), returns_nonnull));

/* What the `coop` line of that number, from 0, or with -1 the last, said of the player from his life on:
 * "200: normal, ball, hero, leads". */
const char *CoopRun_Status(const EngineRun *run, int32_t line, int32_t player);
int32_t CoopRun_Life(const EngineRun *run, int32_t player);
int32_t CoopRun_Apart(const EngineRun *run, int32_t a, int32_t b);

enum {
    COOP_CLOVERS = 251 /* the game's variable */
};

#endif
