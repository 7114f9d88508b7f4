/* Private to the playhead: its running moves, one for each channel of an element. */
#ifndef CINE_PLAYHEAD_MOVES_H
#define CINE_PLAYHEAD_MOVES_H
#include "CINE/playhead_state.h"

enum {
    CHANNEL_POS,
    CHANNEL_ALPHA,
    CHANNEL_BETA,
    CHANNEL_GAMMA,
    CHANNEL_DISTANCE
};

enum {
    ANIM_STAND,
    ANIM_WALK
};

/* Brings the moves of one element, or of all, up to the present, and ends those on the given channels. */
void Moves_Settle(Playhead *head, int32_t element, uint32_t ended);
/* The channel must be free. A cut is a move of no length. */
PlayheadMove *Moves_Start(Playhead *head, const TimelineAct *act, int32_t channel, const CamPose *goal);
/* A path passes each point at the mean speed between its neighbours, and starts and ends at rest. */
void Moves_Curve(Playhead *head, const TimelineAct *act, PlayheadMove *move, int continues);
int Moves_Running(const Playhead *head, int32_t element, int32_t channel);

#endif
