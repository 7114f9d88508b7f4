#include "CINE/players/lead.h"

#include "CINE/fixed.h"

/* Why a player wants the lead, from the least reason to the best. */
typedef enum {
    CLAIM_NONE,
    CLAIM_SHOW, /* he walks up to an actor or jumps, which a script may be watching for */
    CLAIM_TOUCH,
    CLAIM_LINGER,
    CLAIM_ACTION,
    CLAIM_ENTRY
} Claim;

static int32_t later(int32_t ms, int32_t elapsed_ms) {
    return Fixed_Clamp(ms + elapsed_ms, 0, LEAD_PASS_MS);
}

void Lead_Start(Lead *lead, int32_t hero, int32_t player) {
    *lead = (Lead){.hero = hero, .lead = player, .zone = COOP_NONE, .held_ms = LEAD_LEAST_MS};
    for (int32_t other = 1; other <= PLAYERS_MAX; other++)
        Lead_Welcome(lead, other);
}

void Lead_Welcome(Lead *lead, int32_t player) {
    lead->of[player] = (LeadRecord){.zone = lead->zone, .near = lead->of[lead->lead].near};
}

static void notice(LeadRecord *record, int32_t zone) {
    record->zone = zone;
    record->follows = false;
    record->unseen_ms = 0;
}

void Lead_Give(Lead *lead, int32_t player, const PlayerSense *sense) {
    lead->was_gripped = lead->was_gripped && sense->zone == lead->zone;
    lead->lead = player;
    lead->zone = sense->zone;
    lead->held_ms = lead->unused_ms = 0;
    lead->of[player].near = sense->near;
    lead->of[player].has_strayed = false;
    notice(&lead->of[player], sense->zone);
}

/* ---- Following the lead through a zone ---- */

static void grant_passes(Lead *lead, const LeadStep *step) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        LeadRecord *record = &lead->of[player];
        if (player == lead->lead || !step->of[player] || step->of[player]->zone == lead->zone)
            continue;
        record->passes[record->next_pass] = (ZonePass){lead->zone, LEAD_PASS_MS};
        record->next_pass = (record->next_pass + 1) % LEAD_PASSES;
    }
}

static bool use_pass(LeadRecord *record, int32_t zone) {
    for (ZonePass *pass = record->passes; pass < record->passes + LEAD_PASSES; pass++) {
        if (pass->zone == zone && pass->ms_left > 0) {
            pass->ms_left = 0;
            return true;
        }
    }
    return false;
}

static void age_passes(LeadRecord *record, int32_t elapsed_ms) {
    for (ZonePass *pass = record->passes; pass < record->passes + LEAD_PASSES; pass++)
        pass->ms_left = later(pass->ms_left, -elapsed_ms);
}

/* ---- Claims ---- */

static Claim claim_of_zone(Lead *lead, const LeadStep *step, int32_t player) {
    LeadRecord *record = &lead->of[player];
    const int32_t zone = step->of[player]->zone;
    const bool shares = zone == lead->zone && zone != COOP_NONE;
    if (shares && step->grip == GRIP_SCRIPT) {
        /* The script may be turning the lead away, as a guard does, and would not turn this one. */
        if (zone != record->zone)
            return CLAIM_ENTRY;
        record->has_strayed = true;
    }
    if (zone == COOP_NONE || shares) {
        notice(record, zone);
    } else if (zone != record->zone) {
        if (!use_pass(record, zone))
            return CLAIM_ENTRY;
        notice(record, zone);
        record->follows = true;
    }
    if (record->follows)
        record->unseen_ms = later(record->unseen_ms, step->elapsed_ms);
    return record->unseen_ms >= LEAD_LINGER_MS ? CLAIM_LINGER : CLAIM_NONE;
}

static bool has_business(const PlayerSense *sense) {
    return sense->near != COOP_NONE || sense->zone != COOP_NONE || sense->is_at_sign;
}

static Claim claim_of(Lead *lead, const LeadStep *step, int32_t player) {
    const PlayerSense *self = step->of[player], *leads = step->of[lead->lead];
    LeadRecord *record = &lead->of[player];
    const Claim of_zone = claim_of_zone(lead, step, player);
    if (self->near == COOP_NONE || self->near == leads->near)
        record->near = self->near;
    if (of_zone == CLAIM_ENTRY)
        return of_zone;
    if (player == lead->hero ? self->acts || self->is_at_exit
                             : self->acts && (has_business(self) || !has_business(leads)))
        return CLAIM_ACTION;
    if (of_zone != CLAIM_NONE)
        return of_zone;
    if (self->touches)
        return CLAIM_TOUCH;
    return self->jumps || (self->is_steered && self->near != record->near) ? CLAIM_SHOW : CLAIM_NONE;
}

