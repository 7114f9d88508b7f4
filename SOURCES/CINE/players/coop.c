#include "CINE/players/coop.h"

#include "CINE/fixed.h"
#include "CINE/players/hands.h"
#include "CINE/players/party.h"
#include "CINE/players/team.h"

#include <string.h>

enum {
    FOE_SIGHT = 12000, /* within which a script may see another player than the lead */
    REJOINING = 4000   /* within which one who has strayed may be seen to be back */
};

static Team s_team;

static struct {
    bool is_active;
    Hands of[PLAYERS_MAX + 1];
    int32_t elapsed_ms;
    bool is_game_over;
} s_coop;

static int32_t lead(void) {
    return s_team.lead.lead;
}

static int32_t hero(void) {
    return s_team.lead.hero;
}

/* ---- What there is to show ---- */

bool Coop_IsActive(void) {
    return s_coop.is_active;
}

int32_t Coop_Hero(void) {
    return s_coop.is_active ? hero() : 1;
}

int32_t Coop_Lead(void) {
    return s_coop.is_active ? lead() : 1;
}

bool Coop_HasBody(int32_t player) {
    return s_coop.is_active && s_team.of[player].has_body;
}

void Coop_Status(int32_t player, CoopStatus *status) {
    const Member *self = &s_team.of[player];
    *status = (CoopStatus){.behaviour = -1};
    if (s_coop.is_active ? !self->is_in : player != 1 || !Team_Host())
        return;
    const PlayerSense sense = s_coop.is_active ? self->sense : Team_Host()->sense(1);
    status->life = Fixed_Clamp(sense.life, 0, TEAM_MOST_LIFE);
    status->max_life = TEAM_MOST_LIFE;
    status->behaviour = sense.gear.behaviour <= HERO_DISCREET ? (int32_t)sense.gear.behaviour : -1;
    status->is_down = s_coop.is_active && sense.life <= 0 && player != lead();
    status->weapon = sense.gear.weapon;
    status->is_watching = s_coop.is_active && !self->has_body;
}

/* For how long the hero and this other player have both held the button. */
static int32_t swap_ms(int32_t player) {
    const bool may = player != hero() && s_team.of[player].is_in && s_team.of[hero()].sense.life > 0;
    return may ? Hands_HeldTogether(&s_coop.of[player], &s_coop.of[hero()]) : 0;
}

int32_t Coop_SwapProgress(int32_t player) {
    int32_t most = 0;
    for (int32_t other = 1; s_coop.is_active && other <= PLAYERS_MAX; other++)
        if ((other == player || player == hero()) && swap_ms(other) > most)
            most = swap_ms(other);
    return most * 100 / HANDS_SWAP_MS;
}

bool Coop_HeldBack(int32_t player) {
    return s_coop.is_active && s_coop.of[player].held_back_ms > 0;
}

uint32_t Coop_Arrivals(int32_t player) {
    return s_team.arrivals[player];
}

Stance Coop_Stance(int32_t player) {
    return Team_Host()->stance(player);
}

/* ---- Buttons ---- */

void Coop_Press(const uint32_t down[PLAYERS_MAX + 1]) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        Hands_Press(&s_coop.of[player], down[player]);
}

uint32_t Coop_Buttons(int32_t player) {
    return Hands_Buttons(&s_coop.of[player]);
}

/* The game does the same for player 1. */
static void mute_actions(int32_t player) {
    if (player > 1)
        Hands_MuteActions(&s_coop.of[player]);
}

void Coop_NoteDialogue(void) {
    for (int32_t player = 1; s_coop.is_active && player <= PLAYERS_MAX; player++)
        mute_actions(player);
}

void Coop_BeginStep(uint32_t first_buttons, int32_t elapsed_ms) {
    s_coop.elapsed_ms = elapsed_ms;
    Hands_Press(&s_coop.of[1], first_buttons);
    Team_CatchUp(&s_team, Team_Host()->holder());
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        Team_PressGear(&s_team, player, Hands_Step(&s_coop.of[player], elapsed_ms));
}

