/* The ways from each scene of a chain to the others. */
#include "CINE/scene_chain.h"

int32_t SceneChain_Next(const ChainScene *scene, int32_t change) {
    const int32_t asset =
        change == TIMELINE_NONE ? TIMELINE_NONE : scene->timeline.acts[change].as.change.asset;
    return asset == TIMELINE_NONE ? TIMELINE_NONE : scene->files[asset];
}

/* Returns true if the scene takes time, or waits for the player. */
static bool trace_first_steps(ChainScene *scene) {
    const Timeline *timeline = &scene->timeline;
    bool lasts = timeline->duration > 0;
    scene->can_end = timeline->change == TIMELINE_NONE;
    for (int32_t i = 0; i < timeline->act_count; i++) {
        const TimelineAct *act = &timeline->acts[i];
        lasts = lasts || act->verb == VERB_SAY || act->verb == VERB_ASK || act->verb == VERB_WAIT;
        if (act->verb != VERB_CHANGE_SCENE)
            continue;
        if (SceneChain_Next(scene, i) == TIMELINE_NONE)
            scene->can_end = true;
        else
            scene->leads_to |= CHAIN_BIT(SceneChain_Next(scene, i));
    }
    return lasts;
}

void SceneChain_TraceWays(SceneChain *chain, Faults *faults) {
    ChainScene *scenes = chain->scenes;
    ChainSet lasting = 0, ending = 0;
    for (int32_t i = 0; i < chain->scene_count; i++) {
        lasting |= trace_first_steps(&scenes[i]) ? CHAIN_BIT(i) : 0;
        ending |= scenes[i].can_end ? CHAIN_BIT(i) : 0;
    }
    for (int32_t via = 0; via < chain->scene_count; via++)
        for (int32_t i = 0; i < chain->scene_count; i++)
            scenes[i].leads_to |= scenes[i].leads_to & CHAIN_BIT(via) ? scenes[via].leads_to : 0;
    bool has_told = false;
    for (int32_t after = chain->scene_count; after > 0 && after <= CHAIN_MAX_SCENES; after--) {
        const int32_t i = after - 1; /* the last is the one that closes a loop */
        ChainScene *scene = &scenes[i];
        scene->can_end = scene->can_end || (scene->leads_to & ending);
        if (has_told || scene->can_end || !(scene->leads_to & CHAIN_BIT(i)) || (scene->leads_to & lasting))
            continue;
        has_told = true;
        faults->file = scene->path;
        Faults_Error(faults, scene->timeline.acts[scene->timeline.change].line,
                     "the chain loops back to '%s' without time passing",
                     scenes[SceneChain_Next(scene, scene->timeline.change)].path +
                         ModPath_FolderLength(scenes[0].path));
    }
}
