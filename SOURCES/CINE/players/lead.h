/* Whom the story takes for the hero. Scripts know of one hero, so the players take turns at being him, in an
 * order that one player could have walked. These rules know nothing of the host. */
#ifndef CINE_LEAD_H
#define CINE_LEAD_H
#include "CINE/core/core.h"

enum {
    LEAD_LEAST_MS = 200,   /* for which a new lead keeps it, so that scripts can answer him */
    LEAD_BACK_MS = 2000,   /* after which a lead that is not used goes back to the hero */
    LEAD_PASS_MS = 10000,  /* for which the others may follow the lead through a zone unseen */
    LEAD_LINGER_MS = 3000, /* after which such a follower is there on his own account */
    LEAD_PASSES = 8
};

typedef struct {
    int32_t zone, ms_left;
} ZonePass;

typedef struct {
    int32_t zone;      /* the last that he was in by right */
    int32_t near;      /* the actor that he has been seen to approach */
    int32_t unseen_ms; /* in the zone that he follows through */
    bool follows;
    bool has_strayed; /* he has got past a zone that the story did not see him in */
    ZonePass passes[LEAD_PASSES];
    int32_t next_pass;
} LeadRecord;

typedef struct {
    int32_t hero, lead;
    int32_t zone;     /* that the story last saw */
    bool was_gripped; /* in that zone */
    int32_t held_ms, unused_ms;
    LeadRecord of[PLAYERS_MAX + 1];
} Lead;

/* The players after their moves. NULL is one who has no body, or is down. */
typedef struct {
    const PlayerSense *of[PLAYERS_MAX + 1];
    StoryGrip grip; /* on the lead, who is never NULL */
    int32_t elapsed_ms;
} LeadStep;

typedef struct {
    int32_t claimant;                 /* who is to lead now, if the way to him is open; or 0 */
    bool is_stopped[PLAYERS_MAX + 1]; /* at a zone's edge */
    bool is_refused[PLAYERS_MAX + 1]; /* that, or he acts in vain */
} LeadVerdict;

/* Everybody starts anew, and the story has seen no zone. */
void Lead_Start(Lead *lead, int32_t hero, int32_t player);
/* The player has been put beside the lead. */
void Lead_Welcome(Lead *lead, int32_t player);
LeadVerdict Lead_Step(Lead *lead, const LeadStep *step);
void Lead_Give(Lead *lead, int32_t player, const PlayerSense *sense);

#endif
