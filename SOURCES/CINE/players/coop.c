#include "CINE/players/coop.h"

#include "CINE/fixed.h"
#include "CINE/players/gear.h"
#include "CINE/players/party.h"
#include "CINE/players/team.h"

#include <string.h>

enum {
    HELD_BACK_MS = 1000,
    FOE_SIGHT = 12000, /* within which a script may see another player than the lead */
    REJOINING = 4000,  /* within which one who has strayed may be seen to be back */
    ACTIONS = PLAYER_RUN | PLAYER_SEARCH
};

typedef struct {
    uint32_t down, before;
    uint32_t muted;     /* until they are let go */
    uint32_t echo;      /* for one step: the press with which he took the lead */
    int32_t regroup_ms; /* for which that button has been down */
    bool is_homesick;   /* he holds it, and has not been put beside the lead for it yet */
    int32_t held_back_ms;
} Hands;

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
    const int32_t own = s_coop.of[player].regroup_ms, heros = s_coop.of[hero()].regroup_ms;
    const bool may = player != hero() && s_team.of[player].is_in && s_team.of[hero()].sense.life > 0;
    return may ? Fixed_Clamp(own, 0, heros) : 0;
}

int32_t Coop_SwapProgress(int32_t player) {
    int32_t most = 0;
    for (int32_t other = 1; s_coop.is_active && other <= PLAYERS_MAX; other++)
        if ((other == player || player == hero()) && swap_ms(other) > most)
            most = swap_ms(other);
    return most * 100 / COOP_SWAP_MS;
}

bool Coop_HeldBack(int32_t player) {
    return s_coop.is_active && s_coop.of[player].held_back_ms > 0;
}

uint32_t Coop_Arrivals(int32_t player) {
    return s_team.arrivals[player];
}

Stance Coop_Stance(int32_t player) {
    return Team_Host()->stance(s_team.of[player].has_body ? player : lead());
}

/* ---- Buttons and gear ---- */

void Coop_Press(const uint32_t down[PLAYERS_MAX + 1]) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        s_coop.of[player].down = down[player];
        s_coop.of[player].muted &= down[player];
    }
}

uint32_t Coop_Buttons(int32_t player) {
    const Hands *hands = &s_coop.of[player];
    return (hands->down | hands->echo) & ~hands->muted;
}

/* The game does the same for player 1, so that the press which ends one thing does not start it again. */
static void mute_actions(int32_t player) {
    s_coop.of[player].muted = player > 1 ? ACTIONS : 0;
    s_coop.of[player].echo = 0;
}

void Coop_NoteDialogue(void) {
    for (int32_t player = 1; s_coop.is_active && player <= PLAYERS_MAX; player++)
        mute_actions(player);
}

static uint32_t weapons_owned(void) {
    uint32_t owned = 0;
    for (uint32_t weapon = 0; weapon < WEAPON_COUNT; weapon++)
        owned |= Team_Host()->owns((HeroWeapon)weapon) ? 1u << weapon : 0;
    return owned;
}

static void wear(int32_t player, Gear gear) {
    const Gear worn = s_team.of[player].sense.gear;
    if (gear.behaviour == worn.behaviour && gear.weapon == worn.weapon)
        return;
    Team_Host()->wear(player, gear);
    Team_Sense(&s_team, player);
}

/* Player 1 may take out a pack from the inventory while another leads. Nobody loses his in mid-air. */
static void share_gear(int32_t player, HeroBehaviour before) {
    const HeroBehaviour now = s_team.of[player].sense.gear.behaviour;
    if (Gear_IsAlike(before, now))
        return;
    for (int32_t other = 1; other <= PLAYERS_MAX; other++) {
        const PlayerSense *sense = &s_team.of[other].sense;
        const bool flies = sense->gear.behaviour == HERO_PROTOPACK || sense->gear.behaviour == HERO_JETPACK;
        if (other != player && Team_IsUp(&s_team, other) && (!flies || sense->is_on_ground))
            wear(other, Gear_Follow(sense->gear, now));
    }
}

