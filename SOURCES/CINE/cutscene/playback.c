#include "CINE/cutscene/playback.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/ending.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/replay.h"
#include "CINE/cutscene/scripts.h"
#include "CINE/cutscene/story.h"
#include "CINE/mods/mods.h"
#include "CINE/cutscene/shot.h"
#include "CINE/cutscene/load.h"
#include "CINE/cutscene/run.h"
#include "CINE/cutscene/screen.h"
#include "CINE/cutscene/voices.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_FRAMES_TO_ENTER = 120
};

typedef enum {
    IDLE,
    ENTERING, /* the host has been asked for the cutscene's cube */
    ENTERED,
    RUNNING
} Phase;

typedef struct { /* where a cutscene starts */
    int32_t time;
    bool is_sought; /* it goes straight there */
    bool waiting;
    bool has_camera;
    CamPose camera;
} Opening;

static bool s_rests_at_end;
static uint32_t s_cuts;
static Run s_run;
static const CineViews *s_views;
static struct {
    Phase phase;
    SceneChain *chain;
    char name[MOD_PATH_SIZE]; /* of its first cutscene, as the story knows it */
    int32_t vars_before[TIMELINE_GAME_VARS];
    bool has_begun;   /* from then on it is never refused */
    bool has_looped;  /* every cutscene can then be skipped, so that the player can always get out */
    bool leaves_loop; /* one of the loop's cutscenes was skipped, so it does not go round again */
    int32_t index;
    Opening opening;
    int32_t frames_entering;
    bool skips_on_arrival;
    bool paused;
    CutsceneScreen screen;
} s_play;

static const Timeline *timeline(void) {
    return &s_play.chain->scenes[s_play.index].timeline;
}

static bool wants_bars(void) {
    return s_play.phase == RUNNING ? s_run.head.elements[ELEMENT_SCREEN].active
                                   : s_play.phase != IDLE && timeline()->bars;
}

static bool is_skippable(void) {
    return timeline()->skippable || s_play.has_looped;
}

static StoryCutscene in_story(void) {
    return (StoryCutscene){s_play.name, s_play.chain->scenes[0].timeline.trigger.done_var};
}

static void show_run(void) {
    if (Run_Show(&s_run))
        s_cuts++;
}

/* ---- How a chain ends ---- */

static void end_cutscene(void) {
    if (s_play.phase == RUNNING)
        Run_End(&s_run);
    s_play.phase = IDLE;
}

/* `note` tells the story how it went, unless that is NULL. */
static void end_chain(void (*note)(StoryCutscene)) {
    if (!s_play.chain)
        return;
    end_cutscene();
    if (note)
        note(in_story());
    Voices_EndChain();
    Load_Free(s_play.chain);
    s_play.chain = NULL;
    s_play.paused = false;
    Scripts_HoldForChain(TIMELINE_NONE);
}

/* The first cutscene that has not begun. */
static int32_t next_unseen(void) {
    return s_play.phase == RUNNING ? s_play.index + 1 : s_play.index;
}

/* For a cutscene that cannot begin. The chain is refused if that is its first, and is otherwise made
 * whole. */
static void give_up(void) {
    if (s_play.has_begun)
        Ending_Apply(s_play.chain, s_play.index, "");
    end_chain(s_play.has_begun ? Story_Played : Story_LeaveUnplayed);
}

void Playback_CutShort(void) {
    if (s_play.phase == IDLE)
        return;
    const int32_t next = next_unseen();
    if (s_play.phase == RUNNING)
        Run_Seek(&s_run, INT32_MAX, false);
    end_cutscene();
    Ending_Apply(s_play.chain, next, s_play.name);
    end_chain(Story_Played);
    s_play.screen.opening_left = 0;
}

void Playback_ShowEnding(void) {
    if (s_play.phase == IDLE)
        return;
    if (s_play.phase == RUNNING)
        Run_ShowEnding(&s_run);
    Ending_Apply(s_play.chain, next_unseen(), s_play.name);
    Story_Played(in_story());
}

