#include "CINE/players/bodies.h"

#include "CINE/fixed.h"
#include "CINE/players/party.h"

#include <string.h>

enum {
    NEAREST_SPOT = 800, /* from the hero */
    SPOT_RINGS = 3,
    RING_GAP = 500,
    SPOTS_IN_RING = 12,
    ELBOW_ROOM = 500
};

typedef struct {
    bool placed; /* in the present cube */
    uint32_t arrivals;
} Body;

static struct {
    Body of[PLAYERS_MAX + 1];
    bool in_cutscene; /* one of ours */
    bool told_of_room;
} s_bodies;

void Bodies_Reset(void) {
    memset(&s_bodies, 0, sizeof s_bodies);
}

void Bodies_Remove(int32_t player) {
    s_bodies.of[player].placed = false;
}

void Players_FollowShot(const Shot *shot) {
    s_bodies.in_cutscene = shot->has_camera || shot->has_screen;
}

bool Players_AreLeftOut(void) {
    return s_bodies.in_cutscene || Hosts_Game()->state().games_cutscene;
}

bool Players_IsShown(int32_t player) {
    return s_bodies.of[player].placed && !Players_AreLeftOut();
}

bool Players_AnyShown(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Players_IsShown(player))
            return true;
    return false;
}

bool Players_Stance(int32_t player, Stance *stance) {
    if (player == 1)
        return Hosts_Players()->actor_stance(0, stance);
    if (!Players_IsShown(player))
        return false;
    *stance = Hosts_Players()->player_stance(player);
    return true;
}

uint32_t Players_Colour(int32_t player) {
    static const uint32_t COLOURS[PLAYERS_MAX] = {0x3060E0, 0xE03828, 0xF0D030, 0xB050E0};
    return COLOURS[player - 1];
}

uint32_t Players_Arrivals(int32_t player) {
    return s_bodies.of[player].arrivals;
}

void Players_Regroup(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        s_bodies.of[player].placed = false;
    s_bodies.told_of_room = false;
}

bool Players_Overhear(CinePoint *sound) {
    Stance hero, other;
    if (!Players_AnyShown() || !Hosts_Players()->actor_stance(0, &hero))
        return false;
    CinePoint nearest = hero.at;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Players_Stance(player, &other) &&
            CinePoint_Distance(other.at, *sound) < CinePoint_Distance(nearest, *sound))
            nearest = other.at;
    *sound = (CinePoint){sound->x - nearest.x + hero.at.x, sound->y - nearest.y + hero.at.y,
                         sound->z - nearest.z + hero.at.z};
    return CinePoint_Distance(nearest, hero.at) > 0;
}

/* ---- A tick ---- */

static bool is_crowded(CinePoint spot) {
    for (int32_t other = 2; other <= PLAYERS_MAX; other++)
        if (s_bodies.of[other].placed &&
            CinePoint_Distance(Hosts_Players()->player_stance(other).at, spot) < ELBOW_ROOM)
            return true;
    return false;
}

/* Tries the hero's right first, then round by his back, in widening rings; at worst shares his spot. */
static void place_beside(int32_t player, Stance hero) {
    static const int32_t TWELFTHS[SPOTS_IN_RING] = {9, 3, 6, 8, 4, 7, 5, 10, 2, 11, 1, 0};
    for (int32_t spot = 0; spot < SPOT_RINGS * SPOTS_IN_RING; spot++) {
        const int32_t distance = NEAREST_SPOT + spot / SPOTS_IN_RING * RING_GAP;
        const int32_t angle = hero.beta + TWELFTHS[spot % SPOTS_IN_RING] * ANGLE_TURN / SPOTS_IN_RING;
        Stance stance = hero;
        stance.at.x += Fixed_Scale(distance, Angle_Sin(angle));
        stance.at.z += Fixed_Scale(distance, Angle_Cos(angle));
        if (!is_crowded(stance.at) && Hosts_Players()->place_player(player, stance, false))
            return;
    }
    (void)Hosts_Players()->place_player(player, hero, true);
}

static void move_player(int32_t player, uint32_t buttons, bool regroups, Stance hero) {
    Body *body = &s_bodies.of[player];
    if (body->placed && !regroups &&
        Hosts_Players()->step_player(player, buttons & ~(uint32_t)PLAYER_REGROUP))
        return;
    body->placed = false;
    place_beside(player, hero);
    body->placed = true;
    body->arrivals++;
}

void Bodies_Step(const uint32_t down[PLAYERS_MAX + 1], const uint32_t fresh[PLAYERS_MAX + 1]) {
    const PlayerHost *host = Hosts_Players();
    Stance hero;
    const bool with_hero = !host->is_hero_away() && host->actor_stance(0, &hero),
               left_out = Players_AreLeftOut();
    int32_t room = host->room_for_players();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        if (!Party_Has(player))
            continue;
        const bool fits = room-- > 0;
        if (!fits && !left_out && !s_bodies.told_of_room) {
            Message_Log("player %d waits: this cube's actor table is full", (int)player);
            s_bodies.told_of_room = true;
        }
        if (!with_hero || !fits)
            s_bodies.of[player].placed = false;
        else if (!left_out)
            move_player(player, down[player], (fresh[player] & PLAYER_REGROUP) != 0, hero);
    }
}
