/* All the scenes of one mod, each once, for the checks that need more than one chain. */
#ifndef CINE_CHECK_PLOT_H
#define CINE_CHECK_PLOT_H
#include "CINE/scene_chain.h"

enum {
    PLOT_ANY_NUMBER = 1 << 20 /* of plays */
};

typedef struct {
    char *path;
    Timeline timeline;
    int32_t *next;      /* for each asset that is a scene, its place in the plot */
    const char *chain;  /* the path of the first scene of a chain that holds it */
    bool is_on_top;     /* of the mod's folder, where the game can start it */
    bool has_trigger;   /* one that the game reads */
    bool is_start;      /* it has a trigger, or can only be meant for `cine play` */
    bool is_triggered;  /* a scene with a trigger is it, or leads to it */
    bool is_in_loop;    /* it can follow itself, at once or later */
    bool can_end;       /* as in a chain */
    bool closes_a_trap; /* it is the last scene of a loop from which no act leads out */
    int32_t most_plays; /* in one game */
    bool is_asked_for;  /* nothing is said of the others */
} PlotScene;

typedef struct { /* all zero is empty */
    PlotScene *scenes;
    int32_t count;
    const ModInfo *mod;
    bool has_triggers;
    bool is_asked_for; /* as a whole, and not only for some scenes */
    Faults *faults;
} Plot;

/* Adds a scene at the mod's top, and those that it leads to. Says nothing, and returns false for a chain with
 * an error. */
bool Plot_Add(Plot *plot, const char *path, CineLanguage language);
/* Once all are added. */
void Plot_Finish(Plot *plot);
void Plot_Free(Plot *plot);

/* NULL if there is none. */
PlotScene *Plot_Find(const Plot *plot, const char *path);
/* The place of the scene that an act leads to, or TIMELINE_NONE. */
int32_t Plot_Next(const PlotScene *scene, const TimelineAct *act);
/* Lists a scene and all that can follow it. Returns how many. */
int32_t Plot_ListChain(const Plot *plot, int32_t first, int32_t scenes[CHAIN_MAX_SCENES]);
/* The answers of the choice that an `ask` shows, and none for another act. */
const TimelineAnswer *Plot_Answers(const Timeline *timeline, const TimelineAct *act, int32_t *count);

/* Whether its trigger has a condition. */
bool Plot_StartsItself(const Timeline *timeline);
/* Whether there is a mod.ini in that folder, which is "" or ends with a slash. */
bool Plot_HasModInfo(const char *prefix);

void Plot_Warn(const Plot *plot, const PlotScene *scene, int32_t line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