/* ---- The lead ---- */

bool Coop_DiesForHero(int32_t player) {
    return player == hero() || (player == lead() && (s_team.grip >= GRIP_VEHICLE || s_coop.is_game_over));
}

bool Coop_SparesClover(void) {
    return lead() != hero() && !s_coop.is_game_over;
}

bool Coop_TakesExits(int32_t player) {
    return player == lead() && (player == hero() || s_team.grip >= GRIP_SCRIPT);
}

void Coop_GameOver(void) {
    if (!s_coop.is_active)
        return;
    s_coop.is_game_over = true;
    Coop_AfterScript(Team_Host()->holder(), true);
}

void Coop_MindFallenLead(void) {
    if (Coop_DiesForHero(lead()))
        return;
    Team_Sense(&s_team, lead());
    if (!Team_IsUp(&s_team, lead()))
        Team_Relieve(&s_team);
}

static void feel_grip(void) {
    const StoryGrip before = s_team.grip;
    if (Team_IsUp(&s_team, lead())) /* the dead cannot be steered, which is no script's doing */
        s_team.grip = Team_Host()->grip(lead());
    if ((before == GRIP_VEHICLE) != (s_team.grip == GRIP_VEHICLE))
        mute_actions(lead());
    if (s_team.grip >= GRIP_VEHICLE)
        Team_Scatter(&s_team);
}

/* The hero's death is the game's affair if the story can be told of it at once. If not, he gets up as the
 * others do. */
static void mind_fallen_hero(void) {
    Member *self = &s_team.of[hero()];
    if (lead() != hero() && self->has_body && self->sense.life <= 0 && !self->down_ms &&
        s_team.grip < GRIP_SCRIPT && Team_IsWayOpen(&s_team, hero()))
        Lead_Give(&s_team.lead, hero(), &self->sense);
}

static void answer_claim(int32_t player) {
    if (!Team_IsWayOpen(&s_team, player)) {
        /* The story cannot go to him, so he comes to it. */
        if (!Team_Fetch(&s_team, player))
            Team_TakeBody(&s_team, player);
        return;
    }
    Team_GiveLead(&s_team, player);
    /* The story sees him come, and only then press the key, as it would one hero. */
    if (Team_Host()->take_back_action(player))
        s_coop.of[player].echo = PLAYER_SEARCH;
}

static void forgive_straying(int32_t player) {
    const CinePoint at = s_team.of[player].sense.stance.at, leads = s_team.of[lead()].sense.stance.at;
    if (s_team.lead.of[player].has_strayed && s_team.grip < GRIP_SCRIPT &&
        CinePoint_Distance(at, leads) < REJOINING && Trail_IsClear(leads, at, Team_Host()->look_at))
        s_team.lead.of[player].has_strayed = false;
}

static void obey(const LeadVerdict *verdict) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (verdict->is_refused[player])
            s_coop.of[player].held_back_ms = HANDS_HELD_BACK_MS;
        if (verdict->is_stopped[player]) {
            Team_Host()->turn_back(player);
            Team_Sense(&s_team, player);
        }
    }
    if (verdict->claimant)
        answer_claim(verdict->claimant);
}

void Coop_ChooseLead(void) {
    LeadStep step = {.elapsed_ms = s_coop.elapsed_ms};
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        s_coop.of[player].echo = 0;
        if (s_team.of[player].has_body)
            Team_Sense(&s_team, player);
        if (Team_IsUp(&s_team, player))
            Trail_Add(&s_team.of[player].trail, s_team.of[player].sense.stance.at, Team_Host()->look_at);
    }
    Coop_MindFallenLead();
    feel_grip();
    mind_fallen_hero();
    if (!Team_IsUp(&s_team, lead()))
        return;
    step.grip = s_team.grip;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (Team_IsUp(&s_team, player)) {
            forgive_straying(player);
            step.of[player] = &s_team.of[player].sense;
        }
    }
    const LeadVerdict verdict = Lead_Step(&s_team.lead, &step);
    obey(&verdict);
}

