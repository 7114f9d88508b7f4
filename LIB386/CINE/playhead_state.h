/* What a playhead holds. playhead.h has the functions. */
#ifndef CINE_PLAYHEAD_STATE_H
#define CINE_PLAYHEAD_STATE_H
#include "CINE/timeline.h"

enum {
    PLAYHEAD_CHANNELS = 6
};
enum {
    PLAYHEAD_MAX_MOVES = 2 * TIMELINE_MAX_ELEMENTS + (1 + TIMELINE_MAX_CAMERAS) * PLAYHEAD_CHANNELS
};

typedef struct {
    CinePoint pos; /* outdoors, y is the height above the ground */
    int32_t beta;
} ActorPlace;

/* What became of an act that has a condition or asks. */
enum {
    DECISION_OPEN, /* it has not been reached, and counts as passed over */
    DECISION_PASSED_OVER,
    DECISION_TAKEN,
    DECISION_FIRST_ANSWER /* and on from here, in the order of the choice's answers */
};

typedef struct { /* what the acts touch, as it was before time 0 */
    CamPose camera;
    ActorPlace actors[TIMELINE_MAX_ELEMENTS]; /* by element; used where the file gives no place */
    /* By TimelineAct.decision. The caller fills each in the playhead's own copy before the act fires. */
    uint8_t decisions[TIMELINE_MAX_DECISIONS];
} PlayheadStart;

typedef struct {
    int32_t active;
    CinePoint pos;
    int32_t beta;
    int32_t killed;
    int32_t anim;  /* an actor's animation: 0 stands, 1 walks */
    int32_t since; /* the act that started the animation or the sound; TIMELINE_NONE while silent */
    int32_t asset, text;
    CineRect rect; /* no width means the whole image */
    int32_t body;  /* an actor's; TIMELINE_NONE while it has the one that it came with */
    int32_t level; /* 16.16: how dark the screen is, or how far music has faded out */
    TimelineAnchor at;
    int32_t speech; /* its last `say` with a length, or TIMELINE_NONE */
} ElementState;

typedef struct { /* a camera is the scene's while its element is active */
    CamPose pose;
    /* The point looked at lies `share` (16.16) of the way from actor `from` to actor `to`, each
       replaced by the point beside it when TIMELINE_NONE: see Playhead_Camera. */
    int32_t from, to, share;
    CinePoint from_point, to_point;
    int32_t cuts;                   /* counts the acts after which the picture must jump */
    int32_t lens_from, lens_length; /* the time in which the game's lens turns into the shot's */
    int32_t from_height, to_height; /* above those actors' feet; TIMELINE_NONE is the chest */
    int32_t fov;                    /* 16.16 */
    int32_t shake;                  /* the last such act, or TIMELINE_NONE */
} CameraState;

typedef struct { /* private: one channel of a running move */
    int32_t act, element, channel;
    int32_t from[3], to[3];
    int32_t length;
    Ease ease;
    int32_t walks; /* the actor stands again when this ends */
    int32_t curved;
    int64_t reach_in[3], reach_out[3]; /* how far the speeds at its ends would carry in its length */
} PlayheadMove;

typedef struct { /* private: a [camera NAME], with what Playhead has for the first camera */
    CameraState camera;
    int32_t path_act;
    int64_t path_speed[PLAYHEAD_CHANNELS][3];
} FurtherCamera;

typedef struct {
    const Timeline *timeline;
    PlayheadStart start;
    int32_t time;
    int32_t next;   /* the acts before this one have fired */
    int32_t end;    /* the timeline's duration, until a branch is taken */
    int32_t change; /* the change_scene that has fired, or TIMELINE_NONE */
    CameraState camera;
    int32_t split; /* the act in force, or TIMELINE_NONE */
    ElementState elements[TIMELINE_MAX_ELEMENTS];

    PlayheadMove moves[PLAYHEAD_MAX_MOVES];
    int32_t move_count;
    int32_t music;                            /* the element last played */
    int32_t path_act;                         /* the camera move that inherits path_speed */
    int64_t path_speed[PLAYHEAD_CHANNELS][3]; /* 16.16 a millisecond */
    FurtherCamera further[TIMELINE_MAX_CAMERAS];
} Playhead;

#endif