/* The hero waits for nobody but the story. The others may not take the lead out of a zone, or a plate would
 * be let go, and whatever entering it set off would happen again. */
static bool is_granted(const Lead *lead, const LeadStep *step, int32_t player, Claim claim) {
    const PlayerSense *leads = step->of[lead->lead];
    if (claim == CLAIM_NONE || step->grip >= GRIP_SCRIPT || lead->held_ms < LEAD_LEAST_MS)
        return false;
    if (player == lead->hero) /* but a jump is no reason to take another off a plate */
        return claim != CLAIM_SHOW || !step->of[player]->jumps || lead->zone == COOP_NONE;
    if (step->grip != GRIP_NONE || leads->acts ||
        (lead->zone != COOP_NONE && lead->zone != step->of[player]->zone))
        return false;
    if (claim == CLAIM_SHOW)
        return !leads->has_company && !leads->jumps;
    return claim != CLAIM_TOUCH || !leads->touches;
}

/* ---- A step ---- */

/* A zone is held for as long as anybody stands in it. */
static int32_t who_stays(const Lead *lead, const LeadStep *step) {
    int32_t found = 0;
    if (step->grip >= GRIP_SCRIPT || step->of[lead->lead]->zone != COOP_NONE)
        return 0;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (step->of[player] && step->of[player]->zone == lead->zone && lead->of[player].zone == lead->zone &&
            !lead->of[player].has_strayed && (!found || player == lead->hero))
            found = player;
    return found;
}

/* Returns who is to take over in the zone that the lead has left, or 0. */
static int32_t follow_lead(Lead *lead, const LeadStep *step) {
    const PlayerSense *leads = step->of[lead->lead];
    LeadRecord *record = &lead->of[lead->lead];
    const bool is_used = leads->acts || leads->touches || step->grip != GRIP_NONE ||
                         (leads->is_steered && leads->near != COOP_NONE);
    lead->held_ms = later(lead->held_ms, step->elapsed_ms);
    lead->unused_ms = is_used || leads->zone != lead->zone ? 0 : later(lead->unused_ms, step->elapsed_ms);
    lead->was_gripped = lead->was_gripped || step->grip >= GRIP_SCRIPT;
    record->near = leads->near;
    notice(record, leads->zone);
    if (leads->zone == lead->zone)
        return 0;
    if (lead->zone != COOP_NONE) {
        const int32_t stays = who_stays(lead, step);
        if (stays)
            return stays;
        if (!lead->was_gripped)
            grant_passes(lead, step);
    }
    lead->zone = leads->zone;
    lead->was_gripped = false;
    lead->held_ms = 0;
    return 0;
}

static bool goes_back(const Lead *lead, const LeadStep *step) {
    const PlayerSense *hero = step->of[lead->hero];
    return lead->lead != lead->hero && hero && hero->zone == lead->zone && lead->unused_ms >= LEAD_BACK_MS;
}

/* One who falls or is carried into a zone cannot be stopped at its edge. */
static void refuse(Lead *lead, const LeadStep *step, int32_t player, LeadVerdict *verdict) {
    const PlayerSense *self = step->of[player];
    verdict->is_stopped[player] = verdict->is_refused[player] = self->can_be_stopped;
    if (verdict->is_stopped[player])
        return;
    notice(&lead->of[player], self->zone);
    lead->of[player].follows = lead->of[player].has_strayed = true;
}

LeadVerdict Lead_Step(Lead *lead, const LeadStep *step) {
    LeadVerdict verdict = {.claimant = follow_lead(lead, step)};
    Claim claims[PLAYERS_MAX + 1] = {CLAIM_NONE};
    const bool is_settled = verdict.claimant != 0;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        age_passes(&lead->of[player], step->elapsed_ms);
        if (player == lead->lead || !step->of[player])
            continue;
        claims[player] = claim_of(lead, step, player);
        const bool outranks = verdict.claimant != lead->hero &&
                              (player == lead->hero || claims[player] > claims[verdict.claimant]);
        if (!is_settled && outranks && is_granted(lead, step, player, claims[player]))
            verdict.claimant = player;
    }
    if (!verdict.claimant && goes_back(lead, step))
        verdict.claimant = lead->hero;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++) {
        if (player == verdict.claimant)
            continue;
        if (claims[player] == CLAIM_ENTRY)
            refuse(lead, step, player, &verdict);
        else if (claims[player] == CLAIM_ACTION && has_business(step->of[player]))
            verdict.is_refused[player] = step->grip != GRIP_NONE || lead->zone != step->of[player]->zone;
    }
    return verdict;
}
