#include "game/cube.h"

#include "game/cursor.h"

enum {
    OPEN_SEA = 94,
    FLAG_SPRITE = 1 << 10,
    FLAG_ANIMATED_SPRITE = 1 << 18
};

/* The sizes of what is passed over. */
enum {
    SHADOW_AND_MAZE = 2,
    LIGHT_AND_SOUNDS = 1 + 4 + 4 * 10 + 4 + 1,
    HERO_PLACE = 6,
    ACTOR_BODY_TO_COLOUR = 30,
    SPRITE_ANIMATION = 6,
    ARMOUR_AND_LIFE = 2,
    CHECKSUM = 4,
    ZONE_BOX_AND_INFO = 56
};

bool GameCube_Exists(const Hqr *scenes, int32_t number) {
    return number >= 0 && number < GAME_MAX_CUBES && number != OPEN_SEA && Hqr_Has(scenes, number + 1);
}

static void pass_scripts(Cursor *scene) {
    Cursor_Take(scene, Cursor_U16(scene));
    Cursor_Take(scene, Cursor_U16(scene));
}

static GameActor read_actor(Cursor *scene) {
    const uint32_t flags = Cursor_U32(scene);
    const GameActor actor = {(flags & FLAG_SPRITE) != 0, Cursor_S16(scene)};
    Cursor_Take(scene, ACTOR_BODY_TO_COLOUR);
    if (flags & FLAG_ANIMATED_SPRITE)
        Cursor_Take(scene, SPRITE_ANIMATION);
    Cursor_Take(scene, ARMOUR_AND_LIFE);
    pass_scripts(scene);
    return actor;
}

/* Returns what is wrong, or NULL. */
static const char *parse(GameCube *cube, Cursor *scene) {
    cube->island = Cursor_U8(scene);
    cube->map_x = Cursor_U8(scene);
    cube->map_z = Cursor_U8(scene);
    Cursor_Take(scene, SHADOW_AND_MAZE);
    cube->is_outdoors = Cursor_U8(scene) != 0;
    Cursor_Take(scene, LIGHT_AND_SOUNDS + HERO_PLACE);
    pass_scripts(scene);
    cube->actor_count = Cursor_U16(scene);
    if (cube->actor_count > GAME_MAX_ACTORS)
        return "is a cube with more actors than the game can hold";
    for (int32_t slot = GAME_HERO_SLOT + 1; slot < cube->actor_count; slot++)
        cube->actors[slot] = read_actor(scene);
    Cursor_Take(scene, CHECKSUM);
    cube->zone_count = Cursor_U16(scene);
    if (cube->zone_count > GAME_MAX_ZONES)
        return "is a cube with more zones than the game can hold";
    for (int32_t i = 0; i < cube->zone_count; i++) {
        Cursor_Take(scene, ZONE_BOX_AND_INFO);
        cube->zones[i].type = Cursor_S16(scene);
        cube->zones[i].number = Cursor_S16(scene);
    }
    return scene->has_run_out ? "is a cube that is cut short" : NULL;
}

bool GameCube_Read(GameCube *cube, const Hqr *scenes, int32_t number, Faults *faults) {
    *cube = (GameCube){0};
    Blob entry = Hqr_Unpack(scenes, number + 1, faults);
    if (!entry.data)
        return false;
    Cursor scene = Cursor_At(entry.data, entry.size, 0);
    const char *fault = parse(cube, &scene);
    Blob_Free(&entry);
    return !fault || Hqr_Damaged(scenes, number + 1, fault, faults);
}