/* Puts the game's variables back as the chain found them, so that it can play again. */
static void take_back(void) {
    const int32_t done_var = in_story().done_var;
    Run_Undo(&s_run);
    for (int32_t i = 0; i < s_play.index; i++) {
        const Timeline *earlier = &s_play.chain->scenes[i].timeline;
        for (const TimelineAct *act = earlier->acts; act < earlier->acts + earlier->act_count; act++)
            if (act->verb == VERB_SET && act->as.set.var < TIMELINE_GAME_VARS)
                GameVars_SetUnseen(act->as.set.var, s_play.vars_before[act->as.set.var]);
    }
    if (done_var != TIMELINE_NONE)
        GameVars_SetUnseen(done_var, s_play.vars_before[done_var]);
    Story_Cancel(s_play.name);
    s_play.phase = IDLE;
    end_chain(NULL);
}

void Playback_CubeChanges(void) {
    if (s_play.phase == ENTERING) {
        s_play.phase = ENTERED;
        return;
    }
    /* Watching would have let the script go on, and that cannot be done for it once the cube has gone. */
    if (s_play.phase == RUNNING && Scripts_IsOneHeldForChain() &&
        Ending_FirstElsewhere(s_play.chain, next_unseen()) == s_play.chain->scene_count)
        take_back();
    Playback_CutShort();
    Screen_Settle(&s_play.screen, false);
}

void Playback_Drop(void) {
    end_chain(NULL);
    Screen_Settle(&s_play.screen, false);
}

void Playback_Reset(void) {
    end_chain(NULL);
    memset(&s_play, 0, sizeof s_play);
    s_rests_at_end = false;
}

void Playback_Stop(void) {
    if (s_play.chain)
        Story_Cancel(s_play.name);
    end_chain(Story_LeaveUnplayed);
    s_play.screen.opening_left = 0;
}

/* ---- From one cutscene to the next ---- */

static bool begin_cutscene(void) {
    const Opening *opening = &s_play.opening;
    if (!Run_Begin(&s_run, Hosts_Cutscene(), s_play.chain, s_play.index,
                   opening->has_camera ? &opening->camera : NULL,
                   s_play.has_begun ? CAST_AS_FOUND : CAST_WHOLE))
        return false;
    s_play.phase = RUNNING;
    s_play.has_begun = true;
    Voices_BeginCutscene(Hosts_Cutscene(), s_play.chain, s_run.file);
    Screen_Layer(&s_play.screen, timeline());
    if (opening->is_sought)
        Run_Seek(&s_run, opening->time, opening->waiting);
    else
        Run_Advance(&s_run, 0);
    show_run();
    return true;
}

static bool arrive(void) {
    const CutsceneHost *host = Hosts_Cutscene();
    const int32_t cube = Load_CubeOf(timeline(), host->cube());
    if (s_play.phase == ENTERED && cube == host->cube())
        return (s_play.has_begun || Load_FitsGame(host, s_play.chain, s_play.index, true)) &&
               begin_cutscene();
    if (s_play.phase == ENTERING && s_play.frames_entering++ < MOST_FRAMES_TO_ENTER)
        return true;
    Message_Log("cine: the game did not enter cube %d", (int)cube);
    return false;
}

/* Returns false after saying why not, with no cutscene running. */
static bool open_cutscene(int32_t index, Opening opening) {
    s_play.index = index;
    s_play.opening = opening;
    const int32_t cube = Load_CubeOf(timeline(), Hosts_Cutscene()->cube());
    if (cube == Hosts_Cutscene()->cube())
        return begin_cutscene();
    s_play.phase = ENTERING;
    s_play.frames_entering = 0;
    s_play.opening.has_camera = false;
    Hosts_Cutscene()->enter_cube(cube);
    return arrive();
}

static void hand_over(void) {
    int32_t next = s_run.file->next;
    if (next != TIMELINE_NONE && next <= s_play.index) {
        s_play.has_looped = true;
        next = s_play.leaves_loop ? TIMELINE_NONE : next;
    }
    Voices_EndCutscene(next == TIMELINE_NONE ? NULL : &s_play.chain->scenes[next]);
    end_cutscene();
    if (next == TIMELINE_NONE)
        end_chain(Story_Played);
    else if (!open_cutscene(next, (Opening){0}))
        give_up();
}

