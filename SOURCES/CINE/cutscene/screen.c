#include "CINE/cutscene/screen.h"

#include "CINE/fixed.h"
#include "CINE/overlay.h"

enum {
    BARS_TIME = 400
};

void Screen_Layer(CutsceneScreen *screen, const Timeline *timeline) {
    const TimelineElement *elements = timeline->elements;
    screen->layered_count = 0;
    for (int32_t i = 0; i < timeline->element_count; i++) {
        if (elements[i].kind != ELEMENT_IMAGE && elements[i].kind != ELEMENT_TEXT)
            continue;
        int32_t at = screen->layered_count++;
        for (; at > 0 && elements[screen->layered[at - 1]].layer > elements[i].layer; at--)
            screen->layered[at] = screen->layered[at - 1];
        screen->layered[at] = (uint8_t)i;
    }
}

void Screen_Shut(CutsceneScreen *screen, const TimelineAct *change) {
    screen->effect = change->as.change.effect;
    screen->opening_left = screen->opening_length = change->length - change->length / 2;
}

void Screen_Advance(CutsceneScreen *screen, bool bars, int32_t elapsed) {
    const bool is_shut = screen->opening_left && screen->opening_left == screen->opening_length;
    const int64_t step = is_shut ? BARS_TIME : elapsed;
    screen->clock_ms += (uint32_t)elapsed;
    screen->bars = Fixed_Clamp(screen->bars + (bars ? step : -step), 0, BARS_TIME);
    screen->opening_left = elapsed < screen->opening_left ? screen->opening_left - elapsed : 0;
}

void Screen_Settle(CutsceneScreen *screen, bool bars) {
    screen->bars = bars ? BARS_TIME : 0;
    screen->opening_left = 0;
}

bool Screen_IsClear(const CutsceneScreen *screen) {
    return !screen->bars && !screen->opening_left;
}

static void draw_element(const ShownCutscene *shown, int32_t index, CinePicture frame, int32_t light) {
    const Timeline *timeline = shown->head->timeline;
    const TimelineElement *element = &timeline->elements[index];
    const ElementState *state = &shown->head->elements[index];
    if (!state->active)
        return;
    if (element->kind == ELEMENT_TEXT) {
        const OverlayText style = {
            state->pos.x, state->pos.y, element->width, element->align, (uint32_t)element->colour,
            !element->driven};
        Overlay_Text(frame, shown->font, Timeline_Text(timeline, state->text), style, light);
    } else {
        const CinePicture image = shown->chain->files[shown->cutscene->files[state->asset]].picture;
        const CineRect whole = {0, 0, image.w, image.h};
        Overlay_Image(frame, image, state->rect.w ? state->rect : whole, state->pos.x, state->pos.y, light);
    }
}

void Screen_Draw(const CutsceneScreen *screen, const ShownCutscene *cutscene, CinePicture frame,
                 int32_t light) {
    const Timeline *timeline = cutscene ? cutscene->head->timeline : NULL;
    const int32_t count = cutscene ? screen->layered_count : 0;
    int32_t i = 0;
    for (; i < count && timeline->elements[screen->layered[i]].layer < 0; i++)
        draw_element(cutscene, screen->layered[i], frame, light);
    Overlay_Bars(frame, screen->bars * FIXED_ONE / BARS_TIME);
    for (; i < count; i++)
        draw_element(cutscene, screen->layered[i], frame, light);
    if (screen->opening_left)
        Overlay_Wipe(frame, screen->effect,
                     (int32_t)((int64_t)screen->opening_left * FIXED_ONE / screen->opening_length));
    if (cutscene && timeline->change != TIMELINE_NONE)
        Overlay_Wipe(frame, timeline->acts[timeline->change].as.change.effect,
                     Playhead_Closed(cutscene->head));
    if (cutscene && cutscene->waiting)
        Overlay_Prompt(frame, screen->clock_ms, light);
}
