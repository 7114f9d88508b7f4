#include "play/tour.h"

#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"
#include "common/data.h"
#include "play/messages.h"
#include "play/preview.h"

#include <SDL.h>

#define SAMPLE "cfg/mod/gate.ini"
#define WALK_INTO_ZONE "teleport 16384 0 13312 0; input up 99999"

enum {
    UNTIL_SCENE_ENDS = -1,
    STILLS = 4,
    READING_MS = 1200 /* for which a scene is left waiting for its key */
};

typedef struct {
    const char *caption;
    const char *lines; /* NULL plays the sample */
    int32_t ms;
    int32_t stills[STILLS]; /* their times; 0 for none */
} Chapter;

static const Chapter CHAPTERS[] = {
    {"Without lba2cine, a camera zone cuts", "cam_blend 0; " WALK_INTO_ZONE, 3900, {960, 1200, 1320, 1600}},
    {"With it, the same handoff blends", "cam_blend 1; " WALK_INTO_ZONE, 3900, {960, 1200, 1320, 1600}},
    {"A cutscene from a text file", NULL, UNTIL_SCENE_ENDS, {3300, 5800, 8200, 9700}},
    {"Split screen, for up to four players",
     "cube 0; teleport 16384 0 26000 2048; player add; player add; player add; split grid 2 2; input up "
     "99999;"
     "player hold 2 up+right; player hold 3 up+left; player hold 4 down",
     3000,
     {2000}},
    {"Two share one view until they part",
     "player remove 4; player remove 3; player remove 2; teleport 16384 0 13500 1024; input none; player "
     "add; split voronoi",
     700,
     {600}},
    {NULL, "player hold 2 right", 768, {0}},
    {NULL, "player hold 2 up+run", 4200, {2900, 4100}},
};

static const char HANDOVER[] = "input none; split auto; cam_blend 1; cube 0";

static struct {
    const Chapter *chapter; /* NULL when it is not running */
    const char *caption;
    int32_t before_ms, ms; /* into the chapter, at the last tick and at this one */
    int32_t waited_ms;
    bool failed;
} s_tour;

static bool play_sample(void) {
    char *path = Data_Path(SAMPLE);
    if (path)
        Preview_GoToScene(path);
    const bool ok = path && Playback_Play(path);
    free(path);
    return ok;
}

void Tour_PlaySample(void) {
    play_sample();
}

static void hand_over(void) {
    s_tour.chapter = NULL;
    Playback_Stop();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Party_Has(player))
            Players_Leave(player);
    Messages_RunQuietly(HANDOVER);
}

static void open_chapter(const Chapter *chapter) {
    if (chapter == CHAPTERS + SDL_arraysize(CHAPTERS)) {
        hand_over();
        return;
    }
    s_tour.chapter = chapter;
    s_tour.ms = 0;
    s_tour.caption = chapter->caption ? chapter->caption : s_tour.caption;
    if (!(chapter->lines ? Messages_RunQuietly(chapter->lines)
                         : Messages_RunQuietly("input none") && play_sample()))
        s_tour.failed = true;
}

void Tour_Start(void) {
    s_tour.failed = false;
    open_chapter(CHAPTERS);
}

void Tour_Step(StageInput *input, int32_t dt_ms) {
    if (!s_tour.chapter)
        return;
    const PlaybackStatus status = Playback_Status();
    const int32_t length = s_tour.chapter->ms;
    if (input->buttons || input->keys[SDL_SCANCODE_ESCAPE] || input->keys[SDL_SCANCODE_SPACE] ||
        input->keys[SDL_SCANCODE_RETURN])
        hand_over();
    else if (length == UNTIL_SCENE_ENDS ? !status.busy && !Playback_IsDrawing() : s_tour.ms >= length)
        open_chapter(s_tour.chapter + 1);
    s_tour.before_ms = s_tour.ms;
    s_tour.ms += dt_ms;
    s_tour.waited_ms = status.waiting ? s_tour.waited_ms + dt_ms : 0;
    *input = (StageInput){.buttons = s_tour.waited_ms > READING_MS ? STAGE_ACTION : 0};
}

const char *Tour_Caption(void) {
    return s_tour.chapter ? s_tour.caption : NULL;
}

bool Tour_IsAtStill(void) {
    for (int i = 0; s_tour.chapter && i < STILLS; i++)
        if (s_tour.chapter->stills[i] > s_tour.before_ms && s_tour.chapter->stills[i] <= s_tour.ms)
            return true;
    return false;
}

bool Tour_Failed(void) {
    return s_tour.failed;
}
