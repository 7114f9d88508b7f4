/* Whom the story takes for the hero at each moment of a step. */
#include "CINE/players/coop.h"
#include "CINE/players/coop_state.h"

enum {
    FOE_SIGHT = 12000, /* within which a script may see another player than the lead */
    REJOINING = 4000   /* within which one who has strayed may be seen to be back */
};

bool Coop_DiesForHero(int32_t player) {
    return player == the_hero() ||
           (player == the_lead() && (g_cine_team.grip >= GRIP_VEHICLE || g_cine_coop.is_game_over));
}

bool Coop_SparesClover(void) {
    return the_lead() != the_hero() && !g_cine_coop.is_game_over;
}

bool Coop_TakesExits(int32_t player) {
    return player == the_lead() && (player == the_hero() || g_cine_team.grip >= GRIP_SCRIPT);
}

void Coop_GameOver(void) {
    if (!g_cine_coop.is_active)
        return;
    g_cine_coop.is_game_over = true;
    Coop_AfterScript(Team_Host()->holder(), true);
}

void Coop_MindFallenLead(void) {
    if (Coop_DiesForHero(the_lead()))
        return;
    Team_Sense(&g_cine_team, the_lead());
    if (!Team_IsUp(&g_cine_team, the_lead()))
        Team_Relieve(&g_cine_team);
}

void CoopLead_FeelGrip(void) {
    const StoryGrip before = g_cine_team.grip;
    if (Team_IsUp(&g_cine_team, the_lead())) /* the dead cannot be steered, which is no script's doing */
        g_cine_team.grip = Team_Host()->grip(the_lead());
    if ((before == GRIP_VEHICLE) != (g_cine_team.grip == GRIP_VEHICLE))
        CoopState_MuteActions(the_lead());
    if (g_cine_team.grip >= GRIP_VEHICLE)
        Team_Scatter(&g_cine_team);
}

/* The hero's death is the game's affair if the story can be told of it at once. If not, he gets up as the
 * others do. */
static void mind_fallen_hero(void) {
    Member *self = &g_cine_team.of[the_hero()];
    if (the_lead() != the_hero() && self->has_body && self->sense.life <= 0 && !self->down_ms &&
        g_cine_team.grip < GRIP_SCRIPT && Team_IsWayOpen(&g_cine_team, the_hero()))
        Lead_Give(&g_cine_team.lead, the_hero(), &self->sense);
}

void CoopLead_AnswerClaim(int32_t player) {
    if (!Team_IsWayOpen(&g_cine_team, player)) {
        /* The story cannot go to him, so he comes to it. */
        if (!Team_Fetch(&g_cine_team, player))
            Team_TakeBody(&g_cine_team, player);
        return;
    }
    Team_GiveLead(&g_cine_team, player);
    /* The story sees him come, and only then press the key, as it would one hero. */
    if (Team_Host()->take_back_action(player))
        g_cine_coop.of[player].echo = PLAYER_SEARCH;
}

static void forgive_straying(int32_t player) {
    const CinePoint at = g_cine_team.of[player].sense.stance.at,
                    leads = g_cine_team.of[the_lead()].sense.stance.at;
    if (g_cine_team.lead.of[player].has_strayed && g_cine_team.grip < GRIP_SCRIPT &&
        CinePoint_Distance(at, leads) < REJOINING && Trail_IsClear(leads, at, Team_Host()->look_at))
        g_cine_team.lead.of[player].has_strayed = false;
}

static void obey(const LeadVerdict *verdict) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (verdict->is_refused[player])
            g_cine_coop.of[player].held_back_ms = HANDS_HELD_BACK_MS;
        if (verdict->is_stopped[player]) {
            Team_Host()->turn_back(player);
            Team_Sense(&g_cine_team, player);
        }
    }
    if (verdict->claimant)
        CoopLead_AnswerClaim(verdict->claimant);
}

void Coop_ChooseLead(void) {
    LeadStep step = {.elapsed_ms = g_cine_coop.elapsed_ms};
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        g_cine_coop.of[player].echo = 0;
        if (g_cine_team.of[player].has_body)
            Team_Sense(&g_cine_team, player);
        if (Team_IsUp(&g_cine_team, player))
            Trail_Add(&g_cine_team.of[player].trail, g_cine_team.of[player].sense.stance.at,
                      Team_Host()->look_at);
    }
    Coop_MindFallenLead();
    CoopLead_FeelGrip();
    mind_fallen_hero();
    if (!Team_IsUp(&g_cine_team, the_lead()))
        return;
    step.grip = g_cine_team.grip;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (Team_IsUp(&g_cine_team, player)) {
            forgive_straying(player);
            step.of[player] = &g_cine_team.of[player].sense;
        }
    }
    const LeadVerdict verdict = Lead_Step(&g_cine_team.lead, &step);
    obey(&verdict);
}

static int64_t square(int32_t length) {
    return (int64_t)length * length;
}

static int64_t square_of_distance(int32_t player, CinePoint to) {
    const CinePoint at = g_cine_team.of[player].sense.stance.at;
    return square(at.x - to.x) + square(at.y - to.y) + square(at.z - to.z);
}

int32_t Coop_Nearest(CinePoint to, bool for_script) {
    int32_t nearest = the_lead();
    int64_t least = square_of_distance(the_lead(), to);
    if (for_script && g_cine_team.of[the_lead()].sense.acts && least < square(COOP_REACH))
        return the_lead();
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        const int64_t own = square_of_distance(player, to);
        const bool is_seen = own < square(FOE_SIGHT) &&
                             g_cine_team.of[player].sense.zone == g_cine_team.lead.zone &&
                             !g_cine_team.lead.of[player].has_strayed;
        if (own < least && Team_IsUp(&g_cine_team, player) && (is_seen || !for_script)) {
            nearest = player;
            least = own;
        }
    }
    /* An earlier script of this step may have taken hold of the lead. */
    const bool must_see_lead =
        for_script && nearest != the_lead() &&
        (!Team_IsUp(&g_cine_team, the_lead()) || Team_Host()->grip(the_lead()) != GRIP_NONE);
    return must_see_lead ? the_lead() : nearest;
}

void Coop_AfterScript(int32_t player, bool has_moved_him) {
    if (player == the_lead() && !has_moved_him)
        return;
    Team_CatchUp(&g_cine_team, player);
    const bool is_held = Team_IsUp(&g_cine_team, player) && Team_Host()->grip(player) != GRIP_NONE;
    if (player != the_lead() && (is_held || has_moved_him))
        Team_GiveLead(&g_cine_team, player);
    if (has_moved_him) {
        Team_Scatter(&g_cine_team);
        g_cine_team.of[player].trail.count = 0;
    }
}

void Coop_AfterScripts(void) {
    Team_CatchUp(&g_cine_team, the_lead());
    CoopLead_FeelGrip();
}

int32_t Coop_Front(void) {
    return g_cine_team.of[1].has_body && g_cine_team.grip < GRIP_VEHICLE ? 1 : the_lead();
}

bool CoopLead_CanHandBack(void) {
    return g_cine_team.grip < GRIP_SCRIPT && Team_IsUp(&g_cine_team, the_hero()) &&
           Team_IsWayOpen(&g_cine_team, the_hero());
}

int32_t Coop_Keeper(void) {
    return the_lead() == the_hero() || CoopLead_CanHandBack() ? the_hero() : the_lead();
}
