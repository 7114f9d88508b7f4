#include "CINE/playback.h"

#include "CINE/cutscene_replay.h"
#include "CINE/director.h"
#include "CINE/playback_camera.h"
#include "CINE/playback_load.h"
#include "CINE/playback_scene.h"
#include "CINE/playback_screen.h"
#include "CINE/playback_sound.h"
#include "CINE/trigger.h"

#include <string.h>

enum {
    MOST_FRAMES_TO_ENTER = 120
};

typedef enum {
    IDLE,
    ENTERING, /* the host has been asked for the scene's cube */
    ENTERED,
    RUNNING
} Phase;

typedef struct { /* where a scene starts */
    int32_t time;
    int is_sought; /* it goes straight there */
    int waiting;
    int has_camera;
    CamPose camera;
} Opening;

static const SceneHost *s_host;
static int s_rests_at_end;
static Scene s_scene;
static struct {
    Phase phase;
    SceneChain *chain;
    int32_t index;
    Opening opening;
    int32_t frames_entering;
    int paused;
    SceneScreen screen;
} s_play;

static const Timeline *timeline(void) {
    return &s_play.chain->scenes[s_play.index].timeline;
}

static int wants_bars(void) {
    return s_play.phase == RUNNING ? s_scene.head.elements[ELEMENT_SCREEN].active
                                   : s_play.phase != IDLE && timeline()->bars;
}

static void set_done(int32_t done_var, int32_t value) {
    if (done_var != TIMELINE_NONE)
        s_host->set_var(done_var, value);
}

static int32_t done_var(void) {
    return s_play.chain->scenes[0].timeline.trigger.done_var;
}

static void end_scene(void) {
    if (s_play.phase == RUNNING)
        Scene_End(&s_scene);
    s_play.phase = IDLE;
}

static void end_chain(int is_done) {
    if (!s_play.chain)
        return;
    end_scene();
    if (is_done)
        set_done(done_var(), 1);
    Voices_EndChain();
    Load_Free(s_play.chain);
    s_play.chain = NULL;
    s_play.paused = 0;
    Trigger_ChainEnded();
}

/* ---- From one scene to the next ---- */

static int begin_scene(void) {
    const Opening *opening = &s_play.opening;
    if (!Scene_Begin(&s_scene, s_host, s_play.chain, s_play.index,
                     opening->has_camera ? &opening->camera : NULL))
        return 0;
    s_play.phase = RUNNING;
    Voices_BeginScene(s_host, s_play.chain, s_scene.file);
    Screen_Layer(&s_play.screen, timeline());
    if (opening->is_sought)
        Scene_Seek(&s_scene, opening->time, opening->waiting);
    else
        Scene_Advance(&s_scene, 0);
    Scene_Show(&s_scene);
    return 1;
}

static int arrive(void) {
    const int32_t cube = Load_CubeOf(timeline(), s_host->cube());
    if (s_play.phase == ENTERED && cube == s_host->cube())
        return Load_FitsGame(s_host, s_play.chain, s_play.index) && begin_scene();
    if (s_play.phase == ENTERING && s_play.frames_entering++ < MOST_FRAMES_TO_ENTER)
        return 1;
    Director_Log("cine: the game did not enter cube %d", (int)cube);
    return 0;
}

/* Returns 0 after saying why not, with no scene running. */
static int open_scene(int32_t index, Opening opening) {
    s_play.index = index;
    s_play.opening = opening;
    const int32_t cube = Load_CubeOf(timeline(), s_host->cube());
    if (cube == s_host->cube())
        return begin_scene();
    s_play.phase = ENTERING;
    s_play.frames_entering = s_play.opening.has_camera = 0;
    s_host->enter_cube(cube);
    return arrive();
}

static void hand_over(int32_t next) {
    Voices_EndScene(next == TIMELINE_NONE ? NULL : &s_play.chain->scenes[next]);
    end_scene();
    /* An earlier scene may have killed an actor that this one needs. */
    if (next == TIMELINE_NONE || !Load_FitsGame(s_host, s_play.chain, next) ||
        !open_scene(next, (Opening){0}))
        end_chain(1);
}

