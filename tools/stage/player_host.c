/* host_players.h on the stage. */
#include "stage/game.h"

#include "CINE/scan.h"
#include "stage/hero_keys.h"

enum {
    KEY_A = 4,
    LETTERS = 26
};

static bool actor_stance(int32_t slot, Stance *stance) {
    if (slot < 0 || slot >= GAME_ACTORS || !g_game.actors[slot].exists || g_game.actors[slot].hidden)
        return false;
    *stance = g_game.actors[slot].stance;
    return true;
}

static bool is_hero_away(void) {
    return g_game.actors[SLOT_HERO].hidden;
}

static int32_t room_for_players(void) {
    int32_t room = 0;
    for (int slot = SLOT_FIRST_ACTOR; slot < GAME_ACTORS; slot++)
        room += !g_game.actors[slot].exists;
    return room;
}

static Spot survey_spot(CinePoint from) {
    from.y = Game_Ground(from.x, from.z);
    return (Spot){.ground = SPOT_FIRM, .y = from.y, .is_taken = !Game_IsFree(from)};
}

static void place_player(int32_t player, Stance stance) {
    g_game.players[player] = (Actor){.exists = 1, .stance = stance};
}

static bool step_player(int32_t player, uint32_t buttons) {
    Game_Walk(&g_game.players[player], buttons | (buttons & PLAYER_RUN ? STAGE_RUN : 0));
    return true;
}

static Stance player_stance(int32_t player) {
    return g_game.players[player].stance;
}

static const char *key_name(int32_t key) {
    static char letter[2];
    if (g_game.setup.keyboard)
        return g_game.setup.keyboard->name(key);
    letter[0] = (char)('A' + key - KEY_A);
    return key >= KEY_A && key < KEY_A + LETTERS ? letter : "a key with no name";
}

static int32_t key_named(const char *name) {
    if (g_game.setup.keyboard)
        return g_game.setup.keyboard->named(name);
    for (int32_t key = KEY_A; key < KEY_A + LETTERS; key++)
        if (Scan_Is(name, key_name(key)))
            return key;
    return 0;
}

static bool is_game_key(int32_t key) {
    return HeroKeys_Button(key) || (g_game.setup.keyboard && g_game.setup.keyboard->is_taken(key));
}

static bool take_key(int32_t key) {
    const int down = g_game.input.keys[key];
    g_game.input.keys[key] = false;
    return down;
}

static bool bind_hero_key(uint32_t direction, int32_t key) {
    if (is_game_key(key) && HeroKeys_Button(key) != direction)
        return false;
    for (int i = 0; i < WORLD_COUNT(g_game.hero_keys); i++)
        if (direction == 1u << i)
            g_game.hero_keys[i] = key;
    return true;
}

const PlayerHost PLAYER_HOST = {.actor_stance = actor_stance,
                                .is_hero_away = is_hero_away,
                                .room_for_players = room_for_players,
                                .survey_spot = survey_spot,
                                .place_player = place_player,
                                .step_player = step_player,
                                .player_stance = player_stance,
                                .key_named = key_named,
                                .key_name = key_name,
                                .key_label = key_name,
                                .is_game_key = is_game_key,
                                .take_key = take_key,
                                .bind_hero_key = bind_hero_key};
