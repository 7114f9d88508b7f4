#include "CINE/frame_info.h"

static FrameInfo s_info;

const FrameInfo *FrameInfo_Get(void) {
    return &s_info;
}
