/* A stand-in for the game's cameras. It hands over where they do, but does not move just as they do. */
#include "stage/game.h"

#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/camera/camera.h"
#include "CINE/lens.h"

#include <stdlib.h>

enum {
    CHASE_FINE = 256,
    ORBIT_PER_MS = 2,
    EDGE_PERCENT = 38 /* of the screen, from its middle */
};

static CamPose chase(int32_t dt_ms) {
    Follow *follow = &g_game.follow;
    const CinePoint feet = g_game.actors[SLOT_HERO].stance.at;
    if (!g_game.cube->exterior)
        return (CamPose){
            .at = {feet.x / WORLD_CELL * WORLD_CELL, WORLD_LAYER, feet.z / WORLD_CELL * WORLD_CELL}};
    return Chase_Step(&follow->chase, feet, follow->heading + follow->orbit, Game_Ground, dt_ms);
}

void Follow_Restart(void) {
    Follow *follow = &g_game.follow;
    *follow = (Follow){
        .classic = follow->classic, .heading = g_game.actors[SLOT_HERO].stance.beta, .zone = GAME_NONE};
    follow->pose = chase(0);
}

static int hero_is_at_edge(void) {
    LensOffset offset;
    const int32_t focal = g_game.cube->exterior ? VIEW_GAME_FOCAL : LENS_ISOMETRIC;
    return !Lens_Project(focal, g_game.follow.pose, g_game.actors[SLOT_HERO].stance.at, &offset) ||
           abs(offset.x) / LENS_PIXEL > g_game.setup.w * EDGE_PERCENT / 100 ||
           abs(offset.y) / LENS_PIXEL > g_game.setup.h * EDGE_PERCENT / 100;
}

/* Returns 1 while a zone has the camera: a forced one all the while, another for one tick. */
static int obey_zone(int32_t index) {
    Follow *follow = &g_game.follow;
    const int enters = index != follow->zone;
    HostZone zone;
    if (enters && Game_Zone(follow->zone, &zone) && zone.forced)
        Director_Handoff(HANDOFF_ZONE_OUT,
                         0); /* or the turn back behind the hero would pass for the player's own */
    follow->zone = index;
    if (!Game_Zone(index, &zone) || !(enters || zone.forced))
        return 0;
    if (enters)
        Director_Handoff(HANDOFF_ZONE_IN, index);
    if (!zone.forced) {
        follow->chase.alpha = zone.shot.alpha * CHASE_FINE;
        follow->chase.beta = zone.shot.beta * CHASE_FINE;
    }
    follow->pose = zone.shot;
    return 1;
}

void Follow_Step(uint32_t held, uint32_t pressed) {
    Follow *follow = &g_game.follow;
    const HostState state = Hosts_Game()->state();
    const int is_free = FreeCamera_Applies(&state), centres = (pressed & STAGE_CENTER) != 0;
    const int32_t turn = !!(held & STAGE_ORBIT_RIGHT) - !!(held & STAGE_ORBIT_LEFT);
    follow->orbit = centres ? 0 : Angle_Wrap(follow->orbit + turn * ORBIT_PER_MS * g_game.dt_ms);
    if (!is_free || centres)
        follow->heading = g_game.actors[SLOT_HERO].stance.beta;
    follow->chase.started &= !centres;

    const CamPose behind = chase(g_game.dt_ms);
    if (obey_zone(is_free ? GAME_NONE : Game_HeroZone(ZONE_CAMERA)))
        return;
    if (centres)
        Director_Handoff(HANDOFF_CENTER, 0);
    if (state.outdoors && state.auto_camera)
        Director_Handoff(HANDOFF_FOLLOW, 0);
    else if (hero_is_at_edge())
        Director_Handoff(HANDOFF_RECENTRE, 0);
    else if (!centres)
        return;
    follow->pose = behind;
}
