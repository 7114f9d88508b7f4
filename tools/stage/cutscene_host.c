/* host_scene.h on the stage. */
#include "stage/game.h"

#include "CINE/items.h"
#include "stage/scenery.h"
#include "stage/talk.h"
#include "world/sounds.h"

static int32_t cube(void) {
    return g_game.cube_number;
}

static void enter_cube(int32_t number) {
    g_game.next_cube = number;
}

static bool is_indoors(void) {
    return !g_game.cube->exterior;
}

static int32_t hero_zone(void) {
    const int32_t index = Game_HeroZone(ZONE_SCENARIO);
    return index == GAME_NONE ? -1 : g_game.cube->zones[index].number;
}

static bool never(void) {
    return false;
}

static int32_t get_var(int32_t var) {
    return g_game.vars[var];
}

static void set_var(int32_t var, int32_t value) {
    g_game.vars[var] = value;
}

static int32_t room_in_var(int32_t var) {
    (void)var;
    return VAR_HIGHEST;
}

static void show_gift(int32_t var, int32_t before) {
    Message_Log("%+d %s", (int)(g_game.vars[var] - before) / Item_InVar(var)->unit, Item_InVar(var)->name);
}

static bool is_hero_acting(void) {
    return g_game.is_acting;
}

/* The stage runs no scripts. */
static int32_t actor_course(int32_t slot) {
    (void)slot;
    return 0;
}

static int32_t talking_anim(int32_t slot) {
    (void)slot;
    return ACTION_TALK;
}

static HeroState hero_state(void) {
    return (HeroState){HERO_FREE, -1};
}

/* ---- The ground ---- */

static HostTerrain terrain_at(int32_t x, int32_t z) {
    return (HostTerrain){Game_Ground(x, z), true};
}

/* The engine has the decor of the present cube alone, and stands an actor just above a box. */
static bool decor(int32_t index, HostDecor *piece) {
    if (index >= g_game.cube->decor_count)
        return false;
    const Prop *prop = Scenery_Get()->props;
    while (prop->decor != &g_game.cube->decor[index])
        prop++;
    const WorldBox box = prop->box;
    *piece = (HostDecor){{box.min.x, box.min.y, box.min.z - g_game.cube->z_origin},
                         {box.max.x, box.max.y + 1, box.max.z - g_game.cube->z_origin},
                         TIMELINE_NONE,
                         false};
    return true;
}

/* ---- Actors ---- */

static bool has_actor(int32_t slot) {
    return slot >= 0 && slot < GAME_ACTORS && g_game.actors[slot].exists;
}

static bool has_entity(int32_t entity) {
    return entity >= 0 && entity < ENTITY_COUNT;
}

static bool has_anim(int32_t slot, int32_t anim) {
    (void)slot;
    return anim >= 0 && anim < ACTION_COUNT;
}

static int32_t add_actor(int32_t entity) {
    for (int32_t slot = SLOT_FIRST_ACTOR + g_game.cube->actor_count; slot < GAME_ACTORS; slot++)
        if (!g_game.actors[slot].exists) {
            g_game.actors[slot] = (Actor){.exists = 1, .hidden = 1, .entity = entity};
            return slot;
        }
    return -1;
}

static void remove_actor(int32_t slot) {
    g_game.actors[slot].exists = 0;
}

static ActorPlace actor_place(int32_t slot) {
    const Stance stance = g_game.actors[slot].stance;
    return (ActorPlace){stance.at, stance.beta};
}

static CinePoint actor_point(int32_t slot) {
    return g_game.actors[slot].stance.at;
}

static void drive_actor(int32_t slot, ActorPlace place, bool visible) {
    Actor *actor = &g_game.actors[slot];
    actor->driven = 1;
    actor->hidden = !visible;
    actor->stance = (Stance){place.pos, place.beta};
}

static void animate_actor(int32_t slot, int32_t anim) {
    Actor *actor = &g_game.actors[slot];
    actor->motion = Motion_OfAction(actor->entity, has_anim(slot, anim) ? anim : ACTION_IDLE);
    actor->motion_start = g_game.clock_ms;
}

/* In the engine he would fall. */
static int32_t landing(CinePoint from) {
    int32_t y = Game_Ground(from.x, from.z);
    HostDecor piece;
    for (int32_t i = 0; !is_indoors() && decor(i, &piece); i++)
        if (World_Inside((WorldArea){piece.min.x, piece.min.z, piece.max.x, piece.max.z}, from.x, from.z) &&
            piece.max.y <= from.y && piece.max.y > y)
            y = piece.max.y;
    return y;
}

static void release_actor(int32_t slot, bool killed) {
    Actor *actor = &g_game.actors[slot];
    actor->driven = actor->hidden = 0;
    actor->exists = !killed || slot == SLOT_HERO;
    actor->stance.at.y = landing(actor->stance.at);
    Game_Animate(actor, MOTION_IDLE);
}

/* ---- Sound ---- */

static void *load_audio(const void *bytes, size_t size) {
    static char silence;
    return g_game.setup.audio ? g_game.setup.audio->load(bytes, size) : &silence;
}

static void free_audio(void *audio) {
    if (g_game.setup.audio)
        g_game.setup.audio->release(audio);
}

static bool has_game_sound(bool is_music, int32_t number) {
    if (is_music)
        return number == MUSIC_FAIR || number == MUSIC_LULLABY || number == MUSIC_MENU;
    return number >= 0 && number < SOUND_COUNT;
}

static void start_sound(int32_t voice, const CutsceneSound *sound) {
    if (g_game.setup.audio)
        g_game.setup.audio->start(voice, sound);
}

static void stop_sound(int32_t voice) {
    if (g_game.setup.audio)
        g_game.setup.audio->stop(voice);
}

static const CineFont *font(void) {
    return &Scenery_Get()->font;
}

const CutsceneHost CUTSCENE_HOST = {.cube = cube,
                                    .has_cube = Game_HasCube,
                                    .enter_cube = enter_cube,
                                    .is_indoors = is_indoors,
                                    .hero_zone = hero_zone,
                                    .is_busy = never,
                                    .is_hero_dead = never,
                                    .hero_state = hero_state,
                                    .terrain_at = terrain_at,
                                    .decor = decor,
                                    .get_var = get_var,
                                    .set_var = set_var,
                                    .room_in_var = room_in_var,
                                    .show_gift = show_gift,
                                    .is_hero_acting = is_hero_acting,
                                    .actor_course = actor_course,
                                    .talking_anim = talking_anim,
                                    .speech_colour = StageTalk_Colour,
                                    .has_actor = has_actor,
                                    .has_entity = has_entity,
                                    .has_anim = has_anim,
                                    .add_actor = add_actor,
                                    .remove_actor = remove_actor,
                                    .actor_place = actor_place,
                                    .actor_point = actor_point,
                                    .drive_actor = drive_actor,
                                    .animate_actor = animate_actor,
                                    .release_actor = release_actor,
                                    .anim_length = StageRoles_AnimLength,
                                    .has_body = StageRoles_HasBody,
                                    .actor_body = StageRoles_Body,
                                    .dress_actor = StageRoles_Dress,
                                    .load_audio = load_audio,
                                    .free_audio = free_audio,
                                    .has_game_sound = has_game_sound,
                                    .start_sound = start_sound,
                                    .stop_sound = stop_sound,
                                    .font = font};
