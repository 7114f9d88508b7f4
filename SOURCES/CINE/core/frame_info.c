#include "CINE/core/frame_info.h"

#include <stdio.h>
#include <string.h>

static FrameInfo s_info;
static char
    s_next_reason[sizeof s_info.reason]; /* kept apart, since a menu presents one drawing many times */
static bool s_drew_views;

const FrameInfo *FrameInfo_Get(void) {
    return &s_info;
}

void FrameInfo_Reset(void) {
    s_info = (FrameInfo){.tick = -1};
    s_drew_views = false;
    s_next_reason[0] = '\0';
}

void FrameInfo_BeginTick(void) {
    s_info.tick += s_info.tick < INT32_MAX;
}

void FrameInfo_Present(void) {
    memcpy(s_info.reason, s_next_reason, sizeof s_info.reason);
    s_next_reason[0] = '\0';
    s_info.shows_overlay = false; /* not in blend */
    s_info.drew_views = s_drew_views;
    s_drew_views = false;
}

void FrameInfo_NoteCameras(CamPose controller, CamPose shown, bool blending) {
    s_info.controller = controller;
    s_info.shown = shown;
    s_info.blending = blending;
}

void FrameInfo_NoteViews(bool shown) {
    s_info.shows_views = s_drew_views = shown;
}

/* not in blend { */
void FrameInfo_NoteOverlay(void) {
    s_info.shows_overlay = true;
}
/* } not in blend */

void FrameInfo_NoteHandoff(bool blends, const char *cause) {
    snprintf(s_next_reason, sizeof s_next_reason, "%s:%s", blends ? "blend" : "cut", cause);
}
