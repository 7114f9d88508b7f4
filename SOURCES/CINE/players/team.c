#include "CINE/players/team.h"

#include "CINE/fixed.h"
#include "CINE/players/gear.h"
#include "CINE/players/spots.h"

enum {
    MS_BETWEEN_SEARCHES = 250
};

const CoopHost *Team_Host(void) {
    return Hosts_Players() ? Hosts_Players()->coop : NULL;
}

bool Team_IsUp(const Team *team, int32_t player) {
    return team->of[player].has_body && team->of[player].sense.life > 0;
}

void Team_Sense(Team *team, int32_t player) {
    Member *self = &team->of[player];
    self->sense = Team_Host()->sense(player);
    if (self->sense.life > 0 && (self->sense.is_on_ground || !self->trail.count))
        self->footing = self->sense.stance;
}

bool Team_IsWayOpen(const Team *team, int32_t player) {
    return !team->lead.of[player].has_strayed &&
           Trail_IsOpen(&team->of[player].trail, &team->of[team->lead.lead].trail, Team_Host()->look_at);
}

void Team_TakeBody(Team *team, int32_t player) {
    if (team->of[player].has_body)
        Team_Host()->withdraw(player);
    team->of[player].has_body = false;
}

void Team_Scatter(Team *team) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (player != team->lead.lead)
            Team_TakeBody(team, player);
}

void Team_Age(Team *team, int32_t elapsed_ms) {
    team->ms_to_search = Fixed_Clamp(team->ms_to_search - elapsed_ms, 0, MS_BETWEEN_SEARCHES);
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        Member *self = &team->of[player];
        if (self->has_body && self->sense.life <= 0 && player != team->lead.lead)
            self->down_ms = Fixed_Clamp(self->down_ms + elapsed_ms, 1, TEAM_DOWN_MS);
    }
}

/* ---- Gear ---- */

static uint32_t weapons_owned(void) {
    uint32_t owned = 0;
    for (uint32_t weapon = 0; weapon < WEAPON_COUNT; weapon++)
        owned |= Team_Host()->owns((HeroWeapon)weapon) ? 1u << weapon : 0;
    return owned;
}

static void wear(Team *team, int32_t player, Gear gear) {
    const Gear worn = team->of[player].sense.gear;
    if (gear.behaviour == worn.behaviour && gear.weapon == worn.weapon)
        return;
    Team_Host()->wear(player, gear);
    Team_Sense(team, player);
}

/* Player 1 may take out a pack from the inventory while another leads. Nobody loses his in mid-air. */
static void share_gear(Team *team, int32_t player, HeroBehaviour before) {
    const HeroBehaviour now = team->of[player].sense.gear.behaviour;
    if (Gear_IsAlike(before, now))
        return;
    for (int32_t other = 1; other <= PLAYERS_MAX; other++) {
        const PlayerSense *sense = &team->of[other].sense;
        const bool flies = sense->gear.behaviour == HERO_PROTOPACK || sense->gear.behaviour == HERO_JETPACK;
        if (other != player && Team_IsUp(team, other) && (!flies || sense->is_on_ground))
            wear(team, other, Gear_Follow(sense->gear, now));
    }
}

void Team_CatchUp(Team *team, int32_t player) {
    const HeroBehaviour before = team->of[player].sense.gear.behaviour;
    Team_Sense(team, player);
    share_gear(team, player, before);
}

void Team_PressGear(Team *team, int32_t player, uint32_t fresh) {
    if (fresh && Team_IsUp(team, player))
        wear(team, player, Gear_Press(team->of[player].sense.gear, fresh, weapons_owned()));
}

/* ---- Coming to the lead's side ---- */

static const Team *s_surveyed;

/* A spot across a zone or a door from the lead would be a way round it. */
static Spot survey(CinePoint from) {
    const int32_t lead = s_surveyed->lead.lead;
    Spot spot = Team_Host()->survey_for(lead, from);
    if (spot.ground == SPOT_FIRM && !spot.is_taken && !spot.is_walled_off)
        spot.is_walled_off = !Trail_IsClear(s_surveyed->of[lead].sense.stance.at,
                                            (CinePoint){from.x, spot.y, from.z}, Team_Host()->look_at);
    return spot;
}

static bool find_spot(Team *team, int32_t player, Stance *found) {
    const Member *leads = &team->of[team->lead.lead];
    CinePoint others[PLAYERS_MAX];
    int32_t count = 0;
    if (team->ms_to_search > 0)
        return false;
    for (int32_t other = 1; other <= PLAYERS_MAX; other++)
        if (other != player && other != team->lead.lead && team->of[other].has_body)
            others[count++] = team->of[other].sense.stance.at;
    s_surveyed = team;
    if (Spots_FindBeside(leads->sense.stance, survey, others, count, found))
        return true;
    *found = leads->sense.stance; /* players pass through each other */
    if (!leads->sense.is_on_ground)
        team->ms_to_search = MS_BETWEEN_SEARCHES;
    return leads->sense.is_on_ground;
}

/* With no stance, he goes aboard whatever carries the lead. */
static void place(Team *team, int32_t player, const Stance *stance) {
    const Member *leads = &team->of[team->lead.lead];
    Member *self = &team->of[player];
    const int32_t life = self->sense.life > 0 ? self->sense.life : TEAM_FIRST_LIFE;
    const Gear gear = Gear_Follow(self->sense.gear, leads->sense.gear.behaviour);
    Team_TakeBody(team, player);
    if (stance)
        Team_Host()->place(player, *stance, life, gear);
    else
        Team_Host()->place_aboard(player, team->lead.lead, life, gear);
    self->has_body = true;
    self->down_ms = 0;
    self->trail = leads->trail;
    self->footing = leads->footing;
    team->arrivals[player]++;
    Team_Sense(team, player);
    Lead_Welcome(&team->lead, player);
}

bool Team_Fetch(Team *team, int32_t player) {
    const PlayerSense *leads = &team->of[team->lead.lead].sense;
    Stance stance;
    if (leads->life <= 0)
        return false;
    if (leads->is_carried)
        place(team, player, NULL);
    else if (find_spot(team, player, &stance))
        place(team, player, &stance);
    else
        return false;
    return true;
}

/* ---- Handing over ---- */

void Team_GiveLead(Team *team, int32_t player) {
    Lead_Give(&team->lead, player, &team->of[player].sense);
    team->grip = Team_Host()->grip(player);
}

void Team_Relieve(Team *team) {
    const int32_t hero = team->lead.hero;
    const bool can_go_on = Team_IsUp(team, hero) && Team_IsWayOpen(team, hero);
    if (!can_go_on)
        place(team, hero, &team->of[team->lead.lead].footing);
    Team_GiveLead(team, hero);
}

void Team_Inherit(Team *team, int32_t heir) {
    Member *leads = &team->of[team->lead.lead], *self = &team->of[heir];
    if (heir == team->lead.lead)
        return;
    Team_TakeBody(team, heir);
    Team_Host()->bequeath(team->lead.lead, heir);
    leads->has_body = false;
    self->has_body = true;
    self->down_ms = 0;
    self->sense = leads->sense;
    self->footing = leads->footing;
    self->trail = leads->trail;
    team->arrivals[heir]++;
    Lead_Give(&team->lead, heir, &self->sense);
}
