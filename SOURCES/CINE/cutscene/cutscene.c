/* Timelines in the host's main loop: what happens in a frame, and when the cube or the game is left. */
#include "CINE/cutscene/cutscene.h"

#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/screen.h"
#include "CINE/cutscene/shot.h"
#include "CINE/cutscene/story.h"
#include "CINE/mods/mods.h"

static bool s_rehearses;

void Cutscene_Rehearse(bool rehearses) {
    s_rehearses = rehearses;
    Playback_RestAtEnd(rehearses);
}

void Cutscene_Reset(void) {
    s_rehearses = false;
    Answers_Reset();
    CutsceneCommand_Reset();
    Playback_Reset();
    Triggers_Reset();
    Scripts_Forget();
    Replay_Reset();
    Saves_Reset();
}

void Cutscene_ModeChanged(void) {
    Replay_Reset();
    Saves_ModeChanged();
}

void Cutscene_Allow(bool triggers, bool saved_state) {
    Triggers_Allow(triggers);
    Story_KeepNotes(saved_state);
}

void Cutscene_Handoff(HandoffCause cause) {
    if (cause == HANDOFF_DIALOGUE) {
        Playback_Hold();
        Triggers_NoteDialogue();
    }
    if (cause == HANDOFF_CLOVER)
        Playback_CutShort();
}

static bool is_prompting(void) {
    return Triggers_Prompted() != TIMELINE_NONE && !s_rehearses && !Playback_Status().busy;
}

bool Cutscene_IsDrawing(void) {
    return Playback_IsDrawing() || is_prompting();
}

void Cutscene_Draw(CinePicture frame, int32_t light) {
    const CineViews *views = Playback_Views();
    OverlaySpot spot;
    Playback_Draw(frame, light);
    if (!is_prompting() || !views)
        return;
    FrameInfo_NoteOverlay();
    for (int32_t i = 0; i == 0 || i < views->count; i++) /* with no view of ours, the first is the game's */
        if (Screen_FindSpot(&views->view[i], Hosts_Cutscene()->is_indoors(),
                            Shot_OverHead(Triggers_Prompted()), frame, &spot))
            Overlay_PromptAt(frame, spot, (uint32_t)Hosts_Game()->state().clock_ms, light);
}

static void go_on_with_rest(StoryRest rest) {
    const ModCutscene *first = ModFolder_Find(Mods_Get(), rest.name);
    if (first && Playback_PlayRest(first->path, rest.file))
        return;
    Message_Log("cine: the rest of a chain cannot play, so the game goes on as if it had been skipped");
    Story_EndRest(false);
}

static void start_what_is_due(int32_t elapsed) {
    if (!Playback_Status().busy && Story_Rest().name && !Hosts_Cutscene()->is_hero_dead())
        go_on_with_rest(Story_Rest());
    const bool is_idle = !Playback_Status().busy;
    if (is_idle)
        Story_NoticeResets();
    const ModCutscene *cutscene = Triggers_Poll(elapsed, is_idle);
    if (!cutscene)
        return;
    Story_Owe(cutscene);
    if (Playback_Play(cutscene->path))
        Scripts_HoldForChain(cutscene->when.life);
}

void Cutscene_Frame(PlaybackFrame frame) {
    if (!Hosts_Cutscene())
        return;
    frame.elapsed = frame.elapsed < 0 ? 0 : frame.elapsed;
    Saves_CatchUp();
    if (Playback_Status().busy && Hosts_Cutscene()->is_hero_dead())
        Playback_CutShort();
    Playback_Advance(frame);
    if (!s_rehearses)
        start_what_is_due(frame.elapsed);
    Playback_FinishFrame(frame.elapsed);
}

void Cutscene_LeaveCube(LeaveCause why) {
    if (why == LEAVE_FOR_CUBE) {
        Playback_CubeChanges();
    } else {
        Playback_Drop();
        Saves_ReplaceGame(why == LEAVE_FOR_LOAD);
    }
    Triggers_LeaveCube();
    Scripts_Forget();
}
