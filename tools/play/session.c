#include "play/session.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/ui/ui.h"
#include "play/messages.h"
#include "play/plot.h"
#include "play/preview.h"
#include "play/shortcuts.h"
#include "play/switches.h"
#include "play/tour.h"

enum {
    LARGE_CAPTION_WIDTH = 1000
};

void Session_Step(const StageInput *input, int32_t dt_ms) {
    StageInput pressed = *input;
    Messages_Pass(dt_ms);
    Preview_Watch(dt_ms);
    Tour_Step(&pressed, dt_ms);
    Stage_Tick(&pressed, dt_ms);
    Plot_Sample();
}

CinePicture Session_Draw(void) {
    const CinePicture frame = Stage_Draw();
    const PlaybackStatus status = Playback_Status();
    const char *caption = Tour_Caption();
    CineRect room = {INK_GAP, INK_GAP, frame.w - 2 * INK_GAP, frame.h - 2 * INK_GAP};
    if (status.head && !caption && g_switches.path)
        CameraPath_Draw(frame, status.head, &Stage_Views()->view[0]);
    if (status.head && !caption && g_switches.bar)
        room.h -= TimeBar_Draw(frame, &status);
    if (!status.busy && g_switches.plot)
        Plot_Draw(frame);
    if (caption)
        Ink_Note(frame, room, 50, status.busy ? 0 : 97, frame.w < LARGE_CAPTION_WIDTH ? INK_SMALL : INK_LARGE,
                 INK_PANEL, caption);
    else if (g_switches.help)
        Shortcuts_DrawHelp(frame, status.head != NULL);
    else if (g_switches.notes)
        Ink_Note(frame, room, 0, 0, INK_SMALL, INK_PANEL, "F1: keys");
    if (*Preview_Error())
        Ink_Note(frame, room, 0, 100, INK_SMALL, INK_FAULT_PANEL, Preview_Error());
    else if (g_switches.notes && !caption && *Messages_Latest())
        Ink_Note(frame, room, 100, 100, INK_SMALL, INK_PANEL, Messages_Latest());
    return frame;
}
