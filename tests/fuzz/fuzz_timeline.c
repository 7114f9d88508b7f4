/* Whatever is accepted must play: to its end in steps, back again, and onto a small frame. */
#include "CINE/fixed.h"
#include "CINE/overlay.h"
#include "CINE/playhead.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void ignore(void *user, const char *message) {
    (void)user;
    if (strchr(message, '\n'))
        abort();
}

static void draw(const Playhead *head) {
    static uint32_t pixels[40 * 30];
    static CineFont font;
    const CinePicture frame = {pixels, 40, 30, 40};
    memset(font.advance, 12, sizeof font.advance);
    font.line_height = 30;
    font.ink['e'][3] = ~(uint64_t)0;
    for (int32_t i = 0; i < head->timeline->element_count; i++) {
        const TimelineElement *element = &head->timeline->elements[i];
        const ElementState *state = &head->elements[i];
        const OverlayText style = {state->pos.x,    state->pos.y, element->width, element->align, 0,
                                   !element->driven};
        if (element->kind == ELEMENT_TEXT && (element->given & GIVEN_AT))
            Overlay_TextAt(frame, (OverlaySpot){{10, 5, 30, 25}, state->at.point.x, state->at.point.y}, &font,
                           Timeline_Text(head->timeline, state->text), style, FIXED_ONE);
        else if (element->kind == ELEMENT_TEXT)
            Overlay_Text(frame, &font, Timeline_Text(head->timeline, state->text), style, FIXED_ONE);
    }
    Overlay_Wipe(frame, WIPE_STAR, Playhead_Closed(head));
}

static void play(const Timeline *timeline) {
    static Playhead stepped, jumped;
    static const PlayheadStart START;
    Playhead_Start(&stepped, timeline, &START);
    Playhead_Start(&jumped, timeline, &START);
    for (int step = 0; step <= 14; step++)
        Playhead_Seek(&stepped, timeline->duration / 21 * step);
    Playhead_Seek(&jumped, timeline->duration);
    Playhead_Seek(&jumped, stepped.time);
    if (memcmp(stepped.elements, jumped.elements, (size_t)timeline->element_count * sizeof(ElementState)) !=
        0)
        abort();
    for (int32_t i = 0; i < timeline->element_count; i++) {
        if (timeline->elements[i].kind != ELEMENT_CAMERA)
            continue;
        const CameraState *camera = Playhead_CameraOf(&stepped, i);
        if (memcmp(camera, Playhead_CameraOf(&jumped, i), sizeof *camera) != 0 || Playhead_Zoom(camera) <= 0)
            abort();
        (void)Playhead_Shake(&stepped, camera);
    }
    draw(&stepped);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Faults faults = {ignore, NULL, "fuzz", 0, 0};
    Timeline timeline;
    if (Timeline_Parse(&timeline, (const char *)data, size, &faults))
        play(&timeline);
    Timeline_Free(&timeline);
    return 0;
}
