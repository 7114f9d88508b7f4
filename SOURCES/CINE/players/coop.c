#include "CINE/players/coop.h"

#include "CINE/players/coop_state.h"
#include "CINE/players/party.h"

#include <string.h>

/* ---- Buttons ---- */

void Coop_Press(const uint32_t down[PLAYERS_MAX + 1]) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        Hands_Press(&g_cine_coop.of[player], down[player]);
}

uint32_t Coop_Buttons(int32_t player) {
    return Hands_Buttons(&g_cine_coop.of[player]);
}

void Coop_NoteDialogue(void) {
    for (int32_t player = 1; g_cine_coop.is_active && player <= PLAYERS_MAX; player++)
        CoopState_MuteActions(player);
}

void Coop_BeginStep(uint32_t first_buttons, int32_t elapsed_ms) {
    g_cine_coop.elapsed_ms = elapsed_ms;
    Hands_Press(&g_cine_coop.of[1], first_buttons);
    Team_CatchUp(&g_cine_team, Team_Host()->holder());
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        Team_PressGear(&g_cine_team, player, Hands_Step(&g_cine_coop.of[player], elapsed_ms));
}

/* ---- Coming and going ---- */

static void begin(void) {
    g_cine_coop.is_active = true;
    g_cine_team.of[1] = (Member){.is_in = true, .has_body = true};
    Lead_Start(&g_cine_team.lead, 1, 1);
    Team_Sense(&g_cine_team, 1);
    g_cine_team.lead.zone = g_cine_team.of[1].sense.zone;
    CoopLead_FeelGrip();
}

/* Whatever the story was doing with him, it goes on with the hero. */
static void dismiss(int32_t player) {
    if (player == the_hero())
        g_cine_team.lead.hero = 1;
    if (player == the_lead() && CoopLead_CanHandBack())
        Team_GiveLead(&g_cine_team, the_hero());
    else if (player == the_lead())
        Team_Inherit(&g_cine_team, the_hero());
    Team_Host()->hold(the_lead());
    Team_TakeBody(&g_cine_team, player);
    g_cine_team.of[player].is_in = false;
}

void Coop_Reset(void) {
    memset(&g_cine_team, 0, sizeof g_cine_team);
    memset(&g_cine_coop, 0, sizeof g_cine_coop);
}

static void end(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (g_cine_team.of[player].is_in)
            dismiss(player);
    g_cine_team.grip = GRIP_NONE;
    g_cine_team.ms_to_search = 0;
    memset(&g_cine_coop, 0, sizeof g_cine_coop);
}

void Coop_Restart(void) {
    if (g_cine_coop.is_active)
        end();
    memset(&g_cine_coop, 0, sizeof g_cine_coop);
}

static void follow_party(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Member *self = &g_cine_team.of[player];
        if (self->is_in && (!Party_Has(player) || self->joinings != Party_Joinings(player)))
            dismiss(player);
        if (!self->is_in && Party_Has(player))
            *self =
                (Member){.is_in = true, .joinings = Party_Joinings(player), .sense.life = TEAM_FIRST_LIFE};
    }
}

void Coop_Handoff(HandoffCause cause) {
    if (!g_cine_coop.is_active || !Handoff_Has(cause, HANDOFF_MOVES_HERO))
        return;
    /* The game is about to move whoever is in slot 0, or to load the hero into it. */
    g_cine_team.lead.lead = Team_Host()->holder();
    if (cause == HANDOFF_LOAD) { /* a recording starts with one, and must not depend on an earlier swap */
        g_cine_team.lead.hero = 1;
        Team_Inherit(&g_cine_team, 1);
    }
    Team_Scatter(&g_cine_team);
    Lead_Start(&g_cine_team.lead, the_hero(), the_lead());
    g_cine_team.of[the_lead()].trail.count = 0;
    g_cine_team.ms_to_search = 0;
    g_cine_coop.is_game_over = false;
}

/* ---- The end of a step ---- */

static void swap_hero(void) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (CoopState_SwapMs(player) < HANDS_SWAP_MS)
            continue;
        g_cine_coop.of[player].has_swapped = g_cine_coop.of[the_hero()].has_swapped = true;
        g_cine_coop.of[the_hero()].is_homesick = false; /* he held the button for this alone */
        g_cine_team.lead.hero = player;
        Message_Log("player %d is the hero", (int)player);
    }
}

/* Player 1's button also centres his camera, so he must hold it. */
static bool wants_to_regroup(int32_t player) {
    const Hands *hands = &g_cine_coop.of[player];
    return hands->is_homesick && player != the_hero() && Team_IsUp(&g_cine_team, player) &&
           (player > 1 || hands->regroup_ms >= HANDS_SWAP_MS / 2);
}

static bool needs_fetching(int32_t player) {
    const Member *self = &g_cine_team.of[player];
    if (!self->has_body)
        return true;
    if (self->sense.life <= 0)
        return self->down_ms >= TEAM_DOWN_MS;
    return wants_to_regroup(player) || (g_cine_team.grip == GRIP_WAGON && !self->sense.is_on_wagon);
}

static void gather(void) {
    int32_t room = Hosts_Players()->room_for_players();
    if (wants_to_regroup(the_lead()) && g_cine_team.grip < GRIP_SCRIPT && Team_IsUp(&g_cine_team, the_hero()))
        CoopLead_AnswerClaim(the_hero());
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        /* The views draw each player in a slot of the actor table. */
        const bool fits = player == 1 || (g_cine_team.of[player].is_in && room-- > 0);
        if (player == the_lead() || !g_cine_team.of[player].is_in)
            continue;
        if (!fits && player != the_hero())
            Team_TakeBody(&g_cine_team, player);
        else if (g_cine_team.grip < GRIP_VEHICLE && needs_fetching(player) &&
                 Team_Fetch(&g_cine_team, player))
            g_cine_coop.of[player].is_homesick = false;
    }
}

void Coop_EndStep(bool is_on) {
    const bool is_wanted = is_on && Party_Count() > 1 && Team_Host();
    if (!is_wanted && g_cine_coop.is_active)
        end();
    if (!is_wanted)
        return;
    if (!g_cine_coop.is_active)
        begin();
    follow_party();
    Team_Age(&g_cine_team, g_cine_coop.elapsed_ms);
    swap_hero();
    gather();
    Team_Host()->hold(Coop_Front());
}