void Playback_Skip(void) {
    s_play.skips_on_arrival = s_play.phase == ENTERING || s_play.phase == ENTERED;
    if (s_play.phase != RUNNING)
        return;
    const int32_t loop_start = s_play.chain->scenes[s_play.chain->scene_count - 1].next;
    if (loop_start != TIMELINE_NONE && s_play.index >= loop_start)
        s_play.leaves_loop = true;
    s_play.paused = false;
    s_play.screen.opening_left = 0;
    Run_Seek(&s_run, INT32_MAX, false);
    s_cuts++;
    hand_over();
}

/* ---- A frame ---- */

static void advance_cutscene(PlaybackFrame frame) {
    const bool was_waiting = s_run.waiting;
    s_run.waiting = was_waiting && !frame.action;
    Run_Advance(&s_run, was_waiting ? 0 : frame.elapsed);
    show_run();
}

void Playback_Advance(PlaybackFrame frame) {
    const bool skips = s_play.phase != IDLE && (s_play.skips_on_arrival || (frame.skip && is_skippable()));
    if (s_play.phase == ENTERING || s_play.phase == ENTERED) {
        if (!arrive())
            give_up();
    } else {
        Screen_Advance(&s_play.screen, wants_bars(), s_play.paused ? 0 : frame.elapsed);
        if (s_play.phase == RUNNING && !s_play.paused && !skips)
            advance_cutscene(frame);
    }
    if (skips)
        Playback_Skip();
}

void Playback_FinishFrame(int32_t elapsed) {
    /* This ends, since a chain that loops takes time. */
    while (s_play.phase == RUNNING && !s_play.paused && Run_IsOver(&s_run) && !s_rests_at_end) {
        if (timeline()->change != TIMELINE_NONE) {
            Screen_Shut(&s_play.screen, &timeline()->acts[timeline()->change]);
            s_cuts++;
        } else {
            Screen_Lift(&s_play.screen, &s_run.head);
        }
        hand_over();
    }
    if (s_play.phase == RUNNING && !s_play.paused)
        Voices_Follow(&s_run.head, elapsed);
}

void Playback_Hold(void) {
    Voices_Hold();
}

Shot Playback_Shot(void) {
    Shot shot = s_play.phase == RUNNING ? Shot_Of(&s_run) : (Shot){.layout.kind = LAYOUT_OFF};
    shot.cuts = s_cuts;
    return shot;
}

AuthoredCamera Playback_Camera(void) {
    return s_play.phase == RUNNING ? Shot_Camera(&s_run, ELEMENT_CAMERA)
                                   : (AuthoredCamera){.is_given = false};
}

void Playback_ViewCameras(AuthoredCamera cameras[LAYOUT_MAX_VIEWS]) {
    memset(cameras, 0, LAYOUT_MAX_VIEWS * sizeof *cameras);
    if (s_play.phase == RUNNING)
        Shot_ViewCameras(&s_run, cameras);
}

void Playback_SeeThrough(const CineViews *views) {
    s_views = views;
}

bool Playback_IsDrawing(void) {
    return s_play.phase == RUNNING || !Screen_IsClear(&s_play.screen);
}

void Playback_Draw(CinePicture frame, int32_t light) {
    FrameInfo_NoteOverlay(Playback_IsDrawing());
    Screen_Draw(&s_play.screen, s_play.phase == RUNNING ? &s_run : NULL, s_views, frame, light);
}

/* ---- Starting a chain ---- */

static const char *name_of(const char *path) {
    const ModFolder *mods = Mods_Get();
    for (int32_t i = 0; i < mods->cutscene_count; i++)
        if (strcmp(mods->cutscenes[i].path, path) == 0)
            return mods->cutscenes[i].name;
    return "";
}

/* Takes the chain over. Returns false if it was refused after all. */
static bool start_chain(SceneChain *chain, int32_t first, bool has_begun) {
    s_play.chain = chain;
    snprintf(s_play.name, sizeof s_play.name, "%s", name_of(chain->scenes[0].path));
    s_play.has_begun = has_begun;
    s_play.has_looped = s_play.leaves_loop = s_play.skips_on_arrival = false;
    for (int32_t var = 0; var < TIMELINE_GAME_VARS; var++)
        s_play.vars_before[var] = GameVars_Get(var);
    Replay_ChainStarts(chain);
    Story_Begin(in_story());
    const bool is_open = open_cutscene(first, (Opening){0});
    if (!is_open)
        give_up();
    return is_open;
}

