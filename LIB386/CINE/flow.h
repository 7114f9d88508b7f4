/* Foretells how much the picture changes between two poses, without drawing either. It follows a few points
 * of the ground and the outline of each box, on a screen of one fixed size. */
#ifndef CINE_FLOW_H
#define CINE_FLOW_H
#include "CINE/obstacles.h"

enum {
    FLOW_MARKS = 12,
    FLOW_PIXEL = 16 /* the flow of a picture that moves by one pixel */
};

typedef struct {
    int16_t left, top, right, bottom; /* from the middle of the screen, and within it */
} FlowRect;

typedef struct { /* what one pose sees */
    CinePoint eye;
    CinePoint right, up, ahead;  /* 16.16 */
    CinePoint marks[FLOW_MARKS]; /* where a grid of rays meets the ground or the sky */
    int32_t count;
    FlowRect rects[OBSTACLES_MAX];
    uint8_t is_ahead[OBSTACLES_MAX];
} Glimpse;

void Glimpse_Take(Glimpse *glimpse, CamPose pose, const Obstacles *obstacles);
/* For two glimpses of the same obstacles. */
int32_t Glimpse_Flow(const Glimpse *from, const Glimpse *to);

#endif
