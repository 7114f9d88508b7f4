/* The layout in force, and whom each of its views follows. */
#ifndef CINE_SEATS_H
#define CINE_SEATS_H
#include "CINE/core/core.h"
#include "CINE/layout.h"
#include "CINE/split/subject.h"

typedef struct {
    Layout layout; /* fits the screen with this margin */
    int32_t margin;
    bool has_given_way;                 /* something else needs the whole screen for now */
    Shot shot;                          /* the cutscene's */
    Subject subjects[LAYOUT_MAX_VIEWS]; /* none is unset */
} SplitPlan;

typedef struct { /* what the player has asked for */
    Layout layout;
    uint32_t typings; /* how often a layout was typed */
    int32_t margin;
    bool shows_alone; /* the layout was typed with no extra player in, so it does not go when they do */
    bool may_grow;    /* a player has joined since, so a larger layout stands in if this has too few views */
    Subject follows[LAYOUT_MAX_VIEWS];
} SplitChoice;

extern SplitChoice g_split_choice;

void Seats_Reset(void);
/* Takes the cutscene's shot, and gives a view to whoever has joined. */
void Seats_Follow(const Shot *shot);
/* The layout that the choice comes to with the players who are in. Also seats them in it. */
Layout Seats_OwnLayout(void);
int32_t Seats_ViewsIn(Layout layout);
/* What to show now. */
SplitPlan Seats_Plan(const HostState *state);

#endif