static int64_t square(int32_t length) {
    return (int64_t)length * length;
}

static int64_t square_of_distance(int32_t player, CinePoint to) {
    const CinePoint at = s_team.of[player].sense.stance.at;
    return square(at.x - to.x) + square(at.y - to.y) + square(at.z - to.z);
}

int32_t Coop_Nearest(CinePoint to, bool for_script) {
    int32_t nearest = lead();
    int64_t least = square_of_distance(lead(), to);
    if (for_script && s_team.of[lead()].sense.acts && least < square(COOP_REACH))
        return lead();
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        const int64_t own = square_of_distance(player, to);
        const bool is_seen = own < square(FOE_SIGHT) && s_team.of[player].sense.zone == s_team.lead.zone &&
                             !s_team.lead.of[player].has_strayed;
        if (own < least && Team_IsUp(&s_team, player) && (is_seen || !for_script)) {
            nearest = player;
            least = own;
        }
    }
    /* An earlier script of this step may have taken hold of the lead. */
    const bool must_see_lead = for_script && nearest != lead() &&
                               (!Team_IsUp(&s_team, lead()) || Team_Host()->grip(lead()) != GRIP_NONE);
    return must_see_lead ? lead() : nearest;
}

void Coop_AfterScript(int32_t player, bool has_moved_him) {
    if (player == lead() && !has_moved_him)
        return;
    Team_CatchUp(&s_team, player);
    const bool is_held = Team_IsUp(&s_team, player) && Team_Host()->grip(player) != GRIP_NONE;
    if (player != lead() && (is_held || has_moved_him))
        Team_GiveLead(&s_team, player);
    if (has_moved_him) {
        Team_Scatter(&s_team);
        s_team.of[player].trail.count = 0;
    }
}

void Coop_AfterScripts(void) {
    Team_CatchUp(&s_team, lead());
    feel_grip();
}

int32_t Coop_Front(void) {
    return s_team.of[1].has_body && s_team.grip < GRIP_VEHICLE ? 1 : lead();
}

static bool can_hand_back(void) {
    return s_team.grip < GRIP_SCRIPT && Team_IsUp(&s_team, hero()) && Team_IsWayOpen(&s_team, hero());
}

int32_t Coop_Keeper(void) {
    return lead() == hero() || can_hand_back() ? hero() : lead();
}

/* ---- Coming and going ---- */

static void begin(void) {
    s_coop.is_active = true;
    s_team.of[1] = (Member){.is_in = true, .has_body = true};
    Lead_Start(&s_team.lead, 1, 1);
    Team_Sense(&s_team, 1);
    s_team.lead.zone = s_team.of[1].sense.zone;
    feel_grip();
}

/* Whatever the story was doing with him, it goes on with the hero. */
static void dismiss(int32_t player) {
    if (player == hero())
        s_team.lead.hero = 1;
    if (player == lead() && can_hand_back())
        Team_GiveLead(&s_team, hero());
    else if (player == lead())
        Team_Inherit(&s_team, hero());
    Team_Host()->hold(lead());
    Team_TakeBody(&s_team, player);
    s_team.of[player].is_in = false;
}

void Coop_Reset(void) {
    memset(&s_team, 0, sizeof s_team);
    memset(&s_coop, 0, sizeof s_coop);
}

static void end(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (s_team.of[player].is_in)
            dismiss(player);
    s_team.grip = GRIP_NONE;
    s_team.ms_to_search = 0;
    memset(&s_coop, 0, sizeof s_coop);
}

void Coop_Restart(void) {
    if (s_coop.is_active)
        end();
    memset(&s_coop, 0, sizeof s_coop);
}

