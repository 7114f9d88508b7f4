/* Private to the playhead: its running moves, one for each channel of an element. */
#ifndef CINE_PLAYHEAD_MOVES_H
#define CINE_PLAYHEAD_MOVES_H
#include "CINE/playhead_state.h"

enum {
    CHANNEL_POS,
    CHANNEL_ALPHA,
    CHANNEL_BETA,
    CHANNEL_GAMMA,
    CHANNEL_DISTANCE,
    CHANNEL_LEVEL
};

enum {
    ANIM_STAND,
    ANIM_WALK
};

typedef struct { /* where the playhead keeps one of its cameras */
    CameraState *camera;
    int32_t *path_act;
    int64_t (*path_speed)[3];
} CameraTrack;

CameraTrack Moves_Track(Playhead *head, int32_t element);
/* Brings the moves of one element, or of all, up to the present, and ends those on the given channels. */
void Moves_Settle(Playhead *head, int32_t element, uint32_t ended);
/* The channel must be free. A cut is a move of no length. A turn= and the level are taken from the act, not
 * from `goal`. */
PlayheadMove *Moves_Start(Playhead *head, const TimelineAct *act, int32_t channel, const CamPose *goal);
/* A path passes each point at the mean speed between its neighbours, and starts and ends at rest. */
void Moves_Curve(Playhead *head, const TimelineAct *act, PlayheadMove *move, int continues);
bool Moves_Running(const Playhead *head, int32_t element, int32_t channel);
/* Where an actor will stand at a time to come, if no further act moves it. */
CinePoint Moves_Foresee(const Playhead *head, int32_t element, int32_t time);

#endif
