/* Starting a chain. */
#include "CINE/cutscene/ending.h"
#include "CINE/cutscene/load.h"
#include "CINE/cutscene/play_end.h"
#include "CINE/cutscene/play_next.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/replay.h"

#include <stdio.h>
#include <string.h>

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
    g_play.chain = chain;
    snprintf(g_play.name, sizeof g_play.name, "%s", found.name);
    g_play.text_hash = found.text_hash;
    g_play.has_begun = has_begun;
    g_play.begun = 0;
    g_play.course = (Course){.begun = CHAIN_BIT(0)};
    g_play.skips_on_arrival = false;
    Variables_Note(&chain->mod, &g_play.vars_before);
    Replay_ChainStarts(chain);
    Story_Begin(Play_InStory());
    const bool is_open = PlayNext_Open(first, (Opening){0});
    if (!is_open)
        PlayEnd_GiveUp();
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
        if (!g_play.chain || done_var != Play_InStory().done_var)
            Story_LeaveUnplayed(find_in_story(path, done_var));
        Load_Free(chain);
        return false;
    }
    if (g_play.chain)
        Story_Cancel(g_play.name);
    PlayEnd_Chain(Story_LeaveUnplayed);
    return start_chain(chain, 0, false);
}

bool Playback_PlayRest(const char *path, const char *file) {
    int32_t done_var;
    SceneChain *chain = Load_Chain(Hosts_Cutscene(), path, &done_var);
    const int32_t first = chain ? Ending_FindFile(chain, file) : TIMELINE_NONE;
    if (first == TIMELINE_NONE || !Load_FitsGame(Hosts_Cutscene(), chain, first, false)) {
        Load_Free(chain);
        return false;
    }
    Story_EndRest(true);
    return start_chain(chain, first, true);
}