static void follow_party(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Member *self = &s_team.of[player];
        if (self->is_in && (!Party_Has(player) || self->joinings != Party_Joinings(player)))
            dismiss(player);
        if (!self->is_in && Party_Has(player))
            *self =
                (Member){.is_in = true, .joinings = Party_Joinings(player), .sense.life = TEAM_FIRST_LIFE};
    }
}

void Coop_Handoff(HandoffCause cause) {
    if (!s_coop.is_active || !Handoff_Has(cause, HANDOFF_MOVES_HERO))
        return;
    /* The game is about to move whoever is in slot 0, or to load the hero into it. */
    s_team.lead.lead = Team_Host()->holder();
    if (cause == HANDOFF_LOAD) { /* a recording starts with one, and must not depend on an earlier swap */
        s_team.lead.hero = 1;
        Team_Inherit(&s_team, 1);
    }
    Team_Scatter(&s_team);
    Lead_Start(&s_team.lead, hero(), lead());
    s_team.of[lead()].trail.count = 0;
    s_team.ms_to_search = 0;
    s_coop.is_game_over = false;
}

/* ---- The end of a step ---- */

static void swap_hero(void) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (swap_ms(player) < HANDS_SWAP_MS)
            continue;
        s_coop.of[player].has_swapped = s_coop.of[hero()].has_swapped = true;
        s_team.lead.hero = player;
        Message_Log("player %d is the hero", (int)player);
    }
}

/* Player 1's button also centres his camera, so he must hold it. */
static bool wants_to_regroup(int32_t player) {
    const Hands *hands = &s_coop.of[player];
    return hands->is_homesick && player != hero() && Team_IsUp(&s_team, player) &&
           (player > 1 || hands->regroup_ms >= HANDS_SWAP_MS / 2);
}

static bool needs_fetching(int32_t player) {
    const Member *self = &s_team.of[player];
    if (!self->has_body)
        return true;
    if (self->sense.life <= 0)
        return self->down_ms >= TEAM_DOWN_MS;
    return wants_to_regroup(player) || (s_team.grip == GRIP_WAGON && !self->sense.is_on_wagon);
}

static void gather(void) {
    int32_t room = Hosts_Players()->room_for_players();
    if (wants_to_regroup(lead()) && s_team.grip < GRIP_SCRIPT && Team_IsUp(&s_team, hero()))
        answer_claim(hero());
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        /* The views draw each player in a slot of the actor table. */
        const bool fits = player == 1 || (s_team.of[player].is_in && room-- > 0);
        if (player == lead() || !s_team.of[player].is_in)
            continue;
        if (!fits && player != hero())
            Team_TakeBody(&s_team, player);
        else if (s_team.grip < GRIP_VEHICLE && needs_fetching(player) && Team_Fetch(&s_team, player))
            s_coop.of[player].is_homesick = false;
    }
}

void Coop_EndStep(bool is_on) {
    const bool is_wanted = is_on && Party_Count() > 1 && Team_Host();
    if (!is_wanted && s_coop.is_active)
        end();
    if (!is_wanted)
        return;
    if (!s_coop.is_active)
        begin();
    follow_party();
    Team_Age(&s_team, s_coop.elapsed_ms);
    swap_hero();
    gather();
    Team_Host()->hold(Coop_Front());
}

/* ---- Recordings ---- */

uint32_t Coop_Mix(uint32_t digest, int32_t value) {
    return (digest ^ (uint32_t)value) * 16777619u; /* FNV-1a, a word at a time */
}

uint32_t Coop_Digest(void) {
    uint32_t digest = Coop_Mix(Coop_Mix(2166136261u, hero()), lead());
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        const Member *self = &s_team.of[player];
        const int32_t values[] = {player, self->has_body, self->sense.life, self->down_ms};
        for (size_t i = 0; self->is_in && i < sizeof values / sizeof *values; i++)
            digest = Coop_Mix(digest, values[i]);
    }
    return digest;
}
