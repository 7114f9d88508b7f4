/* Turns a timeline's places into real ones. Outdoors a place's y counts from the terrain, but the decor that
 * an actor walks on and the sea hold him up. Whether he is on a bridge or under it depends on the way that he
 * came, so this follows his moves act by act, by whatever steps the playhead went. */
#ifndef CINE_HEIGHTS_H
#define CINE_HEIGHTS_H
#include "CINE/cutscene/ground.h"

/* What the heights in one cutscene depend on, besides its file and its time. */
typedef struct {
    uint32_t serial;
    Ground ground;
    CinePoint found[TIMELINE_MAX_ELEMENTS]; /* where the actors really were */
} Heights;

void Heights_Begin(Heights *heights, const CutsceneHost *host);
/* Notes where an actor really is, and returns his place in the timeline's terms. */
CinePoint Heights_Find(Heights *heights, int32_t element, CinePoint point);
/* Of one who appears at a place, such as the hero on a map. */
CinePoint Heights_OnArrival(Heights *heights, CinePoint place);
CinePoint Heights_Of(const Heights *heights, const Playhead *head, int32_t element);

#endif
