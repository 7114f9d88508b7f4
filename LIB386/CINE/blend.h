/* Eases the shown camera across a handoff. What is shown is the live target plus an offset that dies away,
 * so the target's own motion, the player's orbit included, comes through whole and at once. */
#ifndef CINE_BLEND_H
#define CINE_BLEND_H
#include "CINE/climb.h"
#include "CINE/ease.h"
#include "CINE/way.h"

enum {
    BLEND_FRAME_MS = 16, /* the unit of blend lengths, and of every speed here */
    BLEND_MAX_FRAMES = 600,
    BLEND_CHANNELS = 7 /* the values of a CamPose */
};

typedef struct {
    int32_t frames; /* 0 cuts */
    Ease ease;
} BlendStyle;

typedef struct {
    int32_t duration_ms; /* 0 is a cut */
    Ease ease;
    CinePoint drift;    /* how far the new target's look-at point will move in a frame, as far as is known */
    int keeps_angles;   /* the target's angles did not jump, so any change in them shows at once */
    CineFloor floor_at; /* NULL where there is nothing to fly into */
    /* With these the blend chooses its way, so as to keep the point `subject` in sight. May be NULL. */
    const Obstacles *obstacles;
    CinePoint subject;
    int32_t longest_ms; /* if this is more than duration_ms, a large move may take so long */
} CamHandoff;

typedef struct {      /* owned by the caller; all zero is idle */
    CamPose target;   /* the latest */
    CamPose drift;    /* its change in a frame */
    int32_t still_ms; /* since it last changed */

    CamPose offset, push; /* the shown camera less the target at the handoff: in value, and in speed */
    int32_t span_ms[BLEND_CHANNELS];
    int32_t elapsed_ms, duration_ms;
    Ease ease;
    CamWay way;
    CamClimb climb;
    CineFloor floor_at;
    int32_t departure; /* 16.16: 0 at either end of a blend, 1 through its middle, and never a leap up */
} CamBlend;

/* Call one of these three for each frame; dt_ms is 0 while the game stands still. */
void CamBlend_Cut(CamBlend *blend, CamPose target);
void CamBlend_Follow(CamBlend *blend, CamPose target, int32_t dt_ms);
/* Goes on from what is shown, at the speed that it has, also in mid-blend. Returns 0, and only follows,
 * if the target is where it was or where it was heading. */
int CamBlend_Handoff(CamBlend *blend, CamPose target, int32_t dt_ms, const CamHandoff *how);

int CamBlend_IsRunning(const CamBlend *blend);
/* Exactly the target once the blend has ended; until then its angles are 0..4095. */
CamPose CamBlend_Shown(const CamBlend *blend);

#endif
