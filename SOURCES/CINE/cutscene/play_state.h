/* Private to playback: the chain that plays, which the play_*.c files share. */
#ifndef CINE_PLAY_STATE_H
#define CINE_PLAY_STATE_H
#include "CINE/cutscene/course.h"
#include "CINE/cutscene/screen.h"
#include "CINE/cutscene/story.h"
#include "CINE/cutscene/talks.h"

typedef enum {
    PLAY_IDLE,
    PLAY_ENTERING, /* the host has been asked for the cutscene's cube */
    PLAY_ENTERED,
    PLAY_RUNNING
} Phase;

typedef struct { /* where a cutscene starts */
    int32_t time;
    bool is_sought; /* it goes straight there */
    int32_t stop;   /* as Run_Seek takes it */
    bool has_camera;
    CamPose camera;
} Opening;

typedef struct {
    Phase phase;
    SceneChain *chain;
    char name[MOD_PATH_SIZE]; /* of its first cutscene, as the story knows it */
    int32_t text_hash;
    VariableValues vars_before;
    bool has_begun; /* from then on it is never refused */
    Course course;
    int32_t index;
    uint32_t begun; /* as in PlaybackStatus */
    Opening opening;
    int32_t frames_entering;
    bool skips_on_arrival;
    int32_t skip_held; /* milliseconds */
    bool paused;
    Talks talks;
    CutsceneScreen screen;
    Run run;
    bool rests_at_end;
    uint32_t cuts;
    const CineViews *views;
} Play;

extern Play g_play;

/* These three need a chain. */
const Timeline *Play_Timeline(void);
bool Play_IsSkippable(void);
StoryCutscene Play_InStory(void);
bool Play_WantsBars(void);

/* Bring the host's actors, and its sound, up to the run. */
void Play_ShowRun(void);
void Play_FollowWithVoices(int32_t elapsed);
void Play_DropTalk(void);

#endif