/* For whatever the game's keys or its scripts have done to the player. */
static void catch_up(int32_t player) {
    const HeroBehaviour before = s_team.of[player].sense.gear.behaviour;
    Team_Sense(&s_team, player);
    share_gear(player, before);
}

void Coop_BeginStep(uint32_t first_buttons, int32_t elapsed_ms) {
    enum {
        GEAR_BUTTONS = PLAYER_BEHAVIOUR | PLAYER_WEAPON | PLAYER_NORMAL | PLAYER_SPORTY | PLAYER_AGGRESSIVE |
                       PLAYER_DISCREET
    };
    s_coop.elapsed_ms = elapsed_ms;
    s_coop.of[1].down = first_buttons;
    catch_up(Team_Host()->holder());
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        Hands *hands = &s_coop.of[player];
        const uint32_t fresh = hands->down & ~hands->before;
        hands->before = hands->down;
        hands->is_homesick =
            (hands->down & PLAYER_REGROUP) && (hands->is_homesick || (fresh & PLAYER_REGROUP));
        if ((fresh & GEAR_BUTTONS) && Team_IsUp(&s_team, player))
            wear(player, Gear_Press(s_team.of[player].sense.gear, fresh, weapons_owned()));
    }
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
            s_coop.of[player].held_back_ms = HELD_BACK_MS;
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
    const bool must_see_lead =
        for_script && nearest != lead() && (!Team_IsUp(&s_team, lead()) || Team_Host()->grip(lead()) != GRIP_NONE);
    return must_see_lead ? lead() : nearest;
}

void Coop_AfterScript(int32_t player, bool has_moved_him) {
    if (player == lead() && !has_moved_him)
        return;
    catch_up(player);
    const bool is_held = Team_IsUp(&s_team, player) && Team_Host()->grip(player) != GRIP_NONE;
    if (player != lead() && (is_held || has_moved_him))
        Team_GiveLead(&s_team, player);
    if (has_moved_him) {
        Team_Scatter(&s_team);
        s_team.of[player].trail.count = 0;
    }
}

void Coop_AfterScripts(void) {
    catch_up(lead());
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
    if (cause == HANDOFF_LOAD)
        Team_Inherit(&s_team, hero());
    Team_Scatter(&s_team);
    Lead_Start(&s_team.lead, hero(), lead());
    s_team.of[lead()].trail.count = 0;
    s_team.ms_to_search = 0;
    s_coop.is_game_over = false;
}

/* ---- The end of a step ---- */

static void count_time(void) {
    const int32_t elapsed_ms = s_coop.elapsed_ms;
    s_team.ms_to_search = Fixed_Clamp(s_team.ms_to_search - elapsed_ms, 0, INT32_MAX);
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        Hands *hands = &s_coop.of[player];
        Member *self = &s_team.of[player];
        const bool holds = (hands->before & PLAYER_REGROUP) != 0;
        hands->held_back_ms = Fixed_Clamp(hands->held_back_ms - elapsed_ms, 0, HELD_BACK_MS);
        /* After a swap it is negative, until the button is let go. */
        if (!holds || hands->regroup_ms >= 0)
            hands->regroup_ms = holds ? Fixed_Clamp(hands->regroup_ms + elapsed_ms, 0, COOP_SWAP_MS) : 0;
        if (self->has_body && self->sense.life <= 0 && player != lead())
            self->down_ms = Fixed_Clamp(self->down_ms + elapsed_ms, 1, TEAM_DOWN_MS);
    }
}

static void swap_hero(void) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (s_coop.of[hero()].regroup_ms < COOP_SWAP_MS || swap_ms(player) < COOP_SWAP_MS)
            continue;
        s_coop.of[player].regroup_ms = s_coop.of[hero()].regroup_ms = -1;
        s_team.lead.hero = player;
        Message_Log("player %d is the hero", (int)player);
    }
}

/* Player 1's button also centres his camera, so he must hold it. */
static bool wants_to_regroup(int32_t player) {
    const Hands *hands = &s_coop.of[player];
    return hands->is_homesick && player != hero() && Team_IsUp(&s_team, player) &&
           (player > 1 || hands->regroup_ms >= COOP_SWAP_MS / 2);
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
    count_time();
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
