/* Private to playback: a scene's actors, as the host has them. */
#ifndef CINE_PLAYBACK_CAST_H
#define CINE_PLAYBACK_CAST_H
#include "CINE/host_scene.h"

typedef struct {
    int32_t slots[TIMELINE_MAX_ELEMENTS]; /* by element; TIMELINE_NONE for what is not an actor on the host */
    struct {
        int32_t anim, since;
    } shown[TIMELINE_MAX_ELEMENTS];
} Cast;

typedef enum {
    CAST_WHOLE,      /* or none: the scene is refused if the host has no room */
    CAST_AS_FOUND,   /* in mid-chain, which must go on: the scene plays without whoever is missing */
    CAST_OF_THE_CUBE /* for a scene that nobody will see: none is added, and there are no faults */
} CastChoice;

/* Adds the scene's own actors, puts the hero where the map says, and notes in `start` where all stand.
   Returns 0, having changed nothing, if the scene is refused. */
int Cast_Gather(Cast *cast, const SceneHost *host, const Timeline *timeline, PlayheadStart *start,
                CastChoice choice, Faults *faults);
void Cast_Place(Cast *cast, const SceneHost *host, const Playhead *head);
/* Removes the scene's own actors, and leaves the others as `head` has them. */
void Cast_Dismiss(const Cast *cast, const SceneHost *host, const Playhead *head);
/* The same, but leaves them where the scene found them. */
void Cast_SendBack(const Cast *cast, const SceneHost *host, const Playhead *head);

#endif
