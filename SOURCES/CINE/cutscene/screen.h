/* Private to playback: what is drawn over the frame. The bars, a fade's lifting and a wipe's opening outlast
 * their cutscene. */
#ifndef CINE_SCREEN_H
#define CINE_SCREEN_H
#include "CINE/cutscene/run.h"
#include "CINE/overlay.h"
#include "CINE/view.h"

#include <stdbool.h>

typedef struct {  /* all zero draws nothing */
    int32_t bars; /* milliseconds of their way in */
    int32_t effect, opening_left, opening_length;
    int32_t dim;                            /* 16.16: what is left of the fade that a cutscene ended on */
    uint8_t layered[TIMELINE_MAX_ELEMENTS]; /* the images and texts, back to front */
    int32_t layered_count;
    uint32_t clock_ms; /* the game's, which runs on while a cutscene waits */
} CutsceneScreen;

void Screen_Layer(CutsceneScreen *screen, const Timeline *timeline);
/* Shuts the wipe of a change_scene, to open from the next Screen_Advance on. */
void Screen_Shut(CutsceneScreen *screen, const TimelineAct *change);
/* For a cutscene that ends with no change_scene: its fade lifts as the bars go. */
void Screen_Lift(CutsceneScreen *screen, const Playhead *head);
void Screen_Advance(CutsceneScreen *screen, bool bars, int32_t elapsed);
/* Ends what is under way. */
void Screen_Settle(CutsceneScreen *screen, bool bars);
bool Screen_IsSettled(const CutsceneScreen *screen, bool bars);
bool Screen_IsClear(const CutsceneScreen *screen);
/* Where a view shows a point of the world. Returns false if it does not. */
bool Screen_FindSpot(const CineView *view, bool is_indoors, CinePoint point, CinePicture frame,
                     OverlaySpot *spot);

/* `run` is NULL when no cutscene plays. `views` are those on the frame, or NULL before the first drawing. */
void Screen_Draw(const CutsceneScreen *screen, const Run *run, const CineViews *views, CinePicture frame,
                 int32_t light);

#endif
