#include "CINE/cutscene/playback.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/ending.h"
#include "CINE/cutscene/load.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/replay.h"
#include "CINE/cutscene/screen.h"
#include "CINE/cutscene/scripts.h"
#include "CINE/cutscene/shot.h"
#include "CINE/cutscene/story.h"
#include "CINE/cutscene/talks.h"
#include "CINE/cutscene/voices.h"
#include "CINE/fixed.h"
#include "CINE/mods/mods.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_FRAMES_TO_ENTER = 120,
    HOLD_TO_SKIP_ALL = 700 /* milliseconds */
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
    int32_t stop;   /* as Run_Seek takes it */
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
    int32_t text_hash;
    VariableValues vars_before;
    bool has_begun; /* from then on it is never refused */
    Course course;
    int32_t index;
    Opening opening;
    int32_t frames_entering;
    bool skips_on_arrival;
    int32_t skip_held; /* milliseconds */
    bool paused;
    Talks talks;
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
    return timeline()->skippable || s_play.course.has_looped;
}

static StoryCutscene in_story(void) {
    const TimelineTrigger *trigger = &s_play.chain->scenes[0].timeline.trigger;
    return (StoryCutscene){s_play.name, trigger->done_var, trigger->once != 0, s_play.text_hash};
}

static void show_run(void) {
    if (Run_Show(&s_run))
        s_cuts++;
}

static void drop_talk(void) {
    s_play.talks = (Talks){.act = NULL};
}

/* ---- How a chain ends ---- */

static void end_cutscene(void) {
    if (s_play.phase == RUNNING)
        Run_End(&s_run);
    s_play.phase = IDLE;
    drop_talk();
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

/* For the rest of the chain: from `next` on if a cutscene has run, and otherwise from the one that was to. */
static void apply_ending(bool has_run, int32_t next) {
    Course course = s_play.course;
    next = has_run ? Course_GoOnUnseen(&course, s_play.chain, s_play.index, next) : s_play.index;
    Ending_Apply(s_play.chain, course, next, s_play.name);
}

/* For a cutscene that cannot begin. The chain is refused if that is its first, and is otherwise made
 * whole. */
static void give_up(void) {
    if (s_play.has_begun)
        Ending_Apply(s_play.chain, s_play.course, s_play.index, "");
    end_chain(s_play.has_begun ? Story_Played : Story_LeaveUnplayed);
}

void Playback_CutShort(void) {
    if (s_play.phase == IDLE)
        return;
    const bool runs = s_play.phase == RUNNING;
    if (runs)
        Run_Finish(&s_run);
    end_cutscene();
    apply_ending(runs, runs ? Run_Next(&s_run) : TIMELINE_NONE);
    end_chain(Story_Played);
    s_play.screen.opening_left = 0;
}

void Playback_ShowEnding(void) {
    if (s_play.phase == IDLE)
        return;
    const bool runs = s_play.phase == RUNNING;
    apply_ending(runs, runs ? Run_ShowEnding(&s_run) : TIMELINE_NONE);
    Story_Played(in_story());
}

/* Puts the variables back as the chain found them, so that it can play again. */
static void take_back(void) {
    const int32_t done_var = in_story().done_var;
    Run_Undo(&s_run);
    for (int32_t i = 0; i < s_play.chain->scene_count; i++) {
        const Timeline *earlier = &s_play.chain->scenes[i].timeline;
        if (s_play.course.begun & CHAIN_BIT(i))
            Variables_PutBack(&s_play.chain->mod, &s_play.vars_before, earlier, earlier->act_count, false);
    }
    if (done_var != TIMELINE_NONE)
        Variables_Set(&s_play.chain->mod, done_var, s_play.vars_before.of[done_var], WRITE_UNSEEN);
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
        !Ending_MayGoElsewhere(s_play.chain, s_play.index))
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
        Run_Seek(&s_run, opening->time, opening->stop);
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
    const int32_t next = Course_GoOn(&s_play.course, s_play.chain, s_play.index, Run_Next(&s_run));
    Voices_EndCutscene(s_run.head.next, next == TIMELINE_NONE ? NULL : &s_play.chain->scenes[next]);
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
    Course_NoteSkip(&s_play.course, s_play.chain, s_play.index);
    s_play.paused = false;
    s_play.screen.opening_left = 0;
    if (s_run.stop && s_run.stop->verb == VERB_ASK)
        return;
    s_cuts++;
    if (Run_Skip(&s_run)) {
        hand_over();
        return;
    }
    drop_talk();
    Voices_Skip();
    show_run();
}

/* ---- Lines and choices ---- */

/* The box must not open under a wipe, nor hold the bars half way. */
const Talk *Playback_Talk(void) {
    const Talks *talks = &s_play.talks;
    const bool may_be_skipped = s_play.skip_held > 0 && talks->talk.answer_count == 0;
    const bool is_due = talks->is_ready && !s_play.paused && !may_be_skipped &&
                        Screen_IsSettled(&s_play.screen, wants_bars());
    return talks->is_open || is_due ? &talks->talk : NULL;
}

static void follow_with_voices(int32_t elapsed) {
    Voices_Follow(&s_run.head, s_play.talks.is_open ? s_play.talks.act : NULL, elapsed);
}

void Playback_OpenTalk(void) {
    s_play.talks.is_open = s_play.talks.is_ready;
    Playback_Listen(0);
}

bool Playback_IsTalkOpen(void) {
    return s_play.talks.is_open;
}

