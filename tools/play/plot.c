#include "play/plot.h"

#include "CINE/ui/ui.h"
#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/core/core.h"

#include <stdio.h>
#include <string.h>

enum {
    SAMPLES = 240, /* a pixel each */
    HEIGHT = 64,
    LEAST_RANGE = 400
};

enum {
    CONTROLLER,
    SHOWN,
    CURVES
};

/* Outdoors it plots the yaw, counted on through whole turns; indoors, how far the room has scrolled
 * across. */
static struct {
    int32_t values[SAMPLES][CURVES];
    int count, outdoors;
} s_plot;

void Plot_Sample(void) {
    const FrameInfo *info = FrameInfo_Get();
    const CamPose poses[CURVES] = {info->controller, info->shown};
    const int outdoors = Hosts_Game()->state().outdoors;
    if (outdoors != s_plot.outdoors)
        s_plot.count = 0;
    s_plot.outdoors = outdoors;
    if (s_plot.count == SAMPLES)
        memmove(s_plot.values, s_plot.values + 1, (size_t)--s_plot.count * sizeof *s_plot.values);
    int32_t near = s_plot.count ? s_plot.values[s_plot.count - 1][SHOWN] : 0;
    for (int curve = SHOWN; curve >= CONTROLLER; curve--) {
        near = outdoors ? near + Angle_Arc(near, poses[curve].beta) : poses[curve].at.x - poses[curve].at.z;
        s_plot.values[s_plot.count][curve] = near;
    }
    s_plot.count++;
}

static void draw_curves(CinePicture frame, int32_t left, int32_t top) {
    int32_t low = INT32_MAX, high = INT32_MIN;
    for (int i = 0; i < s_plot.count * CURVES; i++) {
        low = Fixed_Clamp(s_plot.values[i / CURVES][i % CURVES], INT32_MIN, low);
        high = Fixed_Clamp(s_plot.values[i / CURVES][i % CURVES], high, INT32_MAX);
    }
    const int64_t range = Fixed_Clamp((int64_t)high - low, LEAST_RANGE, INT32_MAX),
                  middle = ((int64_t)low + high) / 2;
    for (int curve = 0; curve < CURVES; curve++)
        for (int i = 0, before = 0; i < s_plot.count; i++) {
            const int32_t x = left + SAMPLES - s_plot.count + i;
            const int32_t y =
                top + HEIGHT / 2 - (int32_t)((s_plot.values[i][curve] - middle) * HEIGHT / range);
            Ink_Line(frame, x - 1, i ? before : y, x, y, curve == SHOWN ? INK_CYAN : INK_AMBER);
            before = y;
        }
}

void Plot_Draw(CinePicture frame) {
    const CameraSettings *vars = Camera_Settings();
    const CineRect panel = {frame.w - SAMPLES - 3 * INK_GAP, INK_GAP, SAMPLES + 2 * INK_GAP,
                            HEIGHT + 2 * INK_LINE + 3 * INK_GAP};
    CineRect text = {panel.x + INK_GAP, panel.y + INK_GAP / 2, frame.w, 0};
    char ease[EASE_TEXT_SIZE], status[EASE_TEXT_SIZE + 32] = "blend off";
    Ease_Format(vars->blend_ease, ease);
    if (vars->blend && vars->blend_frames == BLEND_FRAMES_AUTO)
        snprintf(status, sizeof status, "blend auto, %s", ease);
    else if (vars->blend)
        snprintf(status, sizeof status, "blend %d frames, %s", (int)vars->blend_frames, ease);
    Ink_Fill(frame, panel, INK_PANEL);
    Ink_Text(frame, text, INK_SMALL, INK_WHITE, status);
    draw_curves(frame, text.x, text.y + INK_LINE + INK_GAP);
    text.y += INK_LINE + HEIGHT + 2 * INK_GAP;
    text.x += Ink_Text(frame, text, INK_SMALL, INK_GREY, s_plot.outdoors ? "yaw:" : "scroll:").w + INK_GAP;
    text.x += Ink_Text(frame, text, INK_SMALL, INK_AMBER, "controller").w + INK_GAP;
    Ink_Text(frame, text, INK_SMALL, INK_CYAN, "shown");
}
