/* Private to playback: what is drawn over the frame. The bars and a wipe's opening outlast their cutscene. */
#ifndef CINE_SCREEN_H
#define CINE_SCREEN_H
#include "CINE/lettering.h"
#include "CINE/playhead.h"
#include "CINE/scene_chain.h"

#include <stdbool.h>

typedef struct {  /* all zero draws nothing */
    int32_t bars; /* milliseconds of their way in */
    int32_t effect, opening_left, opening_length;
    uint8_t layered[TIMELINE_MAX_ELEMENTS]; /* the images and texts, back to front */
    int32_t layered_count;
    uint32_t clock_ms; /* the game's, which runs on while a cutscene waits */
} CutsceneScreen;

void Screen_Layer(CutsceneScreen *screen, const Timeline *timeline);
/* Shuts the wipe of a change_scene, to open from the next Screen_Advance on. */
void Screen_Shut(CutsceneScreen *screen, const TimelineAct *change);
void Screen_Advance(CutsceneScreen *screen, bool bars, int32_t elapsed);
/* Ends what is under way. */
void Screen_Settle(CutsceneScreen *screen, bool bars);
bool Screen_IsClear(const CutsceneScreen *screen);

typedef struct {
    const SceneChain *chain;
    const ChainScene *cutscene;
    const Playhead *head;
    const CineFont *font;
    bool waiting; /* for the action key */
} ShownCutscene;

/* `cutscene` is NULL when none plays. */
void Screen_Draw(const CutsceneScreen *screen, const ShownCutscene *cutscene, CinePicture frame,
                 int32_t light);

#endif
