/* Takes the hero from one cube to another. */
#include "stage/game.h"

#include "CINE/director.h"
#include "CINE/cutscene/cutscene.h"

#include <string.h>

static Actor standing(int entity, int32_t x, int32_t z, int32_t heading) {
    return (Actor){.exists = 1, .entity = entity, .stance = {{x, Game_Ground(x, z), z}, heading}};
}

void Game_EnterCube(int32_t number, const Stance *arrival) {
    const WorldCube *cube = World_Cube(number);
    const Stance hero = arrival ? *arrival : (Stance){{cube->start.x, 0, cube->start.z}, 0};
    Cutscene_LeaveCube(LEAVE_FOR_CUBE);
    g_game.cube = cube;
    g_game.cube_number = number;
    g_game.next_cube = GAME_NONE;
    memset(g_game.actors, 0, sizeof g_game.actors);
    memset(g_game.vars + TIMELINE_GAME_VARS, 0, TIMELINE_CUBE_VARS * sizeof *g_game.vars);
    g_game.actors[SLOT_HERO] = standing(0, hero.at.x, hero.at.z, hero.beta);
    for (int i = 0; i < cube->actor_count; i++) {
        const WorldActor *actor = &cube->actors[i];
        g_game.actors[SLOT_FIRST_ACTOR + i] =
            standing(actor->entity, actor->at.x, actor->at.z, actor->heading);
    }
    Follow_Restart();
    Director_Handoff(HANDOFF_CUBE, 0);
}

void Game_TakeExit(void) {
    const int32_t index = Game_HeroZone(ZONE_EXIT);
    if (index == GAME_NONE)
        return;
    const WorldZone *zone = &g_game.cube->zones[index];
    Stance arrival = g_game.actors[SLOT_HERO].stance;
    arrival.at.x += zone->target.x - zone->area.x0;
    arrival.at.z += zone->target.z - zone->area.z0;
    Game_EnterCube(zone->number, &arrival);
}
