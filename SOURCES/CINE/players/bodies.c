#include "CINE/players/bodies.h"

#include "CINE/players/coop.h"
#include "CINE/players/coop_mode.h"
#include "CINE/players/party.h"
#include "CINE/players/spots.h"

#include <string.h>

enum {
    STEERING = PLAYER_UP | PLAYER_DOWN | PLAYER_LEFT | PLAYER_RIGHT | PLAYER_RUN
};

typedef struct {
    bool placed;      /* in the present cube */
    bool is_homesick; /* he holds `regroup`, and has not been put beside the hero for it yet */
    bool lingers;     /* he is only seen, where he stood, until the next tick */
    uint32_t arrivals;
} Body;

static struct {
    Body of[PLAYERS_MAX + 1];
    bool in_cutscene; /* one of ours */
    bool told_of_room;
    int32_t ticks_to_search; /* after one that found no spot */
} s_bodies;

void Bodies_Reset(void) {
    memset(&s_bodies, 0, sizeof s_bodies);
}

void Bodies_Remove(int32_t player) {
    s_bodies.of[player].placed = s_bodies.of[player].lingers = false;
}

void Players_FollowShot(const Shot *shot) {
    s_bodies.in_cutscene = shot->has_camera || shot->has_screen;
}

bool Players_AreLeftOut(void) {
    return s_bodies.in_cutscene || Hosts_Game()->state().games_cutscene;
}

bool Players_IsShown(int32_t player) {
    const Body *body = &s_bodies.of[player];
    return (body->placed || body->lingers || Coop_HasBody(player)) && !Players_AreLeftOut();
}

void Players_Linger(bool lingers) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        s_bodies.of[player].lingers = lingers && Players_IsShown(player);
}

bool Bodies_WaitsForGround(int32_t player) {
    return !s_bodies.of[player].placed && s_bodies.ticks_to_search > 0 && !Players_AreLeftOut();
}

bool Players_AnyShown(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Players_IsShown(player))
            return true;
    return false;
}

bool Players_Stance(int32_t player, Stance *stance) {
    if (Coop_IsActive() && (player == 1 || Players_IsShown(player))) {
        *stance = Coop_Stance(Players_IsShown(player) ? player : Coop_Lead());
        return true;
    }
    if (player == 1)
        return Hosts_Players()->actor_stance(0, stance);
    if (!Players_IsShown(player))
        return false;
    *stance = Hosts_Players()->player_stance(player);
    return true;
}

uint32_t Players_Arrivals(int32_t player) {
    return s_bodies.of[player].arrivals + Coop_Arrivals(player);
}

void Players_Regroup(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        s_bodies.of[player].placed = false;
    s_bodies.told_of_room = false;
    s_bodies.ticks_to_search = 0;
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

static bool find_spot(int32_t player, Stance hero, Stance *found) {
    CinePoint others[PLAYERS_MAX];
    int32_t count = 0;
    if (s_bodies.ticks_to_search > 0)
        return false;
    for (int32_t other = 2; other <= PLAYERS_MAX; other++)
        if (other != player && s_bodies.of[other].placed)
            others[count++] = Hosts_Players()->player_stance(other).at;
    if (Spots_FindBeside(hero, Hosts_Players()->survey_spot, others, count, found))
        return true;
    s_bodies.ticks_to_search = BODIES_TICKS_BETWEEN_SEARCHES;
    return false;
}

static bool place_beside(int32_t player, Stance hero) {
    Body *body = &s_bodies.of[player];
    Stance stance;
    if (!find_spot(player, hero, &stance))
        return false;
    Hosts_Players()->place_player(player, stance);
    *body = (Body){.placed = true, .arrivals = body->arrivals + 1};
    return true;
}

/* One who cannot join the hero plays on where he is. */
static void move_player(int32_t player, uint32_t down, uint32_t fresh, Stance hero) {
    Body *body = &s_bodies.of[player];
    body->is_homesick = (down & PLAYER_REGROUP) && (body->is_homesick || (fresh & PLAYER_REGROUP));
    if (body->is_homesick && place_beside(player, hero))
        return;
    body->placed = body->placed && Hosts_Players()->step_player(player, down & STEERING);
    if (!body->placed)
        place_beside(player, hero);
}

void Bodies_Step(const uint32_t down[PLAYERS_MAX + 1], const uint32_t fresh[PLAYERS_MAX + 1]) {
    const PlayerHost *host = Hosts_Players();
    Stance hero;
    Players_Linger(false);
    Coop_Press(down);
    if (Coop_IsOn() && host->coop) {
        Players_Regroup();
        return;
    }
    const bool with_hero = !host->is_hero_away() && host->actor_stance(0, &hero),
               left_out = Players_AreLeftOut();
    int32_t room = host->room_for_players();
    if (s_bodies.ticks_to_search > 0)
        s_bodies.ticks_to_search--;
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
            move_player(player, down[player], fresh[player], hero);
    }
}
