/* Timelines in the host's main loop: what happens in a frame, and when the cube or the game is left. */
#include "CINE/playback.h"

#include "CINE/core/hosts.h"
#include "CINE/cutscene/replay.h"
#include "CINE/cutscene/saves.h"
#include "CINE/cutscene/scripts.h"
#include "CINE/cutscene/story.h"
#include "CINE/cutscene/triggers.h"
#include "CINE/director.h"
#include "CINE/mods/mods.h"

void Playback_Attach(const SceneHost *host) {
    Playback_Reset();
    Triggers_Reset();
    Scripts_Forget();
    Replay_Reset();
    Saves_Reset();
    Hosts_SetScene(host);
}

static void go_on_with_rest(StoryRest rest) {
    const ModScene *first = ModFolder_Find(Mods_Get(), rest.name);
    if (first && Playback_PlayRest(first->path, rest.file))
        return;
    Director_Log("cine: the rest of a chain cannot play, so the game goes on as if it had been skipped");
    Story_EndRest(false);
}

static void start_what_is_due(int32_t elapsed) {
    if (!Playback_Status().busy && Story_Rest().name && !Hosts_Scene()->is_hero_dead())
        go_on_with_rest(Story_Rest());
    const bool is_idle = !Playback_Status().busy;
    if (is_idle)
        Story_NoticeResets();
    const ModScene *scene = Triggers_Poll(elapsed, is_idle);
    if (!scene)
        return;
    Story_Owe(scene);
    if (Playback_Play(scene->path))
        Scripts_HoldForChain(scene->when.life);
}

void Playback_Frame(PlaybackFrame frame) {
    if (!Hosts_Scene())
        return;
    frame.elapsed = frame.elapsed < 0 ? 0 : frame.elapsed;
    Replay_Frame();
    Saves_CatchUp();
    if (Playback_Status().busy && Hosts_Scene()->is_hero_dead())
        Playback_CutShort();
    Playback_Advance(frame);
    start_what_is_due(frame.elapsed);
    Playback_FinishFrame(frame.elapsed);
}

void Playback_LeaveCube(PlaybackLeave why) {
    if (why == LEAVE_FOR_CUBE) {
        Playback_CubeChanges();
    } else {
        Playback_Drop();
        Saves_ReplaceGame(why == LEAVE_FOR_LOAD);
    }
    Triggers_LeaveCube();
    Scripts_Forget();
}
