#include "stage/game.h"

#include "CINE/fixed.h"
#include "stage/scenery.h"

enum {
    BODY_RADIUS = 250,
    BODY_HEIGHT = 1400,
    STEP_UP = 16 /* beyond a slope of one in one */
};

Game g_game;

bool Game_HasCube(int32_t number) {
    return number >= CUBE_SOUTH && number <= CUBE_ROOM;
}

/* ---- Zones ---- */

int32_t Game_HeroZone(ZoneKind kind) {
    const Actor *hero = &g_game.actors[SLOT_HERO];
    for (int32_t index = 0; !hero->driven && index < g_game.cube->zone_count; index++) {
        const WorldZone *zone = &g_game.cube->zones[index];
        if (zone->kind == kind && World_Inside(zone->area, hero->stance.at.x, hero->stance.at.z))
            return index;
    }
    return GAME_NONE;
}

bool Game_Zone(int32_t index, HostZone *zone) {
    if (index < 0 || index >= g_game.cube->zone_count)
        return false;
    const WorldZone *own = &g_game.cube->zones[index];
    *zone = (HostZone){
        .is_scenario = own->kind == ZONE_SCENARIO,
        .number = own->number,
        .is_camera = own->kind == ZONE_CAMERA,
        .enabled = 1,
        .forced = own->forced,
        .min = {own->area.x0, 0, own->area.z0},
        .max = {own->area.x1, ZONE_HEIGHT, own->area.z1},
        .shot = {{own->target.x, own->target.y, own->target.z}, own->pitch, own->yaw, 0, own->distance}};
    return true;
}

/* ---- The ground ---- */

int32_t Game_Ground(int32_t x, int32_t z) {
    if (!g_game.cube->exterior)
        return WORLD_LAYER;
    return Terrain_Height(&Scenery_Get()->terrain, x,
                          g_game.cube->z_origin + Fixed_Clamp(z, -WORLD_FAR, 2 * WORLD_FAR));
}

static bool is_near(const Prop *prop, int64_t x, int64_t z, int32_t reach) {
    z += g_game.cube->z_origin;
    return x + reach >= prop->box.min.x && x - reach <= prop->box.max.x && z + reach >= prop->box.min.z &&
           z - reach <= prop->box.max.z;
}

int32_t Game_Floor(int32_t x, int32_t z, int32_t reach) {
    const Scenery *scenery = Scenery_Get();
    int32_t top = Fixed_Clamp(Game_Ground(x, z), 0, INT32_MAX);
    for (int i = 0; reach != FLOOR_GROUND_ONLY && i < scenery->prop_count; i++)
        if (is_near(&scenery->props[i], x, z, reach) && scenery->props[i].box.max.y > top)
            top = scenery->props[i].box.max.y;
    return top;
}

int32_t Game_DecorBoxes(Obstacle boxes[OBSTACLES_MAX]) {
    const Scenery *scenery = Scenery_Get();
    const int32_t count = Fixed_Clamp(scenery->prop_count, 0, OBSTACLES_MAX), z = g_game.cube->z_origin;
    for (int32_t i = 0; i < count; i++) {
        const WorldBox box = scenery->props[i].box;
        boxes[i] = (Obstacle){{box.min.x, box.min.y, box.min.z - z}, {box.max.x, box.max.y, box.max.z - z}};
    }
    return count;
}

/* A brick's cell has its middle, not its corner, at a multiple of WORLD_CELL. */
static bool is_free_indoors(CinePoint feet) {
    for (int corner = 0; corner < 4; corner++) {
        const int x = (feet.x + WORLD_CELL / 2 + (corner & 1 ? BODY_RADIUS : -BODY_RADIUS)) / WORLD_CELL;
        const int z = (feet.z + WORLD_CELL / 2 + (corner & 2 ? BODY_RADIUS : -BODY_RADIUS)) / WORLD_CELL;
        if (Room_Brick(x, 0, z) == BRICK_NONE || Room_Brick(x, 1, z) != BRICK_NONE)
            return false;
    }
    return true;
}

bool Game_IsFree(CinePoint feet) {
    const Scenery *scenery = Scenery_Get();
    if (!World_Inside((WorldArea){0, 0, WORLD_CUBE, WORLD_CUBE}, feet.x, feet.z))
        return false;
    if (!g_game.cube->exterior)
        return is_free_indoors(feet);
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->prop_count; prop++)
        if (is_near(prop, feet.x, feet.z, BODY_RADIUS) && prop->box.min.y < feet.y + BODY_HEIGHT)
            return false;
    return feet.y > 0;
}

/* ---- Walking ---- */

void Game_Animate(Actor *actor, Motion motion) {
    if (motion != actor->motion)
        actor->motion_start = g_game.clock_ms;
    actor->motion = motion;
}

/* Someone who was put inside a wall may walk out of it. */
static bool try_step(CinePoint *feet, int32_t dx, int32_t dz) {
    const CinePoint to = {feet->x + dx, Game_Ground(feet->x + dx, feet->z + dz), feet->z + dz};
    if (Game_IsFree(*feet) && (!Game_IsFree(to) || to.y - feet->y > World_Length(dx, dz) + STEP_UP))
        return false;
    *feet = to;
    return true;
}

static Motion motion_for(uint32_t buttons) {
    if (buttons & PLAYER_UP)
        return buttons & STAGE_RUN ? MOTION_RUN : MOTION_WALK;
    if (buttons & PLAYER_DOWN)
        return MOTION_BACK;
    if (buttons & PLAYER_LEFT)
        return MOTION_LEFT;
    return buttons & PLAYER_RIGHT ? MOTION_RIGHT : MOTION_IDLE;
}

void Game_Walk(Actor *actor, uint32_t buttons) {
    int count;
    Game_Animate(actor, motion_for(buttons));
    const MotionKey *stride = Motion_Keys(actor->motion, &count);
    const MotionKey *turn = Motion_Keys(motion_for(buttons & (PLAYER_LEFT | PLAYER_RIGHT)), &count);
    Stance *stance = &actor->stance;
    stance->beta = Angle_Wrap(stance->beta + turn->turn * g_game.dt_ms / turn->ms);
    const int32_t step = stride->step * g_game.dt_ms / stride->ms;
    const int32_t dx = Fixed_Scale(step, Angle_Sin(stance->beta)),
                  dz = Fixed_Scale(step, Angle_Cos(stance->beta));
    if (step && !try_step(&stance->at, dx, dz) && !try_step(&stance->at, dx, 0))
        try_step(&stance->at, 0, dz);
}