/* Ends, since a chain that loops takes time. */
static void pass_finished_scenes(void) {
    while (s_play.phase == RUNNING && Scene_IsOver(&s_scene) && !s_rests_at_end) {
        if (timeline()->change != TIMELINE_NONE) {
            Screen_Shut(&s_play.screen, &timeline()->acts[timeline()->change]);
            Director_Handoff(HANDOFF_TIMELINE_CUT, 0);
        }
        hand_over(s_scene.file->next);
    }
}

/* ---- The host's calls ---- */

void Playback_Attach(const SceneHost *host) {
    end_chain(0);
    memset(&s_play, 0, sizeof s_play);
    Trigger_Reset();
    Replay_Reset();
    s_host = host;
    s_rests_at_end = 0;
}

const SceneHost *Playback_Host(void) {
    return s_host;
}

static void start_what_is_due(int32_t elapsed) {
    const Trigger *trigger = Trigger_Poll(s_host, elapsed, s_play.phase == IDLE);
    if (trigger && !Playback_Play(trigger->path)) {
        set_done(trigger->when.done_var, 1);
        Trigger_ChainEnded();
    }
}

static void advance(PlaybackFrame frame) {
    if (frame.skip && timeline()->skippable) {
        Playback_Skip();
    } else if (!s_play.paused) {
        const int was_waiting = s_scene.waiting;
        s_scene.waiting &= !frame.action;
        Scene_Advance(&s_scene, was_waiting ? 0 : frame.elapsed);
        Scene_Show(&s_scene);
    }
}

void Playback_Frame(PlaybackFrame frame) {
    if (!s_host)
        return;
    frame.elapsed = frame.elapsed < 0 ? 0 : frame.elapsed;
    Replay_Frame();
    if (s_play.phase != IDLE && s_host->is_hero_dead())
        Playback_Stop();
    if (s_play.phase == ENTERING || s_play.phase == ENTERED) {
        if (!arrive())
            end_chain(1);
    } else {
        Screen_Advance(&s_play.screen, wants_bars(), s_play.paused ? 0 : frame.elapsed);
        if (s_play.phase == RUNNING)
            advance(frame);
    }
    start_what_is_due(frame.elapsed);
    if (!s_play.paused)
        pass_finished_scenes();
    if (s_play.phase == RUNNING && !s_play.paused)
        Voices_Follow(&s_scene.head, frame.elapsed);
}

void Playback_Hold(void) {
    Voices_Hold();
}

void Playback_LeaveCube(PlaybackLeave why) {
    Trigger_LeaveCube(why);
    if (why == LEAVE_FOR_CUBE && s_play.phase == ENTERING) {
        s_play.phase = ENTERED;
        return;
    }
    end_chain(why == LEAVE_FOR_CUBE);
    Screen_Settle(&s_play.screen, 0);
}

void Playback_ShowEnding(void) {
    if (s_play.phase == IDLE)
        return;
    int is_here = 1;
    if (s_play.phase == RUNNING)
        Scene_ShowEnding(&s_scene);
    for (int32_t i = s_play.index + (s_play.phase == RUNNING); i < s_play.chain->scene_count; i++) {
        const Timeline *later = &s_play.chain->scenes[i].timeline;
        is_here = is_here && Load_CubeOf(later, s_host->cube()) == s_host->cube();
        Scene_ShowLaterEnding(s_host, later, is_here);
    }
    set_done(done_var(), 1);
}

int Playback_Camera(CamPose *pose) {
    return s_play.phase == RUNNING && Scene_Camera(&s_scene, pose);
}

int Playback_IsDrawing(void) {
    return s_play.phase == RUNNING || !Screen_IsClear(&s_play.screen);
}

void Playback_Draw(CinePicture frame, int32_t light) {
    if (s_play.phase == RUNNING) {
        const ShownScene shown = {
            .chain = s_play.chain, .scene = s_scene.file, .head = &s_scene.head, .font = s_host->font()};
        Screen_Draw(&s_play.screen, &shown, frame, light);
    } else {
        Screen_Draw(&s_play.screen, NULL, frame, light);
    }
}

