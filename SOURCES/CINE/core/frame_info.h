/* What the director tells a capture about the frame being presented.
 * The bridge leaves a pointer to it in SDL's global properties, under FRAME_INFO_PROPERTY. */
#ifndef CINE_FRAME_INFO_H
#define CINE_FRAME_INFO_H
#include "CINE/pose.h"

#include <stdbool.h>

#define FRAME_INFO_PROPERTY "lba2cine.frame_info.2"

typedef struct {
    int32_t tick;       /* as --exec-at counts them */
    CamPose controller; /* the game's own camera */
    CamPose shown;      /* the camera of view 1 */
    int32_t blending;   /* 1 while a blend shows another camera than the controller's */
    /* On the frame of a handoff, "blend:CAUSE" or "cut:CAUSE"; otherwise empty. No spaces. */
    char reason[32];
    /* While these two are false, every pixel of the frame is the game's own. */
    bool shows_views;   /* our views covered the world when it was last drawn; a menu may lie over them */
    bool shows_overlay; /* we had a turn to draw over it in true colour */
    bool drew_views;    /* the views were drawn since the frame before, and are not left standing from it */
} FrameInfo;

/* The pointer never changes. */
const FrameInfo *FrameInfo_Get(void);

/* A host calls these at the top of its main loop, and just before it presents each frame. */
void FrameInfo_BeginTick(void);
void FrameInfo_Present(void);

/* The director calls these. */
void FrameInfo_Reset(void);
void FrameInfo_NoteCameras(CamPose controller, CamPose shown, bool blending);
void FrameInfo_NoteViews(bool shown);
void FrameInfo_NoteOverlay(void); /* not in blend */
void FrameInfo_NoteHandoff(bool blends, const char *cause);

#endif
