/* scene.hqr, with each cube's actors, scripts and zones. */
#include "island/formats.h"

#include "world/room.h"
#include "world/sprites.h"

enum {
    TURN_SPEED = 40,
    FULL_HEALTH = 255,
    ZONE_ENABLED = 1,
    ZONE_FORCED = 8
};

static int32_t Or(int32_t value, int32_t otherwise) {
    return value ? value : otherwise;
}

static void PutHeader(Blob *out, const WorldCube *cube, int island) {
    enum {
        SHADOW_LEVEL = 12
    };
    const int map_z = cube->exterior ? MAP_Z + cube->map_z + cube->z_origin / WORLD_CUBE : 0;
    PUT8(out, Or(cube->island, island), MAP_X + cube->map_x, map_z, SHADOW_LEVEL,
         cube->room && cube->room->maze ? 1 : 0, cube->exterior, 0);
    if (cube->light_pitch || cube->light_heading)
        PUT16(out, cube->light_pitch, cube->light_heading);
    else
        PUT16(out, WORLD_SUN_PITCH, WORLD_SUN_HEADING);
    /* Four ambient sounds, which draw random numbers: the sample, repeats, pitch spread, pitch and volume. */
    for (int i = 0; i < 4; i++) {
        if (i == 0 && cube->ambience)
            PUT16(out, cube->ambience, 1, 200, 4096, 60);
        else
            PUT16(out, -1, 0, 0, 4096, 0);
    }
    PUT16(out, 10, 10); /* the pause between such sounds */
    PUT8(out, cube->music);
}

/* A door is drawn only where it stands when it is shut, in pixels from the room's origin. */
static void PutDoorway(Blob *out, const WorldActor *door) {
    const IsoSolid solid = Sprite_Solid(door->sprite);
    const WorldPoint at = door->at, corner = Sprite_Corner(door->sprite);
    const int32_t x = corner.x + (at.x - at.z) * (ISO_CELL / 2) / WORLD_CELL;
    const int32_t y = corner.y + (at.x + at.z) * (ISO_CELL / 4) / WORLD_CELL - at.y * ISO_LAYER / WORLD_LAYER;
    PUT16(out, x, y, x + Iso_Width(&solid), y + Iso_Height(&solid));
}

static void PutActor(Blob *out, const WorldActor *actor) {
    const int32_t flags = Or(actor->flags, ACTOR_WALKER) & ~ACTOR_NO_FLAGS;
    const bool travels = flags & ACTOR_SPRITE || actor->move == MOVE_WAGON;
    PUT32(out, flags);
    PUT16(out, actor->entity);
    PUT8(out, actor->body);
    PUT16(out, actor->action, actor->sprite, actor->at.x, actor->at.y, actor->at.z);
    PUT8(out, actor->force);
    PUT16(out, Or(actor->bonus, BONUS_MONEY), actor->heading, Or(actor->speed, travels ? 0 : TURN_SPEED));
    PUT8(out, (int32_t)actor->move);
    if (flags & ACTOR_CLIPPED)
        PutDoorway(out, actor);
    else
        Blob_Put(out, 2, actor->info, WORLD_COUNT(actor->info));
    PUT16(out, Or(actor->bonus_count, 1));
    PUT8(out, actor->text_ramp / 16);
    if (flags & ACTOR_ANIMATED_SPRITE)
        PUT16(out, actor->sequence, 0, actor->rate);
    PUT8(out, actor->armour, Or(actor->health, FULL_HEALTH));
}

static void PutZone(Blob *out, const WorldZone *zone) {
    WorldPoint target = zone->target;
    if (zone->kind == ZONE_CAMERA)
        target = (WorldPoint){target.x / WORLD_CELL, target.y / WORLD_LAYER, target.z / WORLD_CELL};
    else if (zone->kind == ZONE_SIGN)
        target = (WorldPoint){0, 0, SIDE_NORTH};
    const int32_t state = (zone->off ? 0 : ZONE_ENABLED) | (zone->forced ? ZONE_FORCED : 0);
    const int32_t info[] = {target.x, target.y, target.z, zone->pitch, zone->yaw, 0, zone->distance, state};
    PUT32(out, zone->area.x0, zone->bottom, zone->area.z0);
    PUT32(out, zone->area.x1, Or(zone->top, ZONE_HEIGHT), zone->area.z1);
    for (int i = 0; i < WORLD_COUNT(info); i++)
        PUT32(out, Or(zone->info[i], info[i]));
    PUT16(out, (int32_t)zone->kind, zone->number);
}

static Blob Scene(const WorldCube *cube, int island) {
    /* The engine keeps whoever is in slot 1 out of the game until the hero winds up a penguin. */
    static const WorldActor stand_in = {
        .entity = ENTITY_GUIDE, .at = {WORLD_CELL, 0, WORLD_CELL}, .flags = ACTOR_INVISIBLE};
    const WorldActor *penguin = cube->penguin ? cube->penguin : &stand_in;
    Blob out = {0}, saved = {0};
    PutHeader(&out, cube, island);
    PUT16(&out, cube->start.x, cube->start.y, cube->start.z);
    Format_Scripts(&out, &saved, cube, SLOT_HERO, cube->hero_track, cube->hero_life);
    PUT16(&out, SLOT_FIRST_ACTOR + cube->actor_count);
    for (int slot = SLOT_HERO + 1; slot < SLOT_FIRST_ACTOR + cube->actor_count; slot++) {
        const WorldActor *actor = slot < SLOT_FIRST_ACTOR ? penguin : &cube->actors[slot - SLOT_FIRST_ACTOR];
        PutActor(&out, actor);
        Format_Scripts(&out, &saved, cube, slot, actor->track, actor->life);
    }
    PUT32(&out, 1); /* a checksum, which a save stores and compares on loading */
    PUT16(&out, cube->zone_count);
    for (int i = 0; i < cube->zone_count; i++)
        PutZone(&out, &cube->zones[i]);
    PUT16(&out, cube->point_count);
    for (int i = 0; i < cube->point_count; i++)
        PUT32(&out, cube->points[i].x, cube->points[i].y, cube->points[i].z);
    PUT32(&out, Blob_Size(&saved) / 4);
    Blob_Join(&out, saved);
    return out;
}

/* Entry 0 is the size of the largest scene, which the engine trusts. Cube n is entry n + 1. */
Blob Format_Scenes(int island) {
    Blob scenes[CUBE_LAST + 1] = {{0}}, header = {0};
    int32_t largest = 0;
    for (int number = 0; number <= CUBE_LAST; number++) {
        if (World_Cube(number))
            scenes[number] = Scene(World_Cube(number), island);
        if (Blob_Size(&scenes[number]) > largest)
            largest = Blob_Size(&scenes[number]);
    }
    PUT32(&header, largest);
    Archive archive = {0};
    Archive_Set(&archive, 0, header);
    for (int number = 0; number <= CUBE_LAST; number++)
        if (scenes[number].data)
            Archive_Set(&archive, number + 1, scenes[number]);
    return Archive_Finish(&archive);
}
