/* Private to playback: the costumes of a cutscene's actors, and the actions that they play only so often. How
 * long an action takes is the game's to say, and it runs on while the cutscene waits, so the playhead cannot
 * end it. */
#ifndef CINE_ROLES_H
#define CINE_ROLES_H
#include "CINE/cutscene/cast.h"

typedef struct {
    int32_t found_body, shown_body; /* the second is TIMELINE_NONE while it has the first */
    int32_t action;                 /* the act with loops= that it plays or has played, or TIMELINE_NONE */
    int32_t left;                   /* milliseconds of that; 0 once it stands */
} Role;

typedef struct {
    Role of[TIMELINE_MAX_ELEMENTS];
    int32_t clock_ms; /* the game's, at the last Roles_Show */
    bool has_jumped;  /* set this when the playhead is sought */
} Roles;

/* `faults` is told of the bodies that an actor lacks, unless it is NULL. */
void Roles_Begin(Roles *roles, const Cast *cast, const CutsceneHost *host, const Timeline *timeline,
                 Faults *faults);
/* After Cast_Place. */
void Roles_Show(Roles *roles, const Cast *cast, const CutsceneHost *host, const Playhead *head);
/* Before the cast goes. The first leaves the costumes as `head` has them, the second as they were found. */
void Roles_End(const Roles *roles, const Cast *cast, const CutsceneHost *host, const Playhead *head);
void Roles_Undo(const Roles *roles, const Cast *cast, const CutsceneHost *host, const Timeline *timeline);

#endif
