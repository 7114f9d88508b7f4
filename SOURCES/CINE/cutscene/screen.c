#include "CINE/cutscene/screen.h"

#include "CINE/cutscene/shot.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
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

void Screen_Lift(CutsceneScreen *screen, const Playhead *head) {
    screen->dim = head->elements[ELEMENT_SCREEN].level;
}

void Screen_Advance(CutsceneScreen *screen, bool bars, int32_t elapsed) {
    const bool is_shut = screen->opening_left && screen->opening_left == screen->opening_length;
    const int64_t step = is_shut ? BARS_TIME : elapsed;
    screen->clock_ms += (uint32_t)elapsed;
    screen->bars = Fixed_Clamp(screen->bars + (bars ? step : -step), 0, BARS_TIME);
    screen->dim = Fixed_Clamp(screen->dim - (int64_t)elapsed * FIXED_ONE / BARS_TIME, 0, FIXED_ONE);
    screen->opening_left = elapsed < screen->opening_left ? screen->opening_left - elapsed : 0;
}

void Screen_Settle(CutsceneScreen *screen, bool bars) {
    screen->bars = bars ? BARS_TIME : 0;
    screen->opening_left = screen->dim = 0;
}

bool Screen_IsSettled(const CutsceneScreen *screen, bool bars) {
    return screen->bars == (bars ? BARS_TIME : 0) && !screen->opening_left && !screen->dim;
}

bool Screen_IsClear(const CutsceneScreen *screen) {
    return Screen_IsSettled(screen, false);
}

/* `spot` is NULL for one that lies on the screen. */
static void draw_once(const Run *run, int32_t index, const OverlaySpot *spot, CinePicture frame,
                      int32_t light) {
    const Timeline *timeline = run->head.timeline;
    const TimelineElement *element = &timeline->elements[index];
    const ElementState *state = &run->head.elements[index];
    if (element->kind == ELEMENT_TEXT) {
        const char *text = Timeline_Text(timeline, state->text);
        const OverlayText style = {
            state->pos.x, state->pos.y, element->width, element->align, (uint32_t)element->colour,
            !element->driven};
        if (spot)
            Overlay_TextAt(frame, *spot, run->host->font(), text, style, light);
        else
            Overlay_Text(frame, run->host->font(), text, style, light);
        return;
    }
    const CinePicture image = run->chain->files[run->file->files[state->asset]].picture;
    const CineRect part = state->rect.w ? state->rect : (CineRect){0, 0, image.w, image.h};
    if (spot)
        Overlay_ImageAt(frame, *spot, image, part, state->pos.x, state->pos.y, light);
    else
        Overlay_Image(frame, image, part, state->pos.x, state->pos.y, light);
}

/* The point may be behind the eye, or on the other side of a voronoi split's line. */
bool Screen_FindSpot(const CineView *view, bool is_indoors, CinePoint point, CinePicture frame,
                     OverlaySpot *spot) {
    const CineRegion *region = &view->region;
    const CineRect rect = region->rect;
    const int32_t lens = CineView_Lens(view, !is_indoors);
    LensOffset offset;
    if (rect.x + rect.w > frame.w || rect.y + rect.h > frame.h) /* the screen has shrunk since the drawing */
        return false;
    if (!Lens_Project(lens, view->pose, point, &offset))
        return false;
    *spot = (OverlaySpot){rect,
                          region->centre_x + (int32_t)Fixed_Divide(offset.x, LENS_PIXEL) -
                              Lens_RoomScale(lens) * LENS_INDOOR_SHIFT,
                          region->centre_y + (int32_t)Fixed_Divide(offset.y, LENS_PIXEL)};
    return (!region->cut_x && !region->cut_y) || CineRegion_Holds(region, spot->x, spot->y);
}

static void draw_element(const Run *run, int32_t index, const CineViews *views, CinePicture frame,
                         int32_t light) {
    const ElementState *state = &run->head.elements[index];
    CinePoint point;
    OverlaySpot spot;
    if (!state->active)
        return;
    if (!(run->head.timeline->elements[index].given & GIVEN_AT))
        draw_once(run, index, NULL, frame, light);
    else if (views && Shot_Anchor(run, state->at, &point))
        for (int32_t i = 0; i == 0 || i < views->count;
             i++) /* with no view of ours, the first is the game's */
            if (Screen_FindSpot(&views->view[i], run->host->is_indoors(), point, frame, &spot))
                draw_once(run, index, &spot, frame, light);
}

/* Those of several speakers stand one above the other. */
static void draw_subtitles(const Run *run, CinePicture frame, int32_t light) {
    const Playhead *head = &run->head;
    OverlaySubtitle style = {.lift = 0};
    for (int32_t i = head->timeline->element_count - 1; i >= 0; i--) {
        const TimelineAct *say = Playhead_Subtitle(head, i);
        if (!say)
            continue;
        const int32_t slot = run->cast.slots[i];
        style.colour = slot == TIMELINE_NONE
                           ? 0xFFFFFF
                           : run->host->speech_colour(slot, head->timeline->elements[i].ink);
        style.share = (int32_t)((int64_t)(head->time - say->time) * FIXED_ONE / say->length);
        style.lift += Overlay_Subtitle(frame, run->host->font(),
                                       Timeline_Text(head->timeline, say->as.thing.text), style, light);
    }
}

void Screen_Draw(const CutsceneScreen *screen, const Run *run, const CineViews *views, CinePicture frame,
                 int32_t light) {
    const Timeline *timeline = run ? run->head.timeline : NULL;
    const int32_t count = run ? screen->layered_count : 0;
    const int32_t dim = run ? run->head.elements[ELEMENT_SCREEN].level : 0;
    int32_t i = 0;
    for (; i < count && timeline->elements[screen->layered[i]].layer < 0; i++)
        draw_element(run, screen->layered[i], views, frame, light);
    Overlay_Wipe(frame, WIPE_FADE, dim > screen->dim ? dim : screen->dim);
    Overlay_Bars(frame, screen->bars * FIXED_ONE / BARS_TIME);
    for (; i < count; i++)
        draw_element(run, screen->layered[i], views, frame, light);
    if (run)
        draw_subtitles(run, frame, light);
    if (screen->opening_left)
        Overlay_Wipe(frame, screen->effect,
                     (int32_t)((int64_t)screen->opening_left * FIXED_ONE / screen->opening_length));
    if (run && run->head.change != TIMELINE_NONE)
        Overlay_Wipe(frame, timeline->acts[run->head.change].as.change.effect, Playhead_Closed(&run->head));
    if (run && Run_WaitsForKey(run))
        Overlay_Prompt(frame, screen->clock_ms, light);
}
