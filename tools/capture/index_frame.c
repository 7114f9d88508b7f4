/* This is the only part of the index that the tap needs, so it has a file of its own. */
#include "capture/index.h"

#include <ctype.h>
#include <string.h>

void IndexFrame_Describe(IndexFrame *frame, const FrameInfo *info) {
    frame->has_controller = frame->has_shown = true;
    frame->controller = info->controller;
    frame->shown = info->shown;
    frame->blending = info->blending != 0;
    if (info->shows_views)
        frame->shows = info->shows_overlay ? SHOWS_BOTH : SHOWS_VIEWS;
    else
        frame->shows = info->shows_overlay ? SHOWS_OVERLAY : SHOWS_GAME;
    frame->drew_views = info->drew_views;
    memset(frame->reason, 0, sizeof frame->reason);
    for (size_t i = 0; i + 1 < sizeof frame->reason && info->reason[i]; i++)
        frame->reason[i] = (char)(isgraph((unsigned char)info->reason[i]) ? info->reason[i] : '_');
}
