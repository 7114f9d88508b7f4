/* Private to playback: a cutscene's actors, as the host has them. */
#ifndef CINE_CAST_H
#define CINE_CAST_H
#include "CINE/cutscene/heights.h"

typedef struct {
    int32_t slots[TIMELINE_MAX_ELEMENTS]; /* by element; TIMELINE_NONE for what is not an actor on the host */
    struct {
        int32_t anim, since;
    } shown[TIMELINE_MAX_ELEMENTS];
    Heights heights;
} Cast;

typedef enum {
    CAST_WHOLE,      /* or none: the cutscene is refused if the host has no room */
    CAST_AS_FOUND,   /* in mid-chain, which must go on: the cutscene plays without whoever is missing */
    CAST_OF_THE_CUBE /* for a cutscene that nobody will see: none is added, and there are no faults */
} CastChoice;

/* Adds the cutscene's own actors, puts the hero where the map says, and notes in `start` where all stand.
   Returns false, having changed nothing, if the cutscene is refused. */
bool Cast_Gather(Cast *cast, const CutsceneHost *host, const Timeline *timeline, PlayheadStart *start,
                 CastChoice choice, Faults *faults);
void Cast_Place(Cast *cast, const CutsceneHost *host, const Playhead *head);
/* Removes the cutscene's own actors, and leaves the others as `head` has them. */
void Cast_Dismiss(const Cast *cast, const CutsceneHost *host, const Playhead *head);
/* The same, but leaves them where the cutscene found them. */
void Cast_SendBack(const Cast *cast, const CutsceneHost *host, const Playhead *head);

#endif
