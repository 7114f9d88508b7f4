/* The scenes of the mod folder and of its subfolders, with their triggers. */
#ifndef CINE_TRIGGER_LIST_H
#define CINE_TRIGGER_LIST_H
#include "CINE/timeline.h"

enum {
    TRIGGER_LIST_MAX_SCENES = 1024,
    TRIGGER_LIST_MAX_ENTRIES = 20000, /* of all kinds, in the folders that are searched */
    TRIGGER_LIST_MAX_BYTES = 32 << 20
};

typedef struct {
    char *path;
    char *name;           /* as `cine play` takes it */
    TimelineTrigger when; /* of a faulty file, what could be read */
    int faulty;
    int armed;  /* its conditions have been false since it last fired */
    int cooled; /* the player has had the game since then */
    int asked;  /* by its actor's script, which is held */
} Trigger;

typedef struct {
    Trigger *scenes; /* by name */
    int32_t count;
    uint32_t hash; /* of every name and text, whatever the line endings; never 0 */
} TriggerList;

/* Reports the first error of each faulty file. A folder that is not there is empty, and so is one past a
 * limit. */
void TriggerList_Read(TriggerList *list, const char *folder, Faults *faults);
void TriggerList_Free(TriggerList *list);
/* Letter case counts only to choose between two. NULL if there is none. */
const Trigger *TriggerList_Find(const TriggerList *list, const char *name);
int TriggerList_StartsItself(const Trigger *scene);

#endif
