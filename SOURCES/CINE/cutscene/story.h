/* What the player has seen of each mod, and what is still owed to them. A cutscene happens whole or stays
 * unspent, so `done_var` only tells scripts to go on, and the notes here say whether it has played. */
#ifndef CINE_STORY_H
#define CINE_STORY_H
#include "CINE/mods/mods.h"

/* The notes, for a save and for those who keep their own in it. */
SavedState *Story_Notes(void);
void Story_Note(Note note);
/* A recording that states no saved state was made without one. While it replays, nothing is noted. */
void Story_KeepNotes(bool keeps);
bool Story_KeepsNotes(void);

/* ---- Played or not ---- */

typedef struct {
    const char *name; /* "" for a file outside the mod folder, of which nothing is noted */
    int32_t done_var;
    bool once;
    int32_t text_hash;
} StoryCutscene;

/* The first sets done_var to 0, and the others to 1. */
void Story_Begin(StoryCutscene cutscene);
void Story_Played(StoryCutscene cutscene);
void Story_LeaveUnplayed(StoryCutscene cutscene);
/* Whether `once` forbids it now. */
bool Story_IsSpent(const ModCutscene *cutscene);
/* A script or a timeline may put done_var back to 0, to have its cutscenes again. Call it while none
 * plays. */
void Story_NoticeResets(void);

/* ---- Cutscenes that were refused ---- */

/* Its trigger has fired. From now until Story_Played or Story_Cancel, the cutscene is owed, unless
 * the player can ask for it again with the action key. */
void Story_Owe(const ModCutscene *cutscene);
void Story_Cancel(const char *name);
/* Whether it is owed, the hero is back where it was refused, and its trigger as it reads today was true
 * then. */
bool Story_IsOwedHere(const ModCutscene *cutscene);

/* ---- A chain that has still to go on in another cube ---- */

typedef struct {
    const char *name; /* of its first cutscene; NULL if there is no such chain */
    const char *file; /* the cutscene to go on with, from the first one's folder */
} StoryRest;

void Story_OweRest(StoryRest rest);
StoryRest Story_Rest(void);
/* Sets now what the rest will set, so that the story is whole where the rest cannot play, as in a stock
 * engine. */
void Story_SetAhead(int32_t var, int32_t value);
/* A variable without what was set ahead. */
int32_t Story_Var(int32_t var);
/* The rest is no longer owed. If it is about to play, what was set ahead is first put back. */
void Story_EndRest(bool will_play);

#endif
