/* `check --at`: what a scene has said, set and given by an instant, in a game of which nothing is known. */
#ifndef CINE_CHECK_INSTANT_STORY_H
#define CINE_CHECK_INSTANT_STORY_H
#include "CINE/playhead.h"

typedef enum {
    KNOWN_NOTHING, /* no act has touched it */
    KNOWN_VALUE,
    KNOWN_CHANGE, /* by `value`, from what the game had */
    KNOWN_BY_GAME,
    KNOWN_BY_CONDITION, /* on `line` */
    KNOWN_BY_ANSWER
} KnownKind;

typedef struct {
    KnownKind kind;
    int32_t value, line;
} Known;

typedef struct {
    const Timeline *timeline;
    const ModInfo *mod;
    /* Taken or passed over where the scene's own acts settle the condition, and otherwise open. */
    uint8_t decisions[TIMELINE_MAX_DECISIONS];
    Known vars[VAR_FIRST_NAMED + MOD_MAX_VARIABLES], gifts[VAR_FIRST_NAMED];
    Known controls;
    int32_t fired; /* how many acts */
} InstantStory;

/* The caller frees it. */
InstantStory *InstantStory_Make(const Timeline *timeline, const ModInfo *mod, int32_t time);
/* The branches that may have ended the scene by now. All else is as if they had not. */
void InstantStory_PrintBranches(const InstantStory *story);
/* The controls, the variables and the gifts. */
void InstantStory_PrintGame(const InstantStory *story);
/* Each subtitle that the element may be showing, the last first. */
void InstantStory_PrintSubtitles(const InstantStory *story, int32_t element, int32_t time);
/* With \n for a line break. */
void InstantStory_PrintText(const char *text);

#endif