void Playback_Listen(int32_t elapsed) {
    if (s_play.talks.is_open && !s_play.paused)
        follow_with_voices(elapsed);
}

void Playback_EndTalk(int32_t row) {
    if (!s_play.talks.is_open)
        return;
    s_play.talks.is_open = false;
    if (row == TIMELINE_NONE)
        return;
    Course_NoteProgress(&s_play.course);
    Talks_End(&s_play.talks, &s_run, row);
    Talks_Follow(&s_play.talks, &s_run);
    show_run();
}

/* ---- A frame ---- */

static void advance_cutscene(PlaybackFrame frame) {
    const bool was_stopped = s_run.stop != NULL;
    if (Run_WaitsForKey(&s_run) && frame.action)
        s_run.stop = NULL;
    if (frame.elapsed > 0)
        Course_NoteProgress(&s_play.course);
    Run_Advance(&s_run, was_stopped ? 0 : frame.elapsed);
    show_run();
}

/* A recording without a saved state is from a release in which holding the key did nothing. */
static bool is_skip_held(PlaybackFrame frame) {
    const bool is_held = frame.holds_skip && s_play.phase != IDLE && is_skippable() && Story_KeepsNotes();
    s_play.skip_held =
        is_held ? Fixed_Clamp((int64_t)s_play.skip_held + frame.elapsed, 1, HOLD_TO_SKIP_ALL) : 0;
    return s_play.skip_held == HOLD_TO_SKIP_ALL;
}

void Playback_Advance(PlaybackFrame frame) {
    const bool is_asked_to_skip = is_skip_held(frame) || frame.skip;
    const bool is_at_choice = s_play.phase == RUNNING && s_run.stop && s_run.stop->verb == VERB_ASK;
    const bool skips = s_play.phase != IDLE && !is_at_choice &&
                       (s_play.skips_on_arrival || (is_asked_to_skip && is_skippable()));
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
    /* This ends, since the course gives up on a loop in which no time passes. */
    while (s_play.phase == RUNNING && !s_play.paused && Run_IsOver(&s_run) && !s_rests_at_end) {
        if (s_run.head.change != TIMELINE_NONE) {
            Screen_Shut(&s_play.screen, &timeline()->acts[s_run.head.change]);
            s_cuts++;
        } else {
            Screen_Lift(&s_play.screen, &s_run.head);
        }
        hand_over();
    }
    if (s_play.phase == RUNNING)
        Talks_Follow(&s_play.talks, &s_run);
    if (s_play.phase == RUNNING && !s_play.paused)
        follow_with_voices(elapsed);
}

void Playback_Hold(void) {
    if (!s_play.talks.is_open || s_play.paused)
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

const CineViews *Playback_Views(void) {
    return s_views;
}

bool Playback_IsDrawing(void) {
    return s_play.phase == RUNNING || !Screen_IsClear(&s_play.screen);
}

void Playback_Draw(CinePicture frame, int32_t light) {
    FrameInfo_NoteOverlay(Playback_IsDrawing());
    Screen_Draw(&s_play.screen, s_play.phase == RUNNING ? &s_run : NULL, s_views, frame, light);
}

/* ---- Starting a chain ---- */

/* A file outside the mod folder has the name "". */
static StoryCutscene find_in_story(const char *path, int32_t done_var) {
    const ModFolder *mods = Mods_Get();
    for (int32_t i = 0; i < mods->cutscene_count; i++)
        if (strcmp(mods->cutscenes[i].path, path) == 0)
            return (StoryCutscene){mods->cutscenes[i].story_name, done_var, false,
                                   mods->cutscenes[i].text_hash};
    return (StoryCutscene){"", done_var, false, 0};
}

/* Takes the chain over. Returns false if it was refused after all. */
static bool start_chain(SceneChain *chain, int32_t first, bool has_begun) {
    const StoryCutscene found = find_in_story(chain->scenes[0].path, TIMELINE_NONE);
    s_play.chain = chain;
    snprintf(s_play.name, sizeof s_play.name, "%s", found.name);
    s_play.text_hash = found.text_hash;
    s_play.has_begun = has_begun;
    s_play.course = (Course){.begun = CHAIN_BIT(0)};
    s_play.skips_on_arrival = false;
    Variables_Note(&chain->mod, &s_play.vars_before);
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
            Story_LeaveUnplayed(find_in_story(path, done_var));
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
    const Opening opening = {s_run.head.time, true, Run_StopNumber(&s_run), true, s_run.head.start.camera};
    Talks_PassOnAnswers(&s_run);
    drop_talk();
    Voices_EndChain();
    Run_Undo(&s_run);
    s_play.phase = IDLE;
    s_play.chain = fresh;
    s_play.course = (Course){.begun = CHAIN_BIT(0)};
    Variables_Note(&fresh->mod, &s_play.vars_before); /* they may be numbered in another way */
    s_play.has_begun = false;                         /* so that an edit which does not fit is refused */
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
    drop_talk();
    Voices_Seek();
    Run_Seek(&s_run, time, 0);
    show_run();
    Screen_Settle(&s_play.screen, wants_bars());
    s_cuts++;
}

void Playback_ForgetConditions(void) {
    if (s_play.phase == RUNNING)
        Run_ForgetConditions(&s_run);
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
                            .waiting = runs && Run_WaitsForKey(&s_run),
                            .talking = runs && s_run.stop && !Run_WaitsForKey(&s_run),
                            .has_bars = wants_bars(),
                            .locks_controls = runs ? Run_LocksControls(&s_run) : !timeline()->controls,
                            .takes_menu_key = is_skippable()};
}