bool Playback_Play(const char *path) {
    const CutsceneHost *host = Hosts_Cutscene();
    int32_t done_var;
    if (!host->has_actor(0) || host->is_hero_dead()) {
        Message_Print("cine: a scene needs a game under way");
        return false;
    }
    SceneChain *chain = Load_Chain(host, path, &done_var);
    if (!chain || !Load_FitsGame(host, chain, 0, true)) {
        if (!s_play.chain || done_var != in_story().done_var)
            Story_LeaveUnplayed((StoryCutscene){name_of(path), done_var});
        Load_Free(chain);
        return false;
    }
    if (s_play.chain)
        Story_Cancel(s_play.name);
    end_chain(Story_LeaveUnplayed);
    return start_chain(chain, 0, false);
}

/* TIMELINE_NONE if the chain has no such cutscene. */
static int32_t find_cutscene(const SceneChain *chain, const char *file) {
    for (int32_t i = 0; i < chain->scene_count; i++)
        if (strcasecmp(Ending_FileOf(chain, i), file) == 0)
            return i;
    return TIMELINE_NONE;
}

bool Playback_PlayRest(const char *path, const char *file) {
    int32_t done_var;
    SceneChain *chain = Load_Chain(Hosts_Cutscene(), path, &done_var);
    const int32_t first = chain ? find_cutscene(chain, file) : TIMELINE_NONE;
    if (first == TIMELINE_NONE || !Load_FitsGame(Hosts_Cutscene(), chain, first, false)) {
        Load_Free(chain);
        return false;
    }
    Story_EndRest(true);
    return start_chain(chain, first, true);
}

/* ---- For the author ---- */

bool Playback_Reload(void) {
    int32_t done_var;
    if (s_play.phase != RUNNING)
        return true;
    SceneChain *old = s_play.chain, *fresh = Load_Chain(Hosts_Cutscene(), old->scenes[0].path, &done_var);
    const int32_t old_index = s_play.index;
    const int32_t same = fresh ? find_cutscene(fresh, Ending_FileOf(old, old_index)) : TIMELINE_NONE;
    const int32_t index = same == TIMELINE_NONE ? 0 : same;
    if (!fresh || !Load_FitsGame(Hosts_Cutscene(), fresh, index, true)) {
        Load_Free(fresh);
        return false;
    }
    const Opening opening = {s_run.head.time, true, s_run.waiting, true, s_run.head.start.camera};
    Voices_EndChain();
    Run_Undo(&s_run);
    s_play.phase = IDLE;
    s_play.chain = fresh;
    s_play.has_begun = false; /* so that an edit which does not fit is refused */
    const bool fine = open_cutscene(index, opening);
    s_play.has_begun = true;
    s_play.chain = fine ? fresh : old;
    Load_Free(fine ? old : fresh);
    if (!fine && !open_cutscene(old_index, opening))
        give_up();
    Screen_Settle(&s_play.screen, wants_bars());
    s_cuts++;
    return fine;
}

void Playback_Pause(bool paused) {
    s_play.paused = paused && s_play.phase != IDLE;
    if (s_play.paused)
        Playback_Hold();
}

void Playback_Seek(int32_t time) {
    if (s_play.phase != RUNNING) {
        s_play.opening = (Opening){.time = time, .is_sought = true};
        return;
    }
    Voices_Seek();
    Run_Seek(&s_run, time, 0);
    show_run();
    Screen_Settle(&s_play.screen, wants_bars());
    s_cuts++;
}

void Playback_RestAtEnd(bool rest) {
    s_rests_at_end = rest;
}

PlaybackStatus Playback_Status(void) {
    const bool runs = s_play.phase == RUNNING;
    if (s_play.phase == IDLE)
        return (PlaybackStatus){.head = NULL};
    return (PlaybackStatus){.head = runs ? &s_run.head : NULL,
                            .path = s_play.chain->scenes[s_play.index].path,
                            .busy = true,
                            .paused = s_play.paused,
                            .waiting = runs && s_run.waiting,
                            .locks_controls = runs ? Run_LocksControls(&s_run) : !timeline()->controls,
                            .takes_menu_key = is_skippable()};
}
