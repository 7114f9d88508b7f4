#include "CINE/ui/time_bar.h"

#include "CINE/fixed.h"
#include "CINE/mod_path.h"
#include "CINE/ui/ink.h"
#include "CINE/ui/transport.h"

#include <stdio.h>
#include <string.h>

enum {
    ROWS = 5,
    ROW_HEIGHT = 4,
    HEIGHT =
        INK_LINE + ROWS * ROW_HEIGHT + INK_GAP - 2, /* about a scene's own bar, so that it covers no text */
    MARK_WIDTH = 3,
    LEAST_RULE_GAP = 24,
    LABEL_SIZE = 200
};

static const struct {
    const char *name;
    uint32_t colour;
} ROW_KINDS[ROWS] = {{"camera", INK_AMBER},
                     {"actors", INK_GREEN},
                     {"overlays", INK_CYAN},
                     {"sound", 0xFFD890F8},
                     {"other", 0xFFF87868}};

static const int ROW_OF[ELEMENT_KINDS] = {
    [ELEMENT_CAMERA] = 0,
    [ELEMENT_ACTOR] = 1,
    [ELEMENT_IMAGE] = 2,
    [ELEMENT_TEXT] = 2,
    [ELEMENT_CHOICE] = 2,
    [ELEMENT_MUSIC] = 3,
    [ELEMENT_SOUND] = 3,
    [ELEMENT_SCREEN] = 4,
    [ELEMENT_GAME] = 4,
    [ELEMENT_MAP] = 4,
};

static int32_t x_of(int64_t time, const Timeline *timeline, int32_t w) {
    return INK_GAP + (int32_t)(time * (w - 2 * INK_GAP) / (timeline->duration ? timeline->duration : 1));
}

/* Acts come in order of time, so one that adds nothing to its row is passed over, however many there are. */
static void draw_acts(CinePicture frame, const Timeline *timeline, int32_t top) {
    int32_t drawn_to[ROWS] = {0}, marked[ROWS] = {0};
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        const int row = ROW_OF[act->verb == VERB_SAY ? ELEMENT_TEXT : timeline->elements[act->element].kind];
        const int32_t left = x_of(act->time, timeline, frame.w),
                      right = x_of(act->time + act->length, timeline, frame.w);
        const int32_t from = left > drawn_to[row] ? left : drawn_to[row], y = top + row * ROW_HEIGHT;
        if (right > from) {
            Ink_Fill(frame, (CineRect){from, y, right - from, ROW_HEIGHT - 1},
                     ROW_KINDS[row].colour & 0x7FFFFFFF);
            drawn_to[row] = right;
        }
        if (left > marked[row])
            Ink_Fill(frame, (CineRect){left - 1, y, MARK_WIDTH, ROW_HEIGHT - 1}, ROW_KINDS[row].colour);
        marked[row] = left;
    }
}

static void draw_label(CinePicture frame, const PlaybackStatus *status, int32_t top) {
    const Playhead *head = status->head;
    const Timeline *timeline = head->timeline;
    const char *name = status->path + ModPath_FolderLength(status->path),
               *state = status->paused ? "paused" : "";
    char label[LABEL_SIZE];
    if (status->waiting && !status->paused)
        state = "waiting for Space";
    else if (head->time == head->end && !status->talking)
        state = "the end";
    snprintf(label, sizeof label, "%.60s   %d.%03d of %d.%03d s   %s", name, (int)head->time / 1000,
             (int)head->time % 1000, (int)timeline->duration / 1000, (int)timeline->duration % 1000, state);
    const int32_t taken =
        Ink_Text(frame, (CineRect){INK_GAP, top, INK_WIDEST, 0}, INK_SMALL, INK_WHITE, label).w + 3 * INK_GAP;
    CineRect key = {frame.w, top, INK_WIDEST, 0};
    for (int row = ROWS - 1; row >= 0; row--) {
        key.x -= Ink_Width(ROW_KINDS[row].name) + INK_GAP;
        if (key.x > taken)
            Ink_Text(frame, key, INK_SMALL, ROW_KINDS[row].colour, ROW_KINDS[row].name);
    }
}

int32_t TimeBar_Draw(CinePicture frame, const PlaybackStatus *status) {
    const Timeline *timeline = status->head->timeline;
    const int32_t top = frame.h - HEIGHT, rows_top = top + INK_LINE + 3, rows_height = ROWS * ROW_HEIGHT;
    int64_t rule = 1000;
    while (x_of(rule, timeline, frame.w) - INK_GAP < LEAST_RULE_GAP)
        rule *= 10;
    Ink_Fill(frame, (CineRect){0, top, frame.w, HEIGHT}, INK_PANEL);
    for (int64_t time = 0; time <= timeline->duration; time += rule)
        Ink_Fill(frame, (CineRect){x_of(time, timeline, frame.w), rows_top, 1, rows_height}, 0x50FFFFFF);
    draw_acts(frame, timeline, rows_top);
    draw_label(frame, status, top + 1);
    Ink_Fill(frame,
             (CineRect){x_of(status->head->time, timeline, frame.w) - 1, rows_top - 3, 2, rows_height + 6},
             INK_WHITE);
    return HEIGHT;
}

bool TimeBar_Holds(int32_t y, int32_t frame_h) {
    return y >= frame_h - HEIGHT;
}

void TimeBar_ScrubTo(int32_t x, int32_t frame_w) {
    const Playhead *head = Playback_Status().head;
    if (head)
        Transport_Scrub(Fixed_Clamp(
            (int64_t)(x - INK_GAP) * head->timeline->duration / (frame_w - 2 * INK_GAP), 0, INT32_MAX));
}