/* ---- The user's calls ---- */

int Playback_Play(const char *path) {
    int32_t new_done_var;
    if (!s_host->has_actor(0) || s_host->is_hero_dead()) {
        Director_Print("cine: a scene needs a game under way");
        return 0;
    }
    SceneChain *chain = Load_Chain(s_host, path, &new_done_var);
    if (!chain || !Load_FitsGame(s_host, chain, 0)) {
        if (!s_play.chain || new_done_var != done_var())
            set_done(new_done_var, 1);
        Load_Free(chain);
        return 0;
    }
    end_chain(1);
    s_play.chain = chain;
    set_done(new_done_var, 0);
    if (open_scene(0, (Opening){0}))
        return 1;
    end_chain(1);
    return 0;
}

static int32_t same_scene_in(const SceneChain *chain) {
    for (int32_t i = 0; i < chain->scene_count; i++)
        if (strcmp(chain->scenes[i].path, s_scene.file->path) == 0)
            return i;
    return 0;
}

int Playback_Reload(void) {
    int32_t new_done_var;
    if (s_play.phase != RUNNING)
        return 1;
    SceneChain *old = s_play.chain, *fresh = Load_Chain(s_host, old->scenes[0].path, &new_done_var);
    if (!fresh || !Load_FitsGame(s_host, fresh, same_scene_in(fresh))) {
        Load_Free(fresh);
        return 0;
    }
    const Opening opening = {s_scene.head.time, 1, s_scene.waiting, 1, s_scene.head.start.camera};
    const int32_t old_index = s_play.index, index = same_scene_in(fresh);
    Voices_EndChain();
    Scene_Undo(&s_scene);
    s_play.phase = IDLE;
    s_play.chain = fresh;
    const int fine = open_scene(index, opening);
    s_play.chain = fine ? fresh : old;
    Load_Free(fine ? old : fresh);
    if (!fine && !open_scene(old_index, opening))
        end_chain(1);
    Screen_Settle(&s_play.screen, wants_bars());
    Director_Handoff(HANDOFF_TIMELINE_CUT, 0);
    return fine;
}

void Playback_Stop(void) {
    end_chain(1);
    s_play.screen.opening_left = 0;
}

void Playback_Skip(void) {
    if (s_play.phase != RUNNING)
        return;
    const int32_t next = s_scene.file->next;
    s_play.paused = s_play.screen.opening_left = 0;
    Scene_Seek(&s_scene, INT32_MAX, 0);
    Director_Handoff(HANDOFF_TIMELINE_CUT, 0);
    /* Skipping is also the way out of a chain that loops. */
    hand_over(next > s_play.index ? next : TIMELINE_NONE);
}

void Playback_Pause(int paused) {
    s_play.paused = paused && s_play.phase != IDLE;
    if (s_play.paused)
        Playback_Hold();
}

void Playback_Seek(int32_t time) {
    if (s_play.phase != RUNNING) {
        s_play.opening = (Opening){.time = time, .is_sought = 1};
        return;
    }
    Voices_Seek();
    Scene_Seek(&s_scene, time, 0);
    Scene_Show(&s_scene);
    Screen_Settle(&s_play.screen, wants_bars());
    Director_Handoff(HANDOFF_TIMELINE_CUT, 0);
}

void Playback_RestAtEnd(int rest) {
    s_rests_at_end = rest;
}

PlaybackStatus Playback_Status(void) {
    const int runs = s_play.phase == RUNNING;
    if (s_play.phase == IDLE)
        return (PlaybackStatus){.head = NULL};
    return (PlaybackStatus){.head = runs ? &s_scene.head : NULL,
                            .path = s_play.chain->scenes[s_play.index].path,
                            .busy = 1,
                            .paused = s_play.paused,
                            .waiting = runs && s_scene.waiting,
                            .locks_controls = runs ? Scene_LocksControls(&s_scene) : !timeline()->controls,
                            .takes_menu_key = timeline()->skippable};
}
