/* Marks on a finished view, at places of the world. */
#ifndef CINE_UI_SIGHT_H
#define CINE_UI_SIGHT_H
#include "CINE/picture.h"
#include "CINE/view.h"

#include <stdbool.h>

typedef struct {
    int32_t x, y;
} SightSpot;

typedef struct {
    CinePicture picture; /* the view's part of the frame */
    SightSpot centre;
    CamPose pose;
    int32_t focal;
} Sight;

Sight Sight_Of(CinePicture frame, const CineView *view);
/* Returns false for a point that is not ahead of the eye. */
bool Sight_Find(Sight sight, CinePoint point, SightSpot *spot);
void Sight_Line(Sight sight, CinePoint from, CinePoint to, uint32_t colour);
/* What an actor's y counts from in a timeline: the ground outdoors, and 0 indoors. */
int32_t Sight_GroundAt(CinePoint point);

#endif
