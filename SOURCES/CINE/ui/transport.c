#include "CINE/ui/transport.h"

#include "CINE/cutscene/cutscene.h"

enum {
    SCRUB_MS = 250,
    FRAME_MS = 16
};

void Transport_Scrub(int32_t time) {
    Playback_Pause(true);
    Playback_Seek(time > 0 ? time : 0);
}

static void scrub_by(int32_t step) {
    const Playhead *head = Playback_Status().head;
    if (head)
        Transport_Scrub(head->time + step);
}

static void toggle_pause(void) {
    Playback_Pause(!Playback_Status().paused);
}

static void scrub_back(void) {
    scrub_by(-SCRUB_MS);
}

static void scrub_on(void) {
    scrub_by(SCRUB_MS);
}

static void frame_back(void) {
    scrub_by(-FRAME_MS);
}

static void frame_on(void) {
    scrub_by(FRAME_MS);
}

/* Acts are in order of time, and the playhead has fired all that are not later than itself, unless it stands
 * at a `wait`. */
static void next_act(void) {
    const Playhead *head = Playback_Status().head;
    if (!head)
        return;
    const Timeline *timeline = head->timeline;
    int32_t next = head->next;
    while (next < timeline->act_count && timeline->acts[next].time <= head->time)
        next++;
    Transport_Scrub(next < timeline->act_count ? timeline->acts[next].time : timeline->duration);
}

static void previous_act(void) {
    const Playhead *head = Playback_Status().head;
    if (!head)
        return;
    int32_t previous = head->next - 1;
    while (previous >= 0 && head->timeline->acts[previous].time >= head->time)
        previous--;
    Transport_Scrub(previous >= 0 ? head->timeline->acts[previous].time : 0);
}

static const TransportKey KEYS[] = {
    {UI_KEY_P, false, toggle_pause},
    {UI_KEY_J, true, scrub_back},
    {UI_KEY_L, true, scrub_on},
    {UI_KEY_U, true, frame_back},
    {UI_KEY_O, true, frame_on},
    {UI_KEY_Y, true, previous_act},
    {UI_KEY_N, true, next_act},
};

const TransportKey *Transport_Key(int index) {
    return index < (int)(sizeof KEYS / sizeof *KEYS) ? &KEYS[index] : NULL;
}

void Transport_AddToCard(Card *card) {
    Card_Add(card, "P", "pause or play");
    Card_Add(card, "J  L", "scrub; or drag on the bar");
    Card_Add(card, "U  O", "a frame back, a frame on");
    Card_Add(card, "Y  N", "the last act, the next act");
}
