/* scene.hqr, with each cube's actors, scripts and zones. */
#include "island/formats.h"

enum {
    HITS_ACTORS = 1,
    HITS_SCENERY = 2,
    INVISIBLE = 0x200,
    FALLS = 0x800,
    BONUS_IS_MONEY = 16,
    TURN_SPEED = 40
};

enum {
    ZONE_ENABLED = 1,
    ZONE_FORCED = 8,
    READ_FACING_NORTH = 2
};

static void PutHeader(Blob *out, const WorldCube *cube, int island) {
    enum {
        SHADOW_LEVEL = 12
    };
    const int map_z = cube->exterior ? MAP_Z + cube->z_origin / WORLD_CUBE : 0;
    PUT8(out, island, MAP_X, map_z, SHADOW_LEVEL, 0, cube->exterior, 0);
    PUT16(out, WORLD_SUN_PITCH, WORLD_SUN_HEADING);
    for (int i = 0; i < 4; i++)
        PUT16(out, -1, 0, 0, 4096, 0); /* no ambient sound, which would draw random numbers */
    PUT16(out, 10, 10);                /* the pause between such sounds */
    PUT8(out, cube->music);
}

static void PutActor(Blob *out, const WorldActor *actor, int32_t flags, Blob *saved) {
    PUT32(out, flags);
    PUT16(out, actor->entity);
    PUT8(out, 0);                                                      /* body */
    PUT16(out, ACTION_IDLE, 0, actor->at.x, actor->at.y, actor->at.z); /* the 0 is a sprite */
    PUT8(out, 0);                                                      /* the force of its blows */
    PUT16(out, BONUS_IS_MONEY, actor->heading, TURN_SPEED);
    PUT8(out, 0);                             /* move mode */
    PUT16(out, 0, 0, 0, 0, 1);                /* the mode's four settings; coins in a bonus */
    PUT8(out, actor->text_ramp / 16, 0, 255); /* then armour and life */
    Format_Track(out, actor->track, saved);
    Format_Life(out, actor->life);
}

static void PutZone(Blob *out, const WorldZone *zone) {
    const WorldPoint target = zone->target;
    PUT32(out, zone->area.x0, 0, zone->area.z0, zone->area.x1, ZONE_HEIGHT, zone->area.z1);
    if (zone->kind == ZONE_CAMERA)
        PUT32(out, target.x / WORLD_CELL, target.y / WORLD_LAYER, target.z / WORLD_CELL);
    else if (zone->kind == ZONE_SIGN)
        PUT32(out, 0, 0, READ_FACING_NORTH);
    else
        PUT32(out, target.x, target.y, target.z);
    PUT32(out, zone->pitch, zone->yaw, 0, zone->distance, ZONE_ENABLED | (zone->forced ? ZONE_FORCED : 0));
    PUT16(out, (int32_t)zone->kind, zone->number);
}

static Blob Scene(const WorldCube *cube, int island) {
    /* The engine removes whoever is in slot 1. */
    static const WorldActor stand_in = {.entity = ENTITY_GUIDE, .at = {WORLD_CELL, 0, WORLD_CELL}};
    Blob out = {0}, saved = {0};
    PutHeader(&out, cube, island);
    PUT16(&out, cube->start.x, cube->start.y, cube->start.z);
    Format_Track(&out, NULL, &saved);
    Format_Life(&out, cube->hero_life);
    PUT16(&out, SLOT_FIRST_ACTOR + cube->actor_count);
    PutActor(&out, &stand_in, INVISIBLE, &saved);
    for (int i = 0; i < cube->actor_count; i++)
        PutActor(&out, &cube->actors[i], HITS_ACTORS | HITS_SCENERY | FALLS, &saved);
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
