/* The players in co-op: who has a body, who is down, and how each gets to the lead's side. */
#ifndef CINE_TEAM_H
#define CINE_TEAM_H
#include "CINE/players/lead.h"
#include "CINE/players/trail.h"

enum {
    TEAM_FIRST_LIFE = 200, /* as the hero has in a new game */
    TEAM_MOST_LIFE = 255,
    TEAM_DOWN_MS = 3000
};

typedef struct {
    bool is_in;
    uint32_t joinings; /* as the party counted them when he came in */
    bool has_body;
    PlayerSense sense; /* his life and gear outlast his body */
    Stance footing;    /* where he last stood on the ground */
    Trail trail;
    int32_t down_ms;
} Member;

typedef struct {
    Member of[PLAYERS_MAX + 1];
    Lead lead;
    StoryGrip grip;
    int32_t ms_to_search; /* after one that found no spot */
    uint32_t arrivals[PLAYERS_MAX + 1];
} Team;

const CoopHost *Team_Host(void);
bool Team_IsUp(const Team *team, int32_t player);
/* Asks the host. */
void Team_Sense(Team *team, int32_t player);
/* The same, after the game's keys or its scripts have had the player: the others follow his change of
 * gear. */
void Team_CatchUp(Team *team, int32_t player);
/* `fresh` are his buttons that have just gone down. */
void Team_PressGear(Team *team, int32_t player, uint32_t fresh);
void Team_Age(Team *team, int32_t elapsed_ms);
/* Whether one hero could be where the lead is, and then where this player is. */
bool Team_IsWayOpen(const Team *team, int32_t player);
/* Only the lead keeps his body. */
void Team_Scatter(Team *team);
void Team_TakeBody(Team *team, int32_t player);
/* Puts the player beside the lead, with his life if he has any. Returns false if there is no safe place. */
bool Team_Fetch(Team *team, int32_t player);
void Team_GiveLead(Team *team, int32_t player);
/* The lead goes to the hero, whatever state either is in. */
void Team_Relieve(Team *team);
/* The heir takes over the lead's body, with its life. */
void Team_Inherit(Team *team, int32_t heir);

#endif
