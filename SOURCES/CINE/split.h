/* Split screen: the layout in force, whom each view follows, and the views that result. */
#ifndef CINE_SPLIT_H
#define CINE_SPLIT_H
#include "CINE/handoff.h"
#include "CINE/host.h"
#include "CINE/layout.h"
#include "CINE/vars.h"
#include "CINE/view.h"

/* For the director's core. */

void Split_Reset(void);
/* One of the causes that cut. */
void Split_Note(HandoffCause cause);
/* `views` comes holding the whole screen as its first view, and is left so when there is no split. */
void Split_Views(const HostState *state, int32_t dt_ms, CineViews *views);
/* The stored settings of the split and the players, from 0; NULL past the last. */
const CineVar *Split_Var(int index);
/* The console's `split` and `player`, with the rest of the line. They return 0 after saying what was
 * wrong. */
int Split_Command(const char *rest);
int Players_Command(const char *rest);

/* For a timeline. */

/* Shows its own layout, which is never stored. View N follows actors[N - 1], a slot or -1 for an overview;
 * past `count` the first view is the hero's and the others are overviews. May be called every frame. */
void Split_Borrow(Layout layout, const int32_t *actors, int32_t count);
void Split_Return(void);

/* For the split's and the players' own files. */

typedef enum {
    SUBJECT_UNSET, /* the view is free for a player */
    SUBJECT_OVERVIEW,
    SUBJECT_ACTOR,
    SUBJECT_PLAYER
} SubjectKind;

typedef struct {
    SubjectKind kind;
    int32_t number; /* an actor's slot, or an extra player's number */
} Subject;

typedef struct {
    Layout layout; /* fits the screen with this margin */
    int32_t margin;
    Subject subjects[LAYOUT_MAX_VIEWS]; /* none is unset */
} SplitPlan;

/* What to show now. */
SplitPlan Split_Plan(const HostState *state);
/* The game or a timeline is telling its story, so the extra players are out of it. */
int Split_InCutscene(void);
void Split_PlayerJoined(void);
void Split_PlayerLeft(void);

void SplitViews_Cut(void);
/* The rectangles of the plan's views; a Voronoi split's are as last drawn. Returns how many. */
int32_t SplitViews_Rects(const HostState *state, CineRect rects[LAYOUT_MAX_VIEWS]);
const CineVar *Players_Var(int index);

#endif
